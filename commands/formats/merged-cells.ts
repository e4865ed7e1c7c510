import { checkLimit, VALUE_LIMIT } from "./limits.js";
import type { CellGrid } from "./table.js";

/** A to 0, AA to 26. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** The part of each sheet of a workbook, in the sheets' order. `textOf` reads a part by its name. */
export function sheetParts(textOf: (part: string) => string): string[] {
  const attribute = (tag: string, name: string): string | undefined =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];
  const links = textOf("xl/_rels/workbook.xml.rels").match(/<(?:\w+:)?Relationship\s[^<>]*/g) ?? [];
  const targets = new Map(links.map((link) => [attribute(link, "Id"), attribute(link, "Target") ?? ""]));
  return (textOf("xl/workbook.xml").match(/<(?:\w+:)?sheet\s[^<>]*/g) ?? []).map((sheet) => {
    const target = targets.get(attribute(sheet, "\\w+:id")) ?? "";
    return target.startsWith("/") ? target.slice(1) : `xl/${target}`;
  });
}

/**
 * A merged cell holds its value only at its top left. It is given to each row of the merge; and a number to each
 * column too, since words that run across columns are a heading.
 */
export function fillMerges({ rows }: CellGrid, xml: string): void {
  let filled = 0;
  for (const [, a = "", top, b = "", bottom] of xml.matchAll(
    /<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)/g,
  )) {
    const left = columnNumber(a);
    const value = rows[Number(top) - 1]?.[left] ?? "";
    const end = typeof value === "number" ? columnNumber(b) + 1 : left + 1;
    for (const row of value === "" ? [] : rows.slice(Number(top) - 1, Number(bottom))) {
      row.fill(value, left, end);
      filled += Math.max(1, Math.min(end, row.length) - left);
      checkLimit(filled, VALUE_LIMIT, "merged cells");
    }
  }
}
