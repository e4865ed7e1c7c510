import type { Point } from "../map.js";
import type { Routes } from "../routes/routes.js";

/** The shares of a square by which a step may swerve, to pass a gap that is off the grid. */
const SWERVES = [0.45, -0.45, 0.25, -0.25];

/**
 * The line by which somebody gets from one square's middle to the next one's through a gap beside the straight line,
 * and the side that it is on: 1 for south or east. Battle maps often have a door half in one row and half in the next.
 */
export function swerve(
  routes: Routes,
  a: Point,
  b: Point,
): { from: Point; to: Point; side: number } | undefined {
  const clear = (one: Point, other: Point): boolean => routes.clear(one.x, one.y, other.x, other.y);
  for (const share of SWERVES) {
    const aside = ({ x, y }: Point): Point => ({ x: x + (b.y - a.y) * share, y: y + (b.x - a.x) * share });
    const [from, to] = [aside(a), aside(b)];
    if (clear(a, from) && clear(from, to) && clear(to, b)) return { from, to, side: Math.sign(share) };
  }
  return undefined;
}
