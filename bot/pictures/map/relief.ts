import { roundUp } from "../../../engine/map/cells.js";
import type { Ground } from "../../../engine/map/ground.js";
import { type Axis, axisOf, lit } from "./land.js";
import type { Viewport } from "./viewport.js";

const CONTOURS = 10;
/** The most dots between the points at which the ground's slope is taken, unless its pixels are larger. */
const COARSE = 2;

/**
 * Lights the ground from the north-west, and draws contours on a map that has heights of its own. Returns the
 * metres between contours, a round number of `unit`.
 */
export function shade(
  pixels: Uint32Array,
  viewport: Viewport,
  ground: Ground,
  unit: number,
): number | undefined {
  const { window, frame, map } = viewport;
  const stride = Math.max(1, Math.round((COARSE * window.width) / frame.width));
  const [left, top] = [Math.floor(window.left / stride) - 2, Math.floor(window.top / stride) - 2];
  const [columns, rows] = [Math.ceil(window.width / stride) + 5, Math.ceil(window.height / stride) + 5];
  const heights = new Float32Array(columns * rows);
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let row = 0, at = 0; row < rows; row++) {
    const start = Math.max(0, Math.min(map.height - 1, (top + row) * stride + (stride >> 1))) * map.width;
    for (let column = 0; column < columns; column++, at++) {
      const x = Math.max(0, Math.min(map.width - 1, (left + column) * stride + (stride >> 1)));
      const height = ground.altitude[start + x] as number;
      heights[at] = height;
      if (height < low) low = height;
      if (height > high) high = height;
    }
  }
  if (high - low < 0.01) return undefined;

  const lights = lightsOf(heights, columns);
  const interval = map.heights ? roundUp((high - low) / unit / CONTOURS / 1.4) * unit : undefined;
  const across = axisOf(window.left / stride - left, window.width / stride, frame.width, columns);
  const down = axisOf(window.top / stride - top, window.height / stride, frame.height, rows);
  const [light, height] = [new Float32Array(frame.width), new Float32Array(frame.width)];
  const [bands, blend] = [new Int32Array(frame.width), new Float32Array(columns)];
  for (let y = 0, dot = 0; y < frame.height; y++) {
    stretch(lights, blend, across, down, y, light);
    if (interval) stretch(heights, blend, across, down, y, height);
    for (let x = 0; x < frame.width; x++, dot++) {
      let level = light[x] as number;
      if (interval) {
        // A hair is added, so that a plain at a contour's very height is not speckled by rounding.
        const band = Math.floor((height[x] as number) / interval + 0.03);
        if ((y > 0 && band !== bands[x]) || (x > 0 && band !== bands[x - 1])) level *= 0.76;
        bands[x] = band;
      }
      pixels[dot] = lit(pixels[dot] as number, (level + 0.5) | 0);
    }
  }
  return interval;
}

/** Slopes are measured against the view's own, so that gentle downs show as well as mountains do. */
function lightsOf(heights: Float32Array, columns: number): Float32Array {
  const lights = new Float32Array(heights.length);
  let total = 0;
  let sloping = 0;
  for (let at = columns + 1; at < heights.length - columns - 1; at++) {
    const column = at % columns;
    if (column === 0 || column === columns - 1) continue;
    const east = (heights[at + 1] as number) - (heights[at - 1] as number);
    const slope = east + (heights[at + columns] as number) - (heights[at - columns] as number);
    lights[at] = slope;
    total += Math.abs(slope);
    if (slope !== 0) sloping++;
  }
  const usual = (3 * total) / sloping || 1;
  for (let at = 0; at < lights.length; at++) {
    const slope = lights[at] as number;
    lights[at] = 256 + ((slope > 0 ? 105 : 135) * slope) / (Math.abs(slope) + usual);
  }
  return lights;
}

/** One row of dots, interpolated from a lattice. */
function stretch(
  lattice: Float32Array,
  blend: Float32Array,
  across: Axis,
  down: Axis,
  y: number,
  into: Float32Array,
): void {
  const upper = (down.before[y] as number) * blend.length;
  const lower = (down.after[y] as number) * blend.length;
  const share = down.share[y] as number;
  for (let column = 0; column < blend.length; column++) {
    const above = lattice[upper + column] as number;
    blend[column] = above + ((lattice[lower + column] as number) - above) * share;
  }
  for (let x = 0; x < into.length; x++) {
    const before = blend[across.before[x] as number] as number;
    into[x] = before + ((blend[across.after[x] as number] as number) - before) * (across.share[x] as number);
  }
}
