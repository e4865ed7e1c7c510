import { z } from "zod";
import { kitOf, type Outfit } from "../../battle/kit.js";
import {
  type Module,
  type ModuleKind,
  type ModuleOf,
  moduleKey,
  moduleSchema,
  named,
} from "../../battle/modules/module.js";
import { defineModule } from "../../battle/setup/edit.js";
import { equip } from "../../battle/setup/muster.js";
import { admit, Faults, stock } from "../../battle/setup/references.js";
import type { Unit } from "../../battle/unit.js";
import { appraise } from "../../battle/values.js";
import { isObject, same, tableOf } from "../../core/json.js";
import { refuse } from "../../core/refusal.js";
import { read } from "../members.js";
import { Constant } from "../sandbox.js";
import type { Stage } from "../stage.js";

const MODULE_LIMIT = 5000;
/** What it costs, in steps, to fit one unit out again. */
const REFIT = 50;

type Frozen<Value> = Value extends object ? Constant<Value> : undefined;

export function constant<Value extends Module | undefined>(module: Value): Frozen<Value> {
  return (module && new Constant(module)) as Frozen<Value>;
}

/** A module that a script means, by its name or by handing it back. */
export function moduleIn<Kind extends ModuleKind>(stage: Stage, kind: Kind, given: unknown): ModuleOf<Kind> {
  const name = read(z.string(), isObject(given) ? given.name : given, `The ${kind} module's name`);
  const module =
    stage.module(kind, name) ??
    refuse(`There is no ${kind} module called “${name}”. Make it with battle.define.`);
  check(stage, module);
  return module as ModuleOf<Kind>;
}

/** Tries a module against a battle that has no others, and finds them where the script would. */
function check(stage: Stage, module: Module): void {
  if (stage.battle.modules[moduleKey(module)] === module) return;
  const faults = new Faults();
  admit(
    { ...stage.battle, modules: tableOf() },
    { find: (kind, name) => stage.module(kind, name), all: () => [] },
    module,
    faults,
  );
  faults.refuse(`${module.name} cannot be used:`);
}

export function define(stage: Stage, given: unknown): undefined {
  const { battle, defined, shelf } = stage;
  const module = read(moduleSchema, given, "The module");
  const key = moduleKey(module);
  if (same(defined.get(key) ?? battle.modules[key], module)) return;
  const count = Object.keys(battle.modules).length + defined.size + stage.visit.writes.length;
  if (count >= MODULE_LIMIT) refuse(`A battle holds at most ${MODULE_LIMIT} modules.`);
  check(stage, module);
  stage.charge(count + (key in battle.modules ? Math.min(battle.units.length * REFIT, 100_000) : 0));
  stage.deed(module, "define", [], () => {
    defined.set(key, module);
    // Only a module that replaces another can be in use already.
    stage.afterSecond(() =>
      key in battle.modules
        ? defineModule(battle, shelf, module)
        : admit(battle, shelf, module, new Faults()),
    );
  });
}

export function refit(stage: Stage, unit: Unit, changes: Outfit): void {
  const { battle, shelf } = stage;
  stage.afterSecond(() => {
    const { movement, defence, tactics, attacks = [] } = changes;
    const wanted = [
      ...named("movement", movement),
      ...named("defence", defence),
      ...named("tactics", tactics),
      ...named("attack", ...attacks),
    ];
    stock(battle, shelf, wanted, unit.name, new Faults());
    const kit = kitOf(battle, { ...unit.kit.outfit, ...changes });
    if (kit !== unit.kit) equip(unit, kit);
    appraise(unit);
  });
}
