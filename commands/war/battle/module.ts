import type { Module, ModuleKind } from "../../../engine/battle/modules/module.js";
import { findByName, fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { kindWords, layoutOf } from "../../formats/library/kinds.js";
import type { Look } from "../../frame/call.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { cardFrom } from "../../library/card.js";
import { completeFields } from "../../library/complete.js";
import { built } from "../../library/define.js";
import { choice, newName, text } from "../../options/basic.js";
import { suggestions } from "../../options/named.js";
import { editing } from "../access/editing.js";
import { STARTED } from "../access/examples.js";
import { MODULE_KINDS } from "../access/scenarios.js";
import { asUmpire, type Viewpoint } from "../access/viewpoint.js";

function kindAsked({ request }: Look): ModuleKind {
  return MODULE_KINDS.find((kind) => kind === request.options.kind) ?? "unit";
}

/** The battle's own copies, then the rest of the library's. */
export function modulesAt(
  { library }: Look,
  { battle }: Pick<Viewpoint, "battle">,
  kind: ModuleKind,
): Module[] {
  const own = Object.values(battle.modules).filter((module) => module.kind === kind);
  const names = new Set(own.map(({ name }) => fold(name)));
  return [...own, ...library.all(kind).filter(({ name }) => !names.has(fold(name)))];
}

const moduleName: OptionKind<string> = {
  ...newName,
  suggest: (typed, look) =>
    suggestions(typed, modulesAt(look, asUmpire(look, "edit modules"), kindAsked(look))),
};

export const module = editing({
  name: "battle module",
  summary: "Show or change a weapon, strategy or other module, in this battle or scenario alone",
  options: {
    kind: required(choice(MODULE_KINDS), "What it is"),
    name: required(moduleName, "A module, or a new name"),
    set: optional(
      { ...text(6000), suggest: (typed, look) => completeFields(layoutOf(kindAsked(look)), typed, look) },
      "Its fields, such as: morale 70, reckless",
    ),
    from: optional(moduleName, "A module to copy. Its own name brings in the library's"),
  },
  examples: [STARTED, "/battle module kind:strategy name:left hook set:merit 90"],
  change(bench, { kind, name, set, from }) {
    const { look } = bench;
    const [all, what] = [modulesAt(look, bench, kind), kindWords(kind)];
    const card = (one: Module): string => cardFrom(one, `as it is in ${bench.record.name}`);
    if (!set && !from) {
      const found = findByName(name, all, what);
      return { edits: [], told: () => card(found), data: { module: found } };
    }
    const known = all.find((one) => fold(one.name) === fold(name));
    const again = from && fold(from) === fold(name);
    const base = again
      ? (look.library.find(kind, name) ?? refuse(`The library has no ${what} called ${name}.`))
      : from
        ? findByName(from, all, what)
        : known;
    const made = built({ name: kind, kind }, known?.name ?? name, base, { more: set }) as Module;
    return { edits: [{ do: "module", module: made }], told: () => card(made), data: { module: made } };
  },
});
