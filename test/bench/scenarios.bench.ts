// The shipped scenarios with nobody in command. SEEDS and ONLY (a scenario's name) shorten the run.
import { advance } from "../../engine/battle/advance.js";
import { membersOf } from "../../engine/battle/storage/history.js";
import { begin, checksum, fieldOf, SCENARIOS, seeded, shippedScenario } from "../support/armies.js";

const SEEDS = Number(process.env.SEEDS ?? 100);
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

console.log(
  `${SEEDS} seeds each. Targets: always a decision within 6 h, at a cost of over 10%, and no force wins all.`,
);
for (const name of SCENARIOS.filter((one) => one === (process.env.ONLY ?? one))) {
  const scenario = shippedScenario(name);
  const field = fieldOf(scenario);
  const fight = (seed: number) => {
    const battle = begin(scenario, seeded(`${seed} begin`), field);
    const before = total(membersOf(battle));
    advance(battle, { seconds: 21_600, dice: seeded(seed), record: false });
    const winners = battle.outcome?.winners.map((force) => battle.forces[force]?.plan.name).join(" and ");
    return {
      winners: winners || "nobody",
      minutes: battle.second / 60,
      cost: 1 - total(membersOf(battle)) / before,
      sum: checksum(battle),
    };
  };
  const results = Array.from({ length: SEEDS }, (_, seed) => fight(seed));
  const wins = [...new Set(results.map(({ winners }) => winners))]
    .sort()
    .map((who) => `${who} ${results.filter(({ winners }) => winners === who).length}`);
  const span = (values: number[]) => `${Math.min(...values).toFixed(0)}–${Math.max(...values).toFixed(0)}`;
  console.log(
    `${name.padEnd(15)} ${wins.join(", ")}; ${span(results.map(({ minutes }) => minutes))} min; cost ${span(results.map(({ cost }) => cost * 100))}%;`,
    `checksum ${results[0]?.sum}, ${fight(0).sum === results[0]?.sum ? "the same" : "DIFFERENT"} when run again`,
  );
}
