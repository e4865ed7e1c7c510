import type { Battle } from "../battle.js";
import type { Force } from "../force.js";
import { isFormed } from "../ranks/blocks.js";
import { inMelee } from "../ranks/front.js";
import type { Unit } from "../unit.js";

/** A weapon that reaches this far makes a unit one that shoots. */
const SHOOTS = 50;
/** One unit of the line in so many is kept back. Those within `LEVEL` metres count as equally far back. */
const [RESERVE, LEVEL] = [5, 25];
const LATELY = 30;

export function shoots({ kit }: Unit): boolean {
  return kit.reach >= SHOOTS;
}

/** Formed foot that close with the enemy: those without missiles, and drilled musketeers. */
export function isLineFoot(unit: Unit): boolean {
  return isFormed(unit) && !unit.kit.horse && (!shoots(unit) || unit.kit.movement?.exactFormation === true);
}

/** A headquarters whose tactics keep it out of the fighting. */
export function isStaff({ subordinates, kit }: Unit): boolean {
  return subordinates.length > 0 && kit.tactics.approach !== undefined;
}

/** Metres along the force's line of advance. */
export function advanceOf({ axis }: Force, { x, y }: { x: number; y: number }): number {
  return x * axis.x + y * axis.y;
}

/** The rearmost fifth of the line, and of those that are level the outermost, so that they cover its flanks. */
export function pickReserve(force: Force, leftToRight: readonly Unit[]): void {
  const line = leftToRight.filter(
    (unit) =>
      unit.role === "line" && (isLineFoot(unit) || (isFormed(unit) && !shoots(unit))) && !isStaff(unit),
  );
  const ranked = line
    .map((unit, at) => ({
      unit,
      back: Math.round(advanceOf(force, unit) / LEVEL),
      in: Math.min(at, line.length - 1 - at),
    }))
    .sort((a, b) => a.back - b.back || a.in - b.in || a.unit.id - b.unit.id);
  for (const { unit } of ranked.slice(0, Math.floor(line.length / RESERVE))) unit.role = "reserve";
}

/** Notes where a force's line of foot stands, and whether it is shooting or in a melee. */
export function surveyLine(battle: Battle, force: Force): void {
  const { second } = battle;
  let [sum, count] = [0, 0];
  for (const unit of force.units) {
    if (!unit.live || unit.retreating) continue;
    if (inMelee(battle, unit)) {
      if (second - force.meleeAt > 4 * LATELY) force.joinedAt = second;
      force.meleeAt = second;
    } else if (second - unit.firedAt < LATELY && shoots(unit)) force.shotAt = second;
    if (unit.role !== "line" || !isLineFoot(unit)) continue;
    sum += advanceOf(force, unit);
    count++;
  }
  force.line = count > 0 ? sum / count : undefined;
}
