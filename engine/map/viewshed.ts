import type { Ground } from "./ground.js";
import type { Point } from "./map.js";
import { GRAZE, OPAQUE } from "./sight.js";

/** A chance of 1, as a byte. */
export const CERTAIN = 255;

/** Somebody who looks all around. Heights are above the ground. */
export interface Lookout extends Point {
  eye: number;
  /** How tall the things looked for are. */
  target: number;
  limit: number;
}

/** One of the four quarters of the compass, as the axis along which its rays step and the one across it. */
interface Quarter {
  stride: number;
  steps: number;
  metres: number;
  sideStride: number;
  /** The room on each side of the lookout, in pixels. */
  before: number;
  after: number;
  sideMetres: number;
}

/**
 * For each pixel, the chance of seeing something there from the middle of the lookout's pixel, from 0 to
 * `CERTAIN`. Given the chances of other lookouts, it keeps the better. One ray goes to each pixel of the rim
 * and answers for all that it passes, so the work grows with the area alone.
 */
export function viewshed(
  ground: Ground,
  lookout: Lookout,
  chances: Uint8Array = new Uint8Array(ground.terrain.length),
): Uint8Array {
  const { width, height, scaleX, scaleY } = ground;
  const column = Math.min(width - 1, Math.floor((lookout.x - ground.left) / scaleX));
  const row = Math.min(height - 1, Math.floor((lookout.y - ground.top) / scaleY));
  if (column < 0 || row < 0) return chances;
  const home = row * width + column;
  const level = {
    metres: scaleX,
    sideStride: width,
    before: row,
    after: height - 1 - row,
    sideMetres: scaleY,
  };
  const upright = {
    metres: scaleY,
    sideStride: 1,
    before: column,
    after: width - 1 - column,
    sideMetres: scaleX,
  };
  const thickets = new Thickets(Math.max(width, height));
  for (const quarter of [
    { ...level, stride: 1, steps: width - 1 - column },
    { ...level, stride: -1, steps: column },
    { ...upright, stride: width, steps: height - 1 - row },
    { ...upright, stride: -width, steps: row },
  ]) {
    quarter.steps = Math.min(quarter.steps, Math.floor(lookout.limit / quarter.metres));
    for (let ray = -quarter.steps; ray <= quarter.steps; ray++) {
      cast(ground, lookout, home, quarter, ray, thickets, chances);
    }
  }
  chances[home] = CERTAIN;
  return chances;
}

/** Slopes are metres of rise for each step. */
function cast(
  { altitude, margin, density }: Ground,
  { eye, target, limit }: Lookout,
  home: number,
  { stride, steps, metres, sideStride, before, after, sideMetres }: Quarter,
  ray: number,
  thickets: Thickets,
  chances: Uint8Array,
): void {
  const drift = ray / steps;
  const run = Math.hypot(metres, drift * sideMetres);
  const top = (altitude[home] as number) + eye;
  const room = ray < 0 ? before : after;
  const last = Math.min(steps, ray === 0 ? steps : Math.floor((room + 0.499) / Math.abs(drift)));
  let horizon = Number.NEGATIVE_INFINITY;
  thickets.count = 0;
  if ((density[home] as number) > 1) {
    // The half pixel that the lookout stands in is sampled at its middle, a quarter of a step out.
    thickets.add(((margin[home] as number) - eye) * 4, (((density[home] as number) - 1) * run) / 2);
  }
  for (let step = 1; step <= last; step++) {
    const side = drift * step;
    const nearest = Math.floor(side + 0.5);
    const at = home + step * stride + nearest * sideStride;
    const own = altitude[at] as number;
    const thickness = ((density[at] as number) - 1) * run;
    const perStep = 1 / step;
    const rise = own + target - top;
    const slope = rise * perStep;
    // Many rays cross a pixel that is near; the one closest to its middle answers for it.
    if (slope + GRAZE * perStep >= horizon && Math.abs(nearest * steps * perStep - ray) <= 0.5001) {
      let sum = thickets.count === 0 ? 0 : thickets.above(slope);
      if (target < (margin[at] as number)) sum += thickness / 2;
      if (sum > 0) sum *= Math.sqrt(1 + (slope / run) ** 2);
      const inRange = (step * metres) ** 2 + (nearest * sideMetres) ** 2 + rise ** 2 <= limit ** 2;
      const chance = inRange && sum < OPAQUE ? Math.ceil(CERTAIN * (1 - sum / OPAQUE)) : 0;
      if (chance > (chances[at] as number)) chances[at] = chance;
    }
    const off = side - nearest;
    const other = off < 0 ? (nearest > -before ? -sideStride : 0) : nearest < after ? sideStride : 0;
    const crest = (own + ((altitude[at + other] as number) - own) * Math.abs(off) - top) * perStep;
    if (crest > horizon) horizon = crest;
    if (thickness > 0) {
      const canopy = crest + (margin[at] as number) * perStep;
      if (canopy > horizon) horizon = Math.max(horizon, thickets.add(canopy, thickness));
    }
  }
}

/** What a ray has passed that hinders sight, steepest first: a line is hindered by all that is steeper than it. */
class Thickets {
  count = 0;
  readonly #slopes: Float64Array;
  /** Running totals of (density − 1) × metres. */
  readonly #sums: Float64Array;

  constructor(most: number) {
    this.#slopes = new Float64Array(most + 1);
    this.#sums = new Float64Array(most + 1);
  }

  /** Answers the slope under which nothing can be seen any more. */
  add(slope: number, thickness: number): number {
    const slopes = this.#slopes;
    const sums = this.#sums;
    let at = this.count++;
    for (; at > 0 && (slopes[at - 1] as number) < slope; at--) {
      slopes[at] = slopes[at - 1] as number;
      sums[at] = (sums[at - 1] as number) + thickness;
    }
    slopes[at] = slope;
    sums[at] = (at > 0 ? (sums[at - 1] as number) : 0) + thickness;
    while (this.count > 1 && (sums[this.count - 2] as number) >= OPAQUE) this.count--;
    const lowest = this.count - 1;
    return (sums[lowest] as number) >= OPAQUE ? (slopes[lowest] as number) : Number.NEGATIVE_INFINITY;
  }

  above(slope: number): number {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#slopes[middle] as number) > slope) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? 0 : (this.#sums[low - 1] as number);
  }
}
