// The computer runs both forces, in one-minute turns, with each unit's own dice and the history kept.
// Rates are by the processor time of the whole process, and the smaller battles are fought several times, lest one
// garbage collection decide them. ONLY picks one case, such as "2000 fronts". RULES is full, energion or 1.0.0.
import { advance } from "../../engine/battle/advance.js";
import { membersOf, packTurn } from "../../engine/battle/storage/history.js";
import { packBattle, unpackBattle } from "../../engine/battle/storage/pack.js";
import { beginUnder, checksum, fieldOf, seeded } from "../support/armies.js";
import { hosts } from "../support/hosts.js";

const MINUTES = 5;
const field = fieldOf(hosts(2, "fronts"));

function timed(work: () => unknown) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function fight(count: number, layout: "fronts" | "intermingled") {
  const battle = beginUnder(process.env.RULES ?? "full", hosts(count, layout), seeded("begin"), field);
  const turns = Array.from({ length: MINUTES }, (_, minute) =>
    timed(() => advance(battle, { seconds: 60, dice: seeded(minute) })),
  );
  return { battle, turns };
}

// A worker that has run a few turns has compiled the rules.
for (let round = 0; round < 3; round++)
  for (const layout of ["fronts", "intermingled"] as const) fight(600, layout);

for (const [count, target, times] of [
  [200, 2000, 20],
  [2000, 200, 3],
  [20_000, 15, 1],
] as const) {
  for (const layout of ["fronts", "intermingled"] as const) {
    if (process.env.ONLY && process.env.ONLY !== `${count} ${layout}`) continue;
    const { battle, turns } = fight(count, layout);
    for (let again = 1; again < times; again++) turns.push(...fight(count, layout).turns);
    const rate = (turns.length * 60) / turns.reduce((sum, seconds) => sum + seconds);
    const lost = 100 - membersOf(battle).reduce((sum, number) => sum + number) / count;
    const sum = checksum(battle);
    const stored = packBattle(battle);
    const whole = timed(() => {
      const copy = unpackBattle(stored, field);
      packTurn(advance(copy, { seconds: 60, dice: seeded("next") }));
      packBattle(copy);
    });
    console.log(
      `${`${count}`.padStart(5)} units, ${layout.padEnd(12)} ${rate.toFixed(0).padStart(5)} s/s (target ${target}), slowest minute ${(60 / Math.max(...turns)).toFixed(0)};`,
      `${lost.toFixed(0)}% fell; checksum ${sum}; a turn from blob to blob ${(whole * 1000).toFixed(0)} ms, ${(stored.length / 1024).toFixed(0)} KB`,
    );
  }
}
console.log(`Peak memory ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB (target under 1024)`);
