import type { Campaign } from "../campaign/campaign.js";
import type { Entry, Kind } from "../campaign/entries.js";
import { keyOf, reachable } from "../campaign/entries.js";
import type { Shelved } from "../campaign/library.js";
import { Library } from "../campaign/library.js";
import type { Table } from "../core/json.js";
import { tableOf } from "../core/json.js";
import { isCharacter } from "../encounter/combatant.js";
import { asKnown } from "./roster.js";
import type { Viewer } from "./viewer.js";
import { TABLE } from "./viewer.js";

/** The kinds that describe the table's conventions, and not what the GM has in store. */
const OPEN_KINDS: ReadonlySet<Kind> = new Set([
  "attack-type",
  "kit",
  "terrain",
  "pattern",
  "measure",
  "icon",
]);

/** The keys of what the party carries, knows, is known to be under or has seen used, and of what those name. */
export function knownEntries(state: Campaign): Set<string> {
  const had: Entry[] = Object.values(state.combatants)
    .filter(isCharacter)
    .map((who) => asKnown(who, TABLE))
    .flatMap(({ sheet, abilities, parts }) => [
      ...sheet.items.map(({ gear }) => gear),
      ...abilities.map(({ ability }) => ability),
      ...parts[0].effects.map(({ effect }) => effect),
    ]);
  had.push(...state.party.pile.map(({ gear }) => gear));
  const named = reachable(had, (reference) => state.library[keyOf(reference)]?.entry);
  // A monster is sized up in play, and its entry stays the GM's.
  const seen = Object.keys(state.met).filter((key) => !key.startsWith("monster:"));
  return new Set([...[...had, ...named].map(keyOf), ...seen]);
}

function withoutNote(shelved: Shelved): Shelved {
  const { entry } = shelved;
  return entry.kind === "gear" && entry.note !== undefined
    ? { ...shelved, entry: { ...entry, note: undefined } }
    : shelved;
}

/** The keys of a shelf that anybody may see, so that a look does not walk 50,000 secret entries. */
const OPEN_KEYS = new WeakMap<Table<Shelved>, string[]>();

function openKeysOf(shelf: Table<Shelved>): string[] {
  const keys =
    OPEN_KEYS.get(shelf) ??
    Object.entries(shelf).flatMap(([key, { shipped, entry }]) =>
      shipped || OPEN_KINDS.has(entry.kind) ? key : [],
    );
  OPEN_KEYS.set(shelf, keys);
  return keys;
}

/** A campaign's entries, without the GM's homebrew that the party has not met. */
export function seeShelf(shelf: Table<Shelved>, state: Campaign): Table<Shelved> {
  const onSale = Object.keys(state.stock).filter((name) => typeof state.stock[name] === "number");
  const seen = tableOf<Shelved>();
  for (const key of [...openKeysOf(shelf), ...knownEntries(state), ...onSale.map((name) => `gear:${name}`)]) {
    const shelved = shelf[key];
    if (shelved) seen[key] = withoutNote(shelved);
  }
  return seen;
}

/** The library in which a viewer's words are looked up. */
export function knownLibrary(library: Library, state: Campaign, viewer: Viewer): Library {
  return viewer.gm ? library : new Library(seeShelf(state.library, state), library.shipped);
}
