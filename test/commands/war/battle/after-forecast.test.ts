import { expect, test } from "vitest";
import { decodeCanvas } from "../../../../bot/pictures/decode.js";
import { inThread } from "../../../support/in-thread.js";
import { fileOf } from "../../../support/pictures.js";
import { Table } from "../../../support/table.js";
import { onRange, range, withAttack } from "../script/range.js";

/** Two equal bands of archers, so that only luck parts them. */
function duel() {
  const scenario = range();
  Object.assign(scenario.modules[3], { ranges: [{ range: 200, chance: 60, damage: 100 }] });
  const [bows] = scenario.units;
  scenario.units = [
    { ...bows, damagePoints: 10 },
    { ...bows, damagePoints: 10, name: "Others", force: "Blue", at: [450, 500] },
  ];
  return scenario;
}

test("a sure thing is forecast as one, with its Wilson interval, its losses and its length", async () => {
  const { data, text, ...answer } = await (await onRange()).say("/battle forecast scenario:Range runs:10");
  // For ten wins in ten, the lower bound is 10 ÷ (10 + 1.96²).
  expect(data).toMatchObject({
    runs: 10,
    draws: 0,
    endings: { "no-enemies": 10 },
    forces: [
      { name: "Red", wins: 10, chance: 1, low: expect.closeTo(0.7225, 3), losses: 0 },
      { name: "Blue", wins: 0, chance: 0, high: expect.closeTo(0.2775, 3), losses: 1 },
    ],
  });
  // Ten volleys, ten seconds apart.
  expect(data.seconds).toBeGreaterThan(90);
  expect(data.seconds).toBeLessThanOrEqual(100);
  expect(text).toMatch(/It favours Red.*Red wins 100% \(72 to 100%\)/s);
  expect(answer.public).toBeUndefined();
  expect((await decodeCanvas(await fileOf(answer.private))).width).toBe(1200);
});

test("two wins in two make no favourite", async () => {
  expect((await (await onRange()).say("/battle forecast runs:2")).text).toContain("Too close to call");
});

test("equal forces win about equally, and the forecast is the same in any campaign, however it is shared out", async () => {
  const { data } = await (await onRange(duel())).say("/battle forecast scenario:Range");
  expect(data.runs).toBe(100);
  // Three standard deviations.
  for (const { wins } of data.forces) expect(Math.abs(wins - (100 - data.draws) / 2)).toBeLessThan(15);

  const run = (name, input, progress) =>
    inThread.run(name, name === "try-battles" ? { ...input, stint: 0 } : input, progress);
  const other = await onRange(duel(), { seed: "another", jobs: { run } });
  const told = [];
  const request = other.request("battle forecast", { scenario: "Range" });
  expect((await other.send({ ...request, progress: (words) => told.push(words) })).data).toEqual(data);
  expect(told).toEqual(Array.from({ length: 100 }, (_, at) => `Fighting battle ${at + 1} of 100…`));
});

test("a forecast changes nothing, not even the dice to come", async () => {
  const [asked, plain] = [await onRange(duel()), await onRange(duel())];
  for (const table of [asked, plain]) await table.say("/battle advance 10s");
  const before = structuredClone(asked.state);
  await asked.say("/battle forecast runs:5", "/battle forecast scenario:river-crossing runs:1");
  expect(asked.state).toEqual(before);
  for (const table of [asked, plain]) await table.say("/battle advance 20s");
  expect(asked.state.battles).toEqual(plain.state.battles);
});

test("a battle is forecast from where it stands, with the computer in its players' seats", async () => {
  const scenario = range();
  scenario.forces[0].stance = "kill";
  scenario.units[1].at = [800, 500];
  const table = await onRange({ ...scenario, timeLimit: 900 });
  await table.say("@ann /battle join Red", "/battle advance 20s", "/unit edit Dummies more:number=10");
  const { data, text } = await table.say("/battle forecast runs:3");
  expect(text).toContain("Forecast for Range, from 0:20");
  expect(data.forces).toMatchObject([{ wins: 3 }, { wins: 0, losses: 1 }]);
  expect(await table.refusal("@ann /battle forecast")).toContain("Only the GM");
});

test("a forecast runs the battle's scripts, each battle from the campaign's own items, and keeps none", async () => {
  const table = await withAttack([
    "const tally = battle.item('Tally');",
    "tally.value += 1;",
    "if (tally.value === 3) unit.hurt(1000, 10);",
  ]);
  await table.say("/item add name:Tally note:0");
  const { data } = await table.say("/battle forecast runs:4");
  expect(data.forces).toMatchObject([
    { name: "Red", wins: 0, losses: 1 },
    { name: "Blue", wins: 4, losses: 0 },
  ]);
  expect(table.state.items.tally.note).toBe("0");
});

test("a script that fails in a forecast is reported once, and the built-in rule decides", async () => {
  const { data, text } = await (await withAttack(["throw new Error('no');"])).say("/battle forecast runs:4");
  expect(text.match(/The script mine, at line 2, threw Error: no/g)).toHaveLength(1);
  expect(data.forces[0].wins).toBe(4);
});

test("battles that nobody wins are counted as such", async () => {
  const table = await onRange({ ...range(), timeLimit: 30, ruleset: "energion" });
  const { data, text } = await table.say("/battle forecast runs:10");
  expect(data).toMatchObject({ draws: 10, endings: { "time-limit": 10 }, seconds: 30 });
  expect(data.forces[1].losses).toBeCloseTo(0.3);
  expect(text).toMatch(/Mostly undecided.*Nobody wins 100%/s);
});

test("a forecast stops after five minutes, and says how many battles fitted", async () => {
  const run = (name, input, progress) => {
    if (name !== "try-battles") return inThread.run(name, input, progress);
    table.now += 100_000;
    return inThread.run(name, { ...input, stint: 0 }, progress);
  };
  const table = await onRange(range(), { jobs: { run } });
  const { data, text } = await table.say("/battle forecast runs:50");
  expect(data.runs).toBe(3);
  expect(text).toContain("Only these of 50 fitted into 5 minutes.");
});

test("with nothing to fight, it says what is missing", async () => {
  const table = new Table();
  await table.say("/scenario create name:Empty");
  expect(await table.refusal("/battle forecast")).toContain("Name a scenario");
  expect(await table.refusal("/battle forecast scenario:Empty")).toContain("has no units yet");
  expect(await table.refusal("/battle forecast scenario:siege runs:1001")).toContain("1,000");
});
