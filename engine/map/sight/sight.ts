import { BLOCK, type Ground } from "../ground.js";
import type { Point } from "../map.js";
import { altitudeAt, altitudeIn } from "../terrain.js";

/** Metres, unless a scenario sets its own. */
export const SIGHT_LIMIT = 2000;
/** Metres: whoever is given no height is a person. */
export const PERSON = 1.8;
/** The sum of (density − 1) × metres at which nothing is seen. */
export const OPAQUE = 1000;
/** Rounding must not let level ground block a line that lies on it. */
export const GRAZE = 0.001;

/** One look at the skyline serves for this many samples on each side of a middle one. */
const REACH = BLOCK / 2 - 1;
const RUN = 2 * REACH + 1;

/**
 * The chance, from 0 to 1, of seeing between two tops on one plane: `z` is the ground's altitude, plus any
 * height above it, plus the party's own. It allocates nothing.
 */
export function sightChance(
  ground: Ground,
  ax: number,
  ay: number,
  az: number,
  bx: number,
  by: number,
  bz: number,
  limit = SIGHT_LIMIT,
): number {
  // Always walked from the same end, so that even the rounding is the same in both directions.
  if (ax > bx || (ax === bx && (ay > by || (ay === by && az > bz)))) {
    return sightChance(ground, bx, by, bz, ax, ay, az, limit);
  }
  const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2 + (bz - az) ** 2);
  if (length > limit) return 0;
  const { width, height, scaleX, scaleY, margin, density, skyline, beyond } = ground;
  const startX = (ax - ground.left) / scaleX;
  const startY = (ay - ground.top) / scaleY;
  const runX = (bx - ax) / scaleX;
  const runY = (by - ay) / scaleY;
  // One sample for each column or row crossed, at its middle, where the interpolated ground has its crests.
  const level = runX >= Math.abs(runY);
  const span = Math.max(runX, Math.abs(runY), 1e-9);
  const start = level ? startX : runY > 0 ? startY : -startY;
  const first = Math.floor(start) + 0.5 - start;
  const steps = Math.ceil(span - first + 0.5);
  const stepX = runX / span;
  const stepY = runY / span;
  const stepZ = (bz - az) / span;
  const blocks = Math.ceil(width / BLOCK);
  let sum = 0;
  for (let run = 0; run < steps; run += RUN) {
    const middle = first + run + REACH;
    const midX = startX + stepX * middle;
    const midY = startY + stepY * middle;
    if (midX >= REACH && midY >= REACH && midX < width - REACH && midY < height - REACH) {
      const lowest = az + stepZ * middle - Math.abs(stepZ) * REACH;
      if (lowest > (skyline[((midY / BLOCK) | 0) * blocks + ((midX / BLOCK) | 0)] as number)) continue;
    }
    for (let step = run, end = Math.min(steps, run + RUN); step < end; step++) {
      const centre = first + step;
      const along = Math.max(0, Math.min(span, centre));
      const x = startX + stepX * along;
      const y = startY + stepY * along;
      const clearance = az + stepZ * along - altitudeIn(ground, x, y);
      if (clearance < -GRAZE) return 0;
      const pixel = x >= 0 && y >= 0 && x < width && y < height ? (y | 0) * width + (x | 0) : -1;
      if (clearance >= (pixel < 0 ? beyond.margin : (margin[pixel] as number))) continue;
      const metres = (length * (Math.min(span, centre + 0.5) - Math.max(0, centre - 0.5))) / span;
      sum += ((pixel < 0 ? beyond.density : (density[pixel] as number)) - 1) * metres;
    }
    if (sum >= OPAQUE) return 0;
  }
  return 1 - sum / OPAQUE;
}

/** The same, between two people who stand on the ground. */
export function sightOnFoot(ground: Ground, a: Point, b: Point): number {
  const [az, bz] = [altitudeAt(ground, a.x, a.y) + PERSON, altitudeAt(ground, b.x, b.y) + PERSON];
  return sightChance(ground, a.x, a.y, az, b.x, b.y, bz);
}
