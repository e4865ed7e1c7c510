import { expect, test } from "vitest";
import { skirmish } from "../../../support/table.js";

const blows = ({ events }) => events.filter(({ type }) => type === "blow");
const others = (answer) =>
  blows(answer).flatMap(({ attacker, defender, roll, die }) =>
    attacker === "Orc" ? [{ defender, roll, die }] : [],
  );

const sturdy = (...more: string[]) =>
  skirmish(
    "@bo /character create name:Mira",
    "/rule set target:orc stat:hp value:200",
    "/rule set target:Brenna stat:hp value:200",
    "/rule set target:Mira stat:hp value:200",
    "@bo /defend",
    ...more,
  );

test("a rerolled blow keeps its bonuses, and everybody else keeps their dice", async () => {
  const table = await sturdy();
  const played = await table.say("@ann /attack");
  const rolls = new Set();
  for (let again = 0; again < 4; again++) {
    const amended = await table.say("/rule amend blow:Brenna");
    expect(blows(amended)[0].ladder.offence).toBe(35);
    expect(others(amended)).toEqual(others(played));
    rolls.add(blows(amended)[0].roll);
  }
  expect(rolls.size).toBeGreaterThan(1);
  expect(table.state.encounters.table?.round).toBe(2);
});

test("amendments add up, replace the round's result, and are explained by /why", async () => {
  const table = await sturdy("@ann /attack", "/rule amend blow:1 roll:50 die:3");
  // 50 + 35 + 20 − 15 is 90, a serious hit against armour 1: 3 + 12 − 1.
  expect(blows(await table.say("/rule amend blow:1 bonus:20 reason:high ground"))[0]).toMatchObject({
    roll: 50,
    outcome: "serious",
    damage: 14,
  });
  expect((await table.say("/status who:orc")).data.hp).toBe(186);
  expect((await table.say("@ann /why")).text).toMatch(
    /Amended by the GM: roll 50 · die 3 · offence \+20 \(high ground\)/,
  );
  await table.say("/undo");
  // Without the bonus it is 70, a light hit: 3 − 1.
  expect((await table.say("/status who:orc")).data.hp).toBe(198);
});

test("a blow can be given an outcome or another target", async () => {
  const table = await sturdy("/encounter add name:Ogre hp:50 damage:-5", "@ann /attack target:orc");
  expect(blows(await table.say("/rule amend blow:1 outcome:critical target:Ogre"))).toMatchObject([
    { defender: "Ogre", killed: true },
    ...Array(3).fill({ attacker: "Orc" }),
  ]);
});

test("a victory can be amended away", async () => {
  const table = await skirmish(
    "/rule set target:orc stat:count value:1",
    "/rule set target:orc stat:hp value:1",
    "/attack as:Brenna roll:99",
  );
  expect(table.state.encounters.table?.outcome).toBe("won");
  await table.say("/rule amend blow:1 outcome:miss");
  expect([table.state.encounters.table?.outcome, table.state.party.gold]).toEqual([undefined, 0]);
});

test("what has been declared since is kept, and any other later change is named as an obstacle", async () => {
  const table = await sturdy("@ann /attack", "@bo /flee", "/rule amend blow:1", "/rule amend blow:1");
  expect((await table.say("@bo /status")).text).toContain("Declared Flees");
  await table.say("/rule damage target:orc amount:1");
  expect(await table.refusal("/rule amend blow:1")).toContain("/rule damage target:orc amount:1");
});

test("a round keeps its dice for amending after a later round was undone", async () => {
  const table = await sturdy();
  const played = await table.say("@ann /attack");
  await table.say("/encounter resolve", "/undo");
  expect(others(await table.say("/rule amend blow:1 outcome:miss"))).toEqual(others(played));
});

test("a secret amendment retells the round without saying which blow or why", async () => {
  const table = await sturdy("@ann /attack");
  const amended = await table.say("/rule amend blow:2 roll:0 reason:mercy secret:true");
  expect(`${amended.public?.text} ${(await table.say("@ann /why")).text}`).not.toMatch(/mercy|mended/);
  expect((await table.say("/why")).text).toContain("mercy");
});
