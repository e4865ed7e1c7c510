import { cellsOf } from "./cells.js";
import type { Terrain } from "./entries.js";
import { terrainNames } from "./legend.js";
import type { GameMap } from "./map.js";
import type { Patches } from "./patches.js";
import { applyPatches, mapPatches } from "./patches.js";
import { unpackHeights, unpackRaster } from "./raster.js";

/** All that a map's ground is made from, as plain data that is cheap to hand to a worker. */
export interface Survey {
  map: GameMap;
  /** In the order of `terrainNames`. */
  terrains: Terrain[];
  pixels?: Uint8Array;
  heights?: Uint8Array;
  patches?: { pixels?: Patches; heights?: Patches };
  /** If only some of the map's cells are known: 1 for each of those, row by row. The rest load as open ground. */
  known?: Uint8Array;
}

export function surveyOf(
  map: GameMap,
  terrain: (name: string) => Terrain,
  blob: (hash: string) => Uint8Array,
): Survey {
  return {
    map,
    terrains: terrainNames(map).map((name) => terrain(name)),
    pixels: map.pixels === undefined ? undefined : blob(map.pixels),
    heights: map.heights && blob(map.heights.blob),
    patches: { pixels: mapPatches(map.patches, blob), heights: mapPatches(map.heights?.patches, blob) },
  };
}

/** The same for any two surveys of the same ground, so that a loaded one can be kept. */
export function groundKey({ map, terrains, known }: Survey): string {
  const { width, height, origin, scale, inks, pixels, patches, heights, doors } = map;
  const key = JSON.stringify([width, height, origin, scale, inks, pixels, patches, heights, doors, terrains]);
  return known ? key + JSON.stringify(cellsOf(map)) + known.join("") : key;
}

/** Each pixel's ink. A plain backdrop's is 0. */
export function inksOf({ map, pixels, patches }: Survey): Uint16Array {
  const count = map.width * map.height;
  return pixels ? applyPatches(map, unpackRaster(pixels, count), patches?.pixels) : new Uint16Array(count);
}

/** Each pixel's metres, if the map has heights of its own. */
export function heightsOf({ map, heights, patches }: Survey): Float32Array | undefined {
  if (!map.heights || !heights) return undefined;
  return applyPatches(map, unpackHeights(heights, map.width * map.height, map.heights), patches?.heights);
}
