import { TABLE_RULES } from "../../engine/campaign/campaign.js";
import { DiceCup } from "../../engine/campaign/dice-cup.js";
import { Library } from "../../engine/campaign/library.js";
import { Transaction } from "../../engine/core/transaction.js";
import { fieldOf } from "../../engine/encounter/play.js";
import { playRound } from "../../engine/encounter/round.js";
import { Table } from "../support/table.js";

/** Two tick, two change stats, and one is an irregular condition. None ends by itself. */
const EFFECTS = ["poison", "regeneration", "blessing", "protection", "fatigue"];

async function party(): Promise<Table> {
  const table = new Table();
  for (const kit of ["fighter", "barbarian", "scout", "mage"]) {
    await table.say(
      `@${kit} /character create name:${kit} kit:${kit}`,
      `/rule set target:${kit} stat:maxHp value:9000`,
      `/rule heal target:${kit} amount:9000`,
    );
  }
  return table;
}

/** Half of the entries on each side, too large for a critical, so that all of them stay to the end. */
async function crowd(entries: number): Promise<Table> {
  const table = await party();
  for (let n = 4; n < entries; n++) {
    await table.say(
      `/encounter add monster:goblin name:G${n} hp:10000 size:-10 offence:0 side:${n % 2 ? "ally" : "foe"}`,
    );
  }
  for (const effect of EFFECTS)
    for (const side of ["party", "foes"]) await table.say(`/effect apply effect:${effect} target:${side}`);
  return table;
}

async function median(runs: number, work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < 2 * runs; run++) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  return times.slice(runs).sort((a, b) => a - b)[runs >> 1];
}

async function measure(entries: number, runs: number): Promise<number[]> {
  const table = await crowd(entries);
  const committed = table.state;
  let events = [];
  const rules = await median(runs, () => {
    const transaction = new Transaction(committed, TABLE_RULES);
    const state = transaction.draft;
    const library = new Library(state.library, table.session.host.shipped);
    const dice = new DiceCup("bench", state.counters).at("table", 1);
    events = [];
    playRound(
      { state, library, dice, emit: (event) => events.push(event) },
      fieldOf(state, state.encounters.table),
    );
    transaction.finish();
  });
  const whole = await median(Math.min(runs, 30), () => table.say("/encounter resolve"));
  console.log(
    `  ${entries} entries: ${rules.toFixed(2)} ms; as a whole command ${whole.toFixed(2)} ms (checksum ${events.length})`,
  );
  return [rules, whole];
}

console.log(
  "A round with five effects on each entry, with the campaign's own dice and its changes recorded; medians, warm.",
);
console.log("A whole command adds the wording and the commit, in memory. (target: 40 entries in under 5 ms)");
const [few, many] = [await measure(40, 300), await measure(400, 30)];
const ratios = many.map((time, at) => (time / few[at]).toFixed(1));
console.log(
  `  ten times the entries: ${ratios[0]} times as long; as a whole command ${ratios[1]} (target: at most 15)`,
);

const road = await party();
for (const effect of EFFECTS) await road.say(`/effect apply effect:${effect} target:party`);
let told = "";
const walk = await median(7, async () => {
  told = (await road.say("/party travel steps:10000")).text;
});
console.log(
  `/party travel steps:10000, four characters with those effects: ${walk.toFixed(0)} ms, ${told.length} characters (target: at once, one short message)`,
);
