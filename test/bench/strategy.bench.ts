// Mirrored armies: one chooses its strategies, the other is set to `kill`. Every seed is fought from both sides.
import { advance } from "../../engine/battle/advance.js";
import { begin, fieldOf, seeded } from "../support/armies.js";
import { mirrored } from "../support/hosts.js";

const SEEDS = Number(process.env.SEEDS ?? 100);
const field = fieldOf(mirrored({}, {}));

function wins(stance: string) {
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (const side of [1, 2]) {
    const scenario =
      side === 1 ? mirrored({ stance }, { stance: "kill" }) : mirrored({ stance: "kill" }, { stance });
    for (let seed = 0; seed < SEEDS; seed++) {
      const battle = begin(scenario, seeded(`${seed} begin`), field);
      advance(battle, { seconds: 21_600, dice: seeded(`${seed} ${side}`), record: false });
      const winner = battle.outcome?.winners[0];
      tally[winner === undefined ? "drawn" : winner === side ? "won" : "lost"]++;
    }
  }
  return `won ${tally.won}, lost ${tally.lost}, drew ${tally.drawn}: ${((tally.won * 50) / SEEDS).toFixed(1)}%`;
}

console.log(`Choosing freely against kill:     ${wins("free")} (target 65%)`);
console.log(`Offensive strategies only:        ${wins("offensive")}`);
console.log(`Kill against kill, as a control:  ${wins("kill")} (about 50%)`);
