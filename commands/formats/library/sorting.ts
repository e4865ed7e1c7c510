import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { shown } from "../fields/form.js";
import { isBlank, labelKey } from "../fields/phrases.js";
import type { Cell, Written } from "../table.js";
import { subjectOf } from "../table.js";
import { KINDS, layoutOf, SORTS, type Sort, sortOf } from "./kinds.js";

export function isKindLabel(label: string): boolean {
  return /^\s*(kind|entry[ _-]?(kind|type))\s*$/i.test(label);
}

function isStated({ label, value }: Cell): boolean {
  return isKindLabel(label) && !isBlank(value);
}

function sortAt({ value }: Cell): Sort | undefined {
  return typeof value === "string" ? sortOf(value) : undefined;
}

function isHp(label: string): boolean {
  return layoutOf("monster").find(label)?.key === "hp";
}

/** A column Kind that never names a kind of entry means something else, such as light or heavy armour. */
export function withoutOtherKinds(
  written: Written[],
  given: string | undefined,
  leave: (what: string) => void,
): Written[] {
  const stating = written.filter(({ cells }) => cells.some(isStated));
  // In one record alone it may as well be a slip of the pen.
  if (stating.length === 1 && !given) return written;
  const ours = new Set(
    stating
      .filter(({ cells }) => cells.some((cell) => isStated(cell) && sortAt(cell)))
      .map(({ group }) => group),
  );
  return written.map((one) => {
    const other = ours.has(one.group) ? undefined : one.cells.find(isStated);
    if (other) leave(`${subjectOf(other)}, which names no kind of entry`);
    return other ? { ...one, cells: one.cells.filter((cell) => cell !== other) } : one;
  });
}

/** The kind that a record, the GM or its sheet says that it is of, and the cell that told it. */
export function saidSort({ cells, group }: Written, given?: string): [Sort, Cell?] | undefined {
  const stated = cells.find(isStated);
  const sort = stated ? sortAt(stated) : sortOf(given ?? "");
  if (stated || sort) return sort && [sort, stated];
  // Hit points mean a monster, unless the record is said to be something else that has them.
  const wounded = cells.some(({ label, value }) => isHp(label) && !isBlank(value));
  const plausible = (one?: Sort): one is Sort =>
    one !== undefined && (!wounded || layoutOf(one.kind).find("hp") !== undefined);
  const outer = sortOf(group ?? "");
  if (plausible(outer)) return [outer];
  const typed = cells.find((cell) => /^(type|category)$/.test(labelKey(cell.label)) && sortAt(cell));
  const inner = typed && sortAt(typed);
  return plausible(inner) ? [inner, typed] : undefined;
}

export function refuseOtherKind({ cells }: Written): undefined {
  const stated = cells.find(isStated);
  const kinds = listed(
    SORTS.map(({ name }) => name),
    "or",
  );
  return stated && refuse(`${subjectOf(stated)} must be ${kinds}, not ${shown(stated.value)}`);
}

/** The kind whose fields a record's labels fit best. */
export function likeliestSort({ cells, labels = cells.map(({ label }) => label) }: Written): Sort {
  if (labels.some(isHp)) return { name: "monster", kind: "monster" };
  const fits = KINDS.map((kind) => ({ kind, known: labels.filter(layoutOf(kind).find).length }));
  const [best, next] = fits.sort((a, b) => b.known - a.known);
  if (best && best.known > (next?.known ?? 0)) return { name: best.kind, kind: best.kind };
  return refuse(
    "it has no hit points, and nothing says what else it is. Add a column Kind, or give the option kind",
  );
}
