import { deflateSync, inflateSync } from "node:zlib";
import { refuse } from "../core/refusal.js";
import { wrapped } from "./degrees.js";
import type { Mesh, Point } from "./map.js";

/** Cells are quartered at least and at most so many times. */
const [COARSEST, FINEST] = [5, 12];
const SIDE = 2 ** FINEST;
const CELL_LIMIT = 12_000;
/** In pixels. */
const TOLERANCE = 0.25;

type Sample = Point | undefined;
/** A `rough` cell lies on the edge of a gap or across a cut, and answers with its nearest corner. */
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

/** A function of the plane, as a mesh is to follow it. */
export interface Curve extends Frame {
  at(point: Point): Sample;
  /** By how many pixels a guess misses the truth at a point. */
  miss(point: Point, truth: Point, guess: Point): number;
  /** Whether a cell with some values in it is worth following closely. */
  matters(values: readonly Point[]): boolean;
  /** How many pixels a cell spans, given its diagonal's ends and its values. */
  span(from: Point, to: Point, values: readonly Point[]): number;
}

/** Samples a curve, finely only where it bends or breaks. */
export function weave(curve: Curve): Mesh {
  const pointAt = (column: number, row: number): Point => ({
    x: curve.from.x + ((curve.to.x - curve.from.x) * column) / SIDE,
    y: curve.from.y + ((curve.to.y - curve.from.y) * row) / SIDE,
  });
  const truthAt = remembered((column, row) => curve.at(pointAt(column, row)));
  const [samples, forms]: [number[], string[]] = [[], []];
  const kept = (column: number, row: number): Sample => {
    const sample = truthAt(column, row);
    samples.push(sample?.x ?? Number.NaN, sample?.y ?? Number.NaN);
    return sample;
  };
  const judge = (cell: Cell, cells: number): string => {
    const { column, row, side, corners } = cell;
    if (side > SIDE >> COARSEST) return SPLIT;
    const probes = PROBES.map(([across, down]) => {
      const at = [column + across * side, row + down * side] as const;
      return { point: pointAt(...at), truth: truthAt(...at), guess: blend(cell, across, down, curve) };
    });
    const values = [...corners, ...probes.map(({ truth }) => truth)].filter((value) => value !== undefined);
    const whole = values.length === corners.length + probes.length;
    if (values.length === 0 || !curve.matters(values)) return whole ? SMOOTH : ROUGH;
    const span = curve.span(pointAt(column, row), pointAt(column + side, row + side), values);
    const misses = probes.map(({ point, truth, guess }) =>
      truth && guess ? curve.miss(point, truth, guess) : Infinity,
    );
    const miss = Math.max(...misses);
    if (miss <= TOLERANCE) return SMOOTH;
    if (side > 2 && span > 1 && cells < CELL_LIMIT) return SPLIT;
    return miss < span / 4 ? SMOOTH : ROUGH;
  };
  grow(kept, (cell, cells) => forms[forms.push(judge(cell, cells)) - 1] as string);
  const { from, to, longitudes } = curve;
  return {
    from,
    to,
    longitudes,
    forms: packed(Buffer.from(forms.join(""))),
    samples: packed(Float64Array.from(samples)),
  };
}

const PROBES = [
  [0.5, 0.5],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
] as const;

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
