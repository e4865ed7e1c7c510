import { describe, expect, test } from "vitest";
import { button } from "../../support/buttons.js";
import { Table } from "../../support/table.js";

async function crypt(...lines: string[]) {
  const table = new Table();
  await table.say(
    "/map create name:Crypt size:80 x 50 measure:foot cell:5 pixels:160 x 100",
    "@player /character create name:Brenna hardiness:16 agility:20 kit:fighter",
    "@other /character create name:Aldo hardiness:16 agility:20",
    "/encounter add monster:orc count:3",
    ...lines,
  );
  return table;
}
const names = async (table: Table, speaker: string) =>
  (await table.say(`@${speaker} /marker list`)).data.markers.map(({ name }) => name);

describe("the tactical display", () => {
  test("gives each combatant a square, and shows the channel", async () => {
    const table = await crypt();
    const { public: shown } = await table.say("/map deploy party:C5 foes:K5");
    expect(shown.files[0].alt).toMatch(/Brenna: C5\. Aldo: C[46]\. Orc: K5\./);
    expect((await table.say("@player /map distance orc")).data.metres).toBeCloseTo(40 * 0.3048);
    expect(button(table.tracker(), "Map").command).toBe("map show");
  });

  test("lets players move their own characters, and nothing else", async () => {
    const table = await crypt("/map deploy party:C5 foes:K5", "/marker add name:Altar at:H2");
    expect((await table.say("@player /marker move 15 east")).public.text).toContain("15 ft east, to F5");
    for (const marker of ["Aldo", "Orc", "Altar"])
      expect(await table.refusal(`@player /marker move marker:${marker} to:A1`)).toContain("Only the GM");
    expect(await table.refusal("@player /marker move 100 east")).toContain("off the map");
    expect(await table.refusal("@stranger /marker move A1")).toContain("no character");
    await table.say("/marker move marker:orc to:5 north of Brenna", "/undo", "/undo");
    expect((await table.say("/marker show brenna")).text).toContain("at C5");
  });

  test("shows a hidden foe to the GM alone, until it is revealed", async () => {
    const table = await crypt("/encounter add name:Lurker hp:5 hidden:true", "/map deploy");
    expect((await table.say("/marker move marker:lurker to:A1")).public).toBeUndefined();
    expect(await names(table, "gm")).toContain("Lurker");
    expect(await names(table, "player")).not.toContain("Lurker");
    await table.say("/encounter reveal Lurker");
    expect(await names(table, "player")).toContain("Lurker");
  });

  test("shows a marker to the characters that it names", async () => {
    const table = await crypt("/marker add name:Glint at:B2 seen-by:brenna, Blue");
    expect([await names(table, "player"), await names(table, "other")]).toEqual([["Glint"], []]);
    expect((await table.say("@player /marker show glint")).text).not.toContain("Blue");
    expect((await table.say("@player /map show public:true")).public.files[0].job.input.tokens).toEqual([]);
  });
});

test("hidden things change nothing that a player is told, shown or offered", async () => {
  const transcript = async (...secrets: string[]) => {
    const table = await crypt(
      "/map use Crypt",
      ...secrets,
      "/marker add name:Altar at:H2",
      "/chain add name:Rail through:G1 G3",
    );
    const heard: unknown[] = [(await table.say("/map deploy party:C5 foes:K5")).public];
    heard.push((await table.say("/encounter add monster:troll", "/map deploy")).public);
    heard.push((await table.say("/map create name:Yard pixels:20", "/map show public:true")).public);
    heard.push((await table.say("/map lookout from:C5 public:true")).public);
    for (const line of [
      "/map list",
      "/map info",
      "/map show",
      "/map show map:Yard",
      "/map show map:Vault",
      "/map show at:Pit",
      "/map at B2",
      "/map at A",
      "/map distance Lurker",
      "/map sight to:Pit",
      "/map lookout",
      "/marker list",
      "/marker show Pit",
      "/marker show Coffer",
      "/marker move Pit",
      "/marker move marker:Lurker to:A1",
      "/marker move B2",
      "/chain show",
      "/chain show Tripwire",
    ]) {
      heard.push(await table.try(`@player ${line}`).then(({ owed, trackers, ...answer }) => answer));
    }
    for (const [command, option] of [
      ["map show", "map"],
      ["map show", "at"],
      ["marker move", "marker"],
      ["chain show", "chain"],
    ]) {
      heard.push(
        table.suggest(command, option, "", "player"),
        table.suggest(command, option, "", "player", { map: "Vault" }),
      );
    }
    heard.push(
      (await table.press("player", { label: "", command: "map show", options: { map: "#h1" } })).text,
    );
    return JSON.stringify(heard);
  };
  const plain = await transcript();
  expect(plain).toContain("Altar");
  expect(
    await transcript(
      "/marker add name:Pit at:B2 seen-by:gm",
      "/marker add name:Alcove at:B2 seen-by:Aldo",
      "/chain add name:Tripwire through:A1 B2 seen-by:gm",
      "/encounter add name:Lurker hp:5 hidden:true",
      "/map create name:Vault hidden:true pixels:20",
      "/map edit map:Vault reference:Crypt",
      "/marker add name:Coffer at:A1 map:Vault",
    ),
  ).toBe(plain);
});

test("a public move keeps the hidden marker that it was aimed at out of the history", async () => {
  const table = await crypt("/map deploy", "/marker add name:Pit at:B2 seen-by:gm");
  expect((await table.say("/marker move marker:orc to:Pit")).public.text).not.toContain("Pit");
  expect((await table.say("/undo")).public.text).not.toContain("Pit");
});
