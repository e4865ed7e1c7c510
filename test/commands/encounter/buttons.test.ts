import { expect, test } from "vitest";
import { skirmish, type Table } from "../../support/table.js";

const button = (table: Table, label: string) =>
  table
    .tracker()
    ?.buttons?.flat()
    .find((one) => one.label === label) ?? expect.fail(label);
const picker = (answer) => answer.private?.picker ?? expect.fail(`no picker in: ${answer.text}`);

test("a newcomer joins, picks a spell and a target, and fights without typing", async () => {
  const table = await skirmish("/encounter add monster:goblin", "@ann /defend repeat:true");
  await table.press("Bo", picker(await table.press("Bo", button(table, "Attack"))), "mage");
  const spells = picker(await table.press("Bo", button(table, "Cast")));
  const targets = picker(await table.press("Bo", spells, "Bolt"));
  expect(targets.choices.map(({ value }) => value)).toEqual(["Orc", "Goblin"]);
  const round = await table.press("Bo", targets, "Goblin");
  expect(round.events).toContainEqual(
    expect.objectContaining({ type: "ability", who: "Bo", name: "Bolt", target: "Goblin" }),
  );
  expect([round.private, round.public?.buttons?.length]).toEqual([undefined, 2]);
});

test("a button, or a picker, from an earlier round says so and does nothing", async () => {
  const table = await skirmish("/rule set target:Brenna stat:hp value:900", "/encounter add monster:troll");
  const [defend, targets] = [
    button(table, "Defend"),
    picker(await table.press("ann", button(table, "Attack"))),
  ];
  expect((await table.press("ann", defend)).ok).toBe(true);
  for (const again of [await table.press("ann", defend), await table.press("ann", targets, "Orc")]) {
    expect(again).toMatchObject({ ok: false, text: expect.stringContaining("It is round 2 now") });
  }
  await table.say("/encounter end", "/encounter add monster:rat");
  expect((await table.press("ann", defend)).ok).toBe(false);
});

test("Hold is the GM's, and Go is too while somebody has yet to declare", async () => {
  const table = await skirmish();
  for (const label of ["Hold", "Go"])
    expect((await table.press("ann", button(table, label))).text).toContain("Only the GM");
  expect((await table.press("gm", button(table, "Go"))).events).toContainEqual({ type: "round", number: 1 });
});

test("a player with two characters declares for each in turn", async () => {
  const table = await skirmish("@ann /character create name:Odo");
  await table.press("ann", button(table, "Defend"));
  const round = await table.press("ann", button(table, "Defend"));
  expect(round.events.filter(({ type }) => type === "idle")).toMatchObject([
    { who: "Brenna" },
    { who: "Odo" },
  ]);
});
