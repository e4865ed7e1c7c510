import { type Entry, entrySchema } from "../../../engine/campaign/entries.js";
import { listed, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { emptyAccount } from "../account.js";
import { readDocument } from "../document.js";
import { isAdventure, readAdventure } from "../eamon/adventure.js";
import { isRemasteredCharacter } from "../eamon/remastered.js";
import { shown } from "../fields/form.js";
import { isBlank, labelKey } from "../fields/phrases.js";
import { checkLimit, counted, ROW_LIMIT } from "../limits.js";
import { isOurs } from "../ours.js";
import { type Cell, type CellGrid, rowsOf, type Written } from "../table.js";
import { entryOf, subjectOf, valuesIn } from "./entry.js";
import type { LibraryImport } from "./haul.js";
import { KINDS, kindPlural, layoutOf, SORTS, type Sort, sortOf } from "./kinds.js";
import { numberer } from "./names.js";
import { recordsIn } from "./written.js";

export interface LibraryFile {
  bytes: Uint8Array;
  /** The kind of the rows that state none. */
  kind?: string;
  /** The names of the shipped gear. */
  shippedGear?: string[];
}

const NO_HEADER =
  "No header row was found. A table needs a row of labels such as Name, HP, Armour, with a row for each entry " +
  "under it. /library template gives one to start from.";

/** The entries of a spreadsheet, of JSON or YAML, or of an Eamon Remastered adventure. */
export async function readLibrary({ bytes, kind, shippedGear = [] }: LibraryFile): Promise<LibraryImport> {
  const document = await readDocument(bytes, knows);
  if ("data" in document && isAdventure(document.data)) return readAdventure(document.data, shippedGear);
  const haul: LibraryImport = { ...emptyAccount(), found: [] };
  const left = new Map<string, number>();
  const leave = (what: string): void => void left.set(what, (left.get(what) ?? 0) + 1);
  if ("data" in document && !isOurs(document.data, "library") && isRemasteredCharacter(document.data)) {
    refuse("That file holds an Eamon character. Use /character import.");
  }
  const written = "data" in document ? recordsIn(document.data, knows, leave) : rowsIn(document.grids, leave);
  for (const one of withoutOtherKinds(written, kind, leave)) {
    try {
      haul.found.push({ entry: readEntry(one, kind, haul, leave), where: one.where });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      haul.skipped.push({ name: nameIn(one) || one.where, reason: `${one.where}: ${error.message}` });
    }
  }
  const number = numberer(haul.found.map(({ entry }) => entry));
  for (const { entry, where } of haul.found) {
    const name = number(entry);
    if (name !== entry.name)
      haul.changed.push(`${where}: ${entry.name} is there already, so this one is ${name}`);
    entry.name = name;
  }
  haul.left = [...left].map(([what, count]) => (count > 1 ? `${what}, ${counted(count, "time")}` : what));
  return haul;
}

function knows(label: string): boolean {
  return isKindLabel(label) || KINDS.some((kind) => layoutOf(kind).find(label));
}

function isKindLabel(label: string): boolean {
  return /^\s*(kind|entry[ _-]?(kind|type))\s*$/i.test(label);
}

/** A column Kind that never names a kind of entry means something else, such as light or heavy armour. */
function withoutOtherKinds(
  written: Written[],
  given: string | undefined,
  leave: (what: string) => void,
): Written[] {
  const isStated = ({ label, value }: Cell): boolean => isKindLabel(label) && !isBlank(value);
  const stating = written.filter(({ cells }) => cells.some(isStated));
  const ours = new Set(
    stating.flatMap(({ cells, group }) =>
      cells.some((cell) => isStated(cell) && typeof cell.value === "string" && sortOf(cell.value))
        ? [group]
        : [],
    ),
  );
  // In one record alone it may as well be a slip of the pen.
  if (stating.length === 1 && !given) return written;
  return written.map((one) => {
    const other = ours.has(one.group) ? undefined : one.cells.find(isStated);
    if (other) leave(`${subjectOf(other)}, which names no kind of entry`);
    return other ? { ...one, cells: one.cells.filter((cell) => cell !== other) } : one;
  });
}

function rowsIn(grids: readonly CellGrid[], leave: (what: string) => void): Written[] {
  const tables = grids.map((grid) => ({ name: tidy(grid.name ?? ""), rows: rowsOf(grid, knows), grid }));
  if (tables.every(({ rows }) => !rows)) refuse(NO_HEADER);
  for (const { name, rows, grid } of tables) {
    if (!rows && grid.rows.length > 0) leave(`the sheet ${shown(name)}, which has no header row`);
  }
  const written = tables.flatMap(({ rows = [] }) => rows);
  checkLimit(written.length, ROW_LIMIT, "rows");
  return written;
}

function nameIn({ cells }: Written): string {
  const value = cells.find(({ label }) => layoutOf("monster").find(label)?.key === "name")?.value;
  return typeof value === "object" ? "" : shorten(tidy(`${value ?? ""}`), 60);
}

function readEntry(
  written: Written,
  kind: string | undefined,
  haul: LibraryImport,
  leave: (what: string) => void,
): Entry {
  if (written.fault) refuse(written.fault);
  // What we wrote ourselves is taken to the letter.
  const exact =
    written.whole && "kind" in written.whole ? entrySchema.safeParse(written.whole).data : undefined;
  if (exact) return exact;
  const [sort, used] = sortIn(written, kind);
  const changed: string[] = [];
  const values = valuesIn(
    layoutOf(sort.kind),
    written.cells.filter((cell) => cell !== used),
    (must, taken) => changed.push(`${must}: taken as ${taken}`),
    (cell) => leave(`${cell.column ? "" : "the field "}${subjectOf(cell)} of ${kindPlural(sort.kind)}`),
  );
  if (!used && /^((grand |sub-?)?totals?|sum|average):?$/i.test(`${values.name}`))
    refuse("it is a row of totals");
  const entry = entryOf(sort, values);
  for (const change of changed) haul.changed.push(`${entry.name}, ${written.where}: ${change}`);
  return entry;
}

/** A record's kind, and the cell that told it. */
function sortIn(
  { cells, group, labels = cells.map(({ label }) => label) }: Written,
  given?: string,
): [Sort, Cell?] {
  const stated = cells.find(({ label, value }) => isKindLabel(label) && !isBlank(value));
  const sortAt = ({ value }: Cell): Sort | undefined =>
    typeof value === "string" ? sortOf(value) : undefined;
  if (stated) {
    const kinds = listed(
      SORTS.map(({ name }) => name),
      "or",
    );
    return [
      sortAt(stated) ?? refuse(`${subjectOf(stated)} must be ${kinds}, not ${shown(stated.value)}`),
      stated,
    ];
  }
  const asked = sortOf(given ?? "");
  if (asked) return [asked];
  // Hit points mean a monster, unless the record is said to be something else that has them.
  const isHp = (label: string): boolean => layoutOf("monster").find(label)?.key === "hp";
  const wounded = cells.some(({ label, value }) => isHp(label) && !isBlank(value));
  const plausible = (sort?: Sort): sort is Sort =>
    sort !== undefined && (!wounded || layoutOf(sort.kind).find("hp") !== undefined);
  const outer = sortOf(group ?? "");
  if (plausible(outer)) return [outer];
  const typed = cells.find((cell) => /^(type|category)$/.test(labelKey(cell.label)) && sortAt(cell));
  const inner = typed && sortAt(typed);
  if (plausible(inner)) return [inner, typed];
  if (labels.some(isHp)) return [{ name: "monster", kind: "monster" }];
  const fits = KINDS.map((kind) => ({
    kind,
    known: labels.filter(layoutOf(kind).find).length,
  }));
  const [best, next] = fits.sort((a, b) => b.known - a.known);
  if (best && best.known > (next?.known ?? 0)) return [{ name: best.kind, kind: best.kind }];
  return refuse(
    "it has no hit points, and nothing says what else it is. Add a column Kind, or give the option kind",
  );
}
