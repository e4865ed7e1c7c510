import type { Terrain } from "./entries.js";
import { type Figures, figuresOf, type Ground, meanAround } from "./ground.js";

/** The index of the pixel under a point, or -1 off the picture. */
export function pixelAt(ground: Ground, x: number, y: number): number {
  const column = Math.floor((x - ground.left) / ground.scaleX);
  const row = Math.floor((y - ground.top) / ground.scaleY);
  return column >= 0 && row >= 0 && column < ground.width && row < ground.height
    ? row * ground.width + column
    : -1;
}

/** The point's own terrain, as an index into `ground.terrains`. */
export function terrainAt(ground: Ground, x: number, y: number): number {
  const pixel = pixelAt(ground, x, y);
  return pixel < 0 ? 0 : (ground.terrain[pixel] as number);
}

/** The ground's altitude, interpolated between the centres of pixels. */
export function altitudeAt(ground: Ground, x: number, y: number): number {
  return altitudeIn(ground, (x - ground.left) / ground.scaleX, (y - ground.top) / ground.scaleY);
}

/** The same, for a point given in pixels from the top left corner. */
export function altitudeIn(ground: Ground, column: number, row: number): number {
  const { width, height, altitude } = ground;
  if (!(column >= 0 && row >= 0 && column < width && row < height)) return ground.beyond.altitude;
  const x = column > 0.5 ? column - 0.5 : 0;
  const y = row > 0.5 ? row - 0.5 : 0;
  const left = x | 0;
  const top = y | 0;
  const at = top * width + left;
  const east = left + 1 < width ? 1 : 0;
  const south = top + 1 < height ? width : 0;
  const a = altitude[at] as number;
  const b = altitude[at + south] as number;
  const upper = a + ((altitude[at + east] as number) - a) * (x - left);
  const lower = b + ((altitude[at + south + east] as number) - b) * (x - left);
  return upper + (lower - upper) * (y - top);
}

function meanAt(ground: Ground, figures: Figures, x: number, y: number): number {
  const pixel = pixelAt(ground, x, y);
  if (pixel < 0) return figures.fallback;
  const row = (pixel / ground.width) | 0;
  return meanAround(ground, figures, pixel - row * ground.width, row);
}

/** The cover of somebody this tall who stands on the ground. There is none in the air. */
export function coverAt(ground: Ground, x: number, y: number, height: number): number {
  const cover = meanAt(ground, ground.covers, x, y);
  const margin = cover === 0 ? 0 : meanAt(ground, ground.coverMargins, x, y);
  return margin === 0 ? 0 : cover * Math.min(1, margin / height);
}

/** One way of moving over one ground: its multiplier in each terrain. */
export interface Going extends Figures {
  own: Float64Array;
}

export function goingOf({ terrains }: Ground, multiplier: (terrain: Terrain) => number): Going {
  // A spread would give each a shape of its own, and slow every step.
  const { counted, fallback } = figuresOf(terrains, "move", multiplier);
  return { counted, fallback, own: Float64Array.from(terrains, multiplier) };
}

/** The multiplier of speed at a point: the 3 × 3 average, or 0 if the point's own pixel cannot be crossed. */
export function goingAt(ground: Ground, going: Going, x: number, y: number): number {
  return going.own[terrainAt(ground, x, y)] === 0 ? 0 : meanAt(ground, going, x, y);
}
