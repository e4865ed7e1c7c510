import type { Module } from "../../../engine/battle/modules/module.js";
import type { UnitPlan } from "../../../engine/battle/setup/scenario.js";
import type { Table } from "../../../engine/core/json.js";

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

/** The options that were given, as a patch. `none` clears a text. */
export function patchOf(options: Table<unknown>): Patch {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [
      key,
      typeof value === "string" && /^(none|-)$/i.test(value) ? undefined : value,
    ]),
  );
}
