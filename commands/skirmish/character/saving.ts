import { type Entry, keyOf, reachable, referencesOf } from "../../../engine/campaign/entries.js";
import type { Library } from "../../../engine/campaign/library.js";
import { same, type Table } from "../../../engine/core/json.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { ActiveEffect } from "../../../engine/effects/bearer.js";
import type { Character, Item, Sheet } from "../../../engine/encounter/combatant.js";
import { obstacleTo } from "../../../engine/encounter/gear/pack.js";
import type { Play } from "../../../engine/encounter/play.js";
import { newCharacter } from "../../../engine/encounter/roster/character.js";
import type { Saved } from "../../formats/character/saved.js";
import { compactEntry } from "../../formats/library/write.js";

/** A character for a file. Effects of the place, or that hang on a caster, stay behind; its gear brings its own. */
export function savedOf(
  { name, sheet, abilities, parts: [part] }: Character,
  library: Library,
): Table<unknown> {
  const effects = lasting(part.effects);
  const held = [
    ...sheet.items.map(({ gear }) => gear),
    ...abilities.map(({ ability }) => ability),
    ...effects.map(({ effect }) => effect),
  ];
  return {
    name,
    ...sheet,
    items: sheet.items.map(({ gear, count, place, battered, spent }) => ({
      gear: compactEntry(gear),
      count,
      place,
      battered,
      spent,
    })),
    abilities: abilities.map(({ ability, used }) => ({ ability: compactEntry(ability), used })),
    hp: part.hp,
    mp: part.mp,
    temporaryHp: part.temporaryHp,
    effects: effects.map(({ effect, left, age, sources }) => {
      const bringer = sources.some(({ kind }) => kind === "own")
        ? undefined
        : sources.find(({ kind }) => kind === "effect");
      return {
        effect: compactEntry(effect),
        left,
        age,
        broughtBy: bringer && "name" in bringer ? bringer.name : undefined,
      };
    }),
    needs: library.ownNeedsOf(held).map(compactEntry),
  };
}

/** The effects that are the bearer's own, and those that they brought. */
function lasting(effects: readonly ActiveEffect[]): ActiveEffect[] {
  const kept = new Set(effects.filter(({ sources }) => sources.some(({ kind }) => kind === "own")));
  for (const { effect } of kept) {
    for (const other of effects) {
      if (other.sources.some((source) => source.kind === "effect" && fold(source.name) === fold(effect.name)))
        kept.add(other);
    }
  }
  return effects.filter((effect) => kept.has(effect));
}

export interface Restored {
  character: Character;
  /** Entries that the library must gain for it. */
  needs: Entry[];
}

/** A character from a file, not yet in the campaign. `changed` hears of whatever could not stay as it was. */
export function restored(play: Play, saved: Saved, owner: string, changed: (what: string) => void): Restored {
  const {
    name,
    abilities,
    hp,
    mp,
    temporaryHp,
    effects,
    needs: brought,
    items,
    portrait: _,
    ...sheet
  } = saved;
  const held = [
    ...items.map(({ gear }) => gear),
    ...abilities.map(({ ability }) => ability),
    ...effects.map(({ effect }) => effect),
  ];
  const needs = neededOf(brought, held, play.library, changed);
  const character = newCharacter(play, name, owner, {
    sheet: { ...sheet, items: placed(items, changed) },
    abilities,
  });
  const [part] = character.parts;
  if (hp === 0) changed("had fallen, and arrives with 1 hp");
  Object.assign(part, { hp: Math.max(hp ?? part.hp, 1), mp: mp ?? part.mp, temporaryHp });
  part.effects = effects.map(({ broughtBy, ...active }) => ({
    ...active,
    sources: [broughtBy === undefined ? { kind: "own" } : { kind: "effect", name: broughtBy }],
  }));
  return { character, needs };
}

/** A file adds to the library only what its character cannot do without, and changes nothing that is there. */
function neededOf(
  brought: readonly Entry[],
  held: readonly Entry[],
  library: Library,
  changed: (what: string) => void,
): Entry[] {
  const offered = new Map(brought.map((entry) => [keyOf(entry), entry]));
  const needs = reachable(held, (reference) => {
    const [known, entry] = [library.find(reference.kind, reference.name), offered.get(keyOf(reference))];
    if (known && entry && !same(known, entry))
      changed(`uses this campaign's ${known.name}, which differs from the file's`);
    return known ? undefined : entry;
  });
  const lacking = [...held, ...needs]
    .flatMap(referencesOf)
    .find((reference) => !library.find(reference.kind, reference.name) && !offered.has(keyOf(reference)));
  if (lacking)
    refuse(`it needs the ${lacking.kind} “${lacking.name}”, which neither the file nor the library has`);
  return needs;
}

function placed(items: readonly Item[], changed: (what: string) => void): Item[] {
  const settled: Item[] = [];
  for (const item of items) {
    const { gear, place } = item;
    const rival = settled.some(
      (other) =>
        other.place === place &&
        (place !== "worn" || (gear.type === "armour" && other.gear.type === "armour")),
    );
    const misplaced =
      place !== "packed" &&
      (rival ||
        obstacleTo({ name: "", sheet: { items: settled } as Sheet }, { ...item, place: "packed" }, place));
    if (misplaced) changed(`has no room for ${gear.name} where the file puts it, so it is packed`);
    settled.push(misplaced ? { ...item, place: "packed" } : item);
  }
  return settled;
}
