import { Buffer } from "node:buffer";
import { spend } from "../../core/budget.js";
import type { Terrain } from "../entries.js";
import { terrainAt } from "../terrain.js";
import { isSolid } from "./plan.js";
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
  const { ground, footing } = squares;
  const isWall = (square: number): boolean => {
    if (footing[square]) return false;
    const { x, y } = squares.centre(square);
    return isSolid(ground.terrains[terrainAt(ground, x, y)] as Terrain);
  };
  const tried = seen.slice();
  const rim: number[] = [];
  for (let square = 0; square < seen.length; square++) {
    for (let way = 0; way < 8 && !tried[square]; way++) {
      const next = square + (squares.offsets[way] as number);
      if (next < 0 || !seen[next] || isWall(next) || squares.beside(square, way) < 0) continue;
      tried[square] = 1;
      rim.push(square);
    }
  }
  spend(seen.length / 2);
  for (const square of rim) {
    if (isWall(square)) seen[square] = 1;
    else if (sees(square)) {
      seen[square] = 1;
      for (let way = 0; way < 8; way++) {
        const next = squares.beside(square, way);
        if (next < 0 || tried[next]) continue;
        tried[next] = 1;
        rim.push(next);
      }
    }
  }
}
