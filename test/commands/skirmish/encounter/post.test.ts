import { expect, test } from "vitest";
import { skirmish, type Table } from "../../../support/table.js";

const HOUR = 3_600_000;

async function after(table: Table, hours: number) {
  table.now += hours * HOUR;
  return table.session.wake();
}

const slowFight = (...more: string[]) =>
  skirmish(
    "@bo /character create name:Mira",
    "/rule set target:Brenna stat:hp value:900",
    "/campaign settings deadline:1d death:downed",
    ...more,
  );

test("only those still to declare are reminded, once, and the deadline plays the round", async () => {
  const table = await slowFight("@ann /defend");
  expect(await after(table, 17)).toEqual([]);
  expect((await after(table, 1)).map((rung) => rung.public?.ping)).toEqual([["bo"]]);
  expect(await after(table, 5)).toEqual([]);
  const [played] = await after(table, 1);
  expect(played?.events).toContainEqual({ type: "round", number: 1 });
  expect(table.state.clocks.table?.due).toBe(table.now + 24 * HOUR);
});

test("a referee that slept through several deadlines plays one round, not all", async () => {
  const table = await slowFight();
  await after(table, 24 * 10);
  await after(table, 0);
  expect(table.state.encounters.table?.round).toBe(2);
});

test.each(["/encounter hold", "@ann /deed text:I parley"])(
  "no deadline runs while the round waits for the GM: %s",
  async (line) => {
    const table = await slowFight(line);
    expect(await after(table, 100)).toEqual([]);
  },
);

test("an undone round gets a fresh deadline, and is not played again at once", async () => {
  const table = await slowFight();
  await after(table, 24);
  await table.say("/undo");
  expect(await after(table, 1)).toEqual([]);
  expect(table.state.encounters.table?.round).toBe(1);
});

test("a channel has its own pace, which its threads inherit", async () => {
  const table = await skirmish("@gm #forum /campaign settings deadline:2h resolve:gm here:true");
  await table.say(
    "@bo #forum/post /character create name:Mira",
    "@gm #forum/post /encounter add monster:rat",
  );
  expect(Object.keys(table.state.clocks)).toEqual(["post"]);
  expect((await table.say("@bo #forum/post /attack")).public?.text).toContain("Waiting for the GM");
  expect((await table.say("@ann /attack")).events).toContainEqual({ type: "round", number: 1 });
  expect(await table.refusal("/campaign settings death:downed here:true")).toContain(
    "Only resolve, deadline and absent",
  );
});
