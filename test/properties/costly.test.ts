import fc from "fast-check";
import { expect, test } from "vitest";
import { BUDGET, budgeted, OverBudget, spend } from "../../engine/core/budget.js";
import { puppet } from "../bot/discord/puppets.js";
import {
  COSTLY_OUTCOMES,
  costlyAdventure,
  costlyLibrary,
  costlyLines,
  costlyPlan,
  triggerLibrary,
} from "../support/costly.js";
import { Table } from "../support/table.js";

const TOO_MUCH = new OverBudget().message;

test("the costliest libraries and fights end only in an answer or a refusal, and the last answer can be undone", async () => {
  const ends = { answered: 0, overBudget: 0 };
  const property = fc.asyncProperty(costlyPlan, async (plan) => {
    // The table throws at any fault, such as a stack that overflows.
    const table = new Table({ prompt: true });
    table.files.set("library.json", JSON.stringify(costlyLibrary(plan)));
    const refused = new Set();
    for (const line of costlyLines(plan)) {
      if (refused.has(line)) continue;
      const before = table.session.campaign(1);
      const { ok, text } = await table.try(line);
      // A file that the schemas refused would test nothing.
      if (line.startsWith("/library") && !ok) expect(text).toBe(TOO_MUCH);
      if (line === "/undo" || line === "/redo") expect(text).not.toBe(TOO_MUCH);
      if (!ok) expect(table.session.campaign(1)).toBe(before);
      if (!ok) refused.add(line);
      ends.answered += Number(ok);
      ends.overBudget += Number(text === TOO_MUCH);
    }
  });
  await fc.assert(property, { seed: 13, numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true });
  expect(Math.min(ends.answered, ends.overBudget)).toBeGreaterThan(0);
});

/** Plays lines of which the first must be accepted. A refusal must change nothing, and the table throws at any fault. */
async function endsWell(file: object, first: string, ...lines: string[]) {
  const table = new Table({ prompt: true });
  table.files.set("costly.json", JSON.stringify(file));
  await table.say("@ann /character create name:Brenna", "/campaign gm", first);
  for (const line of lines) {
    const before = table.session.campaign(1);
    const { ok, text } = await table.try(line);
    if (!ok) expect(table.session.campaign(1)).toBe(before);
    if (line === "/undo") expect(text).not.toBe(TOO_MUCH);
  }
}

test.each(COSTLY_OUTCOMES)("monsters whose every trigger %s end in an answer or a refusal", (_, outcome) =>
  endsWell(
    triggerLibrary(outcome),
    "/library import file:costly.json",
    ...["foe", "ally", "foe"].map((side) => `/encounter add monster:horror count:30 side:${side}`),
    "/encounter resolve",
    "/encounter resolve",
    "/undo",
  ),
);

test.each(COSTLY_OUTCOMES.flatMap((one) => [false, true].map((loop) => [...one, loop])))(
  "an adventure whose every trigger %s ends in an answer or a refusal (%#)",
  (_, outcome, loop) =>
    endsWell(
      costlyAdventure(outcome, loop),
      "/adventure import file:costly.json",
      "/adventure start name:Pit",
      "@ann /go n",
      "/encounter resolve",
      "/undo",
      "/undo",
      "@ann /do take all",
    ),
);

test.each([
  ["rolls", ({ dice }) => dice.roll(6, "gm", 0, "for ever")],
  ["emits", ({ emit }) => emit({ type: "note", text: "Again." })],
  ["reads the state", ({ state }) => state.party.gold],
  ["reads the log", ({ campaign }) => campaign.log.row(1)],
  ["stores bytes", ({ stash }) => stash(new Uint8Array(100_000))],
])("any command that %s for ever is refused, with nothing changed", async (_, step) => {
  const note = puppet("note", ({ emit }) => emit({ type: "note", text: "Once." }));
  const endless = puppet("endless", (call) => {
    call.state.party.gold = 5;
    for (let steps = 0; steps <= BUDGET; steps++) step(call);
  });
  const table = new Table({ commands: [note, endless] });
  await table.say("/note");
  expect(await table.refusal("/endless")).toBe(TOO_MUCH);
});

test("catching the refusal does not get round it", () => {
  const sly = () => expect(() => spend(BUDGET + 1)).toThrow(OverBudget);
  expect(() => budgeted(sly)).toThrow(OverBudget);
});

test("a party of eight against 500 foes, built by a script of 1,000 lines, is within the budget", async () => {
  const table = new Table({ prompt: true });
  for (let at = 0; at < 8; at++) await table.say(`@p${at} /character create name:Hero ${at}`);
  const lines = Array.from({ length: 1000 }, (_, at) =>
    at < 900 ? "/rule grant gold:1" : "/encounter add monster:orc count:5",
  );
  table.files.set("war.txt", lines.join("\n"));
  await table.say("/script run file:war.txt", "/encounter resolve", "/why", "/undo", "/undo", "/redo");
  expect(table.state.encounters.table.foes).toHaveLength(100);
});

test("10,000 monsters come in at once, and can be undone, redone and looked back on", async () => {
  const table = new Table({ prompt: true });
  const monsters = Array.from({ length: 10_000 }, (_, at) => ({
    kind: "monster",
    name: `Éthmor of the hills ${at}`,
    text: "A beast of the northern hills.",
    hp: 9,
    attacks: [{ type: "claw", effects: ["poison"] }],
  }));
  table.files.set("bestiary.json", JSON.stringify(monsters));
  const { data } = await table.say(
    "/library import file:bestiary.json",
    "/undo",
    "/redo",
    "/campaign history",
  );
  expect(data.rows).toHaveLength(3);
});
