import type { Terrain } from "./entries.js";
import { terrainNames } from "./legend.js";
import type { GameMap } from "./map.js";

/** All that a map's ground is made from, as plain data that is cheap to hand to a worker. */
export interface Survey {
  map: GameMap;
  /** In the order of `terrainNames`. */
  terrains: Terrain[];
  pixels?: Uint8Array;
  heights?: Uint8Array;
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
  };
}

/** The same for any two surveys of the same ground, so that a loaded one can be kept. */
export function groundKey({ map, terrains }: Survey): string {
  const { width, height, origin, scale, inks, pixels, heights } = map;
  return JSON.stringify([width, height, origin, scale, inks, pixels, heights, terrains]);
}
