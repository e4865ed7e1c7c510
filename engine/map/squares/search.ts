import FlatQueue from "flatqueue";
import { spend } from "../../core/budget.js";
import type { Squares } from "./squares.js";

/** One square of a route, with the metres of pace that it takes to get there. */
export interface Footstep {
  square: number;
  cost: number;
}

export interface Walker {
  from: readonly number[];
  /** Squares that it cannot enter. */
  barred?(square: number): boolean;
  /** By a door's index. Unset, it passes them all. */
  passes?(door: number): boolean;
  /** Metres of pace. */
  limit?: number;
  /** A square at or near the goal, which shortens the search. */
  toward?: number;
}

/** The route to the nearest square that `ends` accepts, without its start; nothing if there is none. */
export function search(
  squares: Squares,
  { from, barred, passes, limit = Number.POSITIVE_INFINITY, toward }: Walker,
  ends: (square: number, cost: number) => boolean,
): Footstep[] | undefined {
  const { exits, doorways, footing, offsets, lengths } = squares;
  const costs = new Float32Array(exits.length).fill(Number.POSITIVE_INFINITY);
  const before = new Int16Array(exits.length);
  const done = new Uint8Array(exits.length);
  const frontier = new FlatQueue<number>();
  spend(exits.length / 50);
  for (const start of from.filter((square) => square >= 0)) {
    [costs[start], before[start]] = [0, -1];
    frontier.push(start, 0);
  }
  for (let square = frontier.pop(); square !== undefined; square = frontier.pop()) {
    if (done[square]) continue;
    done[square] = 1;
    spend(1);
    const spent = costs[square] as number;
    if (ends(square, spent)) {
      const route: Footstep[] = [];
      for (let at = square; before[at] !== -1; at = before[at] as number)
        route.push({ square: at, cost: costs[at] as number });
      return route.reverse();
    }
    for (let way = 0; way < 8; way++) {
      if (!((exits[square] as number) & (1 << way))) continue;
      const next = square + (offsets[way] as number);
      const slowness = (1 / (footing[square] as number) + 1 / (footing[next] as number)) / 2;
      const cost = spent + (lengths[way] as number) * slowness;
      if (done[next] || cost > limit || cost >= (costs[next] as number) - 1e-4) continue;
      const door = doorways[square * 8 + way] as number;
      if ((door && passes?.(door - 1) === false) || barred?.(next)) continue;
      costs[next] = cost;
      before[next] = square;
      frontier.push(next, toward === undefined ? cost : cost + squares.metres(next, toward));
    }
  }
  return undefined;
}
