import { type Entry, keyOf, type Reference, referencesOf } from "../../engine/campaign/entries.js";
import type { Library } from "../../engine/campaign/library.js";
import { findByName } from "../../engine/core/names.js";
import { Refusal } from "../../engine/core/refusal.js";
import { WEAPON_TYPES } from "../../engine/encounter/entries/gear.js";
import { kindWords } from "../formats/library/kinds.js";

/** A nearest name costs a pass over the library, so only the first few faults get one. */
const HINTED = 20;

/**
 * The entries that name something which is nowhere, each with the reason. One that names such an entry
 * is among them too. On the way, an attack that is called after a weapon takes that weapon's type.
 */
export function loose(entries: readonly Entry[], library: Library): Map<Entry, string> {
  const coming = new Map(entries.map((entry) => [keyOf(entry), entry]));
  const find = (reference: Reference): Entry | undefined =>
    coming.get(keyOf(reference)) ?? library.find(reference.kind, reference.name);
  const faults = new Map<Entry, string>();
  const dependants = new Map<Entry, Entry[]>();
  for (const entry of entries) {
    if (entry.kind === "monster") armFrom(entry, find);
    for (const reference of referencesOf(entry)) {
      if (library.find(reference.kind, reference.name)) continue;
      const named = find(reference);
      if (!named)
        faults.set(
          entry,
          faults.get(entry) ?? missing(reference, faults.size < HINTED ? library : undefined),
        );
      else if (dependants.has(named)) dependants.get(named)?.push(entry);
      else dependants.set(named, [entry]);
    }
  }
  for (const [faulty] of faults) {
    for (const entry of dependants.get(faulty) ?? []) {
      if (!faults.has(entry))
        faults.set(entry, `It needs the ${kindWords(faulty.kind)} ${faulty.name}, which was skipped.`);
    }
  }
  return faults;
}

function armFrom(
  { attacks }: Extract<Entry, { kind: "monster" }>,
  find: (reference: Reference) => Entry | undefined,
): void {
  for (const attack of attacks) {
    if (find({ kind: "attack-type", name: attack.type })) continue;
    const singular = find({ kind: "attack-type", name: attack.type.replace(/s?\.?$/i, "") });
    const weapon = find({ kind: "gear", name: attack.type });
    if (singular) attack.type = singular.name;
    else if (weapon?.kind === "gear" && WEAPON_TYPES.some((type) => type === weapon.type)) {
      Object.assign(attack, { type: weapon.type, name: attack.name ?? weapon.name });
    }
  }
}

function missing({ kind, name }: Reference, library?: Library): string {
  const none = `There is no ${kindWords(kind)} called “${name}”.`;
  try {
    return library
      ? `${none} Did you mean ${findByName(name, library.all(kind), kindWords(kind)).name}?`
      : none;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
  }
}
