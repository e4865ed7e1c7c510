// Whether the full rules make battles go as battles went. Each seed draws its own armies and ground.
// SEEDS shortens the run, SERIES draws other battles, and ONLY picks one trial, such as "hill".
import { charge, crossing, fieldBattle, flank, hill, ring, trial } from "../support/fields.js";

const SEEDS = Number(process.env.SEEDS ?? 100);
const SERIES = process.env.SERIES ?? "trials";

type Result = ReturnType<typeof trial>;
const fight = (draw: Parameters<typeof trial>[1]) =>
  Array.from({ length: SEEDS }, (_, seed) => trial(`${SERIES} ${seed}`, draw));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
const percent = (share: number) => `${(100 * share).toFixed(0)}%`;
const share = (results: Result[], fits: (one: Result) => boolean) =>
  percent(results.filter(fits).length / results.length);
const wins = (results: Result[], force: string) => share(results, ({ winner }) => winner === force);

const TRIALS: Record<string, () => string> = {
  field() {
    const results = fight(fieldBattle);
    const dead = (won: boolean) =>
      percent(
        median(
          results.flatMap(({ winner, forces }) =>
            forces.flatMap((one) => (winner && (one.name === winner) === won ? one.share : [])),
          ),
        ),
      );
    const decided = share(results, ({ why }) => why === "broken" || why === "objective");
    return `the median winner loses ${dead(true)} dead (target at most 15%) and the loser ${dead(false)} (10–45%); ${decided} end by a break or an objective (90%), and ${share(results, ({ why }) => why === "withdrawn")} by a withdrawal; the median lasts ${median(results.map(({ minutes }) => minutes)).toFixed(0)} min`;
  },
  hill: () => `the side uphill wins ${wins(fight(hill), "North")} (target 80%)`,
  flank: () => `the side that strikes a flank wins ${wins(fight(flank), "South")} (target 80%)`,
  bridge() {
    const [bridge, open] = [true, false].map((river) =>
      median(fight((random) => crossing(random, river)).map(({ forces }) => forces[0].dead)),
    );
    return `200 kill ${bridge} of 1,000 at a bridge, and ${open} in the open: ${(bridge / open).toFixed(1)} times as many (target 3)`;
  },
  square: () =>
    `horse beat a column ${wins(
      fight((random) => charge(random, "column")),
      "South",
    )} of the time, and a square ${wins(
      fight((random) => charge(random, "square")),
      "South",
    )}`,
  cannae: () =>
    `eight units beat twelve ${wins(
      fight((random) => ring(random, true)),
      "South",
    )} of the time from all round, and ${wins(
      fight((random) => ring(random, false)),
      "South",
    )} from the front`,
};

console.log(`${SEEDS} seeds each.`);
for (const [name, run] of Object.entries(TRIALS))
  if (name === (process.env.ONLY ?? name)) console.log(`${name.padEnd(7)} ${run()}`);
