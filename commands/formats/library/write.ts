import type { Entry } from "../../../engine/campaign/entries.js";
import { same, type Table } from "../../../engine/core/json.js";
import { refuse } from "../../../engine/core/refusal.js";
import { writeDelimited } from "../delimited.js";
import { compacted } from "../fields/field.js";
import { FILE_LIMIT, MEGABYTE, YAML_LIMIT } from "../limits.js";
import { headingOf, writeOurs } from "../ours.js";
import type { CellGrid, CellValue } from "../table.js";
import { encode } from "../text.js";
import { writeWorkbook } from "../workbook.js";
import { type EntryField, KINDS, kindPlural, layoutOf } from "./kinds.js";

export const FORMATS = ["json", "yaml", "csv", "tsv", "xlsx"] as const;

export interface LibraryExport {
  entries: Entry[];
  format: (typeof FORMATS)[number];
}

/** Refuses to write what could not be read back. */
export async function writeLibrary(wanted: LibraryExport): Promise<Uint8Array> {
  const bytes = await written(wanted);
  const limit = wanted.format === "yaml" ? YAML_LIMIT : FILE_LIMIT;
  if (bytes.length > limit)
    refuse(
      `That would make a file of over ${limit / MEGABYTE} MB, which no import takes. Use xlsx, or one kind at a time.`,
    );
  return bytes;
}

async function written({ entries, format }: LibraryExport): Promise<Uint8Array> {
  if (format === "csv" || format === "tsv") {
    return encode(await writeDelimited(rowsOf(entries), format === "csv" ? "," : "\t"));
  }
  if (format === "xlsx") {
    const sheets = KINDS.flatMap((kind): CellGrid[] => {
      const some = entries.filter((entry) => entry.kind === kind);
      return some.length > 0 ? [{ name: kindPlural(kind), rows: rowsOf(some) }] : [];
    });
    return writeWorkbook(sheets);
  }
  return writeOurs({ ...headingOf("library"), entries: entries.map(compactEntry) }, format);
}

/** An entry without the fields that are as they would be anyway. */
export function compactEntry(entry: Entry): Table<unknown> {
  return { kind: entry.kind, ...compacted(layoutOf(entry.kind).fields, entry) };
}

/** A column for every field of the kinds that are there. */
function rowsOf(entries: readonly Entry[]): CellValue[][] {
  const kinds = [...new Set(entries.map(({ kind }) => kind))];
  const keys = new Set(kinds.flatMap((kind) => layoutOf(kind).fields.map(({ key }) => key)));
  const columns = [...[...keys].filter((key) => key !== "text"), "text"];
  const rows = entries.map((entry) => {
    const cells = new Map(layoutOf(entry.kind).fields.map((field) => [field.key, cellOf(field, entry)]));
    return [entry.kind, ...columns.map((key) => cells.get(key) ?? "")];
  });
  return [["kind", ...columns], ...rows];
}

export function cellOf({ key, form, fallback }: EntryField, entry: Table<unknown>): CellValue {
  const value = entry[key];
  if (value === undefined || typeof value === "number") return value ?? "";
  // An empty cell would stand for the usual value, which need not be the empty list.
  return form.write(value) || (same(value, fallback) || typeof value === "string" ? "" : "()");
}
