import { cellAt, cellCentre, cellsOf } from "./cells.js";
import type { GameMap, Place, Point } from "./map.js";
import { placeAt } from "./map.js";
import { flatChart, isOnPicture } from "./projection/chart.js";

/** Cells up to this size, ten feet, are the squares of a battle mat, with one combatant to each. */
export const MAT_SQUARE = 3.1;

/** Metres between combatants who stand side by side. */
export function elbowRoom(map: GameMap): number {
  const { size } = cellsOf(map);
  return size.x <= MAT_SQUARE ? size.x : Math.max(2, 2 * map.scale.x);
}

/** The free spot nearest to a point; the point itself if all around it is taken. */
function spotNear(map: GameMap, around: Point, taken: readonly Point[]): Point {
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

/** Where the sides gather if nobody says. */
export function spotsForSides(map: GameMap): { party: Point; foes: Point } {
  const middle = flatChart(map).fromPixel({ x: map.width / 2, y: map.height / 2 }) ?? map.origin;
  const apart = Math.min(3 * elbowRoom(map), (map.width * map.scale.x) / 4);
  return { party: { ...middle, x: middle.x - apart }, foes: { ...middle, x: middle.x + apart } };
}

interface Deployable {
  side: string;
  status: string;
  hidden?: boolean;
  place?: Place;
}

/** Places for the living who have none, or for all of them afresh. A side gathers where it is told, or by its own. */
export function deployment<Figure extends Deployable>(
  map: GameMap,
  figures: readonly Figure[],
  rallies: { party?: Point; foes?: Point },
  afresh = false,
): Map<Figure, Place> {
  const sideOf = ({ side }: Figure): "party" | "foes" =>
    side === "character" || side === "ally" ? "party" : "foes";
  const rally = (side: "party" | "foes"): Point =>
    rallies[side] ??
    figures.find((one) => sideOf(one) === side && !one.hidden && one.place && !afresh)?.place ??
    spotsForSides(map)[side];
  const moving = figures.filter(({ status, place }) => status !== "dead" && (!place || afresh));
  const taken = figures.flatMap((one) =>
    one.place && !moving.includes(one) ? [{ ...one.place, hidden: one.hidden }] : [],
  );
  const places = new Map<Figure, Place>();
  // The hidden come last and nobody makes room for them, or a gap in the ranks would give them away.
  for (const figure of moving.toSorted((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false))) {
    const others = taken.filter(({ hidden }) => figure.hidden || !hidden);
    const place = placeAt(map, spotNear(map, rally(sideOf(figure)), others));
    taken.push({ ...place, hidden: figure.hidden });
    places.set(figure, place);
  }
  return places;
}
