import { narrowed } from "../core/digits.js";
import type { GameMap, Grid, Point } from "./map.js";

/** About this many cells along the longer side can still be read on a phone. */
const CELLS_ACROSS = 16;

/** The least of 1, 2, 5, 10, 20… that is no less than a number. */
export function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least * (1 - 1e-9)) ?? 10);
}

type Sheet = Pick<GameMap, "width" | "height" | "origin" | "scale">;

/** A tactical map's first grid. `unit` is the metres in its measure, in which the spacing is round. */
export function cellGrid({ width, height, origin, scale }: Sheet, unit = 1, cell?: number): Grid {
  const side =
    cell ?? roundUp(Math.max(width * scale.x, height * scale.y) / unit / CELLS_ACROSS / 1.3) * unit;
  return {
    name: "Cells",
    by: "distance",
    start: { x: origin.x, y: origin.y },
    spacing: { x: side, y: side },
    colour: "#000000",
    on: true,
    grain: 2,
  };
}

/** The corner of A1, which holds the map's top left corner, and the size of a cell. */
export function cellsOf(map: GameMap): { corner: Point; size: Point } {
  const { start, spacing } = map.grids.find(({ by }) => by === "distance") ?? cellGrid(map);
  const before = (axis: "x" | "y"): number =>
    start[axis] + Math.floor((map.origin[axis] - start[axis]) / spacing[axis] + 1e-9) * spacing[axis];
  return { corner: { x: before("x"), y: before("y") }, size: spacing };
}

/** A, B … Z, AA, from 0. */
export function columnName(column: number): string {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26))
  );
}

/** Such as `F7`; nothing north or west of A1. */
export function cellAt(map: GameMap, { x, y }: Point): string | undefined {
  const { corner, size } = cellsOf(map);
  const [column, row] = [Math.floor((x - corner.x) / size.x), Math.floor((y - corner.y) / size.y)];
  return column >= 0 && row >= 0 ? `${columnName(column)}${row + 1}` : undefined;
}

const LOOKALIKES = { from: "АВСЕНКМОРТХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", to: "ABCEHKMOPTXABEZHIKMNOPTYX" };

/** In capitals, with the Cyrillic and Greek letters that look like Latin ones as those. */
export function latinised(text: string): string {
  return narrowed(text)
    .toUpperCase()
    .replace(/[^ -~]/g, (letter) => LOOKALIKES.to[LOOKALIKES.from.indexOf(letter)] ?? letter);
}

/** The middle of a cell, or of as much of it as is on the map; nothing if the text is no cell's name. */
export function cellCentre(map: GameMap, text: string): Point | undefined {
  const [, letters, row] = /^([a-z]{1,3}) ?(\d{1,5})$/i.exec(latinised(text)) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const { corner, size } = cellsOf(map);
  const middle = (axis: "x" | "y", count: number, pixels: number): number => {
    const end = corner[axis] + count * size[axis];
    const from = Math.max(end - size[axis], map.origin[axis]);
    const to = Math.min(end, map.origin[axis] + pixels * map.scale[axis]);
    return from < to ? (from + to) / 2 : end - size[axis] / 2;
  };
  return { x: middle("x", column, map.width), y: middle("y", Number(row), map.height) };
}

const ROUND_SECONDS = [1, 2, 5, 10, 15, 30]
  .flatMap((count) => [count, count * 60, count * 3600])
  .sort((a, b) => a - b);

/** The first grid of a map of the globe that spans some degrees of latitude. */
export function degreeGrid(latitudes: number): Grid {
  const side = (ROUND_SECONDS.find((seconds) => seconds >= (latitudes * 3600) / 7) ?? 108_000) / 3600;
  const spacing = { x: side, y: side };
  return {
    name: "Degrees",
    by: "degrees",
    start: { x: 0, y: 0 },
    spacing,
    colour: "#000000",
    on: true,
    grain: 2,
  };
}

export function countCells(map: GameMap): { columns: number; rows: number } {
  const { corner, size } = cellsOf(map);
  const count = (axis: "x" | "y", pixels: number): number =>
    Math.ceil((map.origin[axis] + pixels * map.scale[axis] - corner[axis]) / size[axis] - 1e-6);
  return { columns: count("x", map.width), rows: count("y", map.height) };
}
