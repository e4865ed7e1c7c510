import type { Ground } from "../../map/ground.js";
import { altitudeAt } from "../../map/terrain.js";
import type { Unit } from "../unit.js";

/** Tobler's hiking function falls off at this rate with the gradient. A gentle descent costs nothing. */
const STEEPNESS = 3.5;
const GENTLE = 0.1;
const SLOWEST = 0.2;
/** Climbing so many metres costs a point of endurance. */
export const METRES_A_POINT = 5;

/** Takes the gradient ahead of a unit, and returns what it multiplies its speed by. */
export function takeSlope(ground: Ground, unit: Unit, alongX: number, alongY: number): number {
  const run = ground.scaleX / 2;
  const rise =
    altitudeAt(ground, unit.x + alongX * run, unit.y + alongY * run) - altitudeAt(ground, unit.x, unit.y);
  unit.ascent = rise > 0 ? Math.round((100 * rise) / run) : 0;
  const hindrance = rise >= 0 ? rise / run : -rise / run - GENTLE;
  return hindrance <= 0 ? 1 : Math.max(SLOWEST, Math.exp(-STEEPNESS * hindrance));
}
