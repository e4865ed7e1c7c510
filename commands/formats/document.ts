import { refuse } from "../../engine/core/refusal.js";
import { readData, readJson } from "./data.js";
import { readDelimited } from "./delimited.js";
import { refuseForeign } from "./foreign.js";
import type { CellGrid, Knows } from "./table.js";
import { decode, startsWith } from "./text.js";
import { readWorkbook } from "./workbook.js";

export type Document = { grids: CellGrid[] } | { data: unknown };

const FOREIGN = [
  ["\xd0\xcf\x11\xe0", "an old Excel file, or one with a password"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["\x1f\x8b", "compressed"],
] as const;

/** XLSX, CSV, TSV, JSON or YAML, told from the content. A table is known by the labels of its header. */
export async function readDocument(bytes: Uint8Array, knows: Knows): Promise<Document> {
  if (startsWith(bytes, "PK\x03\x04")) return { grids: await readWorkbook(bytes) };
  const foreign = FOREIGN.find(([signature]) => startsWith(bytes, signature));
  if (foreign) {
    refuseForeign(bytes);
    refuse(`That file is ${foreign[1]}. Send XLSX, CSV, TSV, JSON or YAML.`);
  }
  const text = decode(bytes);
  if (text.trim() === "") refuse("That file is empty.");
  const data = readJson(text);
  if (data !== undefined) return { data };
  const grid = await readDelimited(text, knows);
  if (grid) return { grids: [grid] };
  refuseForeign(bytes);
  // A table whose header was not understood is no YAML, and a YAML fault would only mislead.
  return /^[ \t]*([[{]|- |[^\s,;][^\n\r,;\t]*:(\s|$))/m.test(text)
    ? { data: await readData(text) }
    : { grids: [] };
}
