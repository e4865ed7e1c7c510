import { shorten, tidy } from "../../engine/core/names.js";
import { COLUMN_LIMIT, checkLimit, ROW_LIMIT } from "./limits.js";

/** How far down the header is looked for. */
export const HEADER_ROWS = 50;

export type CellValue = string | number | boolean;

/** A sheet of a workbook, or the whole of a CSV file. */
export interface CellGrid {
  name?: string;
  rows: CellValue[][];
  /** Its cells were told apart by a separator, so one too many shifts the rest of a row. */
  delimited?: boolean;
}

/** Whether a header's label is one that the reader has a use for. */
export type Knows = (label: string) => boolean;

export interface Cell {
  label: string;
  value: unknown;
  /** Its letter, in a table. */
  column?: string;
}

/** One thing as a user wrote it: a row of a table, or an object of JSON or YAML. */
export interface Written {
  /** Such as "row 7". */
  where: string;
  /** The name of its sheet or list. */
  group?: string;
  /** Only those that hold something. */
  cells: Cell[];
  /** In a table: all of its labels, whether this row has anything under them or not. */
  labels?: readonly string[];
  /** The object itself, if it was one. */
  whole?: object;
  /** Why it cannot be trusted. */
  fault?: string;
}

/** The row with the most known labels, two at least; titles and notes may stand above it. */
export function headerOf(
  rows: readonly CellValue[][],
  knows: Knows,
): { at: number; known: number } | undefined {
  let best: { at: number; known: number } | undefined;
  for (const [at, row] of rows.slice(0, HEADER_ROWS).entries()) {
    const known = new Set(row.slice(0, COLUMN_LIMIT).map(String).filter(knows)).size;
    if (known > (best?.known ?? 1)) best = { at, known };
    // Rows of figures below a header are its data, however many of their words are labels too.
    else if (best && row.some((cell) => /^\s*\d+\s*$/.test(`${cell}`))) break;
  }
  return best;
}

/** The rows under a grid's header; nothing if it has no header. */
export function rowsOf({ name, rows, delimited }: CellGrid, knows: Knows): Written[] | undefined {
  const header = headerOf(rows, knows);
  if (!header) return undefined;
  const labels = (rows[header.at] ?? []).map((label) => tidy(`${label}`));
  checkLimit(labels.findLastIndex(Boolean) + 1, COLUMN_LIMIT, "columns");
  const written: Written[] = [];
  for (const [at, row] of rows.entries()) {
    if (at <= header.at || row.every((cell) => /^[\s:=`-]*$/.test(`${cell}`))) continue;
    if (labels.every((label, column) => label === `${row[column] ?? ""}`.trim())) continue;
    checkLimit(row.findLastIndex(isFilled) + 1, COLUMN_LIMIT, "columns");
    const cells: Cell[] = [];
    row.forEach((value, place) => {
      if (isFilled(value)) cells.push({ label: labels[place] ?? "", value, column: LETTERS[place] });
    });
    const spilt = delimited && row.slice(labels.length).some(isFilled);
    const fault = spilt
      ? "it has more cells than the header; put quotes around a value with a separator in it"
      : undefined;
    written.push({ where: `${name ? `${name}, ` : ""}row ${at + 1}`, group: name, cells, labels, fault });
    checkLimit(written.length, ROW_LIMIT, "rows");
  }
  return written;
}

function isFilled(value: CellValue): boolean {
  return typeof value !== "string" || value.trim() !== "";
}

function columnLetter(at: number): string {
  return (at >= 26 ? columnLetter(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}

const LETTERS = Array.from({ length: COLUMN_LIMIT }, (_, at) => columnLetter(at));

/** A column's label, or a key of JSON, as a message names it. */
export function subjectOf({ label, column }: Cell): string {
  const words = shorten(tidy(label), 40);
  return column ? `column ${column}${words && ` (${words})`}` : words;
}
