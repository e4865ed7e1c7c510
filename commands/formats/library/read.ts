import { type Entry, entrySchema } from "../../../engine/campaign/entries.js";
import { shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { counted } from "../../wording/phrases.js";
import { emptyAccount } from "../account.js";
import { convertGear } from "../d20/gear.js";
import { convertMonster } from "../d20/monster.js";
import { figureIn, StatBlock, statCalled, wordsIn } from "../d20/stat-block.js";
import type { Convertible, GameSystem } from "../d20/system.js";
import { convertibles, looksLikeD20 } from "../d20/system.js";
import { readDocument } from "../document.js";
import { isAdventure, readAdventure } from "../eamon/adventure.js";
import { isRemasteredCharacter } from "../eamon/remastered.js";
import { shown } from "../fields/form.js";
import { checkLimit, ROW_LIMIT } from "../limits.js";
import { isOurs } from "../ours.js";
import { type Cell, type CellGrid, rowsOf, subjectOf, type Written } from "../table.js";
import { entryOf, valuesIn } from "./entry.js";
import type { LibraryImport } from "./haul.js";
import { KINDS, kindPlural, layoutOf } from "./kinds.js";
import { numberer } from "./names.js";
import { remarkOnScale } from "./scale.js";
import { isKindLabel, likeliestSort, refuseOtherKind, saidSort, withoutOtherKinds } from "./sorting.js";
import { weaponTypeOf } from "./weapon-type.js";
import { recordsIn } from "./written.js";

export interface LibraryFile {
  bytes: Uint8Array;
  /** The kind of the rows that state none. */
  kind?: string;
  /** Whose figures it holds, if that is not to be told from them. */
  system?: GameSystem;
  /** The names of the shipped gear. */
  shippedGear?: string[];
}

const NO_HEADER =
  "No header row was found. A table needs a row of labels such as Name, HP, Armour, with a row for each entry " +
  "under it. /library template gives one to start from.";

/** The entries of a spreadsheet, of JSON or YAML, or of an Eamon Remastered adventure. */
export async function readLibrary({
  bytes,
  kind,
  system,
  shippedGear = [],
}: LibraryFile): Promise<LibraryImport> {
  const document = await readDocument(bytes, knows);
  if ("data" in document && isAdventure(document.data)) return readAdventure(document.data, shippedGear);
  const haul: LibraryImport = { ...emptyAccount(), found: [] };
  const left = new Map<string, number>();
  const leave = (what: string): void => void left.set(what, (left.get(what) ?? 0) + 1);
  if ("data" in document && !isOurs(document.data, "library") && isRemasteredCharacter(document.data)) {
    refuse("That file holds an Eamon character. Use /character import.");
  }
  const written = "data" in document ? recordsIn(document.data, knows, leave) : rowsIn(document.grids, leave);
  const records = withoutOtherKinds(written, kind, leave);
  const foreigners = convertibles(
    records.filter((one) => !exactEntry(one)),
    (one) => saidSort(one, kind)?.[0].kind,
    system,
  );
  for (const one of records) {
    try {
      if (one.fault) refuse(one.fault);
      const foreign = foreigners.get(one);
      const entry = exactEntry(one) ?? readEntry(one, kind, foreign, haul, leave);
      haul.found.push({ entry, where: one.where, foreign: foreign !== undefined });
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
  haul.remarks = haul.found.flatMap(({ entry }) => remarkOnScale(entry) ?? []);
  const dicey = records.find((one) => !foreigners.has(one) && system !== "ace" && looksLikeD20(one));
  if (dicey)
    haul.remarks.push(
      `${dicey.where}: dice for damage beside a small attack bonus look like a d20 game's scale`,
    );
  haul.left = [...left].map(([what, count]) => (count > 1 ? `${what}, ${counted(count, "time")}` : what));
  return haul;
}

function knows(label: string): boolean {
  return (
    isKindLabel(label) || statCalled(label) !== undefined || KINDS.some((kind) => layoutOf(kind).find(label))
  );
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

/** What we wrote ourselves is taken to the letter. */
function exactEntry({ whole }: Written): Entry | undefined {
  if (!whole || !("kind" in whole)) return undefined;
  if (!EXACT.has(whole)) EXACT.set(whole, entrySchema.safeParse(whole).data);
  return EXACT.get(whole);
}

const EXACT = new WeakMap<object, Entry | undefined>();

/** Of a d20 game's record, these are read as ours are. */
const SHARED = ["name", "text", "side", "gold"];

function readEntry(
  written: Written,
  kind: string | undefined,
  foreign: Convertible | undefined,
  haul: LibraryImport,
  leave: (what: string) => void,
): Entry {
  const said = saidSort(written, kind) ?? refuseOtherKind(written);
  const [sort, used] = said ?? [
    foreign ? { name: foreign.kind, kind: foreign.kind } : likeliestSort(written),
  ];
  const layout = layoutOf(sort.kind);
  const changed: string[] = [];
  const leaveCell = (cell: Cell): void =>
    leave(`${cell.column ? "" : "the field "}${subjectOf(cell)} of ${kindPlural(sort.kind)}`);
  const cells = written.cells.filter((cell) => cell !== used);
  const isShared = ({ label }: Cell): boolean => !foreign || SHARED.includes(layout.find(label)?.key ?? "");
  const values = valuesIn(
    layout,
    cells.filter(isShared),
    (must, taken) => changed.push(`${must}: taken as ${taken}`),
    leaveCell,
  );
  if (!used && /^((grand |sub-?)?totals?|sum|average):?$/i.test(`${values.name}`))
    refuse("it is a row of totals");
  const name = `${values.name ?? refuse("it has no name")}`;
  const converted =
    foreign &&
    (foreign.kind === "monster"
      ? convertMonster(foreign.block, foreign.direction)
      : convertGear(foreign.block, name, sort.name, foreign.direction));
  const armed = sort.name === "weapon" || (sort.name === "gear" && values.damage !== undefined);
  if (!foreign && armed && values.type === undefined) {
    const block = new StatBlock(cells);
    const { type, why } = weaponTypeOf({
      name,
      damage: block.words("damageType"),
      range: figureIn(block.value("range")),
    });
    values.type = type;
    changed.push(`it has no type: taken as ${type}, ${why}`);
  }
  const entry = entryOf(sort, { ...converted?.values, ...values });
  for (const cell of foreign ? cells : [])
    if (!isShared(cell) && !foreign?.block.used.has(cell) && wordsIn(cell.value) !== "") leaveCell(cell);
  if (converted) haul.converted.push(`${name}: ${converted.told}`);
  for (const change of changed) haul.changed.push(`${name}, ${written.where}: ${change}`);
  return entry;
}
