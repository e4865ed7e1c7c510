import { fold } from "../core/names.js";
import type { Average, Terrain } from "./entries.js";
import { terrainIndexes, terrainNames } from "./legend.js";
import { trace } from "./painting/shapes.js";
import type { Survey } from "./survey.js";
import { heightsOf, inksOf } from "./survey.js";
import { level, UNKNOWN, unknownPixels } from "./unknown.js";
import { WALL, wallThrough } from "./walls.js";

/** Sight skips over squares of this many pixels at a time. */
export const BLOCK = 8;

/** A map loaded for play, at 13 bytes a pixel. Arrays run row by row from the top left. Lengths are metres. */
export interface Ground {
  width: number;
  height: number;
  /** The coordinates of the top left corner, and the size of a pixel. */
  left: number;
  top: number;
  scaleX: number;
  scaleY: number;
  /** The default terrain is first. */
  terrains: readonly Terrain[];
  /** Each pixel's own terrain. */
  terrain: Uint8Array;
  /** The 3 × 3 averages; the margin is the one for sight. */
  altitude: Float32Array;
  margin: Float32Array;
  density: Float32Array;
  /** What lies off the picture. */
  beyond: { altitude: number; margin: number; density: number };
  /** By terrain, for the averages that are taken on demand: its figure, or NaN if it does not count. */
  covers: Figures;
  coverMargins: Figures;
  /** By block: nothing in it, or within half a block of it, hinders sight above this. */
  skyline: Float32Array;
}

/** A figure for each terrain, NaN for those that do not count; and the default terrain's, whether it counts or not. */
export interface Figures {
  counted: Float64Array;
  fallback: number;
}

export function figuresOf(
  terrains: readonly Terrain[],
  average: Average,
  figure: (terrain: Terrain) => number,
): Figures {
  return {
    counted: Float64Array.from(terrains, (one) =>
      one.countsFor.includes(average) ? figure(one) : Number.NaN,
    ),
    fallback: figure(terrains[0] as Terrain),
  };
}

type Pixels = Pick<Ground, "width" | "height" | "terrain">;

/** The mean over the 3 × 3 pixels around one, of those that count. Pixels off the picture are the default terrain. */
export function meanAround(pixels: Pixels, figures: Figures, column: number, row: number): number {
  const { width, height, terrain } = pixels;
  let sum = 0;
  let count = 0;
  for (let y = row - 1; y <= row + 1; y++) {
    for (let x = column - 1; x <= column + 1; x++) {
      const inside = x >= 0 && y >= 0 && x < width && y < height;
      const figure = figures.counted[inside ? (terrain[y * width + x] as number) : 0] as number;
      if (Number.isNaN(figure)) continue;
      sum += figure;
      count++;
    }
  }
  return count === 0 ? figures.fallback : sum / count;
}

/** Each pixel's own terrain, as an index into the survey's. A shut door is a wall. */
export function ownTerrains(survey: Survey): Uint8Array {
  const { map } = survey;
  const terrain = new Uint8Array(map.width * map.height);
  if (survey.pixels) {
    const [inks, indexes] = [inksOf(survey), terrainIndexes(map)];
    for (let at = 0; at < terrain.length; at++) terrain[at] = indexes[inks[at] as number] ?? 0;
  }
  const wall = terrainNames(map).map(fold).indexOf(fold(WALL));
  for (const { from, to } of map.doors?.filter(({ open }) => !open) ?? []) {
    trace(map, wallThrough([from, to], map), (column, row) => {
      terrain[row * map.width + column] = wall;
    });
  }
  return terrain;
}

export function loadGround(survey: Survey): Ground {
  const { map, known } = survey;
  const { width, height, origin, scale, heights } = map;
  const pixels = { width, height, terrain: ownTerrains(survey) };
  const unknown = known ? unknownPixels(map, known) : [];
  const terrains = known ? [...survey.terrains, UNKNOWN] : survey.terrains;
  // A map with as many terrains as a byte can number gives its default one instead.
  for (const at of unknown) pixels.terrain[at] = terrains.length - 1;
  const mixed = mixedPixels(pixels);
  const mean = (average: Average, figure: (terrain: Terrain) => number): Float32Array =>
    means(pixels, mixed, figuresOf(terrains, average, figure));
  const altitude = mean("altitude", (one) => origin.z + (heights?.added === false ? 0 : one.altitude));
  const metres = heightsOf(survey);
  if (metres) {
    for (let at = 0; at < altitude.length; at++)
      altitude[at] = (altitude[at] as number) + (metres[at] as number);
  }
  if (known) level(altitude, unknown);
  const outside = terrains[0] as Terrain;
  const ground = {
    ...pixels,
    left: origin.x,
    top: origin.y,
    scaleX: scale.x,
    scaleY: scale.y,
    terrains,
    altitude,
    margin: mean("sight", (one) => one.margin),
    density: mean("sight", (one) => one.density),
    beyond: { altitude: origin.z + outside.altitude, margin: outside.margin, density: outside.density },
    covers: figuresOf(terrains, "cover", (one) => one.cover),
    coverMargins: figuresOf(terrains, "cover", (one) => one.margin),
  };
  return { ...ground, skyline: skylineOf(ground) };
}

/** 1 where a pixel's neighbours may differ from it. Most do not, and need no averaging. */
function mixedPixels({ width, height, terrain }: Pixels): Uint8Array {
  const mixed = new Uint8Array(terrain.length).fill(1);
  for (let row = 1; row < height - 1; row++) {
    let alike = 0;
    for (let at = row * width, end = at + width; at < end; at++) {
      const own = terrain[at];
      if (own !== terrain[at - width] || own !== terrain[at + width]) alike = 0;
      else alike = own === terrain[at - 1] ? alike + 1 : 1;
      if (alike >= 3) mixed[at - 1] = 0;
    }
  }
  return mixed;
}

function means(pixels: Pixels, mixed: Uint8Array, figures: Figures): Float32Array {
  const { width, height, terrain } = pixels;
  const plain = figures.counted.map((figure) => (Number.isNaN(figure) ? figures.fallback : figure));
  const all = new Float32Array(terrain.length);
  if (plain.every((figure) => figure === figures.fallback)) return all.fill(figures.fallback);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      all[at] = mixed[at]
        ? meanAround(pixels, figures, column, row)
        : (plain[terrain[at] as number] as number);
    }
  }
  return all;
}

function skylineOf({ width, height, altitude, margin, density }: Omit<Ground, "skyline">): Float32Array {
  // Half blocks first: a block with its border is four by four of them.
  const half = BLOCK / 2;
  const [across, down] = [Math.ceil(width / half), Math.ceil(height / half)];
  const highest = new Float32Array(across * down).fill(Number.NEGATIVE_INFINITY);
  const tallest = new Float32Array(across * down);
  for (let row = 0, at = 0; row < height; row++) {
    const first = Math.floor(row / half) * across;
    for (let column = 0; column < width; column++, at++) {
      const cell = first + ((column / half) | 0);
      if ((altitude[at] as number) > (highest[cell] as number)) highest[cell] = altitude[at] as number;
      const standing = (density[at] as number) > 1 ? (margin[at] as number) : 0;
      if (standing > (tallest[cell] as number)) tallest[cell] = standing;
    }
  }
  const blocks = Math.ceil(width / BLOCK);
  return new Float32Array(blocks * Math.ceil(height / BLOCK)).map((_, block) => {
    const [left, top] = [(block % blocks) * 2, Math.floor(block / blocks) * 2];
    let ground = Number.NEGATIVE_INFINITY;
    let standing = 0;
    for (let y = Math.max(0, top - 1); y < Math.min(down, top + 3); y++) {
      for (let x = Math.max(0, left - 1); x < Math.min(across, left + 3); x++) {
        ground = Math.max(ground, highest[y * across + x] as number);
        standing = Math.max(standing, tallest[y * across + x] as number);
      }
    }
    return ground + standing;
  });
}
