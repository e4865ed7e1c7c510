import { Refusal, refuse } from "../../engine/core/refusal.js";
import { refuseForeign } from "./foreign.js";
import { COLUMN_LIMIT, checkLimit, MEGABYTE, ROW_LIMIT, UNPACKED_LIMIT, VALUE_LIMIT } from "./limits.js";
import { columnNumber, fillMerges, sheetParts } from "./merged-cells.js";
import type { CellGrid, CellValue } from "./table.js";
import { decode, encode } from "./text.js";

const PART_LIMIT = 1000;
/** Excel's own last row. */
const LAST_ROW = 1_048_576;

/** Every sheet of an XLSX file. */
export async function readWorkbook(bytes: Uint8Array): Promise<CellGrid[]> {
  const [{ unzipSync, zipSync }, { default: readSheets }] = await Promise.all([
    import("fflate"),
    import("read-excel-file/universal"),
  ]);
  try {
    let [unpacked, count] = [0, 0];
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        checkLimit(++count, PART_LIMIT, "parts");
        if (!/\.(xml|rels)$/.test(name)) return false;
        unpacked += Math.max(size, originalSize);
        checkLimit(unpacked / MEGABYTE, UNPACKED_LIMIT / MEGABYTE, "MB when unpacked");
        return true;
      },
    });
    if (!parts["xl/workbook.xml"]) {
      refuseForeign(bytes);
      refuse("That archive is not an XLSX workbook. Save it as XLSX or CSV.");
    }
    const percentages = percentStyles(decode(parts["xl/styles.xml"] ?? new Uint8Array()));
    let cells = 0;
    for (const [name, part] of Object.entries(parts)) {
      const xml = decode(part);
      if (!xml.includes("sheetData")) continue;
      cells += extentOf(xml);
      checkLimit(cells, VALUE_LIMIT, "cells");
      parts[name] = encode(asShown(xml, percentages));
    }
    // The reader has no limits of its own, so it is given only what was measured here.
    const sheets = await readSheets(zipSync(parts, { level: 0 }));
    const textOf = (part = ""): string => decode(parts[part] ?? new Uint8Array());
    const names = sheetParts(textOf);
    return sheets.map(({ sheet, data }, at) => {
      const grid = { name: sheet, rows: data.map((row) => row.map(valueIn)) };
      fillMerges(grid, textOf(names[at]));
      return grid;
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("That workbook is damaged or cut short. Save it again, as XLSX or CSV.");
  }
}

/** A spreadsheet keeps a time as a date soon after its first day, which is in 1899 or 1904. */
const FIRST_DAYS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const LONGEST_TIME = 31 * 86_400;

function valueIn(cell: unknown): CellValue {
  if (!(cell instanceof Date)) return (cell ?? "") as CellValue;
  const seconds = FIRST_DAYS.map((day) => Math.round((cell.getTime() - day) / 1000)).find(
    (since) => since >= 0 && since < LONGEST_TIME,
  );
  if (seconds === undefined) return `the date ${cell.toJSON()?.slice(0, 10)}`;
  return `${Math.floor(seconds / 3600)}${new Date(seconds * 1000).toJSON().slice(13, 19)}`;
}

/** The cells in the rectangle that the reader will fill, however few of them the file holds. */
function extentOf(xml: string): number {
  let [rows, columns, last] = [0, 0, 0];
  for (const [, letters = "", digits, end] of xml.matchAll(
    /\sr\s*=\s*["']([A-Z]*)([^"']*)["'][^<>]{0,200}?(\/?)>/g,
  )) {
    if (!/^\d+$/.test(digits ?? "")) throw new Error("A cell has no address.");
    last = Math.max(last, Number(digits));
    if (end || !letters) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters) + 1);
  }
  checkLimit(last > LAST_ROW ? last : 0, ROW_LIMIT, "rows");
  checkLimit(columns, COLUMN_LIMIT, "columns");
  return Math.max(last, rows * columns);
}

/** The numbers of the cell styles that show a number as a percentage. */
function percentStyles(xml: string): Set<string> {
  const formatOf = (tag: string): string => /numFmtId="(\d+)"/.exec(tag)?.[1] ?? "0";
  const custom = (xml.match(/<(?:\w+:)?numFmt [^<>]*/g) ?? []).filter((tag) =>
    tag.replace(/&quot;.*?&quot;|\\./g, "").includes("%"),
  );
  const formats = new Set(["9", "10", ...custom.map(formatOf)]);
  const styles = xml.split(/<\/?(?:\w+:)?cellXfs/)[1]?.match(/<(?:\w+:)?xf\b[^<>]*/g) ?? [];
  return new Set(styles.flatMap((tag, at) => (formats.has(formatOf(tag)) ? `${at}` : [])));
}

const CELL = /<((?:\w+:)?c) ([^<>]*)>((?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>)([^<]*)/g;

/** The reader gives 30% as 0.3 and `#REF!` as an empty cell, so both become the text that the user sees. */
function asShown(xml: string, percentages: Set<string>): string {
  if (percentages.size === 0 && !xml.includes('t="e"')) return xml;
  return xml.replace(CELL, (cell, tag: string, attributes: string, before: string, value: string) => {
    const type = /\bt="(\w+)"/.exec(attributes)?.[1] ?? "n";
    const percentage =
      type === "n" && value !== "" && percentages.has(/\bs="(\d+)"/.exec(attributes)?.[1] ?? "0");
    if (type !== "e" && !percentage) return cell;
    const shown = percentage ? `${Number((Number(value) * 100).toPrecision(12))}%` : value;
    return `<${tag} ${attributes.replace(/\bt="\w+"/, "")} t="str">${before}${shown}`;
  });
}

/** Text is written as text, which no spreadsheet runs. The first row of each sheet is its header. */
export async function writeWorkbook(grids: readonly CellGrid[]): Promise<Uint8Array> {
  const { default: writeSheets } = await import("write-excel-file/universal");
  const sheets = grids.map(({ name, rows: [labels = [], ...rows] }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: labels.map((_, at) => {
      const longest = [labels, ...rows].reduce((most, row) => Math.max(most, `${row[at] ?? ""}`.length), 0);
      return { width: Math.min(longest + 3, 50) };
    }),
    data: [
      labels.map((label) => ({ value: `${label}`, fontWeight: "bold" as const })),
      ...rows.map((row) => row.map((value) => (value === "" ? null : value))),
    ],
  }));
  return new Uint8Array(await (await writeSheets(sheets).toBlob()).arrayBuffer());
}
