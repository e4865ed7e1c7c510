import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import type { Battle } from "../battle.js";
import { moduleOf } from "../kit.js";
import { WEAPON_TYPES } from "../modules/defence.js";
import { type Module, type ModuleName, moduleKey, modulesNamedBy, type Shelf } from "../modules/module.js";

const FAULTS_LISTED = 200;

/** Gathers all that is wrong with a scenario or a change, so that it can be refused whole. */
export class Faults {
  readonly #lines = new Set<string>();

  add(where: string, what: string): undefined {
    this.#lines.add(`${where}: ${what}.`);
  }

  get count(): number {
    return this.#lines.size;
  }

  /** The things by folded name. Two of one name are a fault. */
  index<T>(things: readonly T[], nameOf: (thing: T) => string, what: string): Map<string, T> {
    const byName = new Map<string, T>();
    for (const thing of things) {
      const key = fold(nameOf(thing));
      if (byName.has(key)) this.add(nameOf(thing), `there is already a ${what} of that name`);
      else byName.set(key, thing);
    }
    return byName;
  }

  refuse(heading: string): void {
    const lines = [...this.#lines];
    const more = lines.length > FAULTS_LISTED ? [`…and ${lines.length - FAULTS_LISTED} more.`] : [];
    if (lines.length > 0)
      refuse([heading, ...lines.slice(0, FAULTS_LISTED).map((line) => `- ${line}`), ...more].join("\n"));
  }
}

/** Copies into the battle the modules that are named, with all that they name, and returns whether all is well. */
export function stock(
  battle: Battle,
  shelf: Shelf,
  names: readonly ModuleName[],
  user: string,
  faults: Faults,
): boolean {
  let sound = true;
  for (const { kind, name } of names) {
    const key = moduleKey({ kind, name });
    if (battle.modules[key]) continue;
    const module = shelf.find(kind, name);
    if (!module) faults.add(user, `there is no ${kind} module called “${name}”`);
    sound = module !== undefined && admit(battle, shelf, module, faults) && sound;
  }
  return sound;
}

/** Takes in a module, in place of any of its name. */
export function admit(battle: Battle, shelf: Shelf, module: Module, faults: Faults): boolean {
  const before = faults.count;
  const user = `The ${module.kind} ${module.name}`;
  battle.modules[moduleKey(module)] = module;
  const sound = stock(battle, shelf, modulesNamedBy(module), user, faults);
  const types = [...WEAPON_TYPES, ...battle.rules.weaponTypes].map(fold);
  const named =
    module.kind === "direct-weapon"
      ? [module.type]
      : module.kind === "defence"
        ? Object.keys(module.against)
        : [];
  for (const type of named) {
    if (!types.includes(fold(type)))
      faults.add(user, `“${type}” is neither a standard weapon type nor one of the scenario's weaponTypes`);
  }
  if (module.kind === "attack" && module.indirectWeapon === undefined) {
    const weapon = moduleOf(battle, "direct-weapon", module.weapon);
    const needsArea =
      (module.smoke ?? weapon?.smoke) ||
      (module.standing ?? weapon?.standing) ||
      (module.targets ?? weapon?.targets)?.includes("nothing");
    if (needsArea)
      faults.add(
        user,
        "smoke, a standing attack and an attack with no target need an indirect weapon, for their area",
      );
  }
  return sound && faults.count === before;
}
