import { unpackTurn } from "../../../../engine/battle/storage/history.js";
import type { Strengths } from "./jobs.js";

/** About one for every other dot across the chart. */
const MOST_POINTS = 500;

/** Only the forces asked for leave the worker. The first point and the last are always among those kept. */
export function readStrengths({ turns, forces }: { turns: Uint8Array[]; forces: number[] }): Strengths {
  const all = turns.flatMap((blob) => unpackTurn(blob).strengths);
  const step = (all.at(-1)?.second ?? 0) / MOST_POINTS;
  const slot = (at: number): number => Math.ceil((all[at]?.second ?? Infinity) / step);
  const kept = all.filter((_, at) => slot(at) !== slot(at + 1));
  return {
    seconds: kept.map(({ second }) => second),
    members: forces.map((force) => kept.map(({ numbers }) => numbers[force] ?? 0)),
  };
}
