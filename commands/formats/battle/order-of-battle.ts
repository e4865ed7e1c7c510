import { UNIT_LIMIT, type UnitPlan, unitSchema } from "../../../engine/battle/setup/scenario.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { same, type Table } from "../../../engine/core/json.js";
import { tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { writeDelimited } from "../delimited.js";
import { readDocument } from "../document.js";
import { refuseWhole } from "../fields/faults.js";
import { compacted } from "../fields/field.js";
import { shown } from "../fields/form.js";
import { valuesIn } from "../library/entry.js";
import type { Layout } from "../library/kinds.js";
import { cellOf, type FORMATS } from "../library/write.js";
import { checkLimit } from "../limits.js";
import { headingOf, isOurs, writeOurs } from "../ours.js";
import { type Cell, rowsOf, subjectOf, type Written } from "../table.js";
import { encode } from "../text.js";
import { writeWorkbook } from "../workbook.js";
import { unitLayout } from "./layout.js";

export interface OrderOfBattle {
  units: UnitPlan[];
  /** Columns, keys and rows that mean nothing here. */
  left: string[];
}

/** Units name each other, so a file with one faulty row is refused whole. `force` is that of rows with none. */
export async function readOrderOfBattle({
  bytes,
  force,
}: {
  bytes: Uint8Array;
  force?: string;
}): Promise<OrderOfBattle> {
  const layout = unitLayout();
  const knows = (label: string): boolean => layout.find(label) !== undefined;
  const document = await readDocument(bytes, knows);
  const written =
    "data" in document
      ? recordsIn(document.data)
      : document.grids.flatMap((grid) => rowsOf(grid, knows) ?? []);
  if (written.length === 0)
    refuse(
      "No units were found. A table needs a row of labels such as Name, Force, Template, At, with a row for each unit under it.",
    );
  checkLimit(written.length, UNIT_LIMIT, "units");
  const [units, faults, left] = [[] as UnitPlan[], [] as string[], new Set<string>()];
  for (const { where, cells, fault } of written) {
    try {
      if (isTotal(cells)) {
        left.add(`${where} (a total)`);
        continue;
      }
      if (fault) refuse(fault);
      const odd = cells.find((cell) => isOddGrade(layout, cell));
      if (odd) left.add(`${subjectOf(odd)} ${shown(odd.value)}, which is no grade of ours`);
      const { x, y, ...values } = valuesIn(
        layout,
        cells.filter((cell) => cell !== odd),
        refuse,
        (cell) => left.add(subjectOf(cell)),
      );
      if (values.at !== undefined && (x ?? y) !== undefined) refuse("it has both a place, and x or y");
      values.at ??=
        x === undefined || y === undefined ? refuse("it has no place: give at, or x and y") : [x, y];
      const { data, error } = unitSchema.safeParse({
        force,
        ...values,
        name: values.name ?? refuse("it has no name"),
      });
      units.push(data ?? refuse(faultsOf(error).slice(0, 3).join("; ")));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(`${where}: ${error.message}`);
    }
  }
  return faults.length > 0 ? refuseWhole("That order of battle", faults) : { units, left: [...left] };
}

/** Clubs grade their troops in many ways, and a file with such a column has always been taken. */
function isOddGrade(layout: Layout, cell: Cell): boolean {
  if (layout.find(cell.label)?.key !== "grade") return false;
  try {
    valuesIn(layout, [cell], refuse, () => {});
    return false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return true;
  }
}

/** A row that sums the others up: it is called so, and holds nothing but figures. */
function isTotal([first, ...rest]: readonly Cell[]): boolean {
  return (
    /^(grand |sub-? ?)?totals?:?$/i.test(`${first?.value}`.trim()) &&
    rest.every(({ value }) => !/\p{L}/u.test(`${value}`))
  );
}

function recordsIn(data: unknown): Written[] {
  isOurs(data, "units");
  const list = isRecord(data)
    ? (Object.entries(data).find(([key]) => /^units$/i.test(key))?.[1] ?? [data])
    : data;
  return (Array.isArray(list) ? list : []).map((one, at) => ({
    where: `unit ${at + 1}`,
    cells: isRecord(one) ? Object.entries(one).map(([label, value]) => ({ label: tidy(label), value })) : [],
    fault: isRecord(one) ? undefined : "it is not a record of fields",
  }));
}

export interface UnitsExport {
  units: UnitPlan[];
  format: (typeof FORMATS)[number];
}

export async function writeOrderOfBattle({ units, format }: UnitsExport): Promise<Uint8Array> {
  const { fields } = unitLayout();
  if (format === "json" || format === "yaml")
    return writeOurs({ ...headingOf("units"), units: units.map((unit) => compacted(fields, unit)) }, format);
  const used = fields.filter(({ key, fallback }) =>
    units.some((unit: Table<unknown>) => !same(unit[key], fallback)),
  );
  const rows = [used.map(({ key }) => key), ...units.map((unit) => used.map((field) => cellOf(field, unit)))];
  if (format === "xlsx") return writeWorkbook([{ name: "units", rows }]);
  return encode(await writeDelimited(rows, format === "csv" ? "," : "\t"));
}
