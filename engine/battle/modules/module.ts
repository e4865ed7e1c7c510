import { z } from "zod";
import { fold } from "../../core/names.js";
import { attackSchema } from "./attack.js";
import { defenceSchema } from "./defence.js";
import { movementSchema } from "./movement.js";
import { strategySchema } from "./strategy.js";
import { tacticsSchema } from "./tactics.js";
import { type Traits, templateSchema } from "./template.js";
import { indirectWeaponSchema, weaponSchema } from "./weapon.js";

/** Each has a `kind` and a `name`, as the library's other entries do. */
export const moduleSchema = z.discriminatedUnion("kind", [
  movementSchema,
  defenceSchema,
  tacticsSchema,
  weaponSchema,
  indirectWeaponSchema,
  attackSchema,
  templateSchema,
  strategySchema,
]);

export type Module = z.output<typeof moduleSchema>;
export type ModuleKind = Module["kind"];
export type ModuleOf<K extends ModuleKind> = Extract<Module, { kind: K }>;

export interface ModuleName {
  kind: ModuleKind;
  name: string;
}

/** Where a battle finds the modules that its scenario does not bring. A campaign's library is one. */
export interface Shelf {
  find(kind: ModuleKind, name: string): Module | undefined;
  all(kind: "strategy"): Module[];
}

export function moduleKey({ kind, name }: ModuleName): string {
  return `${kind}:${fold(name)}`;
}

export function named(kind: ModuleKind, ...names: (string | undefined)[]): ModuleName[] {
  return names.flatMap((name) => (name === undefined ? [] : [{ kind, name }]));
}

export function modulesOfTraits({ movement, defence, tactics, attacks = [] }: Traits): ModuleName[] {
  return [
    ...named("movement", movement),
    ...named("defence", defence),
    ...named("tactics", tactics),
    ...named("attack", ...attacks),
  ];
}

/** The other modules that a module names. */
export function modulesNamedBy(module: Module): ModuleName[] {
  if (module.kind === "unit") return modulesOfTraits(module);
  if (module.kind !== "attack") return [];
  return [
    ...named("direct-weapon", module.weapon),
    ...named("indirect-weapon", module.indirectWeapon),
    ...named("attack", ...module.linked),
  ];
}
