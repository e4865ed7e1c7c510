import type { Point } from "../../../engine/map/map.js";
import type { PixelBox } from "./viewport.js";

/** Dots to a square of the record of what is taken. */
const GRAIN = 4;

/** Finds places in a frame where labels cover neither each other nor any token. */
export class Labels {
  readonly #frame: PixelBox;
  readonly #columns: number;
  readonly #taken: Uint8Array;

  constructor(frame: PixelBox) {
    this.#frame = frame;
    this.#columns = Math.ceil(frame.width / GRAIN) + 1;
    this.#taken = new Uint8Array(this.#columns * (Math.ceil(frame.height / GRAIN) + 1));
  }

  take(box: PixelBox): void {
    for (const [from, to] of this.#rows(box)) this.#taken.fill(1, from, to);
  }

  /** A free box beside a point, `clear` dots from it, which is then taken. Nothing if it is hemmed in. */
  place({ x, y }: Point, clear: number, width: number, height: number): PixelBox | undefined {
    const near = clear + GRAIN;
    const [below, above, level] = [y + near, y - near - height, y - height / 2];
    const { left: edge, width: room } = this.#frame;
    const centred = Math.max(edge, Math.min(edge + room - width, x - width / 2));
    const corners = [
      [centred, below],
      [x + near, level],
      [x - near - width, level],
      [centred, above],
      [x - clear, below],
      [x + clear - width, below],
      [x - clear, above],
      [x + clear - width, above],
      [x + near, y],
      [x + near, y - height],
      [x - near - width, y],
      [x - near - width, y - height],
    ] as const;
    const box = corners.map(([left, top]) => ({ left, top, width, height })).find((one) => this.#isFree(one));
    if (box) this.take(box);
    return box;
  }

  #isFree(box: PixelBox): boolean {
    const { left, top, width, height } = this.#frame;
    if (
      box.left < left ||
      box.top < top ||
      box.left + box.width > left + width ||
      box.top + box.height > top + height
    ) {
      return false;
    }
    return this.#rows(box).every(([from, to]) => !this.#taken.subarray(from, to).includes(1));
  }

  #rows(box: PixelBox): [number, number][] {
    const square = (dots: number, most: number): number =>
      Math.floor(Math.max(0, Math.min(most, dots)) / GRAIN);
    const { left, top, width, height } = this.#frame;
    const [first, last] = [square(box.left - left, width), square(box.left + box.width - left, width)];
    const rows: [number, number][] = [];
    for (let row = square(box.top - top, height); row <= square(box.top + box.height - top, height); row++) {
      rows.push([row * this.#columns + first, row * this.#columns + last + 1]);
    }
    return rows;
  }
}
