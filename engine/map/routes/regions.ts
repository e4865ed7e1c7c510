import type { Ground } from "../ground.js";

/** A thin thing that cannot be crossed, from a to b, in metres. */
export interface Barrier {
  ax: number;
  ay: number;
  bx: number;
  by: number;
}

/** The side of a block, in pixels. */
const SIDE = 16;
const OPEN = 1;
const CUT_EAST = 2;
const CUT_SOUTH = 4;

/** How far along the line from a to b, from 0 to 1, it crosses a barrier; −1 if it does not. */
export function crossing(barrier: Barrier, ax: number, ay: number, bx: number, by: number): number {
  const runX = barrier.bx - barrier.ax;
  const runY = barrier.by - barrier.ay;
  const before = runX * (ay - barrier.ay) - runY * (ax - barrier.ax);
  const after = runX * (by - barrier.ay) - runY * (bx - barrier.ax);
  // A point exactly on the barrier counts as on one side of it, so no two steps slip through together.
  if (before > 0 === after > 0) return -1;
  const share = before / (before - after);
  const along = (ax + (bx - ax) * share - barrier.ax) * runX + (ay + (by - ay) * share - barrier.ay) * runY;
  return along >= -1e-6 && along <= runX * runX + runY * runY + 1e-6 ? share : -1;
}

/** A step from one region into the next: the pixel left, and the pixel entered. */
export interface Door {
  to: number;
  exit: number;
  entry: number;
}

/**
 * A ground cut into blocks, and each block into the regions that hang together. Searching these is as quick as
 * a coarse grid, yet loses no narrow bridge and leaps no thin wall.
 */
export class Regions {
  /** By pixel; −1 where it cannot be entered. */
  readonly regionOf: Int32Array;
  /** By region: its middle in pixels, its doors, and a number shared by all that can reach each other. */
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  readonly doors: Door[][] = [];
  readonly islands: number[] = [];
  readonly #flags: Uint8Array;
  readonly #width: number;
  readonly #queue = new Int32Array(SIDE * SIDE);

  constructor(ground: Ground, passable: Uint8Array, barriers: readonly Barrier[]) {
    const { width, height, terrain } = ground;
    this.#width = width;
    this.#flags = new Uint8Array(terrain.length);
    for (let at = 0; at < terrain.length; at++) this.#flags[at] = passable[terrain[at] as number] as number;
    for (const barrier of barriers) this.#cut(ground, barrier);
    this.regionOf = new Int32Array(terrain.length).fill(-1);
    for (let top = 0; top < height; top += SIDE) {
      for (let left = 0; left < width; left += SIDE) {
        this.#divide(left, top, Math.min(width, left + SIDE), Math.min(height, top + SIDE));
      }
    }
    for (let region = 0; region < this.doors.length; region++) {
      if (this.islands[region] !== undefined) continue;
      const island = new Set([region]);
      for (const one of island) for (const { to } of this.doors[one] as Door[]) island.add(to);
      for (const one of island) this.islands[one] = region;
    }
  }

  /** The pixels from one to another of the same region, both included. */
  walk(from: number, to: number): number[] {
    const next = new Map([[to, to]]);
    for (const at of next.keys()) {
      if (at === from) break;
      for (const side of [at + 1, at - 1, at + this.#width, at - this.#width]) {
        if (this.regionOf[side] === this.regionOf[to] && !next.has(side) && this.#joined(at, side))
          next.set(side, at);
      }
    }
    const pixels = [from];
    for (let at = from; at !== to; pixels.push(at)) at = next.get(at) as number;
    return pixels;
  }

  #joined(a: number, b: number): boolean {
    const first = Math.min(a, b);
    const beside = a + b - 2 * first !== this.#width;
    if (beside && (first + 1) % this.#width === 0) return false;
    const flags = this.#flags;
    return (
      ((flags[a] as number) & (flags[b] as number) & OPEN) > 0 &&
      !((flags[first] as number) & (beside ? CUT_EAST : CUT_SOUTH))
    );
  }

  #cut({ width, height, left, top, scaleX, scaleY }: Ground, barrier: Barrier): void {
    const span = (a: number, b: number, from: number, scale: number, size: number): [number, number] => [
      Math.max(0, Math.floor((Math.min(a, b) - from) / scale) - 1),
      Math.min(size - 1, Math.floor((Math.max(a, b) - from) / scale) + 1),
    ];
    const [firstColumn, lastColumn] = span(barrier.ax, barrier.bx, left, scaleX, width);
    const [firstRow, lastRow] = span(barrier.ay, barrier.by, top, scaleY, height);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const [x, y, at] = [left + (column + 0.5) * scaleX, top + (row + 0.5) * scaleY, row * width + column];
        const east = crossing(barrier, x, y, x + scaleX, y) >= 0 ? CUT_EAST : 0;
        const south = crossing(barrier, x, y, x, y + scaleY) >= 0 ? CUT_SOUTH : 0;
        this.#flags[at] = (this.#flags[at] as number) | east | south;
      }
    }
  }

  #divide(left: number, top: number, right: number, bottom: number): void {
    const [flags, width, regionOf] = [this.#flags, this.#width, this.regionOf];
    let plain = true;
    for (let row = top; row < bottom && plain; row++) {
      for (let at = row * width + left; at < row * width + right; at++) plain &&= flags[at] === OPEN;
    }
    if (plain) {
      for (let row = top; row < bottom; row++)
        regionOf.fill(this.doors.length, row * width + left, row * width + right);
      this.#found((left + right - 1) / 2, (top + bottom - 1) / 2);
    } else {
      for (let row = top; row < bottom; row++) {
        for (let at = row * width + left; at < row * width + right; at++) {
          if (regionOf[at] === -1 && (flags[at] as number) & OPEN) this.#flood(at, left, top, right, bottom);
        }
      }
    }
    if (left > 0) this.#join(top * width + left, width, bottom - top, 1);
    if (top > 0) this.#join(top * width + left, 1, right - left, width);
  }

  #flood(seed: number, left: number, top: number, right: number, bottom: number): void {
    const [queue, width, regionOf, region] = [this.#queue, this.#width, this.regionOf, this.doors.length];
    let [count, sumX, sumY] = [1, 0, 0];
    const reach = (from: number, to: number): void => {
      if (regionOf[to] !== -1 || !this.#joined(from, to)) return;
      regionOf[to] = region;
      queue[count++] = to;
    };
    queue[0] = seed;
    regionOf[seed] = region;
    for (let done = 0; done < count; done++) {
      const at = queue[done] as number;
      const row = (at / width) | 0;
      const column = at - row * width;
      sumX += column;
      sumY += row;
      if (column > left) reach(at, at - 1);
      if (column + 1 < right) reach(at, at + 1);
      if (row > top) reach(at, at - width);
      if (row + 1 < bottom) reach(at, at + width);
    }
    this.#found(sumX / count, sumY / count);
  }

  #found(x: number, y: number): void {
    this.xs.push(x);
    this.ys.push(y);
    this.doors.push([]);
  }

  /** Makes a door in the middle of each stretch of a block's edge along which the same two regions meet. */
  #join(first: number, step: number, length: number, back: number): void {
    const { regionOf } = this;
    for (let start = 0, end = 1; start < length; start = end++) {
      const at = first + start * step;
      if (!this.#joined(at, at - back)) continue;
      const [here, there] = [regionOf[at] as number, regionOf[at - back] as number];
      for (let next = at + step; end < length; end++, next += step) {
        if (regionOf[next] !== here || regionOf[next - back] !== there || !this.#joined(next, next - back))
          break;
      }
      const middle = first + ((start + end) >> 1) * step;
      this.doors[here]?.push({ to: there, exit: middle, entry: middle - back });
      this.doors[there]?.push({ to: here, exit: middle - back, entry: middle });
    }
  }
}
