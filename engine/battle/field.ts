import { LRUCache } from "lru-cache";
import { fold } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import type { Terrain } from "../map/entries.js";
import { type Ground, loadGround } from "../map/ground.js";
import { type GameMap, PIXEL_LIMIT, type Point } from "../map/map.js";
import { TERRAIN_LIMIT } from "../map/painting/paint.js";
import { packHeights, packRaster } from "../map/raster.js";
import { groundKey, type Survey } from "../map/survey.js";
import { altitudeAt, pixelAt } from "../map/terrain.js";

/** All the maps of one plane and interstice, as one ground. */
export interface Realm {
  plane: number;
  interstice: number;
  maps: GameMap[];
  ground: Ground;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where a battle is fought. The realm of the first map is first. */
export type Battlefield = readonly Realm[];

/** A point of the field; `realm` is an index into it. */
export interface Spot extends Point {
  realm: number;
}

const grounds = new LRUCache<string, Ground>({
  maxSize: PIXEL_LIMIT,
  sizeCalculation: ({ terrain }) => terrain.length,
});

export function loadField(surveys: readonly Survey[]): Battlefield {
  const byRealm = new Map<string, Survey[]>();
  for (const survey of surveys) {
    const { name, projection, plane, interstice } = survey.map;
    if (projection.kind !== "tactical")
      refuse(`${name} is not a tactical map, and battles run only on those.`);
    byRealm.set(`${plane} ${interstice}`, [...(byRealm.get(`${plane} ${interstice}`) ?? []), survey]);
  }
  return [...byRealm.values()].map((sheets) => {
    const key = sheets.map(groundKey).join();
    const first = sheets[0] as Survey;
    const ground = grounds.get(key) ?? loadGround(sheets.length > 1 ? stitched(sheets) : first);
    grounds.set(key, ground);
    const { left, top, width, height, scaleX, scaleY } = ground;
    const { plane, interstice } = first.map;
    const maps = sheets.map(({ map }) => map);
    return {
      plane,
      interstice,
      maps,
      ground,
      left,
      top,
      right: left + width * scaleX,
      bottom: top + height * scaleY,
    };
  });
}

/** One survey at the finest of the maps' scales. Later maps lie over earlier ones. */
function stitched(sheets: readonly Survey[]): Survey {
  const parts = sheets.map(loadGround).reverse();
  const left = Math.min(...parts.map((part) => part.left));
  const top = Math.min(...parts.map((part) => part.top));
  const across = Math.max(...parts.map((part) => part.left + part.width * part.scaleX)) - left;
  const down = Math.max(...parts.map((part) => part.top + part.height * part.scaleY)) - top;
  const finest = Math.min(...parts.flatMap((part) => [part.scaleX, part.scaleY]));
  const scale = Math.max(
    finest,
    Math.sqrt((across * down) / (PIXEL_LIMIT / 4)),
    Math.max(across, down) / 8192,
  );
  const [width, height] = [Math.ceil(across / scale), Math.ceil(down / scale)];
  const byName = new Map(
    sheets.flatMap((sheet) => sheet.terrains.map((one) => [fold(one.name), one] as const)),
  );
  if (byName.size > TERRAIN_LIMIT)
    refuse(`The maps of one plane can hold ${TERRAIN_LIMIT} terrains at most.`);
  const [names, terrains] = [[...byName.keys()], [...byName.values()]];
  const inksOf = parts.map((part) => part.terrains.map(({ name }) => names.indexOf(fold(name))));
  const inks = new Uint16Array(width * height);
  const metres = new Float32Array(width * height).fill((parts.at(-1) as Ground).beyond.altitude);
  for (let at = 0; at < inks.length; at++) {
    const x = left + ((at % width) + 0.5) * scale;
    const y = top + (Math.floor(at / width) + 0.5) * scale;
    const index = parts.findIndex((part) => pixelAt(part, x, y) >= 0);
    if (index < 0) continue;
    const part = parts[index] as Ground;
    inks[at] = inksOf[index]?.[part.terrain[pixelAt(part, x, y)] as number] as number;
    metres[at] = altitudeAt(part, x, y);
  }
  const { bytes, low, high } = packHeights(metres);
  const map: GameMap = {
    ...(sheets[0] as Survey).map,
    width,
    height,
    origin: { x: left, y: top, z: 0 },
    scale: { x: scale, y: scale },
    inks: terrains.map(({ name, colour }: Terrain) => ({ rgb: colour, terrain: name })),
    doors: undefined,
    heights: { blob: "", low, high, added: false },
  };
  return { map, terrains, pixels: packRaster(inks), heights: bytes };
}

export function realmOf(field: Battlefield, realm: number): Realm {
  return field[realm] as Realm;
}

/** The topmost map under a spot, if it is on one. */
export function mapAt(field: Battlefield, spot: Spot): GameMap | undefined {
  return realmOf(field, spot.realm).maps.findLast(
    ({ origin, scale, width, height }) =>
      spot.x >= origin.x &&
      spot.y >= origin.y &&
      spot.x < origin.x + width * scale.x &&
      spot.y < origin.y + height * scale.y,
  );
}

/** The nearest spot that lies within the realm's edges. */
export function withinEdges(field: Battlefield, realm: number, x: number, y: number): Spot {
  const { left, top, right, bottom, ground } = field[realm] as Realm;
  const [inX, inY] = [ground.scaleX / 2, ground.scaleY / 2];
  return {
    x: Math.min(right - inX, Math.max(left + inX, x)),
    y: Math.min(bottom - inY, Math.max(top + inY, y)),
    realm,
  };
}

/** Metres between two points, over the ground. */
export function apart(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The way from one point to another, as a vector of length 1; nothing if they are the same. */
export function headingOf(from: Point, to: Point): [x: number, y: number] | undefined {
  const distance = apart(from, to);
  return distance > 0 ? [(to.x - from.x) / distance, (to.y - from.y) / distance] : undefined;
}

/** The same test as `near`, kept for units and contacts: `near` sees so many shapes of spot that V8 reads them slowly. */
export function closeTo(a: Spot, b: Spot, metres: number): boolean {
  return a.realm === b.realm && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= metres * metres;
}

export function near(a: Spot, b: Spot, metres: number): boolean {
  return a.realm === b.realm && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= metres * metres;
}
