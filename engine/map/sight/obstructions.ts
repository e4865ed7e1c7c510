import { OPAQUE } from "./sight.js";

/** What a ray has passed that hinders sight, steepest first: a line is hindered by all that is steeper than it. */
export class Obstructions {
  readonly #slopes: number[] = [];
  /** Running totals of (density − 1) × metres. */
  readonly #sums: number[] = [];
  #count = 0;

  /** Returns the slope under which nothing can be seen any more. */
  add(slope: number, thickness: number): number {
    const slopes = this.#slopes;
    const sums = this.#sums;
    let at = this.#count++;
    for (; at > 0 && (slopes[at - 1] as number) < slope; at--) {
      slopes[at] = slopes[at - 1] as number;
      sums[at] = (sums[at - 1] as number) + thickness;
    }
    slopes[at] = slope;
    sums[at] = (at > 0 ? (sums[at - 1] as number) : 0) + thickness;
    while (this.#count > 1 && (sums[this.#count - 2] as number) >= OPAQUE) this.#count--;
    const lowest = this.#count - 1;
    return (sums[lowest] as number) >= OPAQUE ? (slopes[lowest] as number) : Number.NEGATIVE_INFINITY;
  }

  /** The sum of what a line of some slope passes under. */
  above(slope: number): number {
    let low = 0;
    let high = this.#count;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#slopes[middle] as number) > slope) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? 0 : (this.#sums[low - 1] as number);
  }
}
