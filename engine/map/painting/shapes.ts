import type { Point } from "../map.js";

/** In pixels. A circle is a line of one point; `reach` is its radius across and down, since pixels may be oblong. */
export type Shape = { kind: "line"; points: Point[]; reach: Point } | { kind: "polygon"; points: Point[] };

interface Size {
  width: number;
  height: number;
}

/** `depth` runs from 0 at the shape's edge to 1 at its middle. */
type Touch = (column: number, row: number, depth: number) => void;

export function rectangle(a: Point, b: Point): Shape {
  return { kind: "polygon", points: [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }] };
}

/** Touches, once each, the pixels whose centres are in a shape. */
export function trace(size: Size, shape: Shape, touch: Touch): void {
  if (shape.kind === "polygon") tracePolygon(size, shape.points, touch);
  else traceLine(size, shape.points, shape.reach, touch);
}

function tracePolygon({ width, height }: Size, points: readonly Point[], touch: Touch): void {
  for (let row = 0; row < height; row++) {
    const y = row + 0.5;
    const crossings = points
      .flatMap((a, index) => {
        const b = points[(index + 1) % points.length] as Point;
        return a.y <= y === b.y <= y ? [] : [a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)];
      })
      .sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const [from = 0, to = 0] = crossings.slice(pair, pair + 2).map((x) => Math.ceil(x - 0.5));
      for (let column = Math.max(0, from); column < Math.min(width, to); column++) touch(column, row, 1);
    }
  }
}

/** The least reach that leaves no gap in a line, even at a pixel's corner. */
const THINNEST = 0.71;

function traceLine({ width, height }: Size, points: readonly Point[], reach: Point, touch: Touch): void {
  const [across, down] = [Math.max(THINNEST, reach.x), Math.max(THINNEST, reach.y)];
  const legs = points.map((a, index) => ({ a, b: points[index + 1] ?? a }));
  const depths = new Float32Array(width);
  const top = points.reduce((least, { y }) => Math.min(least, y), height) - down;
  const bottom = points.reduce((most, { y }) => Math.max(most, y), 0) + down;
  for (let row = Math.max(0, Math.floor(top)); row < Math.min(height, bottom); row++) {
    const y = row + 0.5;
    const near = legs.filter(({ a, b }) => y >= Math.min(a.y, b.y) - down && y <= Math.max(a.y, b.y) + down);
    if (near.length === 0) continue;
    depths.fill(-1);
    for (const { a, b } of near) {
      const [runX, runY] = [(b.x - a.x) / across, (b.y - a.y) / down];
      const last = Math.min(width - 1, Math.max(a.x, b.x) + across);
      for (let column = Math.max(0, Math.floor(Math.min(a.x, b.x) - across)); column <= last; column++) {
        const offX = (column + 0.5 - a.x) / across;
        const offY = (y - a.y) / down;
        const along = Math.max(0, Math.min(1, (offX * runX + offY * runY) / (runX ** 2 + runY ** 2 || 1)));
        const depth = 1 - Math.sqrt((offX - along * runX) ** 2 + (offY - along * runY) ** 2);
        if (depth > (depths[column] as number)) depths[column] = depth;
      }
    }
    for (let column = 0; column < width; column++) {
      if ((depths[column] as number) >= 0) touch(column, row, depths[column] as number);
    }
  }
}

/** Touches the pixels that join a point side to side and are of its sort. */
export function flood(
  { width, height }: Size,
  from: Point,
  sortOf: (at: number) => number,
  touch: Touch,
): void {
  if (!(from.x >= 0 && from.y >= 0 && from.x < width && from.y < height)) return;
  const seeds = [Math.floor(from.y) * width + Math.floor(from.x)];
  const sort = sortOf(seeds[0] as number);
  const done = new Uint8Array(width * height);
  const open = (at: number): boolean => done[at] === 0 && sortOf(at) === sort;
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    const row = Math.floor(seed / width);
    const start = row * width;
    let at = seed;
    if (!open(at)) continue;
    while (at > start && open(at - 1)) at--;
    for (const first = at; at < start + width && open(at); at++) {
      if (open(at - width) && (at === first || !open(at - width - 1))) seeds.push(at - width);
      if (open(at + width) && (at === first || !open(at + width - 1))) seeds.push(at + width);
      done[at] = 1;
      touch(at - start, row, 1);
    }
  }
}
