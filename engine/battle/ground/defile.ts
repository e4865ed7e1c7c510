import type { Battle } from "../battle.js";
import { apart } from "../field.js";
import { routesOf } from "../movement/course.js";
import type { Unit } from "../unit.js";

/** A front is tried in so many lanes, and as many more beside it, since a unit can shift to the gap. */
const LANES = 10;

/** The metres of front that a bridge, a gate or any other gap leaves a unit against its target; 0 if it has them all. */
export function defileBetween(battle: Battle, unit: Unit, target: Unit): number {
  if (unit.manned >= 0 || (target.manned >= 0 && battle.sections.every((one) => one.damagePoints > 0)))
    return 0;
  const routes = routesOf(battle, unit, unit.realm, "around");
  const distance = apart(unit, target) || 1;
  const alongX = (target.x - unit.x) / distance;
  const alongY = (target.y - unit.y) / distance;
  const lane = (2 * unit.halfFront) / LANES;
  const isOpen = (nth: number): boolean => {
    const asideX = -alongY * nth * lane;
    const asideY = alongX * nth * lane;
    const from = { x: unit.x + asideX, y: unit.y + asideY };
    return routes.open(from) && routes.clear(from.x, from.y, target.x + asideX, target.y + asideY);
  };
  if (isOpen(-LANES / 2) && isOpen(LANES / 2)) return 0;
  let open = 0;
  for (let nth = 0.5 - LANES; nth < LANES; nth++) if (isOpen(nth)) open++;
  return open >= LANES ? 0 : Math.max(1, open) * lane;
}
