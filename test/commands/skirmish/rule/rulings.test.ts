import { expect, test } from "vitest";
import { skirmish, Table } from "../../../support/table.js";

const status = async (table: Table, who: string) => (await table.say(`/status who:${who}`)).data;

test("a ruling shows with its reason; a secret one only to the GM and in the history", async () => {
  const table = await skirmish();
  expect(
    (await table.say("/rule damage target:Brenna amount:2 reason:a falling stone")).public?.text,
  ).toMatch(/Ruling.*a falling stone/);
  const secret = await table.say("/rule heal target:Brenna amount:1 reason:fate secret:true");
  expect([secret.public, secret.text.includes("fate")]).toEqual([undefined, true]);
  expect((await table.say("/campaign history")).text).toContain("reason:fate");
  expect(await status(table, "Brenna")).toMatchObject({ hp: 15 });
});

test("damage takes one member of a group with nothing spilling over, or all of them", async () => {
  const table = await skirmish("/rule damage target:orc amount:20");
  expect(await status(table, "orc")).toMatchObject({ count: 2, hp: 13 });
  await table.say("/rule damage target:orc amount:13 all:true");
  expect(await status(table, "orc")).toMatchObject({ count: 0, hp: 0 });
});

test("dice work wherever an amount is asked for", async () => {
  const table = await skirmish(
    "/encounter add name:Blob hp:10d1+2 count:3d1",
    "/rule damage target:Blob amount:4d1",
    "/rule heal target:Blob amount:1d1",
    "/rule set target:Blob stat:armour value:2d1",
  );
  expect(await status(table, "Blob")).toMatchObject({ count: 3, hp: 9, maxHp: 12, armour: 2 });
  expect(await table.refusal("/rule damage target:Blob amount:2d6 + banana")).toContain("banana");
  expect(await table.refusal("/rule damage target:Blob amount:-3")).toContain("not -3");
});

test("a set figure of a character stays derived, so gear and effects go on mattering", async () => {
  const table = await skirmish(
    "/encounter end",
    "/rule set target:Brenna stat:Armor value:5",
    "/rule set target:Brenna stat:offence value:−10",
  );
  expect(await status(table, "Brenna")).toMatchObject({ armour: 5, offence: -10 });
  await table.say("@ann /gear stow item:chain mail");
  expect(await status(table, "Brenna")).toMatchObject({ armour: 2 });
});

test("a lower maximum clamps hp, a higher one does not raise it, and hp over the maximum raises that", async () => {
  const table = await skirmish(
    "/rule set target:Brenna stat:max hp value:10",
    "/rule set target:Brenna stat:maxHp value:30",
  );
  expect(await status(table, "Brenna")).toMatchObject({ hp: 10, maxHp: 30 });
  await table.say("/rule set target:Brenna stat:hp value:40");
  expect(await status(table, "Brenna")).toMatchObject({ hp: 40, maxHp: 40 });
});

test("a strike works outside a fight, and with no fight /attack says how one starts", async () => {
  const table = new Table();
  await table.say(
    "@ann /character create name:Brenna hardiness:16 agility:20",
    "@bo /character create name:Mira hardiness:16 agility:10 kit:mage",
  );
  expect(await table.refusal("@ann /attack")).toContain("/play");
  // 70 + 35 − a parry of 35 is 70, a light hit against armour 1: 4 − 1.
  expect((await table.say("/rule strike attacker:Brenna defender:Mira roll:70 die:4")).events).toContainEqual(
    expect.objectContaining({ outcome: "light", damage: 3 }),
  );
  expect(await table.refusal("/rule strike attacker:Mira defender:Brenna die:5")).toContain("4 sides");
});

test("the revived get back the gear that nobody has taken, as they carried it", async () => {
  const table = await skirmish(
    "/encounter end",
    "@bo /character create name:Mira",
    "/rule damage target:Brenna amount:99",
    "@bo /gear take item:chain mail",
  );
  expect(await table.refusal("/rule heal target:Brenna amount:5")).toContain("/rule revive");
  await table.say("/rule revive target:Brenna hp:4");
  expect(await status(table, "Brenna")).toMatchObject({ hp: 4, offence: 35, block: 40, armour: 0 });
});

test("a grant can be too heavy, and can be taken away again", async () => {
  const table = await skirmish("/rule grant target:Brenna item:dagger count:2 ability:bolt");
  expect(await table.refusal("/rule grant target:Brenna item:chain mail count:50")).toContain("too heavy");
  expect(await table.refusal("/rule grant target:Brenna item:dagger count:3 remove:true")).toContain(
    "only 2",
  );
  await table.say("/rule grant target:Brenna item:dagger count:2 ability:bolt remove:true");
  expect((await table.say("@ann /status")).text).not.toMatch(/Dagger|Bolt/);
});

test("a note is a step of its own to undo", async () => {
  const table = await skirmish("/rule note text:The door is barred");
  expect((await table.say("/undo")).text).toContain("/rule note");
});

test("a stat is set for the party, the foes or a list, in one step, but a name for one alone", async () => {
  const table = await skirmish(
    "@bob /character create name:Tor kit:scout",
    "/encounter add monster:wolf",
    "/rule set target:party stat:hp value:7",
    "/rule set target:foes stat:armour value:4",
  );
  for (const who of ["Brenna", "Tor"]) expect(await status(table, who)).toMatchObject({ hp: 7 });
  for (const who of ["Orc", "Wolf"]) expect(await status(table, who)).toMatchObject({ armour: 4 });
  expect(await table.refusal("/rule set target:orc, wolf stat:name value:Rex")).toContain("one at a time");
  const { events } = await table.say("/rule set target:foes stat:side value:ally");
  expect(events.filter(({ type }) => type === "ended")).toHaveLength(1);
});

test("after a wipe, one ruling revives the party", async () => {
  const table = await skirmish("@bob /character create name:Tor kit:scout");
  expect(await table.refusal("/rule revive target:party")).toContain("Nobody of the party has fallen");
  await table.say("/rule damage target:party amount:99", "/rule revive target:party hp:3");
  for (const who of ["Brenna", "Tor"])
    expect(await status(table, who)).toMatchObject({ hp: 3, status: "standing" });
});

test("a grant to the party reaches each character, and one to a hidden foe among others stays secret", async () => {
  const table = await skirmish(
    "@bob /character create name:Tor kit:scout",
    "/encounter add monster:wolf side:ally",
    "/encounter add name:Lurker hidden:true",
    "/rule grant target:party gold:5 item:Antidote",
  );
  for (const who of ["Brenna", "Tor"])
    expect((await table.say(`/status who:${who}`)).text).toMatch(/Antidote[\s\S]*25 gold/);
  expect((await table.say("/rule grant target:orc, Lurker ability:Rage")).public).toBeUndefined();
});
