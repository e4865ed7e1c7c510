import type { Battle } from "../battle.js";
import { prepared } from "../combat/attacks.js";
import { isSteady, paceOfAlarm, SHOCKS } from "../nerve/shock.js";
import type { Unit } from "../unit.js";
import { type Block, isFormed, quarterOf } from "./blocks.js";

/** What is left of the blows of horse that will not close. */
export const BALKED = 0.08;

/** Of the units that fall on one within so many seconds, only the worst shock counts. */
const ONE_ONSET = 180;

/** Whether a unit shows horse a hedge of points: a steady square, or a steady front of weapons that meet a charge. */
export function isBraced(battle: Battle, unit: Unit, against: Block): boolean {
  if (unit.kit.horse || !isFormed(unit) || !isSteady(unit) || unit.stunned || battle.second < unit.formedAt)
    return false;
  if (unit.ranks === "square") return true;
  return (
    unit.ranks === "line" &&
    quarterOf(unit, against) === "front" &&
    unit.arms.some(({ meeting, armament }) => meeting && armament.melee && prepared(battle, unit, armament))
  );
}

export function balks(battle: Battle, unit: Unit, target: Unit): boolean {
  return unit.kit.horse && unit.ranks !== "none" && isBraced(battle, target, unit);
}

/** The shock of first contact: to horse that balk, or else to those who are charged, or taken in flank or rear. */
export function collide(battle: Battle, unit: Unit, target: Unit, charging: boolean): void {
  if (balks(battle, unit, target)) {
    unit.jolt += SHOCKS.balked;
    return;
  }
  const quarter = quarterOf(target, unit);
  const ridden = unit.kit.horse && !target.kit.horse;
  const charge = !charging
    ? 0
    : !ridden
      ? SHOCKS.charged
      : target.ranks === "line"
        ? SHOCKS.riddenDown
        : SHOCKS.scattered;
  const behind = quarter === "front" ? 0 : quarter === "rear" ? SHOCKS.rear : SHOCKS.flank;
  // A handful frightens no host.
  const impact = (charge + behind) * Math.min(1, (2 * unit.defenceValue) / target.defenceValue);
  if (battle.second - target.impactAt > ONE_ONSET) target.impact = 0;
  if (impact <= target.impact) return;
  target.jolt += (impact - target.impact) * Math.sqrt(paceOfAlarm(target));
  target.impact = impact;
  target.impactAt = battle.second;
}
