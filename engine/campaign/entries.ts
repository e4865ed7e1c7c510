import { z } from "zod";
import { moduleSchema, modulesNamedBy } from "../battle/modules/module.js";
import { spend } from "../core/budget.js";
import { fold, foldSigned } from "../core/names.js";
import { CURE_GROUPS, effectSchema } from "../effects/effect.js";
import { abilitySchema } from "../encounter/entries/ability.js";
import { attackTypeSchema } from "../encounter/entries/attack-type.js";
import { gearSchema } from "../encounter/entries/gear.js";
import { kitSchema } from "../encounter/entries/kit.js";
import { monsterSchema } from "../encounter/entries/monster.js";
import type { TriggerOutcome } from "../encounter/entries/trigger.js";
import { iconSchema, measureSchema, patternSchema, terrainSchema } from "../map/entries.js";

export const entrySchema = z.discriminatedUnion("kind", [
  monsterSchema,
  gearSchema,
  effectSchema,
  abilitySchema,
  attackTypeSchema,
  kitSchema,
  terrainSchema,
  patternSchema,
  measureSchema,
  iconSchema,
  ...moduleSchema.options,
]);

export type Entry = z.output<typeof entrySchema>;
export type Kind = Entry["kind"];
export type EntryOf<K extends Kind> = Extract<Entry, { kind: K }>;

export interface Reference {
  kind: Kind;
  name: string;
}

export function keyOf({ kind, name }: Reference): string {
  return `${kind}:${foldSigned(name)}`;
}

function named(kind: Kind, ...names: (string | undefined)[]): Reference[] {
  return names.filter((name) => name !== undefined).map((name) => ({ kind, name }));
}

/** The entries that the triggers of a monster, or of gear, name. */
export function namedByTriggers(
  triggers: readonly TriggerOutcome[] = [],
  bearer: Kind = "monster",
): Reference[] {
  return triggers.flatMap(({ become, summon, effect }) => [
    ...named(bearer, become),
    ...named("monster", summon),
    ...named("effect", effect),
  ]);
}

function resisted({ resists = [], weak = [] }: EntryOf<"monster" | "effect">): Reference[] {
  return named("attack-type", ...resists, ...weak);
}

/** The other entries that an entry names. */
export function referencesOf(entry: Entry): Reference[] {
  const references = namedBy(entry);
  spend(2 + 4 * references.length);
  return references;
}

function namedBy(entry: Entry): Reference[] {
  switch (entry.kind) {
    case "monster":
      return [
        ...entry.attacks.flatMap(({ type, effects }) => [
          ...named("attack-type", type),
          ...named("effect", ...effects),
        ]),
        ...named("ability", ...entry.abilities),
        ...named("effect", ...entry.effects),
        ...named(
          "effect",
          ...entry.immune.filter((name) => !CURE_GROUPS.some((group) => group === fold(name))),
        ),
        ...named("gear", ...entry.loot),
        ...resisted(entry),
        ...namedByTriggers(entry.triggers),
      ];
    case "gear":
      return [
        ...named("effect", ...entry.effects, ...entry.inflicts),
        ...named("ability", entry.ability),
        ...namedByTriggers(entry.triggers, "gear"),
      ];
    case "effect":
      return [...named("effect", ...entry.brings), ...resisted(entry)];
    case "ability":
      return [
        ...named("effect", ...entry.effects),
        ...named("attack-type", entry.blow?.type, entry.damageType),
      ];
    case "kit":
      return [
        ...named("gear", ...entry.gear.map(({ name }) => name)),
        ...named("ability", ...entry.abilities, ...(entry.gains ?? []).map(({ ability }) => ability)),
      ];
    case "pattern":
      return named("terrain", ...new Set(entry.rows.flat()));
    case "measure":
      return named("measure", entry.larger);
    case "terrain":
    case "icon":
    case "attack-type":
      return [];
    default:
      return modulesNamedBy(entry);
  }
}

/** The entries that these name, and that those name in turn, as far as `find` leads. */
export function reachable(
  from: readonly Entry[],
  find: (reference: Reference) => Entry | undefined,
): Entry[] {
  const seen = new Set<string>();
  const waiting = [...from];
  for (const entry of waiting) {
    for (const reference of referencesOf(entry)) {
      const key = keyOf(reference);
      if (seen.has(key)) continue;
      const named = find(reference);
      seen.add(key);
      if (named) waiting.push(named);
    }
  }
  return waiting.slice(from.length);
}
