import type { Table } from "../../core/json.js";
import { copy } from "../../core/json.js";
import { fold } from "../../core/names.js";
import type { Module } from "../modules/module.js";
import type { UnitPlan } from "./scenario.js";

export type Things = "forces" | "units" | "depots" | "walls" | "markers";

/** Some fields of a plan. One that is there as `undefined` is cleared. */
export type Patch = Table<unknown>;

/** A change that can be made to a scenario, and to a running battle alike. */
export type Edit =
  | { do: "add-units"; units: UnitPlan[] }
  /** It makes the thing, if there is none of that name. */
  | { do: "set"; things: Things; names: string[]; patch: Patch }
  | { do: "remove"; things: Things; names: string[] }
  | { do: "module"; module: Module }
  | { do: "rules"; patch: Patch };

/** Relations are set one at a time, so they are added to and not replaced. */
export function patched(plan: object, patch: Patch): Table<unknown> {
  const { relations } = plan as { relations?: Table<string> };
  const added = (patch.relations ?? {}) as Table<string>;
  const kept = Object.entries(relations ?? {}).filter(
    ([force]) => !Object.keys(added).some((name) => fold(name) === fold(force)),
  );
  return copy({
    ...plan,
    ...patch,
    ...(relations && { relations: { ...Object.fromEntries(kept), ...added } }),
  });
}
