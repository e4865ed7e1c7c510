import FlatQueue from "flatqueue";
import { LRUCache } from "lru-cache";
import type { Ground } from "../ground.js";
import type { Point } from "../map.js";
import { type Going, pixelAt } from "../terrain.js";
import { type Barrier, crossing, type Door, Regions } from "./regions.js";

/** Leaning on the estimate finds a route a few percent longer, several times sooner. */
const HASTE = 1.25;

const known = new WeakMap<Ground, LRUCache<string, Routes>>();

/** The routes for one way of going. Cutting a ground into regions is slow, so all who can share them do. */
export function routesOver(ground: Ground, going: Going, barriers: readonly Barrier[]): Routes {
  const passable = Uint8Array.from(going.own, (multiplier) => Number(multiplier > 0));
  const lines = barriers.map(({ ax, ay, bx, by }) => ({ ax, ay, bx, by }));
  const key = passable.join("") + JSON.stringify(lines);
  const cache = known.get(ground) ?? new LRUCache<string, Routes>({ max: 12 });
  const routes = cache.get(key) ?? new Routes(ground, passable, lines);
  known.set(ground, cache.set(key, routes));
  return routes;
}

/** The ways over one ground, for all who are stopped by the same terrains and barriers. */
export class Routes {
  readonly #ground: Ground;
  readonly #passable: Uint8Array;
  readonly #barriers: readonly Barrier[];
  readonly #allOpen: boolean;
  #regions: Regions | undefined;
  #search = {
    costs: new Float64Array(0),
    visits: new Int32Array(0),
    count: 0,
    from: [] as number[],
    by: [] as Door[],
  };

  /** `passable` has 1 for each terrain that can be entered. */
  constructor(ground: Ground, passable: Uint8Array, barriers: readonly Barrier[]) {
    this.#ground = ground;
    this.#passable = passable;
    this.#barriers = barriers;
    this.#allOpen = passable.every(Boolean);
  }

  /** Whether the straight line stays on the picture, and meets nothing in the way. The pixel that it starts in may be left. */
  clear(ax: number, ay: number, bx: number, by: number): boolean {
    const { width, left, top, scaleX, scaleY, terrain } = this.#ground;
    const last = pixelAt(this.#ground, bx, by);
    if (last < 0 || this.#barred(ax, ay, bx, by)) return false;
    let at = pixelAt(this.#ground, ax, ay);
    if (this.#allOpen || at === last) return true;
    if (at < 0) return this.#passable[terrain[last] as number] === 1;
    const x = (ax - left) / scaleX;
    const y = (ay - top) / scaleY;
    const eachX = scaleX / Math.abs(bx - ax);
    const eachY = scaleY / Math.abs(by - ay);
    let nextX = bx === ax ? Infinity : (bx > ax ? Math.floor(x) + 1 - x : x - Math.floor(x)) * eachX;
    let nextY = by === ay ? Infinity : (by > ay ? Math.floor(y) + 1 - y : y - Math.floor(y)) * eachY;
    let columns = Math.abs((last % width) - (at % width));
    let rows = Math.abs(((last / width) | 0) - ((at / width) | 0));
    while (columns + rows > 0) {
      // A line through a corner must have both sides of it open, or rounding would decide.
      if (rows > 0 && columns > 0 && Math.abs(nextX - nextY) < 1e-9) {
        const sides = [at + (bx > ax ? 1 : -1), at + (by > ay ? width : -width)];
        if (sides.some((side) => this.#passable[terrain[side] as number] === 0)) return false;
      }
      if (rows === 0 || (columns > 0 && nextX < nextY)) {
        at += bx > ax ? 1 : -1;
        nextX += eachX;
        columns--;
      } else {
        at += by > ay ? width : -width;
        nextY += eachY;
        rows--;
      }
      if (this.#passable[terrain[at] as number] === 0) return false;
    }
    return true;
  }

  open({ x, y }: Point): boolean {
    const pixel = pixelAt(this.#ground, x, y);
    return pixel >= 0 && this.#passable[this.#ground.terrain[pixel] as number] === 1;
  }

  /** The point itself if it can be stood on, or else the nearest within so many pixels that can. */
  footing(point: Point, pixels: number): Point | undefined {
    if (this.open(point)) return point;
    const pixel = this.#nearest(point, pixels, () => true);
    return pixel < 0 ? undefined : this.#centre(pixel);
  }

  reaches(from: Point, to: Point): boolean {
    return (
      this.open(to) &&
      (this.#allOpen && this.#barriers.length === 0 ? true : this.#ends(from, to) !== undefined)
    );
  }

  /** The turning points between two points: none if the way is straight, and nothing if there is no way. */
  find(from: Point, to: Point): Point[] | undefined {
    if (!this.open(to)) return undefined;
    if (this.clear(from.x, from.y, to.x, to.y)) return [];
    const ends = this.#ends(from, to);
    if (!ends) return undefined;
    const [first, last] = ends;
    const pixels = [
      first,
      ...this.#doorsBetween(first, last).flatMap(({ exit, entry }) => [exit, entry]),
      last,
    ];
    const turns: Point[] = [];
    const pointAt = (index: number): Point =>
      index < pixels.length ? this.#centre(pixels[index] as number) : to;
    for (let here = from, reached = -1; ; ) {
      const sees = (index: number): boolean => {
        const { x, y } = pointAt(index);
        return this.clear(here.x, here.y, x, y);
      };
      let farthest = reached;
      for (let stride = 1, growing = true; stride >= 1; stride = growing ? stride * 2 : stride / 2) {
        if (farthest + stride <= pixels.length && sees(farthest + stride)) farthest += stride;
        else growing = false;
      }
      if (farthest === reached) {
        const [a, b] = [pixels[reached] ?? first, pixels[reached + 1] ?? last];
        const { regionOf } = this.#regions as Regions;
        const between = regionOf[a] === regionOf[b] ? (this.#regions as Regions).walk(a, b).slice(1, -1) : [];
        pixels.splice(reached + 1, 0, ...between);
        if (between.length > 0) continue;
        farthest++;
      }
      if (farthest >= pixels.length) return turns;
      reached = farthest;
      here = pointAt(reached);
      turns.push(here);
    }
  }

  #barred(ax: number, ay: number, bx: number, by: number): boolean {
    for (const barrier of this.#barriers) if (crossing(barrier, ax, ay, bx, by) >= 0) return true;
    return false;
  }

  #centre(pixel: number): Point {
    const { width, left, top, scaleX, scaleY } = this.#ground;
    return {
      x: left + ((pixel % width) + 0.5) * scaleX,
      y: top + (Math.floor(pixel / width) + 0.5) * scaleY,
    };
  }

  #nearest(point: Point, pixels: number, fits: (centre: Point) => boolean): number {
    const { scaleX, scaleY } = this.#ground;
    for (let ring = 0; ring <= pixels; ring++) {
      let [best, least] = [-1, Infinity];
      for (let down = -ring; down <= ring; down++) {
        for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
          const near = { x: point.x + across * scaleX, y: point.y + down * scaleY };
          if (across ** 2 + down ** 2 >= least || !this.open(near)) continue;
          const pixel = pixelAt(this.#ground, near.x, near.y);
          if (fits(this.#centre(pixel))) [best, least] = [pixel, across ** 2 + down ** 2];
        }
      }
      if (best >= 0) return best;
    }
    return -1;
  }

  /** The pixels at which a route starts and ends, each on its point's side of any barrier, if one joins them. */
  #ends(from: Point, to: Point): [number, number] | undefined {
    if (!this.#regions) {
      this.#regions = new Regions(this.#ground, this.#passable, this.#barriers);
      const count = this.#regions.doors.length;
      this.#search = { ...this.#search, costs: new Float64Array(count), visits: new Int32Array(count) };
    }
    const { regionOf, islands } = this.#regions;
    const beside = (point: Point): number =>
      this.#nearest(point, 1, ({ x, y }) => !this.#barred(point.x, point.y, x, y));
    const [first, last] = [beside(from), beside(to)];
    if (first < 0 || last < 0) return undefined;
    return islands[regionOf[first] as number] === islands[regionOf[last] as number]
      ? [first, last]
      : undefined;
  }

  /** A* over the regions. */
  #doorsBetween(first: number, last: number): Door[] {
    const { regionOf, xs, ys, doors } = this.#regions as Regions;
    const { costs, visits, from, by } = this.#search;
    const [start, end] = [regionOf[first] as number, regionOf[last] as number];
    const gap = (a: number, b: number): number =>
      Math.sqrt(((xs[a] as number) - (xs[b] as number)) ** 2 + ((ys[a] as number) - (ys[b] as number)) ** 2);
    this.#search.count += 2;
    const [met, done] = [this.#search.count, this.#search.count + 1];
    const frontier = new FlatQueue<number>();
    costs[start] = 0;
    for (let region = start; region !== end; region = frontier.pop() as number) {
      if (visits[region] === done) continue;
      visits[region] = done;
      for (const door of doors[region] as Door[]) {
        const cost = (costs[region] as number) + gap(region, door.to);
        if (visits[door.to] === done || (visits[door.to] === met && cost >= (costs[door.to] as number)))
          continue;
        visits[door.to] = met;
        costs[door.to] = cost;
        from[door.to] = region;
        by[door.to] = door;
        frontier.push(door.to, cost + HASTE * gap(door.to, end));
      }
    }
    const passed: Door[] = [];
    for (let region = end; region !== start; region = from[region] as number) passed.push(by[region] as Door);
    return passed.reverse();
  }
}
