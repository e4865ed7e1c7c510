import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { doctoredCopies } from "../../../support/damage.js";
import { classicRecord, rosterOf } from "../../../support/eamon.js";
import { attempt, OPENING, openLine } from "../../../support/random-play.js";
import { Table } from "../../../support/table.js";

const named = (table, name) => Object.values(table.state.combatants).find((who) => who.name === name);
const exported = async (table, line) =>
  Buffer.from((await table.say(line)).private.files[0].bytes).toString();

function tableWith(file) {
  const table = new Table();
  table.files.set("f", file);
  return table;
}

/** Brenna, with a homebrew ring whose effect brings another. */
async function ringBearer() {
  const table = new Table();
  await table.say(
    "/library define kind:effect name:cold hands stats:offence -5",
    "/library define kind:effect name:ring glow stats:armour +1 more:brings cold hands",
    "/library define kind:effect name:unrelated secret",
    "/library define kind:gear name:Odd ring type:charm effects:ring glow",
    "@ann /character create name:Brenna hardiness:16 agility:20 charisma:9",
    "/rule grant target:Brenna item:Odd ring",
    "@ann /gear wear item:Odd ring",
  );
  return table;
}

test("a lone character becomes the caller's, shown old beside new, in one step to undo", async () => {
  const table = tableWith(readFileSync("test/fixtures/examples/wren.json"));
  const { text, data } = await table.say("/library list", "@ann /character import file:f");
  expect(data).toMatchObject({ imported: ["Wren"], skipped: [] });
  expect(text).toContain("hardiness 21 → hp 19, capacity 190");
  // Edged 27, the sword's 6 and agility's 10; strength 1 and the sword's 2.
  expect((await table.say("@ann /status")).data).toMatchObject({
    name: "Wren",
    hp: 19,
    offence: 43,
    damage: 3,
    natural: 10,
    armour: 2,
  });
  expect((await table.say("@bo /character import file:f")).data.imported).toEqual(["Wren 2"]);
  expect(await table.refusal("@bo /character import file:f name:wren")).toMatch(
    /already somebody called Wren/,
  );
  await table.say("/undo", "/undo");
  expect(Object.keys(table.state.combatants)).toEqual([]);
});

test("several wait outside the party until they are picked or handed out", async () => {
  const table = tableWith(rosterOf(["ADA", "BO", "CY"].map((name) => classicRecord(name))));
  const { private: answer } = await table.say("/encounter add monster:orc", "@ann /character import file:f");
  const fighting = () =>
    table.state.encounters.table.party
      .map((id) => table.state.combatants[id])
      .map(({ name, owner }) => [name, owner]);
  expect(fighting()).toEqual([]);
  await table.press("ann", answer.picker, "BO");
  await table.say("/character give to:cy who:CY");
  expect(fighting()).toEqual([
    ["BO", "ann"],
    ["CY", "cy"],
  ]);
});

test("one with no weapon is offered a kit, once, and keeps its skills and armour", async () => {
  const table = tableWith(readFileSync("test/fixtures/examples/FRESH-MEAT"));
  await table.press("ann", (await table.say("@ann /character import file:f")).private.picker, "fighter");
  const { sheet } = named(table, "PIP");
  expect(sheet.skills.blunt).toBe(20);
  expect(Object.fromEntries(sheet.items.map(({ gear, place }) => [gear.name, place]))).toMatchObject({
    "Leather armour": "worn",
    Sword: "right",
    "Chain mail": "packed",
  });
  await table.say("@ann /gear drop item:Sword");
  expect(await table.refusal("@ann /character outfit kit:fighter")).toMatch(/has had a kit/);
});

test("under approved sheets, neither the character nor its homebrew comes in before the GM's word", async () => {
  const table = tableWith(await exported(await ringBearer(), "@ann /character export"));
  const { public: request } = await table.say(
    "/campaign settings sheets:approved",
    "@bo /character import file:f",
  );
  expect([named(table, "Brenna"), table.state.library["effect:ring glow"]]).toEqual([undefined, undefined]);
  expect(request.text).toContain("ring glow");
  await table.press("gm", request.buttons[0][0]);
  expect((await table.say("@bo /status")).data.effects.map(({ name }) => name).sort()).toEqual([
    "cold hands",
    "ring glow",
  ]);
});

test("a character's file cannot change the library, nor add what it does not need", async () => {
  const file = JSON.parse(await exported(await ringBearer(), "@ann /character export"));
  expect(file.characters[0].needs.map(({ name }) => name)).toEqual(["ring glow", "cold hands"]);
  file.characters[0].needs.push(
    { kind: "monster", name: "Orc", hp: 1 },
    { kind: "effect", name: "smuggled" },
  );
  const table = tableWith(JSON.stringify(file));
  const { text } = await table.say(
    "/library define kind:effect name:cold hands hp:-1",
    "@bo /character import file:f",
  );
  expect(text).toMatch(/this campaign's cold hands, which differs/);
  expect((await table.say("/library list own:true")).data.entries.map(({ name }) => name)).toEqual([
    "cold hands",
    "ring glow",
  ]);
  expect(table.state.library["effect:cold hands"].entry.hp).toBe(-1);
});

test("a file that was edited by hand is read as forgivingly as a spreadsheet", async () => {
  const file = (await exported(await ringBearer(), "@ann /character export"))
    .replace('"hardiness": 16', '"Hardiness": "+17", "hair": "red"')
    .replace('"place": "right"', '"place": "Right", "spent": null');
  const table = tableWith(file);
  expect((await table.say("/character import file:f")).data.left).toEqual(["Brenna: the unknown “hair”"]);
  expect((await table.say("/status")).data).toMatchObject({ maxHp: 17, armour: 4 });
});

test("a slip inside an item says which item, and an unknown key there is left out and told", async () => {
  const file = await exported(await ringBearer(), "@ann /character export");
  const slip = tableWith(file.replace('"place": "left"', '"place": "elbow"'));
  expect(await slip.refusal("/character import file:f")).toMatch(/items \(number 2\) has place.*“elbow”/);
  const extra = tableWith(file.replace('"place": "left"', '"place": "left", "remarks": "dented"'));
  const { data, text } = await extra.say("/character import file:f");
  expect([data.imported, text]).toEqual([["Brenna"], expect.stringContaining("cannot have “remarks”")]);
});

test("a player exports only their own, and no secret effect", async () => {
  const table = await ringBearer();
  const before = await exported(table, "@ann /character export");
  await table.say("/effect apply effect:curse target:Brenna secret:true");
  expect(await exported(table, "@ann /character export")).toBe(before);
  await table.refusal("@bo /character export who:Brenna");
  await table.refusal("@bo /character export all:true");
});

test("export, then import, gives the same characters", async () => {
  const property = fc.asyncProperty(fc.array(openLine, { minLength: 10, maxLength: 30 }), async (lines) => {
    const here = new Table();
    await here.say(...OPENING);
    for (const line of [...lines, "/encounter end"]) await attempt(here, line);
    for (const name of ["Brenna", "Mira", "Odo"]) {
      const was = named(here, name);
      const [part] = was.parts;
      // What the place or a caster holds on stays behind, and the fallen rise.
      if (
        part.hp === 0 ||
        part.effects.some(({ sources }) => sources.some(({ kind }) => kind === "area" || kind === "caster"))
      )
        continue;
      const there = tableWith(await exported(here, `/character export who:${name}`));
      await there.say(
        `/campaign settings hardiness:${here.state.settings.hardiness}`,
        "/character import file:f",
      );
      const { sheet, abilities, parts } = named(there, name);
      const health = ({ hp, mp, temporaryHp, effects }) => ({
        hp,
        mp,
        temporaryHp,
        effects: effects.map(({ effect, left }) => [effect.name, left]).sort(),
      });
      expect({ sheet, abilities, ...health(parts[0]) }).toEqual({
        sheet: was.sheet,
        abilities: was.abilities,
        ...health(part),
      });
    }
  });
  await fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 10) });
});

test("an edited file ends in a refusal, or in a character who can fight", async () => {
  const table = new Table();
  await table.say("/encounter add name:Post hp:9000 armour:100 size:-10 count:500 offence:-100");
  const file = JSON.parse(await exported(await ringBearer(), "@ann /character export"));
  const property = fc.asyncProperty(doctoredCopies(file), async ({ data }) => {
    table.files.set("f", JSON.stringify(data));
    if ((await table.try("@ann /character import file:f")).ok)
      await table.say("@ann /status", "@ann /attack", "/undo", "/undo");
  });
  await fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 150) });
});

test.each(
  [
    ["", /empty/],
    ["name,hp\nImp,3", /no character file/],
    ['{"name":"Wren","hardiness":', /fault at line 1/],
    [readFileSync("test/fixtures/eamon/adventure.json", "utf8"), /\/library import/],
    [readFileSync("test/fixtures/examples/salt-road.campaign.json", "utf8"), /\/campaign import/],
    ['{"format":"ace-referee characters","version":9}', /newer ace-referee/],
    [
      '{"format":"ace-referee characters","version":1,"characters":[{"name":"A"}]}',
      /A, character 1: hardiness/,
    ],
  ].map(([file, why]) => ({ file, why })),
)("refused: $why", async ({ file, why }) => {
  expect(await tableWith(file).refusal("/character import file:f")).toMatch(why);
});

test("a portrait travels with its character, and one that is no picture is left out by name", async () => {
  const home = tableWith(readFileSync("test/fixtures/examples/vale.png"));
  await home.say("@ann /character create name:Brenna portrait:f");
  const file = await exported(home, "@ann /character export");
  const portraitIn = async (table) => (await table.say("@ann /status")).private.card.sections[0].portrait;

  const away = tableWith(file);
  expect((await away.say("@ann /character import file:f")).data.left).toEqual([]);
  expect(await portraitIn(away)).toMatchObject({ alt: "A portrait of Brenna" });

  const damaged = tableWith(file.replace(/"portrait": "[^"]+"/, '"portrait": "bm8gcGljdHVyZQ=="'));
  const { data } = await damaged.say("@ann /character import file:f");
  expect(data).toMatchObject({
    imported: ["Brenna"],
    left: [expect.stringContaining("Brenna: the portrait")],
  });
  expect(await portraitIn(damaged)).toBeUndefined();
});

test("a library's export says which portraits it leaves out", async () => {
  const table = tableWith(readFileSync("test/fixtures/examples/vale.png"));
  await table.say("/library define kind:monster name:Mudling hp:9");
  expect((await table.say("/library export")).text).not.toContain("ortrait");
  await table.say("/library portrait name:Mudling portrait:f");
  expect((await table.say("/library export")).text).toContain("Portraits are left out: Mudling");
});
