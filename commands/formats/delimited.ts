import { refuse } from "../../engine/core/refusal.js";
import { checkLimit, ROW_LIMIT, VALUE_LIMIT } from "./limits.js";
import { type CellGrid, type CellValue, HEADER_ROWS, headerOf, type Knows } from "./table.js";

const USUAL = [",", ";", "\t", "|"];
const RARE = [":", "^", "~", " "];
const PREVIEW = 64 * 1024;

/** Where a spreadsheet could see a formula begin: at a cell's start, or after the semicolon of some locales. */
const FORMULA = /(^|; ?)(?='*[=+\-@＝＋－＠])/g;
const DEFUSED = /(^|; ?)'(?='*[=+\-@＝＋－＠])/g;

/** The text as a table, under whichever separator gives it the best header; nothing if none gives it one. */
export async function readDelimited(given: string, knows: Knows): Promise<CellGrid | undefined> {
  const { default: Papa } = await import("papaparse");
  const text = given.replace(/\r\n?/g, "\n");
  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  const parse = (part: string, delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse(hugQuotes(part, delimiter), { delimiter, newline: "\n", preview });

  let best: { delimiter: string; known: number } | undefined;
  for (const delimiter of [...(stated ?? ""), ...USUAL, ...RARE]) {
    const rows = parse(text.slice(0, PREVIEW), delimiter, HEADER_ROWS).data;
    const header = headerOf(rows, knows);
    if (!header || header.known <= (best?.known ?? 0)) continue;
    const labels = rows[header.at] ?? [];
    const line = labels.join(delimiter);
    const yaml = /^\s*(- |[[{]|[\w"]+: )/.test(line);
    const prose = RARE.includes(delimiter) && (header.known * 2 <= labels.length || /^[\s#]/.test(line));
    // "Name, Damage Type" falls into more words than columns.
    const within = RARE.includes(delimiter) && best !== undefined && line.includes(best.delimiter);
    if (!yaml && !prose && !within) best = { delimiter, known: header.known };
  }
  if (!best) return undefined;

  checkLimit(occurrences(text, best.delimiter), VALUE_LIMIT, "cells");
  // Spreadsheets save empty rows too, so the limit proper is on those that hold something.
  checkLimit(occurrences(text, "\n") / 25, ROW_LIMIT, "rows");
  const { data, errors } = parse(text, best.delimiter, 0);
  const [fault] = errors;
  if (fault) {
    refuse(
      `Row ${(fault.row ?? 0) + 1} has a quote that is not closed where its cell ends. Inside quotes, write "" for one.`,
    );
  }
  const plain = (cell: string): string => (cell.includes("'") ? cell.replace(DEFUSED, "$1") : cell);
  return { rows: data.map((row) => row.map(plain)), delimited: true };
}

function occurrences(text: string, letter: string): number {
  let count = 0;
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) count++;
  return count;
}

/** People type a space after the separator, which would make a quote part of the cell. */
function hugQuotes(text: string, delimiter: string): string {
  if (!USUAL.includes(delimiter) || !text.includes(' "')) return text;
  return text.replace(new RegExp(`(^|[${delimiter}]) *((?:"[^"]*"){1,1000})`, "gm"), "$1$2");
}

/** With a byte-order mark, without which Excel garbles accents. No cell can run as a formula. */
export async function writeDelimited(rows: CellValue[][], delimiter: "," | "\t"): Promise<string> {
  const { default: Papa } = await import("papaparse");
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(FORMULA, "$1'") : cell)),
  );
  return `\ufeff${Papa.unparse(safe, { delimiter })}\r\n`;
}
