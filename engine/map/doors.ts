import type { GameMap, MapDoor, Point } from "./map.js";
import { flatChart } from "./projection/chart.js";

/** A door in a tactical map's coordinates. `map.doors[index].open` opens and shuts it. */
export interface PlacedDoor extends MapDoor {
  index: number;
  middle: Point;
}

export function doorsOf(map: GameMap): PlacedDoor[] {
  const { fromPixel } = flatChart(map);
  return (map.doors ?? []).map((door, index) => {
    const [from, to] = [fromPixel(door.from) as Point, fromPixel(door.to) as Point];
    return { index, from, to, middle: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, open: door.open };
  });
}

/** The metres from a point to the nearest part of a door. */
export function gapTo({ from, to }: Pick<MapDoor, "from" | "to">, { x, y }: Point): number {
  const [runX, runY] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * runX + (y - from.y) * runY) / (runX ** 2 + runY ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - from.x - share * runX, y - from.y - share * runY);
}

/** The doors that have some part within so many metres of a point, the nearest first. */
export function doorsNear(map: GameMap, point: Point, metres: number): PlacedDoor[] {
  return doorsOf(map)
    .filter((door) => gapTo(door, point) <= metres)
    .sort((a, b) => gapTo(a, point) - gapTo(b, point));
}
