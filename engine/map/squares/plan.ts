import { Buffer } from "node:buffer";
import { hashOf } from "../../core/hash.js";
import type { Table } from "../../core/json.js";
import { refuse } from "../../core/refusal.js";
import { cellsOf, countCells } from "../cells.js";
import { MAT_SQUARE } from "../deploy.js";
import type { Terrain } from "../entries.js";
import { blobsOf, type GameMap } from "../map.js";
import { OPAQUE, PERSON } from "../sight/sight.js";
import { groundKey, type Survey } from "../survey.js";

/** The most that a round can search within its budget, and that a command can load without a worker. */
export const PLAN_LIMITS = { squares: 6400, pixels: 1_000_000, bytes: 500_000 };
/** Sight averages over three pixels, so in a smaller square a wall would hide whoever stands beside it. */
const LEAST_PIXELS = 3;

/** A map's ground as plain JSON, with every door open. */
export interface Plan {
  /** The same for any two plans that have the same squares. */
  key: string;
  map: GameMap;
  terrains: Terrain[];
  /** By terrain: the share of its pace that a walker keeps. */
  footing: number[];
  /** In base 64, by hash. */
  blobs: Table<string>;
}

export function isSolid({ density, margin }: Terrain): boolean {
  return density >= OPAQUE && margin > PERSON;
}

/** Why a map cannot be walked square by square, if it cannot. */
export function obstacleToSquares({ map, terrains }: Pick<Survey, "map" | "terrains">): string | undefined {
  const [{ size }, { columns, rows }] = [cellsOf(map), countCells(map)];
  if (map.projection.kind !== "tactical") return "it is not a tactical map";
  if (Math.max(size.x, size.y) > MAT_SQUARE)
    return "its cells are over 10 ft across. Make them smaller with /map grid spacing:5ft";
  if (columns * rows > PLAN_LIMITS.squares)
    return `it has ${columns} × ${rows} cells, and the most is 6,400. Cut a part out with /map reproject`;
  if (map.width * map.height > PLAN_LIMITS.pixels)
    return "it has over a million pixels. Make a smaller one with /map reproject";
  const coarse = Math.min(size.x / map.scale.x, size.y / map.scale.y) < LEAST_PIXELS - 1e-6;
  return coarse && terrains.some(isSolid)
    ? `its walls need ${LEAST_PIXELS} pixels or more to a cell. Make a finer one with /map reproject`
    : undefined;
}

function withDoorsOpen(map: GameMap): GameMap {
  return { ...map, art: undefined, doors: map.doors?.map((door) => ({ ...door, open: true })) };
}

export function planKey({ map, terrains }: Pick<Survey, "map" | "terrains">, footing: number[]): string {
  const all = groundKey({ map: withDoorsOpen(map), terrains }) + JSON.stringify([cellsOf(map), footing]);
  // A whole hash in the state would be taken for a blob's name.
  return hashOf(all).slice(0, 32);
}

export function planOf(
  survey: Pick<Survey, "map" | "terrains">,
  footing: number[],
  blob: (hash: string) => Uint8Array,
): Plan {
  const map = withDoorsOpen(survey.map);
  const blobs = blobsOf(map).map((hash) => [hash, Buffer.from(blob(hash))] as const);
  const heavy = blobs.reduce((sum, [, { length }]) => sum + length, 0) > PLAN_LIMITS.bytes;
  const obstacle = heavy ? "its ground takes over 500 kB" : obstacleToSquares(survey);
  if (obstacle) refuse(`${map.name} cannot bind a fight: ${obstacle}.`);
  const texts = Object.fromEntries(blobs.map(([hash, bytes]) => [hash, bytes.toString("base64")]));
  return { key: planKey(survey, footing), map, terrains: survey.terrains, footing, blobs: texts };
}

/** The same ground for one who flies: whatever is not solid is open. */
export function inFlight(plan: Plan): Plan {
  return { ...plan, footing: plan.terrains.map((terrain) => (isSolid(terrain) ? 0 : 1)) };
}
