import { Buffer } from "node:buffer";
import { spend } from "../../core/budget.js";
import type { Squares } from "./squares.js";

/** A bit for each square, in base 64. */
export function packSquares(marked: Uint8Array): string {
  const bytes = Buffer.alloc(Math.ceil(marked.length / 8));
  for (let square = 0; square < marked.length; square++)
    (bytes[square >> 3] as number) |= (marked[square] as number) << (square & 7);
  return bytes.toString("base64");
}

export function unpackSquares(text: string, count: number): Uint8Array {
  const [bytes, marked] = [Buffer.from(text, "base64"), new Uint8Array(count)];
  for (let square = 0; square < count; square++)
    marked[square] = ((bytes[square >> 3] ?? 0) >> (square & 7)) & 1;
  return marked;
}

/**
 * Marks the squares that `sees` accepts, and the walls beside them. What is in sight adjoins what has been seen, so
 * only that rim is tried, and a walk through known rooms costs little.
 */
export function explore(squares: Squares, seen: Uint8Array, sees: (square: number) => boolean): void {
  const { walls, offsets } = squares;
  const tried = seen.slice();
  const rim: number[] = [];
  const widen = (square: number): void => {
    for (let way = 0; way < 8; way++) {
      const next = square + (offsets[way] as number);
      if (tried[next] !== 0 || squares.beside(square, way) < 0) continue;
      tried[next] = 1;
      rim.push(next);
    }
  };
  for (let square = seen.indexOf(1); square >= 0; square = seen.indexOf(1, square + 1))
    if (!walls[square]) widen(square);
  spend(seen.length / 2);
  for (const square of rim) {
    if (!walls[square] && !sees(square)) continue;
    seen[square] = 1;
    if (!walls[square]) widen(square);
  }
}
