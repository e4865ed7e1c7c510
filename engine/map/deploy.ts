import { cellAt, cellCentre, cellsOf } from "./cells.js";
import type { GameMap, Point } from "./map.js";
import { flatChart, isOnPicture } from "./projection/chart.js";

/** Cells up to this size, ten feet, are the squares of a battle mat, with one combatant to each. */
const SQUARE = 3.1;

/** Metres between combatants who stand side by side. */
export function elbowRoom(map: GameMap): number {
  const { size } = cellsOf(map);
  return size.x <= SQUARE ? size.x : Math.max(2, 2 * map.scale.x);
}

/** The free spot nearest to a point; the point itself if all around it is taken. */
export function spotNear(map: GameMap, around: Point, taken: readonly Point[]): Point {
  const [chart, step] = [flatChart(map), elbowRoom(map)];
  const middle = (step === cellsOf(map).size.x && cellCentre(map, cellAt(map, around) ?? "")) || around;
  const reach = Math.ceil(Math.sqrt(taken.length + 1));
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const spots = offsets
    .flatMap((across) => offsets.map((down) => ({ across, down })))
    // A side forms a line abreast before it forms a second rank.
    .sort((a, b) => Math.hypot(1.5 * a.across, a.down) - Math.hypot(1.5 * b.across, b.down))
    .map(({ across, down }) => ({ x: middle.x + across * step, y: middle.y + down * step }));
  const isFree = (spot: Point): boolean =>
    isOnPicture(map, chart.toPixel(spot)) && taken.every((other) => chart.distance(spot, other) > step * 0.7);
  return spots.find(isFree) ?? around;
}
