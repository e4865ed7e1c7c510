import { expect, test } from "vitest";
import { skirmish, Table } from "../../support/table.js";

const rolls = ({ events }) => events.filter(({ type }) => type === "blow").map(({ roll }) => roll);
const status = async (table: Table, who: string, where = "") =>
  (await table.say(`@gm ${where} /status who:${who}`)).data;

test("an undone kill brings the victim back with its effects, place and count", async () => {
  const table = await skirmish(
    "/encounter add monster:captain",
    "/encounter order names:captain",
    "/effect apply effect:poison target:foes",
  );
  const before = table.tracker()?.text;
  await table.say("/rule damage target:foes amount:40");
  expect([await status(table, "captain"), await status(table, "orc")]).toMatchObject([
    { hp: 0, effects: [] },
    { count: 2 },
  ]);
  expect((await table.say("/undo")).public?.text).toContain("/rule damage");
  expect([await status(table, "captain"), await status(table, "orc")]).toMatchObject([
    { hp: 35, effects: [{ name: "poison" }] },
    { count: 3, effects: [{ name: "poison" }] },
  ]);
  expect(table.tracker()?.text).toBe(before);
});

test("undoing the last blow goes back into the fight", async () => {
  const table = await skirmish("/rule damage target:orc amount:13 all:true");
  expect(table.state.encounters.table?.outcome).toBe("won");
  await table.say("/undo", "@ann /defend");
  expect(table.state.encounters.table).toMatchObject({ round: 2 });
});

test("a round that is undone and played again has new dice, and a redone one has the old", async () => {
  const table = await skirmish("/rule set target:Brenna stat:hp value:500");
  const first = rolls(await table.say("@ann /attack"));
  const played = table.state.combatants;
  await table.say("/undo", "/redo");
  expect(table.state.combatants).toEqual(played);
  await table.say("/undo");
  expect(rolls(await table.say("@ann /attack"))).not.toEqual(first);
});

test("undoing a secret roll leaves the round's dice alone", async () => {
  const [plain, other] = [await skirmish(), await skirmish("/rule damage target:orc amount:1d4 secret:true")];
  const undone = await other.say("/undo");
  expect(undone.public).toBeUndefined();
  expect(rolls(await other.say("@ann /attack"))).toEqual(rolls(await plain.say("@ann /attack")));
});

test("the channel hears which command was undone, and not its options", async () => {
  const table = await skirmish("/encounter add name:Ogre hp:77");
  const undone = await table.say("/undo");
  expect(undone.public?.text).not.toContain("77");
  expect(undone.private?.text).toContain("hp:77");
});

test("a new command ends redoing", async () => {
  const table = await skirmish(
    "/rule damage target:Brenna amount:1",
    "/undo",
    "/rule damage target:orc amount:1",
  );
  expect(await table.refusal("/redo")).toContain("nothing in this channel to redo");
});

test("each channel undoes its own fight, however they interleave", async () => {
  const table = await skirmish(
    "@bo #cave /character create name:Mira",
    "@gm #cave /encounter add monster:troll",
  );
  await table.say(
    "/rule damage target:Brenna amount:3",
    "@gm #cave /rule damage target:troll amount:5",
    "/undo",
  );
  expect([await status(table, "Brenna"), await status(table, "troll", "#cave")]).toMatchObject([
    { hp: 16 },
    { hp: 65 },
  ]);
});

test("an undo or a redo that would overwrite a later change is refused, naming it", async () => {
  const table = new Table();
  await table.say(
    "@ann /character create name:Brenna hardiness:16",
    "/rule damage target:Brenna amount:5",
    "@gm #inn /rule heal target:Brenna amount:2",
  );
  expect(await table.refusal("/undo")).toMatch(/\/rule heal target:Brenna amount:2 by gm in #inn/);
  await table.say("@gm #inn /undo", "/undo", "@gm #inn /rule set target:Brenna stat:gold value:1");
  expect(await table.refusal("/redo")).toContain("/rule set");
});

test("a definition cannot be undone from under a fight that uses it", async () => {
  const table = new Table();
  await table.say("/library define kind:monster name:Grue hp:9", "@gm #cave /encounter add monster:grue");
  expect(await table.refusal("/undo")).toContain("/encounter add monster:grue");
});

test("undoing the first command leaves its GM in the chair", async () => {
  const table = new Table();
  await table.say("@ann /encounter add monster:orc", "@ann /undo");
  expect(table.state.gms.users).toEqual(["ann"]);
  expect(await table.refusal("@ann /undo")).toContain("nothing in this channel to undo");
});
