import type { AdventureTrigger, Thing } from "../../../engine/adventure/adventure.js";
import type { Amount } from "../../../engine/core/amount.js";
import { fold, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import type { Remastered } from "../eamon/remastered.js";
import { ARTIFACT } from "../eamon/remastered.js";
import { within } from "../limits.js";
import type { EamonRecords } from "./eamon-records.js";

export const thingId = (artifact: number): string => `a${artifact}`;
export const foeId = (monster: number): string => `m${monster}`;

/** What an artifact's conversion needs to know of the others. */
export interface Surroundings {
  records: EamonRecords;
  /** The name in the library of each weapon, armour and shield. */
  gear: Map<number, string>;
  /** The monsters that were converted. */
  cast: Set<number>;
  /** Those of them that start in no room, which an artifact may bring in. */
  offstage: Set<number>;
}

export function aliasesOf(old: Remastered): string[] {
  // A secret door is named for what hides it, as in "book (a secret door)".
  const words = [...(old.text("synonyms") ?? "").split(","), /^(.+?) \(/.exec(old.name ?? "")?.[1] ?? ""];
  return words
    .map((word) => shorten(tidy(word), NAME_LIMIT))
    .filter(fold)
    .slice(0, 10);
}

/** An artifact as a thing, without what lies in it. */
export function thingOf(id: number, old: Remastered, around: Surroundings): Thing {
  const [weight, value, guard] = [
    old.number("weight") ?? 0,
    old.number("value") ?? 0,
    old.number("guard_id") ?? 0,
  ];
  const [aliases, gear, type] = [aliasesOf(old), around.gear.get(id), old.number("type")];
  const use = useOf(id, old, around);
  const fixed = type === ARTIFACT.bound || (type !== ARTIFACT.disguised && (weight === -999 || weight > 900));
  const embedded = old.flag("embedded");
  const inert = fixed && Object.values(use).every((field) => field === undefined);
  const worth = value >= 1 && !fixed && !gear && type !== ARTIFACT.disguised;
  return {
    id: thingId(id),
    name: old.name ?? `artifact ${id}`,
    text: around.records.description(old, `artifact ${id}`),
    ...(aliases.length > 0 && { aliases }),
    // What the prose only mentions, and is of use, can be searched for as well as named.
    ...(embedded && (inert ? { scenery: true } : { hidden: true })),
    ...(fixed && { fixed }),
    ...(around.cast.has(guard) && { guard: foeId(guard) }),
    ...(worth && { [type === ARTIFACT.gold ? "gold" : "value"]: within(value, 1, 1_000_000) }),
    gear,
    ...use,
  };
}

function useOf(id: number, old: Remastered, around: Surroundings): Partial<Thing> {
  const [{ records }, where, quantity] = [around, `artifact ${id}`, old.number("quantity") ?? 0];
  const told = records.effects(old.number("effect_id"), where, old.number("num_effects") || 1);
  const monster = old.number("monster_id") ?? 0;
  const unmask = {
    summon: around.offstage.has(monster) ? foeId(monster) : undefined,
    remove: thingId(id),
    say: told,
  };
  switch (old.number("type")) {
    case ARTIFACT.container:
    case ARTIFACT.door:
      return {
        shut: !old.flag("is_open"),
        ...(old.number("type") === ARTIFACT.container && { holds: [] }),
        ...lockOf(old, records),
        triggers: told ? [{ when: "open", say: told }] : undefined,
      };
    case ARTIFACT.light:
      return { light: quantity < 0 || within(quantity, 1, 100_000), writing: told };
    case ARTIFACT.drink:
    case ARTIFACT.food:
      return {
        ...(quantity >= 1 && { food: doseOf(old), doses: within(quantity, 1, 1000) }),
        writing: told,
      };
    case ARTIFACT.readable:
      return { writing: told ?? records.description(old, where) };
    case ARTIFACT.bound:
      return { shut: true, ...lockOf(old, records), triggers: [{ when: "open", ...unmask }] };
    case ARTIFACT.disguised: {
      const moments = ["take", "open", "use", "attack"] as const;
      return {
        shut: true,
        triggers: moments.map((when): AdventureTrigger => ({ when, instead: true, ...unmask })),
      };
    }
    default:
      return { writing: told };
  }
}

export function lockOf(old: Remastered, records: EamonRecords): Pick<Thing, "key" | "sealed" | "force"> {
  const [key, hardiness] = [old.number("key_id"), old.number("hardiness")];
  if (key === undefined) return {};
  const force = hardiness ? { force: within(hardiness, 1, 1000) } : {};
  if (key === 0) return force;
  return { ...(records.artifact.has(key) ? { key: thingId(key) } : { sealed: true }), ...force };
}

function doseOf(old: Remastered): Amount {
  const [dice, sides] = [
    within(old.number("dice") ?? 0, -100, 100),
    within(old.number("sides") ?? 0, 0, 1000),
  ];
  return dice === 0 || sides < 2 ? dice * sides || 0 : `${dice}d${sides}`;
}
