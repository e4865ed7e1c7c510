import { type Battle, note } from "../battle.js";
import { METRES_A_POINT } from "../ground/slope.js";
import type { Unit } from "../unit.js";

const SNEAK = 50;

/** The percentage of its base speed that a unit makes when it wishes for `haste`. */
export function paceOf(unit: Unit, haste: number): number {
  const spent = unit.maxEndurance >= 0 && unit.endurance <= 0;
  const pace = spent && haste > SNEAK ? SNEAK : haste;
  return unit.speedBonus === 0 ? pace : Math.max(0, pace * (1 + unit.speedBonus / 100));
}

/** One second's wear, or rest. */
export function tire(battle: Battle, unit: Unit): void {
  const { pace, maxEndurance, endurance } = unit;
  if (maxEndurance < 0) return;
  if (pace === 0 || unit.carrier) {
    if (endurance < maxEndurance) unit.endurance = Math.min(maxEndurance, endurance + 1 / 60);
  } else if (pace > SNEAK && endurance > 0) {
    const climbed = unit.ascent > 0 ? (unit.ascent / 100) * Math.sqrt(unit.stepX ** 2 + unit.stepY ** 2) : 0;
    const left = endurance - (pace > 200 ? 1 : pace > 100 ? 1 / 60 : 1 / 3600) - climbed / METRES_A_POINT;
    unit.endurance = left > 1e-9 ? left : 0;
    if (unit.endurance === 0) note(battle, unit, "exhausted");
  }
}
