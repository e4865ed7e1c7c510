import type { Terrain } from "../entries.js";
import { type Ground, meanAround } from "../ground.js";
import type { Place, Point } from "../map.js";
import { type Chart, isOnPicture, pixelIndex, wayBetween } from "../projection/chart.js";
import { altitudeIn, coverAt } from "../terrain.js";
import { GRAZE, OPAQUE, sightChance } from "./sight.js";

/** The ground at a point, with its 3 × 3 averages. */
export interface GroundPoint {
  terrain: Terrain;
  altitude: number;
  margin: number;
  density: number;
  cover: number;
}

export function spotAt(ground: Ground, chart: Chart, point: Point): GroundPoint {
  const pixel = chart.toPixel(point);
  const outside = ground.terrains[0] as Terrain;
  if (!isOnPicture(ground, pixel)) return { terrain: outside, ...ground.beyond, cover: outside.cover };
  const at = pixelIndex(ground, pixel);
  const inside = (value: number, count: number): number => Math.max(0, Math.min(count - 1e-6, value));
  return {
    terrain: ground.terrains[ground.terrain[at] as number] as Terrain,
    altitude: altitudeIn(ground, inside(pixel.x, ground.width), inside(pixel.y, ground.height)),
    margin: ground.margin[at] as number,
    density: ground.density[at] as number,
    cover: meanAround(ground, ground.covers, at % ground.width, Math.floor(at / ground.width)),
  };
}

/** The ground at even steps along the shortest way, both ends included. */
export function profileOf(
  ground: Ground,
  chart: Chart,
  from: Point,
  to: Point,
  steps: number,
): GroundPoint[] {
  return wayBetween(chart, from, to, steps).map((point) => spotAt(ground, chart, point));
}

/** Somebody at a place, and how tall they are. */
export type SightEnd = Place & { height: number };

export interface SightLine {
  chance: number;
  /** The target's. */
  cover: number;
  /** The altitudes of the two tops. */
  tops: [number, number];
  /** Why nothing is seen. */
  bar?: "plane" | "limit" | "ground" | "density";
}

export function sighting(
  ground: Ground,
  chart: Chart,
  from: SightEnd,
  to: SightEnd,
  limit: number,
): SightLine {
  const topOf = (party: SightEnd): number =>
    spotAt(ground, chart, party).altitude + party.altitude + party.height;
  const tops: SightLine["tops"] = [topOf(from), topOf(to)];
  const seen = { cover: to.altitude > 0 ? 0 : coverAt(ground, to.x, to.y, to.height), tops };
  if (from.plane !== to.plane || from.interstice !== to.interstice)
    return { ...seen, chance: 0, bar: "plane" };
  if (Math.hypot(chart.distance(from, to), tops[1] - tops[0]) > limit)
    return { ...seen, chance: 0, bar: "limit" };
  const chanceOver = (over: Ground): number =>
    sightChance(over, from.x, from.y, tops[0], to.x, to.y, tops[1], limit);
  const chance = chanceOver(ground);
  if (chance > 0) return { ...seen, chance };
  return { ...seen, chance, bar: chanceOver(cleared(ground)) > 0 ? "density" : "ground" };
}

const clearings = new WeakMap<Ground, Ground>();

/** The same ground with nothing standing on it. */
function cleared(ground: Ground): Ground {
  const { margin, beyond } = ground;
  const bare = clearings.get(ground) ?? {
    ...ground,
    margin: new Float32Array(margin.length),
    beyond: { ...beyond, margin: 0 },
  };
  clearings.set(ground, bare);
  return bare;
}

/** The chance that is left at each spot of a profile, along the line between two tops. */
export function fading(
  spots: readonly GroundPoint[],
  [from, to]: SightLine["tops"],
  metres: number,
): number[] {
  const step = Math.hypot(metres, to - from) / (spots.length - 1);
  let sum = 0;
  return spots.map(({ altitude, margin, density }, index) => {
    const clearance = from + ((to - from) * index) / (spots.length - 1) - altitude;
    if (clearance < -GRAZE) sum = OPAQUE;
    else if (clearance < margin && index > 0) sum += (density - 1) * step;
    return Math.max(0, 1 - sum / OPAQUE);
  });
}
