import { BLOCK, type Ground } from "./ground.js";
import { altitudeIn } from "./terrain.js";

/** Metres, unless a scenario sets its own. */
export const SIGHT_LIMIT = 2000;
/** The sum of (density − 1) × metres at which nothing is seen. */
export const OPAQUE = 1000;
/** Rounding must not let level ground block a line that lies on it. */
export const GRAZE = 0.001;

/** One look at the skyline answers for this many samples on each side of a middle one. */
const REACH = BLOCK / 2 - 1;
const RUN = 2 * REACH + 1;

/** Whether something that is not terrain, such as smoke or a wall, blocks a line. */
export type Screen = (ax: number, ay: number, az: number, bx: number, by: number, bz: number) => boolean;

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
  screen?: Screen,
): number {
  // Always walked from the same end, so that even the rounding is the same in both directions.
  if (ax > bx || (ax === bx && (ay > by || (ay === by && az > bz)))) {
    return sightChance(ground, bx, by, bz, ax, ay, az, limit, screen);
  }
  const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2 + (bz - az) ** 2);
  if (length > limit) return 0;
  const { width, height, scaleX, scaleY, margin, density, skyline, beyond } = ground;
  const steps = Math.max(1, Math.ceil(Math.max((bx - ax) / scaleX, Math.abs(by - ay) / scaleY)));
  const stepX = (bx - ax) / scaleX / steps;
  const stepY = (by - ay) / scaleY / steps;
  const stepZ = (bz - az) / steps;
  const firstX = (ax - ground.left) / scaleX + stepX / 2;
  const firstY = (ay - ground.top) / scaleY + stepY / 2;
  const firstZ = az + stepZ / 2;
  const metres = length / steps;
  const blocks = Math.ceil(width / BLOCK);
  let sum = 0;
  for (let start = 0; start < steps; start += RUN) {
    const middle = start + REACH;
    const midX = firstX + stepX * middle;
    const midY = firstY + stepY * middle;
    if (midX >= REACH && midY >= REACH && midX < width - REACH && midY < height - REACH) {
      const lowest = firstZ + stepZ * middle - Math.abs(stepZ) * REACH;
      if (lowest > (skyline[((midY / BLOCK) | 0) * blocks + ((midX / BLOCK) | 0)] as number)) continue;
    }
    for (let step = start, end = Math.min(steps, start + RUN); step < end; step++) {
      const x = firstX + stepX * step;
      const y = firstY + stepY * step;
      const clearance = firstZ + stepZ * step - altitudeIn(ground, x, y);
      if (clearance < -GRAZE) return 0;
      if (x >= 0 && y >= 0 && x < width && y < height) {
        const pixel = (y | 0) * width + (x | 0);
        if (clearance < (margin[pixel] as number)) sum += ((density[pixel] as number) - 1) * metres;
      } else if (clearance < beyond.margin) sum += (beyond.density - 1) * metres;
    }
    if (sum >= OPAQUE) return 0;
  }
  return screen?.(ax, ay, az, bx, by, bz) ? 0 : 1 - sum / OPAQUE;
}
