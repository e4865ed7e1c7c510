import type { Ground } from "../ground.js";
import type { Point } from "../map.js";
import { Obstructions } from "./obstructions.js";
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
 * and serves for all that it passes, so the work grows with the area alone.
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
  for (const quarter of [
    { ...level, stride: 1, steps: width - 1 - column },
    { ...level, stride: -1, steps: column },
    { ...upright, stride: width, steps: height - 1 - row },
    { ...upright, stride: -width, steps: row },
  ]) {
    const steps = Math.min(quarter.steps, Math.floor(lookout.limit / quarter.metres));
    new Sweep(ground, lookout, home, { ...quarter, steps }).mark(chances);
  }
  chances[home] = CERTAIN;
  return chances;
}

/** A fan of rays that advance together, a line of pixels at a time. Slopes are metres of rise for each step. */
class Sweep {
  readonly #ground: Ground;
  readonly #lookout: Lookout;
  readonly #home: number;
  readonly #quarter: Quarter;
  readonly #top: number;
  /** By ray, from the first side to the other: the slope under which nothing more is seen. */
  readonly #horizons: Float64Array;
  readonly #obstructions: Obstructions[];
  /** By ray: the metres of one step. */
  readonly #runs: Float64Array;
  /** The line being crossed: its ground above the eye, and a place at each end that repeats its neighbour. */
  readonly #line: Float64Array;

  constructor(ground: Ground, lookout: Lookout, home: number, quarter: Quarter) {
    const { steps, metres, sideMetres, before, after } = quarter;
    this.#ground = ground;
    this.#lookout = lookout;
    this.#home = home;
    this.#quarter = quarter;
    this.#top = (ground.altitude[home] as number) + lookout.eye;
    this.#horizons = new Float64Array(2 * steps + 1).fill(Number.NEGATIVE_INFINITY);
    this.#runs = this.#horizons.map((_, ray) => Math.hypot(metres, (ray / steps - 1) * sideMetres));
    this.#line = new Float64Array(before + after + 3);
    this.#obstructions = Array.from(this.#runs, (run) => {
      const obstructions = new Obstructions();
      const density = ground.density[home] as number;
      // Every line starts with half of the lookout's own pixel.
      if (density > 1 && lookout.eye < (ground.margin[home] as number))
        obstructions.add(Number.POSITIVE_INFINITY, ((density - 1) * run) / 2);
      return obstructions;
    });
  }

  mark(chances: Uint8Array): void {
    for (let step = 1; step <= this.#quarter.steps; step++) this.#advance(step, this.#look(step, chances));
  }

  /** Marks one line's pixels, each by the ray nearest its middle. Returns whether anything dense stands on the line. */
  #look(step: number, chances: Uint8Array): boolean {
    const { altitude, margin, density } = this.#ground;
    const { stride, steps, metres, sideStride, before, after, sideMetres } = this.#quarter;
    const { target, limit } = this.#lookout;
    const [line, horizons, top] = [this.#line, this.#horizons, this.#top];
    const [first, last] = [-Math.min(step, before), Math.min(step, after)];
    const [middle, spread, reach] = [
      this.#home + step * stride,
      steps / step,
      limit ** 2 - (step * metres) ** 2,
    ];
    let dense = false;
    for (let side = first; side <= last; side++) {
      const at = middle + side * sideStride;
      const ground = (altitude[at] as number) - top;
      const thickness = (density[at] as number) - 1;
      line[side + before + 1] = ground;
      dense ||= thickness > 0;
      const ray = (side * spread + steps + 0.5) | 0;
      const rise = ground + target;
      if (rise + GRAZE < (horizons[ray] as number) * step) continue;
      if (side * side * sideMetres * sideMetres + rise * rise > reach) continue;
      const run = this.#runs[ray] as number;
      let sum = (this.#obstructions[ray] as Obstructions).above(rise / step);
      if (thickness > 0 && target < (margin[at] as number)) sum += (thickness * run) / 2;
      if (sum > 0) sum *= Math.sqrt(1 + (rise * rise) / (step * step * run * run));
      if (sum < OPAQUE)
        chances[at] = Math.max(chances[at] as number, CERTAIN - (((CERTAIN * sum) / OPAQUE) | 0));
    }
    line[first + before] = line[first + before + 1] as number;
    line[last + before + 2] = line[last + before + 1] as number;
    return dense;
  }

  /** Takes each ray that is still on the picture over that line. */
  #advance(step: number, dense: boolean): void {
    const { margin, density } = this.#ground;
    const { stride, steps, sideStride, before, after } = this.#quarter;
    const [line, horizons, drift, perStep] = [this.#line, this.#horizons, step / steps, 1 / step];
    const first = steps - Math.min(steps, Math.floor((before + 0.499) / drift));
    const last = steps + Math.min(steps, Math.floor((after + 0.499) / drift));
    const start = this.#home + step * stride - (before + 1) * sideStride;
    for (let ray = first; ray <= last; ray++) {
      const along = (ray - steps) * drift + before + 1;
      const pixel = along | 0;
      const near = line[pixel] as number;
      const crest = (near + ((line[pixel + 1] as number) - near) * (along - pixel)) * perStep;
      if (crest > (horizons[ray] as number)) horizons[ray] = crest;
      if (!dense) continue;
      const at = start + ((along + 0.5) | 0) * sideStride;
      const canopy = crest + (margin[at] as number) * perStep;
      if ((density[at] as number) > 1 && canopy > (horizons[ray] as number)) {
        const thickness = ((density[at] as number) - 1) * (this.#runs[ray] as number);
        horizons[ray] = Math.max(
          horizons[ray] as number,
          (this.#obstructions[ray] as Obstructions).add(canopy, thickness),
        );
      }
    }
  }
}
