import { describe, expect, test } from "vitest";
import { drill, secondsOf, unitOf } from "./drill.js";

/** Brenna marches with the Captain's ten, who have walked into Blue's twelve Sentries. */
async function meeting(...before: string[]) {
  const table = await drill();
  await table.say(
    "@ann /character create name:Brenna hardiness:24 agility:24 kit:fighter",
    "/unit heroes unit:Captain characters:Brenna",
    "/unit edit units:Captain at:400 m, 300 m",
    "/unit remove units:Engine, Bows",
    ...before,
  );
  const answer = await table.say("/battle advance");
  const button = answer.public?.buttons?.flat().find(({ command }) => command === "battle melee");
  if (!button) throw new Error("The two never met.");
  return { table, button, answer };
}

const numbers = async (table: Awaited<ReturnType<typeof drill>>) => [
  (await unitOf(table, "Captain")).number,
  (await unitOf(table, "Sentries")).number,
];

test("a party goes from a battle into an encounter, and back", async () => {
  const { table, button, answer } = await meeting();
  expect(answer.text).toContain("Captain, with Brenna, meets Sentries hand to hand");
  // The turn stopped before the first blow.
  expect(await numbers(table)).toEqual([10, 12]);
  const stopped = await secondsOf(table);

  expect((await table.press("ann", button)).ok).toBe(false);
  const opened = await table.press("gm", button);
  // Eight of the twelve fight, and so 10 × 8 ÷ 12 of the ten. No unit's own name is told to the channel.
  expect(opened.public?.text).toMatch(/Red Pikemen.* ×7.*Blue Pikemen.* ×8/s);
  expect(opened.public?.text).not.toMatch(/Captain|Sentries/);
  expect(await table.refusal("/battle advance")).toMatch(/waits for the melee/);
  await table.say("@ann /battle ready");
  expect(await table.refusal("@bob /battle ready")).toMatch(/waits for the melee/);

  await table.say(
    "/rule damage target:Red Pikemen amount:10",
    "/rule set target:Blue Pikemen stat:courage value:100",
  );
  await table.say(
    "/rule set target:Brenna stat:armour value:100",
    "/rule set target:Brenna stat:offence value:200",
  );
  const count = (name: string) =>
    Object.values(table.state.combatants).find((who) => who.name === name)?.parts[0].count;
  let [last, allies] = [opened, 0];
  while (!table.state.encounters.table?.outcome) {
    last = await table.say("@ann /attack");
    allies += last.events.filter(
      (event) => event.type === "blow" && event.killed && event.defender === "Red Pikemen",
    ).length;
  }
  expect(last.text).toContain(`Ambush goes on. The party’s unit lost ${1 + allies}; the enemy’s lost 8.`);
  expect(await numbers(table)).toEqual([9 - allies, 4]);
  expect(count("Red Pikemen")).toBeUndefined();
  expect(await secondsOf(table)).toBe(stopped);

  const next = await table.say("@bob /battle ready");
  expect(await secondsOf(table)).toBeGreaterThan(stopped as number);
  expect(next.text).not.toMatch(/hand to hand/);
  expect((await table.say("@bob /battle history")).text).toContain("Sentries lost 8");
  expect((await unitOf(table, "Captain")).characters).toEqual(["Brenna"]);
});

test("a melee whose foe is won over gives the battle back", async () => {
  const { table, button } = await meeting();
  await table.press("gm", button);
  expect((await table.say("/rule set target:Blue Pikemen stat:side value:neutral")).text).toContain(
    "goes on",
  );
  expect((await table.try("/battle advance")).ok).toBe(true);
});

describe("what is written back", () => {
  test("a wound, as its share of a member", async () => {
    const { table } = await meeting();
    await table.say(
      "/battle melee",
      "/rule damage target:Blue Pikemen amount:4",
      "/encounter end",
      "/battle melee",
    );
    expect((await table.say("/status Blue Pikemen")).data).toMatchObject({ hp: 6, maxHp: 10, count: 8 });
  });

  test("flight: a unit whose detachment and characters have all fled is routed", async () => {
    const { table } = await meeting();
    await table.say(
      "/battle melee",
      "/effect apply effect:paralysis target:foes",
      "/flee as:Red Pikemen",
      "@ann /flee",
    );
    expect(table.state.encounters.table?.outcome).toBe("fled");
    expect((await unitOf(table, "Captain")).status).toBe("retreating");
    expect((await unitOf(table, "Sentries")).status).not.toBe("retreating");
  });

  test("the end of a unit, and of a character", async () => {
    const { table } = await meeting();
    await table.say("/battle melee members:12", "/rule damage target:Brenna amount:500");
    for (let member = 0; member < 12; member++) await table.say("/rule damage target:Blue Pikemen amount:10");
    expect(await unitOf(table, "Sentries")).toMatchObject({ presence: "destroyed", number: 0 });
    expect((await unitOf(table, "Captain")).characters).toEqual([]);
  });

  test("an undo of the ending opens the melee again, and gives the unit its dead back", async () => {
    const { table } = await meeting();
    await table.say("/battle melee", "/rule damage target:Blue Pikemen amount:10", "/encounter end");
    expect(await numbers(table)).toEqual([10, 11]);
    await table.say("/undo");
    expect(await numbers(table)).toEqual([10, 12]);
    expect(await table.refusal("/battle advance")).toMatch(/waits for the melee/);
  });

  test("nothing, to a battle that was ended meanwhile", async () => {
    const { table } = await meeting();
    await table.say(
      "/battle melee",
      "/rule damage target:Blue Pikemen amount:10",
      "/battle end",
      "/encounter end",
    );
    expect(await numbers(table)).toEqual([10, 12]);
    expect(table.state.party.order).toHaveLength(1);
  });
});

test("a battle's deadline stops while it waits, in whatever thread the melee is fought", async () => {
  const { table } = await meeting("/battle settings deadline:1h");
  const bells = () => Object.values(table.state.clocks).filter(({ rings }) => rings === "turn bell");
  expect(bells()).toHaveLength(1);
  const opened = await table.say("@gm #table/duel /battle melee");
  expect(opened.posts).toMatchObject([{ channel: "table" }]);
  expect(bells()).toHaveLength(0);
  await table.say("@gm #table/duel /encounter end");
  expect(bells()).toHaveLength(1);
});

test("members are the monster that their unit names, and bear its effects", async () => {
  const { table } = await meeting(
    "/unit edit units:Sentries more:monster orc",
    "/unit effect units:Sentries effect:might",
  );
  await table.say("/battle melee");
  const foe = Object.values(table.state.combatants).find(({ side }) => side === "foe");
  expect(foe).toMatchObject({ monster: { hp: table.state.library["monster:orc"]?.entry.hp } });
  expect((await table.say("/status Blue Pikemen")).data.effects).toMatchObject([{ name: "might" }]);
});

test("a melee is refused without contact, and beside another fight", async () => {
  const table = await drill();
  expect(await table.refusal("/battle melee")).toMatch(/No unit with characters is in a melee/);
  expect(await table.refusal("/battle melee unit:Bows")).toMatch(/Bows has no enemy within arm’s length/);
  await table.say("/encounter add monster:orc");
  expect(await table.refusal("/battle melee")).toMatch(/A fight is on here already/);
});

test("a character travels with one unit at a time, and must exist", async () => {
  const table = await drill();
  await table.say(
    "@ann /character create name:Brenna",
    "/unit heroes unit:Captain",
    "/unit heroes unit:Bows characters:bren",
  );
  expect([(await unitOf(table, "Captain")).characters, (await unitOf(table, "Bows")).characters]).toEqual([
    [],
    ["Brenna"],
  ]);
  expect(await table.refusal("/unit heroes unit:Bows characters:Nobody")).toMatch(/Nobody/);
  expect(await table.refusal("@ann /unit heroes unit:Captain")).toMatch(/Only the GM/);
});

describe("/unit effect", () => {
  test("poisons every member each ten seconds, until it is cured", async () => {
    const table = await drill();
    await table.say("/unit effect units:Lurkers effect:poison", "/battle advance 11s");
    // Twenty members lose a point each, and ten points kill one.
    expect(await unitOf(table, "Lurkers")).toMatchObject({ number: 18, effects: [{ name: "poison" }] });
    expect(await table.refusal("/unit cure units:Lurkers group:soul")).toMatch(/None of those units/);
    await table.say("/unit cure units:Lurkers group:blood", "/battle advance 30s");
    expect(await unitOf(table, "Lurkers")).toMatchObject({ number: 18, effects: [] });
  });

  test("brings what the effect brings, which ends with it", async () => {
    const table = await drill();
    await table.say("/unit effect units:Bows effect:rage rounds:2");
    expect((await table.say("@ann /unit show Bows")).text).toContain(
      "Effects: rage (2 rounds) and recklessness",
    );
    await table.say("/unit cure units:Bows effect:rage");
    expect((await unitOf(table, "Bows")).effects).toEqual([]);
  });

  test("refuses an effect that means nothing to a unit, and a player", async () => {
    const table = await drill();
    expect(await table.refusal("/unit effect units:Bows effect:strong back")).toMatch(/changes nothing/);
    expect(await table.refusal("@ann /unit effect units:Bows effect:might")).toMatch(/Only the GM/);
  });
});

test("an effect that most of a side gains in a melee stays with its unit", async () => {
  const { table, button } = await meeting();
  await table.press("gm", button);
  await table.say("/effect apply target:Blue Pikemen effect:poison", "/encounter end");
  expect((await unitOf(table, "Sentries")).effects).toMatchObject([{ name: "poison" }]);
  await table.say("/undo");
  expect((await unitOf(table, "Sentries")).effects).toEqual([]);
});
