import { deflateSync, inflateSync } from "node:zlib";
import { refuse } from "../../core/refusal.js";
import type { Box, Mesh, Point } from "../map.js";
import { wrapped } from "./degrees.js";

/** Cells are quartered at least and at most so many times. */
const [COARSEST, FINEST] = [4, 12];
const SIDE = 2 ** FINEST;
const CELL_LIMIT = 12_000;
/** In pixels. */
const TOLERANCE = 0.25;

type Sample = Point | undefined;
/** A `rough` cell lies on the edge of a gap or across a cut, and gives its nearest corner. */
const [SMOOTH, SPLIT, ROUGH] = ["0", "1", "2"];

interface Cell {
  column: number;
  row: number;
  side: number;
  corners: Sample[];
  form?: string;
  quarters?: Cell[];
}

type Frame = Pick<Mesh, "from" | "to" | "longitudes">;

/** A function from pixels or to pixels, as a mesh is to follow it. */
export interface Curve extends Frame {
  at(point: Point): Sample;
  /** Set if its values are pixels. Off this picture it is followed only roughly. */
  picture?: Box;
}

/** Where a cell is checked, as shares of its side. They are corners of its quarters. */
const PROBES = [
  [0.5, 0.5],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
] as const;

/** Samples a curve, finely only where it bends or breaks. */
export function weave(curve: Curve): Mesh {
  const { from, to, longitudes } = curve;
  const truthAt = remembered((column, row) =>
    curve.at({ x: from.x + ((to.x - from.x) * column) / SIDE, y: from.y + ((to.y - from.y) * row) / SIDE }),
  );
  const [samples, forms]: [number[], string[]] = [[], []];
  grow(
    (column, row) => {
      const sample = truthAt(column, row);
      samples.push(sample?.x ?? Number.NaN, sample?.y ?? Number.NaN);
      return sample;
    },
    (cell, cells) => {
      const { column, row, side } = cell;
      const truths = PROBES.map(([across, down]) => truthAt(column + across * side, row + down * side));
      const form =
        side > SIDE >> COARSEST ? SPLIT : judge(cell, truths, curve, side > 2 && cells < CELL_LIMIT);
      forms.push(form);
      return form;
    },
  );
  return {
    from,
    to,
    longitudes,
    forms: packed(Buffer.from(forms.join(""))),
    samples: packed(Float64Array.from(samples)),
  };
}

function judge(cell: Cell, truths: readonly Sample[], curve: Curve, maySplit: boolean): string {
  const values = [...cell.corners, ...truths].filter((value) => value !== undefined);
  if (values.length === 0) return ROUGH;
  const whole = values.length === cell.corners.length + truths.length;
  const { picture } = curve;
  const { from, to } = picture ? boxOf(values) : curve;
  if (
    picture &&
    (to.x < picture.from.x || to.y < picture.from.y || from.x > picture.to.x || from.y > picture.to.y)
  )
    return whole ? SMOOTH : ROUGH;
  const span = Math.hypot(to.x - from.x, to.y - from.y) * (picture ? 1 : cell.side / SIDE);
  const misses = PROBES.map(([across, down], at) => {
    const guess = blend(cell, across, down, curve);
    if (!whole || !guess) return Infinity;
    const off = between(truths[at] as Point, guess, curve);
    return picture ? Math.hypot(off.x, off.y) : span * shareOfCell(off, cell, curve);
  });
  const miss = Math.max(...misses);
  if (miss <= TOLERANCE) return SMOOTH;
  if (maySplit && span > 1) return SPLIT;
  return miss < span / 4 ? SMOOTH : ROUGH;
}

/** How far across a cell one must go for its value to change by so much. */
function shareOfCell(change: Point, { corners }: Cell, frame: Frame): number {
  const [a, b, c, d] = corners as [Point, Point, Point, Point];
  const [falling, rising] = [between(a, d, frame), between(c, b, frame)];
  const cross = (p: Point, q: Point): number => p.x * q.y - p.y * q.x;
  return Math.hypot(cross(change, falling), cross(change, rising)) / Math.abs(cross(falling, rising)) || 0;
}

function between(from: Point, to: Point, { longitudes }: Frame): Point {
  return { x: longitudes ? wrapped(to.x - from.x) : to.x - from.x, y: to.y - from.y };
}

export function boxOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { from: { x: Math.min(...xs), y: Math.min(...ys) }, to: { x: Math.max(...xs), y: Math.max(...ys) } };
}

/** The function that a mesh holds. It has no value in a gap, nor outside the mesh. */
export function unroll(mesh: Mesh): (point: Point) => Sample {
  const [forms, bytes] = [unpacked(mesh.forms).toString(), unpacked(mesh.samples)];
  let [formsRead, numbersRead] = [0, 0];
  const next = (): number =>
    8 * numbersRead + 8 > bytes.length ? damaged() : bytes.readDoubleLE(8 * numbersRead++);
  const root = grow(
    () => {
      const sample = { x: next(), y: next() };
      return Number.isFinite(sample.x + sample.y) ? sample : undefined;
    },
    () => forms[formsRead++] ?? damaged(),
  );
  const { from, to } = mesh;
  return ({ x, y }) => {
    const [column, row] = [((x - from.x) / (to.x - from.x)) * SIDE, ((y - from.y) / (to.y - from.y)) * SIDE];
    if (!(column >= -1e-6 && row >= -1e-6 && column <= SIDE + 1e-6 && row <= SIDE + 1e-6)) return undefined;
    let cell = root;
    while (cell.quarters) {
      const half = cell.side / 2;
      cell = cell.quarters[Number(column >= cell.column + half) + 2 * Number(row >= cell.row + half)] as Cell;
    }
    const [across, down] = [(column - cell.column) / cell.side, (row - cell.row) / cell.side];
    if (cell.form === SMOOTH) return blend(cell, across, down, mesh);
    return cell.corners[Number(across > 0.5) + 2 * Number(down > 0.5)] ?? cell.corners.find(Boolean);
  };
}

/** Builds the cells, coarse ones first. Writing and reading a mesh ask for samples and forms in the same order. */
function grow(
  sample: (column: number, row: number) => Sample,
  formOf: (cell: Cell, cells: number) => string,
): Cell {
  const corner = remembered(sample);
  const square = <Part>(make: (across: number, down: number) => Part): Part[] => [
    make(0, 0),
    make(1, 0),
    make(0, 1),
    make(1, 1),
  ];
  const cellAt = (column: number, row: number, side: number): Cell => ({
    column,
    row,
    side,
    corners: square((across, down) => corner(column + across * side, row + down * side)),
  });
  const cells = [cellAt(0, 0, SIDE)];
  for (const cell of cells) {
    cell.form = formOf(cell, cells.length);
    if (cell.form !== SPLIT) continue;
    const half = cell.side / 2;
    cell.quarters = square((across, down) =>
      cellAt(cell.column + across * half, cell.row + down * half, half),
    );
    cells.push(...cell.quarters);
  }
  return cells[0] as Cell;
}

function remembered(
  sample: (column: number, row: number) => Sample,
): (column: number, row: number) => Sample {
  const known = new Map<number, Sample>();
  return (column, row) => {
    const key = row * (SIDE + 1) + column;
    if (!known.has(key)) known.set(key, sample(column, row));
    return known.get(key);
  };
}

function blend({ corners: [a, b, c, d] }: Cell, across: number, down: number, { longitudes }: Frame): Sample {
  if (!a || !b || !c || !d) return undefined;
  const mix = (right: number, below: number, opposite: number): number =>
    right * across * (1 - down) + below * (1 - across) * down + opposite * across * down;
  const y = a.y + mix(b.y - a.y, c.y - a.y, d.y - a.y);
  if (!longitudes) return { x: a.x + mix(b.x - a.x, c.x - a.x, d.x - a.x), y };
  return { x: wrapped(a.x + mix(wrapped(b.x - a.x), wrapped(c.x - a.x), wrapped(d.x - a.x))), y };
}

function packed(data: Uint8Array | Float64Array): string {
  return deflateSync(data).toString("base64");
}

function unpacked(text: string): Buffer {
  try {
    return inflateSync(Buffer.from(text, "base64"), { maxOutputLength: 64 * CELL_LIMIT });
  } catch {
    return damaged();
  }
}

function damaged(): never {
  return refuse("The map's projection is damaged. Give it again with /script project.");
}
