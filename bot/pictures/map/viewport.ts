import { pixelAspect, type Window } from "../../../commands/map/scene.js";
import type { GameMap, Point } from "../../../engine/map/map.js";
import { wayBetween } from "../../../engine/map/projection/chart.js";
import { wrapped } from "../../../engine/map/projection/degrees.js";
import { chartOf, type GlobeChart } from "../../../engine/map/projection/globe.js";

export interface PixelBox {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A window of a map, and the frame of the finished picture in which it is shown. */
export class Viewport {
  readonly map: GameMap;
  readonly chart: GlobeChart;
  readonly window: Window;
  readonly frame: PixelBox;

  /** The frame is as large as fits the room, and centred across it. */
  constructor(map: GameMap, window: Window | undefined, room: PixelBox) {
    this.map = map;
    this.chart = chartOf(map);
    this.window = window ?? { left: 0, top: 0, width: map.width, height: map.height };
    const aspect = (this.window.width * pixelAspect(map)) / this.window.height;
    const width = Math.max(1, Math.round(Math.min(room.width, room.height * aspect)));
    const height = Math.max(1, Math.round(Math.min(room.height, room.width / aspect)));
    this.frame = { left: room.left + Math.floor((room.width - width) / 2), top: room.top, width, height };
  }

  pixelOnScreen({ x, y }: Point): Point {
    const { window, frame } = this;
    return {
      x: frame.left + ((x - window.left) / window.width) * frame.width,
      y: frame.top + ((y - window.top) / window.height) * frame.height,
    };
  }

  onScreen(point: Point): Point {
    return this.pixelOnScreen(this.chart.toPixel(point));
  }

  /** The place that is shown at some shares of the frame's width and height. */
  placeAt(across: number, down: number): Point | undefined {
    const { left, top, width, height } = this.window;
    return this.chart.fromPixel({ x: left + across * width, y: top + down * height });
  }

  shows({ x, y }: Point): boolean {
    const { left, top, width, height } = this.frame;
    return x >= left - 1 && y >= top - 1 && x <= left + width + 1 && y <= top + height + 1;
  }

  /** Metres to a pixel of the finished picture, from north to south, near its middle. */
  get metresPerDot(): number {
    for (const across of [0.5, 0.42, 0.58, 0.25, 0.75, 0, 1]) {
      const [upper, lower] = [this.placeAt(across, 0.499), this.placeAt(across, 0.501)];
      if (upper && lower)
        return this.chart.distance(upper, { ...upper, y: lower.y }) / (0.002 * this.frame.height);
    }
    return (Math.PI * this.map.radius * this.window.height) / this.map.height / this.frame.height;
  }

  /** A line on the screen, in pieces: it breaks where it leaps a gap or goes round the back of the globe. */
  pieces(points: readonly Point[]): Point[][] {
    const pieces: Point[][] = [[]];
    for (const [index, point] of points.entries()) {
      if (Number.isNaN(this.onScreen(point).x)) {
        if (pieces.at(-1)?.length) pieces.push([]);
        continue;
      }
      const last = pieces.at(-1)?.length ? points[index - 1] : undefined;
      const leap = last && this.chart.round ? this.#leap(last, point) : undefined;
      if (leap) {
        pieces.at(-1)?.push(leap[0]);
        pieces.push([leap[1]]);
      }
      pieces.at(-1)?.push(this.onScreen(point));
    }
    return pieces.filter((piece) => piece.length > 0);
  }

  /** The same, with each leg bent along its great circle. */
  route(points: readonly Point[]): Point[][] {
    const { chart, map } = this;
    if (!chart.round) return this.pieces(points);
    const legs = points.slice(1).flatMap((to, index) => {
      const from = points[index] as Point;
      return wayBetween(chart, from, to, Math.ceil((chart.distance(from, to) / map.radius) * 60) || 1);
    });
    return this.pieces(legs);
  }

  /** Halving a step shortens it, unless it is a leap. */
  #leap(from: Point, to: Point): [Point, Point] | undefined {
    let [a, b] = [from, to];
    let [dotA, dotB] = [this.onScreen(a), this.onScreen(b)];
    const gap = (p: Point, q: Point): number => Math.hypot(p.x - q.x, p.y - q.y);
    for (let halvings = 0; gap(dotA, dotB) > 4; halvings++) {
      if (halvings === 20) return [dotA, dotB];
      const x = (a.x + b.x) / 2 + (Math.abs(a.x - b.x) > 180 ? 180 : 0);
      const middle = { x: wrapped(x), y: (a.y + b.y) / 2 };
      const dot = this.onScreen(middle);
      if (gap(dotA, dot) > gap(dot, dotB)) [b, dotB] = [middle, dot];
      else [a, dotA] = [middle, dot];
    }
    return undefined;
  }
}
