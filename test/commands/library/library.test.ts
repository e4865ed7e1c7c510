import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readShipped } from "../../../bot/bundle.js";
import { KINDS, layoutOf } from "../../../commands/formats/library/kinds.js";
import { FORMATS } from "../../../commands/formats/library/write.js";
import { writeLine } from "../../../commands/frame/line.js";
import { valueWords } from "../../../commands/library/card.js";
import { Table } from "../../support/table.js";

const values = (suggestions) => suggestions.map(({ value }) => value);
const defined = async (table, ...lines) =>
  (await table.say(...lines.map((line) => `/library define ${line}`))).data.entry;

test("a monster is made from nothing, with fields in any of their forms", async () => {
  const entry = await defined(
    new Table(),
    "kind:monster name:Hag hp:30 offence:+25 attack:claws x2, bite (name: Fangs, damage +2, effects poison, sleep, touch, recharge 30%), Club " +
      "more:Courage: 50%, immune blood, sleep, peaceful, gold 2d6 friendliness:10",
  );
  expect(entry).toMatchObject({
    hp: 30,
    offence: 25,
    courage: 50,
    friendliness: 10,
    immune: ["blood", "sleep"],
    peaceful: true,
    gold: "2d6",
  });
  expect(entry.attacks).toMatchObject([
    { type: "claw" },
    { type: "claw" },
    {
      type: "bite",
      name: "Fangs",
      damage: 2,
      effects: ["poison", "sleep"],
      on: "touch",
      recharge: { chance: 30 },
    },
    { type: "blunt", name: "Club" },
  ]);
});

test("every shipped entry can be typed again, field by field", async () => {
  const table = new Table();
  for (const entry of Object.values(readShipped().entries)) {
    const fields = layoutOf(entry.kind).fields.filter(
      ({ key }) => key !== "name" && key !== "text" && entry[key] !== undefined,
    );
    const more = fields.map((field) => {
      const words = valueWords(field, entry);
      return `${field.key}: ${field.form.sort === "several" && !/^\(?none\)?$/.test(words) ? `(${words})` : words}`;
    });
    const name = `New ${entry.name}`;
    const { data } = await table.say(
      writeLine("library define", { kind: entry.kind, name, text: entry.text ?? "", more: more.join(", ") }),
    );
    expect(data.entry).toEqual({ ...entry, name });
  }
});

test("an empty list is shown as it is typed, where the usual list is not empty", async () => {
  const table = new Table();
  const { text, data } = await table.say(
    "/library define kind:terrain name:Mirage from:Forest more:countsFor (none)",
  );
  expect([data.entry.countsFor, text]).toEqual([[], expect.stringContaining("countsFor: (none)")]);
  expect((await defined(table, "kind:terrain name:Mirage more:countsFor none")).countsFor).toContain("move");
});

test("a copy and a change keep the fields that are not given", async () => {
  const table = new Table();
  expect(await defined(table, "kind:monster name:Chief from:orc hp:20 block:10")).toMatchObject({
    hp: 20,
    offence: 25,
    parry: 0,
    block: 10,
  });
  const { text, data } = await table.say("/library define kind:monster name:chief hp:22 text:none");
  expect(text).toContain("hp 20 → 22");
  expect(data.entry).toMatchObject({ name: "Chief", block: 10 });
  expect(data.entry.text).toBeUndefined();
  expect(await defined(table, "kind:monster name:Chief from:nothing hp:5")).toMatchObject({ offence: 0 });
  expect(await defined(table, "kind:skill name:Zap from:Bolt")).toMatchObject({ type: "skill" });
});

test.each([
  ["kind:monster name:Imp2", /no hp/],
  ["kind:monster name:Imp2 hp:0", /hp must be a whole number from 1 to 1,000,000, not “0”/],
  ["kind:monster name:Imp2 hp:3 parry:5 block:5", /parries or blocks/],
  ["kind:monster name:Imp2 hp:3 effects:poisen", /Did you mean poison\?/],
  ["kind:monster name:Imp2 hp:3 more:banana 3", /cannot use “banana 3”.*courage/],
  ["kind:monster name:Imp2 hp:3 attack:bite (damage 2", /bracket that is not closed/],
  ["kind:weapon name:Pick hp:3", /hp is not for gear/],
  ["kind:effect name:odd conditions:sleepy", /must be one of disable-target/],
  ["kind:effect name:odd hp:2d6 + banana", /banana/],
  ["kind:attack-type name:whip verbs:whips at", /exactly 3/],
  ["kind:monster name:Orc", /leaves Orc as it is/],
])("/library define %s is refused", async (line, why) => {
  expect(await new Table().refusal(`/library define ${line}`)).toMatch(why);
});

test("homebrew plays: a weapon's effect lands, and effects that bring each other end", async () => {
  const table = new Table();
  await defined(
    table,
    "kind:effect name:yin hp:-1",
    "kind:effect name:yang more:brings yin",
    "kind:effect name:yin more:brings yang",
    "kind:attack-type name:whip verbs:whips at, lashes at, flicks at",
    "kind:monster name:Overseer hp:9 attack:whip (effects yin, touch)",
  );
  await table.say(
    "@player /character create name:Brenna hardiness:18 kit:fighter",
    "/encounter add monster:Overseer",
  );
  expect((await table.say("/rule strike attacker:Overseer defender:Brenna roll:99 die:1")).text).toContain(
    "whips at",
  );
  expect((await table.say("/status who:Brenna")).data.effects.map(({ name }) => name).sort()).toEqual([
    "yang",
    "yin",
  ]);
});

test("what is in use cannot be removed, and its users are named", async () => {
  const table = new Table();
  await defined(table, "kind:effect name:soaked", "kind:monster name:Nix hp:5 attack:bite (effects soaked)");
  await table.say(
    "@player /character create name:Brenna",
    "/effect apply effect:soaked target:Brenna",
    "/encounter add monster:Nix",
  );
  expect(await table.refusal("/library remove soaked")).toMatch(/Brenna, Nix and the monster Nix/);
  expect(await table.refusal("/library remove Nix")).toMatch(/in use by Nix\./);
  expect(await table.refusal("/library remove Orc")).toMatch(/comes with the referee/);
  await table.say("/encounter end", "/library remove Nix");
  expect(await table.refusal("/library show Nix")).toMatch(/no entry called/);
});

test("removing a changed shipped entry brings the original back", async () => {
  const table = new Table();
  await table.say("/library define kind:monster name:Orc hp:99", "/library remove Orc");
  expect((await table.say("/library show name:orc")).data.entries).toMatchObject([{ hp: 13 }]);
});

test("the library is the GM's, and its answers are private", async () => {
  const table = new Table();
  await table.say("/library list");
  expect((await table.say("/library define kind:monster name:Mole hp:5")).public).toBeUndefined();
  expect(await table.refusal("@player /library show Mole")).toMatch(/no entry called/);
  expect(table.suggest("library show", "name", "mo", "player")).toEqual([]);
});

test("lists are paged, searched and narrowed", async () => {
  const table = new Table();
  await defined(table, "kind:monster name:Hobgoblin King hp:5");
  const names = async (options) =>
    (await table.say(`/library list ${options}`)).data.entries.map(({ name }) => name);
  expect(await names("kind:monster search:hobgob")).toEqual(["Hobgoblin", "Hobgoblin King"]);
  expect(await names("own:true")).toEqual(["Hobgoblin King"]);
  const [[next]] = (await table.say("/library list kind:monster")).private.buttons;
  expect((await table.press("gm", next)).text).toContain("Page 2 of");
  expect((await table.say("/library list")).private.picker.choices).toHaveLength(KINDS.length);
});

test("autocomplete knows the kind's fields, their words, and what was just made", async () => {
  const table = new Table();
  const suggest = (option, text, kind) =>
    values(table.suggest("library define", option, text, "gm", { kind }));
  expect(suggest("effects", "poison, soa", "monster")).toEqual(["poison, soa"]);
  await defined(table, "kind:effect name:soaked");
  expect(suggest("effects", "poison, soa", "monster")).toEqual(["poison, soaked"]);
  expect(suggest("more", "duration 3, outl", "effect")).toEqual(["duration 3, outlastsDeath:"]);
  expect(suggest("more", "cure: s", "effect")).toEqual(expect.arrayContaining(["cure: soul", "cure: skin"]));
  expect(suggest("type", "", "spell")).toEqual(["spell", "skill", "item"]);
  expect(suggest("attack", "bite (dr", "monster")).toEqual(["bite (drain"]);
  expect(suggest("from", "goblin", "monster")).toEqual([
    "Goblin",
    "Goblin Archer",
    "Goblin Boss",
    "Goblin Shaman",
    "Hobgoblin",
  ]);
});

test("an import says what it took and skipped, and is one step to undo", async () => {
  const table = new Table();
  await table.say("/library list");
  table.files.set(
    "b",
    "Kind,Name,HP,Effects,Brings\nmonster,Nix,5,wet\neffect,wet\nmonster,Orc,20\neffect,cold,,,frozen\nmonster,Yeti,9,cold",
  );
  const { data, text } = await table.say("/library import file:b");
  expect(data).toMatchObject({
    imported: ["Nix", "wet", "Orc"],
    skipped: [
      { name: "cold", reason: expect.stringMatching(/^row 5: .*no effect called “frozen”/) },
      { name: "Yeti", reason: expect.stringMatching(/^row 6: .*cold, which was skipped/) },
    ],
  });
  expect(text).toMatch(/In place of the referee's own: Orc/);
  await table.say("/undo");
  expect(Object.keys(table.state.library)).toEqual([]);
  expect((await table.say("/library import file:b existing:keep")).data.imported).toEqual(["Nix", "wet"]);
});

test("a long account comes whole as a file, and a file of nothing usable is refused", async () => {
  const table = new Table();
  const rows = Array.from({ length: 30 }, (_, at) => `Imp ${at},many`).join("\n");
  table.files.set("some", `name,hp\nNix,5\n${rows}`).set("none", `name,hp\n${rows}`);
  const [report] = (await table.say("/library import file:some")).private.files;
  expect(
    Buffer.from(report.bytes)
      .toString()
      .match(/must be a whole number/g),
  ).toHaveLength(30);
  expect(await table.refusal("/library import file:none")).toMatch(
    /Nothing could be imported[\s\S]*row 2: column B/,
  );
});

test.each(FORMATS)(
  "the %s template imports, and one entry's export brings the homebrew that it needs",
  async (format) => {
    const [here, there] = [new Table(), new Table()];
    here.files.set("t", (await here.say(`/library template format:${format}`)).private.files[0].bytes);
    expect((await here.say("/library import file:t")).data).toMatchObject({
      skipped: [],
      changed: [],
      left: [],
    });
    there.files.set(
      "e",
      (await here.say(`/library export format:${format} name:Mire Hag`)).private.files[0].bytes,
    );
    expect((await there.say("/library import file:e")).data.imported.sort()).toEqual([
      "Mire Hag",
      "Reed cutter",
      "Will-o'-wisp",
      "marsh fever",
    ]);
  },
);

test("the manual's examples run", async () => {
  const lines = /```\n([^`]*)\n```/.exec(readFileSync("docs/gms/homebrew.md", "utf8"))[1].split("\n");
  expect((await new Table().say(...lines)).text).toContain("River Troll");
});

test("the manual's example files import", async () => {
  const table = new Table();
  const imported = [];
  for (const [, file] of readFileSync("docs/gms/files.md", "utf8").matchAll(/^```\w*\n([^`]*)^```/gm)) {
    table.files.set("f", file);
    imported.push((await table.say("/library import file:f")).data.imported);
  }
  expect(imported).toEqual([
    ["Mudling", "Pike Captain"],
    ["Mudling", "soaked"],
  ]);
});
