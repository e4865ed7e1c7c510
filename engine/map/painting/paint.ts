import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import type { Terrain } from "../entries.js";
import { terrainIndexes, terrainNames } from "../legend.js";
import type { GameMap, Point } from "../map.js";
import { packHeights, packRaster, unpackHeights, unpackRaster } from "../raster.js";
import type { Survey } from "../survey.js";
import { flood, type Shape, trace } from "./shapes.js";

/** A loaded pixel's terrain is one byte. */
export const TERRAIN_LIMIT = 256;

/** Rows of terrains, repeated from the map's corner. A single terrain is a tile of one. */
export type Brush = readonly (readonly Terrain[])[];

/** In pixels. A `rise` lifts the middle of the shape by so many metres, and its edge not at all. */
export type Daub = { shape: Shape; brush?: Brush; rise?: number } | { fill: Point; brush: Brush };

/** A map's new pixels, before they are stored. */
export interface Painting {
  inks: GameMap["inks"];
  pixels?: Uint8Array;
  heights?: { bytes: Uint8Array; low: number; high: number };
  /** How many pixels the strokes passed over. */
  touched: number;
}

export function paint(survey: Survey, daubs: readonly Daub[]): Painting {
  const map = { ...survey.map, inks: [...survey.map.inks] };
  const { width, height } = map;
  const inks = survey.pixels ? unpackRaster(survey.pixels, width * height) : new Uint16Array(width * height);
  // A backdrop's ink has no terrain, and no tied colour to fall to, so it stays the default terrain.
  if (!survey.pixels) map.inks = [{ rgb: (survey.terrains[0] as Terrain).colour }];
  let metres: Float32Array | undefined;
  let touched = 0;
  for (const daub of daubs) {
    const tile = daub.brush?.map((row) => row.map((terrain) => inkFor(map, terrain)));
    const rise = "fill" in daub ? 0 : (daub.rise ?? 0);
    if (rise !== 0) {
      metres ??=
        map.heights && survey.heights
          ? unpackHeights(survey.heights, inks.length, map.heights)
          : new Float32Array(inks.length);
    }
    const touch = (column: number, row: number, depth: number): void => {
      const [at, tiles] = [row * width + column, tile?.[row % tile.length]];
      if (tiles) inks[at] = tiles[column % tiles.length] as number;
      if (metres && rise) metres[at] = (metres[at] as number) + (rise * (1 - Math.cos(Math.PI * depth))) / 2;
      touched++;
    };
    if ("fill" in daub) {
      const indexes = terrainIndexes(map);
      flood(map, daub.fill, (at) => indexes[inks[at] as number] as number, touch);
    } else trace(map, daub.shape, touch);
  }
  return { inks: map.inks, pixels: packRaster(inks), heights: metres && packHeights(metres), touched };
}

function inkFor(map: GameMap, { name, colour }: Terrain): number {
  const found = map.inks.findIndex(({ terrain = "", painted }) => painted && fold(terrain) === fold(name));
  if (found >= 0) return found;
  map.inks.push({ rgb: colour, terrain: name, painted: true });
  if (terrainNames(map).length > TERRAIN_LIMIT) refuse(`A map can hold ${TERRAIN_LIMIT} terrains at most.`);
  return map.inks.length - 1;
}

/** Puts a painting on its map. `stash` stores a blob and answers its hash. */
export function hang(
  map: GameMap,
  painting: Omit<Painting, "touched">,
  stash: (bytes: Uint8Array) => string,
): void {
  map.inks = painting.inks;
  if (painting.pixels) map.pixels = stash(painting.pixels);
  if (!painting.heights) return;
  const { bytes, low, high } = painting.heights;
  map.heights = { blob: stash(bytes), low, high, added: map.heights?.added ?? true };
}
