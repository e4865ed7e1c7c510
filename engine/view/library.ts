import type { Campaign } from "../campaign/campaign.js";
import type { Entry, Kind } from "../campaign/entries.js";
import { keyOf, reachable } from "../campaign/entries.js";
import type { Shelved } from "../campaign/library.js";
import { Library } from "../campaign/library.js";
import type { Table } from "../core/json.js";
import { tableOf } from "../core/json.js";
import { isCharacter } from "../encounter/combatant.js";
import type { Viewer } from "./viewer.js";

/** The kinds that describe the table's conventions, and not what the GM has in store. */
const OPEN_KINDS: ReadonlySet<Kind> = new Set([
  "attack-type",
  "kit",
  "terrain",
  "pattern",
  "measure",
  "icon",
]);

/** What the characters carry, know and are known to be under. */
function hadByParty({ combatants }: Campaign): Entry[] {
  return Object.values(combatants)
    .filter(isCharacter)
    .flatMap(({ sheet, abilities, parts }) => [
      ...sheet.items.map(({ gear }) => gear),
      ...abilities.map(({ ability }) => ability),
      ...parts[0].effects.flatMap(({ effect, secret }) => (secret ? [] : effect)),
    ]);
}

/** A campaign's entries, without the GM's homebrew that the party has not met. */
export function seeShelf(shelf: Table<Shelved>, state: Campaign): Table<Shelved> {
  const had = hadByParty(state);
  const met = new Set([...had, ...reachable(had, (named) => shelf[keyOf(named)]?.entry)].map(keyOf));
  const seen = tableOf<Shelved>();
  for (const [key, shelved] of Object.entries(shelf))
    if (shelved.shipped || OPEN_KINDS.has(shelved.entry.kind) || met.has(key)) seen[key] = shelved;
  return seen;
}

/** The library in which a viewer's words are looked up. */
export function knownLibrary(library: Library, state: Campaign, viewer: Viewer): Library {
  return viewer.gm ? library : new Library(seeShelf(state.library, state), library.shipped);
}
