import type { GameMap, Point } from "../map.js";

/** How a map's places and its pixels correspond. All that depends on the kind of map is here. */
export interface Chart {
  /** Its points are longitude and latitude, not metres. */
  round: boolean;
  /** From the picture's top left corner. It may be off the picture. */
  toPixel(point: Point): Point;
  /** Nothing in a gap. */
  fromPixel(pixel: Point): Point | undefined;
  /** Metres over the ground. */
  distance(from: Point, to: Point): number;
  /** Degrees clockwise from north. */
  bearing(from: Point, to: Point): number;
  /** Where the shortest way on a bearing leads. */
  travel(from: Point, bearing: number, metres: number): Point;
  /** To and from longitude and latitude. */
  globe?: { to(point: Point): Point; from(degrees: Point): Point };
  /** The parts of the picture that are not gaps, in pixels; unset if it has none. */
  outlines?(): Point[][];
}

export const RADIANS = Math.PI / 180;

/** A tactical map on its own. `chartOf` in globe.ts also places it on the globe, but must load d3 for that. */
export function flatChart({ origin, scale }: Pick<GameMap, "origin" | "scale">): Chart {
  return {
    round: false,
    toPixel: ({ x, y }) => ({ x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y }),
    fromPixel: ({ x, y }) => ({ x: origin.x + x * scale.x, y: origin.y + y * scale.y }),
    distance: (from, to) => Math.hypot(to.x - from.x, to.y - from.y),
    bearing: (from, to) => (Math.atan2(to.x - from.x, from.y - to.y) / RADIANS + 360) % 360,
    travel: ({ x, y }, bearing, metres) => ({
      x: x + metres * Math.sin(bearing * RADIANS),
      y: y - metres * Math.cos(bearing * RADIANS),
    }),
  };
}

/** Its edges count, so that a pole or a corner is a place on the map. */
export function isOnPicture({ width, height }: Pick<GameMap, "width" | "height">, { x, y }: Point): boolean {
  const slack = 1e-6;
  return x >= -slack && y >= -slack && x <= width + slack && y <= height + slack;
}

/** The index of the pixel that holds a point of the picture. */
export function pixelIndex({ width, height }: Pick<GameMap, "width" | "height">, { x, y }: Point): number {
  const within = (value: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(value)));
  return within(y, height) * width + within(x, width);
}

/** Points at even steps along the shortest way, both ends included. */
export function wayBetween(chart: Chart, from: Point, to: Point, steps: number): Point[] {
  const [bearing, metres] = [chart.bearing(from, to), chart.distance(from, to)];
  return Array.from({ length: steps + 1 }, (_, step) => chart.travel(from, bearing, (metres * step) / steps));
}
