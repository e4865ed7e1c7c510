import { type Battle, note } from "../battle.js";
import type { Spot } from "../field.js";
import { type Arm, Unit } from "../unit.js";
import { appraise, loaded } from "../values.js";

/** A burst: how many shots each member looses, and how many of the first of them are magic. */
export interface Volley {
  shots: number;
  magic: number;
}

/** Spends the ammunition for one burst, magic first, and starts the wait for the next. The ranks that cannot shoot pass theirs forward. */
function spend(battle: Battle, unit: Unit, arm: Arm, share: number): Volley {
  const shots = Math.min(arm.armament.attack.shots, arm.ammunition + arm.magic);
  const magic = Math.min(shots, arm.magic);
  arm.loosed += share;
  if (arm.loosed >= 1) {
    arm.loosed--;
    arm.magic -= magic;
    arm.ammunition -= shots - magic;
  }
  arm.readyAt = battle.second + arm.armament.gap;
  unit.firedAt = unit.force.foughtAt = battle.second;
  if (!loaded(arm)) {
    note(battle, unit, "out-of-ammunition", { name: arm.armament.attack.name });
    battle.turn.dry.push(unit);
    unit.reviewCounter = 0;
  }
  return { shots, magic };
}

/** One use of an attack, by its script or else by `resolve`, which returns how many fell. `share` of its users take part. */
export function release(
  battle: Battle,
  unit: Unit,
  arm: Arm,
  at: Unit | Spot,
  resolve: (volley: Volley) => number,
  share = 1,
): void {
  const volley = spend(battle, unit, arm, share);
  const { script, name } = arm.armament.attack;
  const target = at instanceof Unit ? at : undefined;
  const before = target?.falling ?? 0;
  const replaced = script && battle.turn.hooks.attack?.(battle, script, unit, arm, at);
  const fallen = replaced ? (target?.falling ?? 0) - before : resolve(volley);
  if (target && unit.force.number > 0 && target.force.relations[unit.force.number] === "neutral") {
    unit.offended |= target.force.number > 0 ? 1 << (target.force.number - 1) : 0;
  }
  if (!battle.turn.record) return;
  // A minute's volleys at one target are one line of the history.
  let { entry } = arm;
  const contact = target && unit.force.known[target.id];
  if (!entry || entry.truth?.unit !== target?.id || battle.second - entry.second >= 60) {
    entry = note(battle, unit, "fired", {
      name,
      contact: contact?.id,
      count: 0,
      kills: 0,
      truth: { unit: target?.id, kills: 0 },
    });
    arm.entry = entry;
  }
  entry.count = (entry.count ?? 0) + 1;
  if (target && contact?.seen) entry.kills = (entry.kills ?? 0) + target.falling - before;
  if (entry.truth) entry.truth.kills = (entry.truth.kills ?? 0) + fallen;
}

/** Those who ran dry are worth less, from the next second on. */
export function reappraiseDry(battle: Battle): void {
  for (const unit of battle.turn.dry.splice(0)) appraise(unit);
}
