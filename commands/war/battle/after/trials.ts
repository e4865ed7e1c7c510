import { advance } from "../../../../engine/battle/advance.js";
import type { Battle } from "../../../../engine/battle/battle.js";
import { battleDice } from "../../../../engine/battle/dice.js";
import { EFFECT_HOOKS } from "../../../../engine/battle/effects.js";
import type { Force } from "../../../../engine/battle/force.js";
import { type Hooks, together } from "../../../../engine/battle/hooks.js";
import { membersOf } from "../../../../engine/battle/storage/history.js";
import { scriptingOf } from "../../../../engine/script/hooks.js";
import type { OpenSandbox } from "../../../../engine/script/sandbox.js";
import { forcesOf } from "../../../../engine/view/battle.js";
import { UMPIRE } from "../../../../engine/view/battle-staff.js";
import { unpack } from "../../access/load-battle.js";
import type { ForecastBattle, ForecastBattles, ForecastShare } from "./jobs.js";

/** Seconds of battle between two looks at the real clock. */
const LEG = 120;

/**
 * Fights battles with the computer in command of everybody. A battle's dice depend on its number alone, so they tell
 * nothing of the campaign's, and an unchanged scenario gets an unchanged forecast.
 */
export async function tryBattles(
  { runs: [from, to], stint, patience, props, ...packed }: ForecastShare,
  _progress: unknown,
  open: OpenSandbox,
): Promise<ForecastBattles> {
  const began = performance.now();
  const spent = (): number => performance.now() - began;
  const tried: ForecastBattles = { forces: [], trials: [], faults: [] };
  for (let run = from; run < to && (run === from || spent() < stint); run++) {
    const { battle } = unpack(packed);
    const { hooks, notes } = await scriptingOf(battle, props, open);
    const trial = fightOut(
      battle,
      `forecast ${run}`,
      together(EFFECT_HOOKS, hooks),
      () => spent() >= patience,
    );
    if (!trial) break;
    tried.trials.push(trial);
    tried.faults.push(...notes.flatMap(({ failed, text }) => (failed ? text : [])));
    tried.forces = forcesOf(battle, UMPIRE).flatMap(({ number, name, colour }) =>
      number > 0 ? { number, name, colour } : [],
    );
  }
  return tried;
}

function fightOut(
  battle: Battle,
  key: string,
  hooks: Hooks,
  late: () => boolean,
): ForecastBattle | undefined {
  const before = membersOf(battle);
  const deadOf = ({ units }: Force): number => units.reduce((sum, { dead }) => sum + dead, 0);
  const deadBefore = battle.forces.map(deadOf);
  while (!battle.outcome) {
    if (late()) return undefined;
    advance(battle, { seconds: LEG, dice: battleDice(`${key} ${battle.second}`), hooks, record: false });
  }
  const lost = battle.forces.map(
    (force, at) => Math.min(1, (deadOf(force) - (deadBefore[at] ?? 0)) / (before[at] ?? 0)) || 0,
  );
  return { ...battle.outcome, lost };
}
