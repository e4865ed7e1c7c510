import { advance } from "../../../engine/battle/advance.js";
import type { Battle } from "../../../engine/battle/battle.js";
import { EFFECT_HOOKS } from "../../../engine/battle/effects.js";
import { membersOf } from "../../../engine/battle/history.js";
import { streamAt } from "../../../engine/core/dice.js";
import { forcesOf } from "../../../engine/view/battle.js";
import { UMPIRE } from "../../../engine/view/battle-staff.js";
import { unpack } from "../theatre.js";
import { drawUp } from "../work/muster.js";
import type { Trial, Trials, Tried } from "./jobs.js";

/** Seconds of battle between two looks at the real clock. */
const LEG = 120;

/**
 * Fights battles with the computer in command of everybody. A battle's dice depend on its number alone, so they tell
 * nothing of the campaign's, and an unchanged scenario gets an unchanged forecast.
 */
export function tryBattles({ subject, runs: [from, to], stint, patience }: Trials): Tried {
  const began = performance.now();
  const spent = (): number => performance.now() - began;
  const tried: Tried = { forces: [], trials: [] };
  for (let run = from; run < to && (run === from || spent() < stint); run++) {
    const key = `forecast ${run}`;
    const { battle } = "muster" in subject ? drawUp({ ...subject.muster, key }) : unpack(subject.packed);
    const trial = fightOut(battle, key, () => spent() >= patience);
    if (!trial) break;
    tried.trials.push(trial);
    tried.forces = forcesOf(battle, UMPIRE).flatMap(({ number, name, colour }) =>
      number > 0 ? { number, name, colour } : [],
    );
  }
  return tried;
}

function fightOut(battle: Battle, key: string, late: () => boolean): Trial | undefined {
  const before = membersOf(battle);
  while (!battle.outcome) {
    if (late()) return undefined;
    const { second } = battle;
    advance(battle, {
      seconds: LEG,
      dice: (actor) => streamAt(key, `${second} ${actor}`),
      hooks: EFFECT_HOOKS,
      record: false,
    });
  }
  const lost = membersOf(battle).map((left, force) => Math.max(0, 1 - left / (before[force] ?? 0)) || 0);
  return { ...battle.outcome, lost };
}
