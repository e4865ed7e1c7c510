import seedrandom from "seedrandom";
import type { Point } from "../map.js";

/** The share of the roughness by which each halving of the edges may move their middles. They add up to 1. */
const SHARES = [0.55, 0.27, 0.12, 0.06];
/** No more than a stroke could have been given. */
const MOST_POINTS = 200;
const CORNERS = 7;

/** Frays an outline by moving the middle of each edge aside, again and again. The same outline always frays alike. */
export function roughen(outline: readonly Point[], rough: number, closed: boolean): Point[] {
  const random = seedrandom.alea(JSON.stringify(outline));
  let points = [...outline];
  for (const share of SHARES) {
    if (2 * points.length > MOST_POINTS) break;
    points = points.flatMap((a, at, all) => {
      const b = all[at + 1] ?? (closed ? all[0] : undefined);
      if (!b) return [a];
      const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
      const aside = (2 * random() - 1) * Math.min((rough * share) / length, 1 / 3);
      return [a, { x: (a.x + b.x) / 2 - (b.y - a.y) * aside, y: (a.y + b.y) / 2 + (b.x - a.x) * aside }];
    });
  }
  return points;
}

/** A few corners of a circle, to be roughened. */
export function cornersAround({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: CORNERS }, (_, at) => {
    const angle = (2 * Math.PI * at) / CORNERS + x + y;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}
