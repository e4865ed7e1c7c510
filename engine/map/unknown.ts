import { cellsOf, countCells } from "./cells.js";
import type { Terrain } from "./entries.js";
import type { GameMap } from "./map.js";

/** Stands in for the ground that nobody has seen. It hides nothing, so whatever is truly in sight stays so. */
export const UNKNOWN: Terrain = {
  kind: "terrain",
  name: "Not yet seen",
  colour: "#101116",
  texture: "plain",
  altitude: 0,
  margin: 0,
  cover: 0,
  density: 1,
  countsFor: ["sight"],
};

/** The pixels whose middles lie in cells that are not known. */
export function unknownPixels(map: GameMap, known: Uint8Array): number[] {
  const [{ corner, size }, { columns }] = [cellsOf(map), countCells(map)];
  const cellAlong = (axis: "x" | "y", pixel: number): number =>
    Math.floor((map.origin[axis] + (pixel + 0.5) * map.scale[axis] - corner[axis]) / size[axis]);
  const pixels: number[] = [];
  for (let row = 0; row < map.height; row++) {
    const first = cellAlong("y", row) * columns;
    for (let column = 0; column < map.width; column++)
      if (!known[first + cellAlong("x", column)]) pixels.push(row * map.width + column);
  }
  return pixels;
}

/** Lays those pixels as low as the lowest of the rest. */
export function level(altitude: Float32Array, pixels: readonly number[]): void {
  for (const at of pixels) altitude[at] = Number.POSITIVE_INFINITY;
  const lowest = altitude.reduce((least, metres) => Math.min(least, metres));
  for (const at of pixels) altitude[at] = Number.isFinite(lowest) ? lowest : 0;
}
