import { type Entry, entrySchema } from "../../../engine/campaign/entries.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { same, type Table } from "../../../engine/core/json.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { readField } from "../fields/field.js";
import { type Adjust, shown } from "../fields/form.js";
import { isBlank } from "../fields/phrases.js";
import type { Cell } from "../table.js";
import { subjectOf } from "../table.js";
import { inOurTerms } from "./habits.js";
import { type Layout, layoutOf, type Sort } from "./kinds.js";

/** Beside a column Name, one called Names, Title or Monster is something else. So it is with descriptions. */
function isOutranked(cell: Cell, key: string, cells: readonly Cell[], layout: Layout): boolean {
  if (key !== "name" && key !== "text") return false;
  const rivals = cells.filter(({ label, value }) => layout.find(label)?.key === key && value !== null);
  const chief = rivals.find(({ label }) => fold(label) === key) ?? (key === "text" ? rivals[0] : undefined);
  return chief !== undefined && fold(chief.label) !== fold(cell.label);
}

/** The values of some cells by field. `leave` hears of each cell that is no field of this kind. */
export function valuesIn(
  layout: Layout,
  cells: readonly Cell[],
  adjust: Adjust,
  leave: (cell: Cell) => void,
): Table<unknown> {
  const values: Table<unknown> = {};
  const sources = new Map<string, Cell>();
  for (const cell of cells) {
    const labelled = layout.find(cell.label);
    if (!labelled || isOutranked(cell, labelled.key, cells, layout)) {
      if (!isBlank(cell.value)) leave(cell);
      continue;
    }
    const prose = labelled.key === "name" || labelled.key === "text";
    if (prose ? cell.value === null : isBlank(cell.value)) continue;
    const subject = subjectOf(cell);
    const [key, given] = inOurTerms(layout.kind, labelled.key, cell, (taken) =>
      adjust(`${subject} is ${shown(cell.value)}`, taken),
    );
    const value = readField(
      (key === labelled.key ? labelled : (layout.find(key) ?? labelled)).form,
      given,
      subject,
      adjust,
    );
    const earlier = sources.get(key);
    if (earlier && !same(values[key], value)) {
      refuse(`${subjectOf(earlier)} and ${subject} both give the ${key}, and they differ`);
    }
    sources.set(key, cell);
    values[key] = value;
  }
  return values;
}

/** Values as an entry, checked as a whole. */
export function entryOf({ kind, types }: Sort, values: Table<unknown>): Entry {
  const missing = layoutOf(kind).fields.find(({ key, required }) => required && values[key] === undefined);
  if (missing) refuse(`it has no ${missing.key}`);
  const { data, error } = entrySchema.safeParse({ ...(types && { type: types[0] }), ...values, kind });
  return data ?? refuse(faultsOf(error).slice(0, 3).join("; "));
}
