import type { GameMap, Point } from "../../../../engine/map/map.js";
import { flatChart } from "../../../../engine/map/projection/chart.js";
import type { Piece } from "../../../../engine/view/battle-replay.js";
import { pixelAspect, type Window } from "../../../map/scene.js";

/** This share of the strength on each side of the view may be out of it, so that a last straggler's chase does not widen it. */
const STRAYS = 0.004;
const MARGIN = 1.2;
const LEAST_PIXELS = 24;
/** No view is taller than it is wide, nor wider than this many times its height, unless the map is. */
const WIDEST = 1.6;

/** Around the ground that was fought over, the objectives, and all who began there. The view does not follow those who flee. */
export function windowOn(
  map: GameMap,
  samples: readonly Piece[][],
  aims: readonly Point[],
): Window | undefined {
  const chart = flatChart(map);
  const spots = samples.flatMap((pieces, sample) =>
    pieces
      .filter(({ retreating }, at) => !retreating && at % Math.ceil(pieces.length / 1000) === 0)
      // By the root, or a few guns or heroes would count for nothing beside a levy.
      .map((piece) => ({
        pixel: chart.toPixel(piece),
        weight: Math.sqrt(piece.number),
        kept: sample === 0,
      })),
  );
  if (spots.length === 0) return undefined;
  spots.push(...aims.map((aim) => ({ pixel: chart.toPixel(aim), weight: 0, kept: true })));
  const spare = STRAYS * spots.reduce((sum, { weight }) => sum + weight, 0);
  const extent = (axis: "x" | "y"): [middle: number, size: number] => {
    const sorted = spots.toSorted((a, b) => a.pixel[axis] - b.pixel[axis]);
    const [low = 0, high = 0] = [sorted, sorted.toReversed()].map((inward) => {
      let passed = 0;
      return inward.find(({ weight, kept }) => {
        passed += weight;
        return kept || passed >= spare;
      })?.pixel[axis];
    });
    return [(low + high) / 2, MARGIN * Math.max(high - low, LEAST_PIXELS)];
  };
  const [[x, across], [y, down], aspect] = [extent("x"), extent("y"), pixelAspect(map)];
  const width = Math.min(map.width, Math.max(across, down / aspect));
  const height = Math.min(map.height, Math.max(down, (width * aspect) / WIDEST));
  return {
    left: Math.max(0, Math.min(map.width - width, x - width / 2)),
    top: Math.max(0, Math.min(map.height - height, y - height / 2)),
    width,
    height,
  };
}
