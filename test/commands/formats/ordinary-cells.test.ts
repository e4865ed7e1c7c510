import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readOrderOfBattle } from "../../../commands/formats/battle/order-of-battle.js";
import { readScenarioFile } from "../../../commands/formats/battle/scenario-file.js";
import { namesIn } from "../../../commands/formats/fields/phrases.js";
import { readLibrary } from "../../../commands/formats/library/read.js";
import { secondsIn } from "../../../commands/options/duration.js";
import { Library } from "../../../engine/campaign/library.js";
import { Table } from "../../support/table.js";

const bytesOf = (file: string) =>
  file.includes("\n") ? Buffer.from(file) : readFileSync(`test/fixtures/files/${file}`);
const library = async (file: string, kind?: string) => {
  const haul = await readLibrary({ bytes: bytesOf(file), kind });
  return { ...haul, entries: haul.found.map(({ entry }) => entry) };
};
const units = async (file: string) => (await readOrderOfBattle({ bytes: bytesOf(file), force: "Red" })).units;

describe("a table of entries", () => {
  test("gives a merged cell to each of its rows", async () => {
    expect((await library("merged-armour.xlsx")).entries).toMatchObject([{ armour: 3 }, { armour: 3 }]);
  });

  test("leaves out a column Names beside Name", async () => {
    expect(await library("name-and-plural.csv")).toMatchObject({
      entries: [{ name: "mudling" }],
      left: ["column B (names) of monsters"],
    });
  });

  test("leaves out a column Kind that means something else", async () => {
    const { entries, left } = await library("kind-means-something-else.csv", "armour");
    expect(entries).toMatchObject([
      { type: "armour", armour: 1 },
      { type: "armour", armour: 4 },
    ]);
    expect(left).toEqual([expect.stringContaining("(Kind)")]);
  });

  test("takes sizes in words, and remarks only on those that change something", async () => {
    const { entries, changed } = await library("size-words.csv");
    expect(entries.map(({ size }) => size)).toEqual([0, -2, 0]);
    expect(changed).toEqual(["Moss Ogre, row 3: column C (Size) is “Large”: taken as -2"]);
  });

  test.each([
    ["1/4 lb.", 0.25],
    ["1½", 1.5],
    ["2 1/2 lbs", 2.5],
    ["3 (full)", 3],
  ])("reads the weight %s", async (cell, weight) => {
    expect((await library(`Name,Type,Weight\nFlask,item,${cell}\n`, "gear")).entries).toMatchObject([
      { weight },
    ]);
  });

  test("does not take a pair of figures for a fraction", async () => {
    expect((await library("Name,HP\nImp,20/60\n")).skipped).toHaveLength(1);
  });

  test("joins a list of lines", async () => {
    const { entries } = await library('[{"name":"Hag","hp":9,"desc":["She hums.","She bites."]}]\n');
    expect(entries).toMatchObject([{ text: "She hums. She bites." }]);
  });
});

describe("an order of battle", () => {
  test.each([
    ["merged-side.xlsx", [{ force: "Blue" }, { force: "Blue" }]],
    ["arrives-clock.csv", [{ arrives: 300 }]],
    ["arrives-time-cell.xlsx", [{ arrives: 1800 }]],
    ["facing-words.csv", [{ facing: 0 }, { facing: 90 }]],
    ["Unit,Type,At,Facing,Arrives\nA,B,B2,South-west,0:00\n", [{ facing: 225, arrives: 0 }]],
  ])("%s", async (file, expected) => expect(await units(file)).toMatchObject(expected));
});

test("a scenario takes quoted numbers, other cases, and times and facings as they are printed", async () => {
  const more =
    'forces: [{ name: 1 }, { name: Red }]\nUnits: [{ name: A, force: Red, template: T, at: ["3", 4], arrives: "5:00", Facing: east }]\n';
  expect(await readScenarioFile(bytesOf(`${bytesOf("quoted-number.yaml")}${more}`))).toMatchObject({
    maps: [{ width: 100 }],
    forces: [{ name: "1" }, { name: "Red" }],
    units: [{ at: [3, 4], arrives: 300, facing: 90 }],
  });
});

test.each(["library", "character"])("/%s import names an Eamon CS file", async (family) => {
  const table = new Table();
  table.files.set(
    "MONSTERS.XML",
    '<Complex name="Root" type="Eamon.Game.DataStorage.MonsterDbTable, Eamon">\n</Complex>',
  );
  expect(await table.refusal(`/${family} import file:MONSTERS.XML`)).toContain("Eamon CS");
});

describe("as people type", () => {
  test.each([
    ["1h30", 5400],
    ["1,5h", 5400],
    ["2m 30", 150],
    ["1h, 30m", 5400],
    ["1:12:00", 4320],
    ["30", Number.NaN],
    ["5s3", Number.NaN],
  ])("%s is %d seconds", (text, seconds) => expect(secondsIn(text)).toBe(seconds));

  test("a deadline of 24:00 is not taken for 24 minutes", async () => {
    expect(await new Table().refusal("/campaign settings deadline:24:00")).toContain("hours or minutes");
  });

  test("Sword 1 is not Sword -1, even where an earlier release stored that", async () => {
    const table = new Table();
    await table.say(
      "/library define kind:weapon name:Sword -1 offence:-10",
      "/library define kind:weapon name:Sword 1 offence:1",
    );
    const library = new Library(table.state.library, table.session.host.shipped);
    expect(["sword −1", "sword 1"].map((name) => library.find("gear", name)?.offence)).toEqual([-10, 1]);
    const entry = library.find("gear", "Sword -1");
    expect(new Library({ "gear:sword 1": { entry } }, library.shipped).find("gear", "Sword -1")).toBe(entry);
  });

  test("a name with a comma stands in any quotes", async () => {
    expect(namesIn('„A, b“, «C; d»,"Mad" Meg, E (big')).toEqual(["A, b", "C; d", '"Mad" Meg', "E (big"]);
    const table = new Table();
    const { text } = await table.say(
      "/encounter add name:Grak, Son of Grik hp:30",
      "/encounter add name:Pip hp:30",
      '/rule damage target:Pip, "Grak, Son of Grik" amount:1',
    );
    expect(text).toMatch(/Pip[\s\S]*Grak/);
    await table.say(
      "/library define kind:weapon name:Axe, bearded offence:5",
      "/library define kind:kit name:k3 more:gear „Axe, bearded“",
    );
    expect(table.state.library["kit:k3"].entry.gear).toMatchObject([{ name: "Axe, bearded" }]);
  });
});

test("a grade that is not ours is left out and reported, and refuses no file", async () => {
  const bytes = Buffer.from("Name,Template,At,Quality\nGuard,Line infantry,B2,A+\nLevy,Line infantry,B3,raw");
  const { units, left } = await readOrderOfBattle({ bytes, force: "Red" });
  expect(units.map(({ grade }) => grade)).toEqual([undefined, "raw"]);
  expect(left).toEqual([expect.stringMatching(/Quality.*A\+/)]);
});
