import type { GameMap, Point } from "./map.js";
import type { Shape } from "./painting/shapes.js";

/** The terrain of walls. A shut door is laid over the ground in it, so sight and routes need no rule for doors. */
export const WALL = "Wall";

/** Metres. With two pixels, it is the least that still hides a person after the 3 × 3 average. */
export const THICKNESS = 0.3;

/** A wall or a shut door through some pixels. */
export function wallThrough(points: Point[], { scale }: Pick<GameMap, "scale">): Shape {
  const reach = (side: number): number => Math.max(1, THICKNESS / 2 / side);
  return { kind: "line", points, reach: { x: reach(scale.x), y: reach(scale.y) } };
}
