import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import type { Terrain } from "../entries.js";
import { terrainIndexes, terrainNames } from "../legend.js";
import type { GameMap, Point } from "../map.js";
import type { Patches } from "../patches.js";
import { cutPatches, mapPatches, tileAt } from "../patches.js";
import { extremesOf, packHeights, packRaster } from "../raster.js";
import type { Survey } from "../survey.js";
import { heightsOf, inksOf } from "../survey.js";
import { flood, type Shape, trace } from "./shapes.js";

/** A loaded pixel's terrain is one byte. */
export const TERRAIN_LIMIT = 256;

/** Rows of terrains, repeated from the map's corner. A single terrain is a tile of one. */
export type Brush = readonly (readonly Terrain[])[];

/** In pixels. A `rise` lifts the middle of the shape by so many metres, and its edge not at all. */
export type Daub = { shape: Shape; brush?: Brush; rise?: number } | { fill: Point; brush: Brush };

/** A map's new pixels, before they are stored. Each layer that changed comes whole, or as patches. */
export interface Painting {
  inks: GameMap["inks"];
  pixels?: Uint8Array;
  heights?: { bytes: Uint8Array; low: number; high: number };
  patches?: { pixels?: Patches; heights?: { tiles: Patches; low: number; high: number } };
  /** How many pixels the strokes passed over. */
  touched: number;
}

/** Strokes over more of a map than this store it whole, which also clears its patches away. */
const PATCHED_SHARE = 0.25;

export function paint(survey: Survey, daubs: readonly Daub[]): Painting {
  const map = { ...survey.map, inks: [...survey.map.inks] };
  const { width } = map;
  const inks = inksOf(survey);
  // A backdrop's ink has no terrain, and no tied colour to fall to, so it stays the default terrain.
  if (!survey.pixels) map.inks = [{ rgb: (survey.terrains[0] as Terrain).colour }];
  const rises = daubs.some((daub) => "rise" in daub && daub.rise);
  const metres = rises ? (heightsOf(survey) ?? new Float32Array(inks.length)) : undefined;
  const tiles = new Set<number>();
  let [touched, last] = [0, -1];
  for (const daub of daubs) {
    const tile = daub.brush?.map((row) => row.map((terrain) => inkFor(map, terrain)));
    const rise = "fill" in daub ? 0 : (daub.rise ?? 0);
    const touch = (column: number, row: number, depth: number): void => {
      const [at, strip] = [row * width + column, tile?.[row % tile.length]];
      if (strip) inks[at] = strip[column % strip.length] as number;
      if (metres && rise) metres[at] = (metres[at] as number) + (rise * (1 - Math.cos(Math.PI * depth))) / 2;
      touched++;
      const here = tileAt(map, column, row);
      if (here !== last) tiles.add(here);
      last = here;
    };
    if ("fill" in daub) {
      const indexes = terrainIndexes(map);
      flood(map, daub.fill, (at) => indexes[inks[at] as number] as number, touch);
    } else trace(map, daub.shape, touch);
  }
  const small = touched <= PATCHED_SHARE * inks.length;
  const unpatched = { ...survey, patches: undefined };
  const painting: Painting = { inks: map.inks, touched };
  const patches: Painting["patches"] = {};
  if (!survey.pixels || daubs.some(({ brush }) => brush)) {
    if (small && survey.pixels) patches.pixels = cutPatches(map, tiles, inksOf(unpatched), inks);
    else painting.pixels = packRaster(inks);
  }
  if (metres) {
    const under = small && heightsOf(unpatched);
    if (under) patches.heights = { tiles: cutPatches(map, tiles, under, metres), ...extremesOf(metres) };
    else painting.heights = packHeights(metres);
  }
  return { ...painting, patches };
}

function inkFor(map: GameMap, { name, colour }: Terrain): number {
  const found = map.inks.findIndex(({ terrain = "", painted }) => painted && fold(terrain) === fold(name));
  if (found >= 0) return found;
  map.inks.push({ rgb: colour, terrain: name, painted: true });
  if (terrainNames(map).length > TERRAIN_LIMIT) refuse(`A map can hold ${TERRAIN_LIMIT} terrains at most.`);
  return map.inks.length - 1;
}

/** Puts a painting on its map. `stash` stores a blob and returns its hash. */
export function hang(
  map: GameMap,
  painting: Omit<Painting, "touched">,
  stash: (bytes: Uint8Array) => string,
): void {
  map.inks = painting.inks;
  const { pixels, heights, patches } = painting;
  if (pixels) Object.assign(map, { pixels: stash(pixels), patches: undefined });
  if (patches?.pixels) map.patches = { ...map.patches, ...mapPatches(patches.pixels, stash) };
  if (heights) {
    const { bytes, low, high } = heights;
    map.heights = { blob: stash(bytes), low, high, added: map.heights?.added ?? true };
  }
  if (patches?.heights && map.heights) {
    const { tiles, low, high } = patches.heights;
    map.heights.patches = { ...map.heights.patches, ...mapPatches(tiles, stash) };
    map.heights.range = { low, high };
  }
}
