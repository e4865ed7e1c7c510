import type { Table } from "../core/json.js";
import { byName } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import { type Entry, type EntryOf, type Kind, keyOf, referencesOf } from "./entries.js";

export interface Shelved {
  entry: Entry;
  /** A copy of a shipped entry, as opposed to the campaign's own. */
  shipped?: boolean;
}

/** What comes with the program. */
export interface Shipped {
  entries: Table<Entry>;
  /** What the insane do in place of their action. */
  oddities: readonly string[];
}

/** A campaign's entries, over the shipped ones. */
export class Library {
  /** The campaign's own entries that were used, as things: undoing their definition would pull them away. */
  readonly reliedOn = new Set<string>();
  readonly shipped: Shipped;
  readonly #shelf: Table<Shelved>;
  readonly #used = new Map<Kind, Map<string, Entry>>();

  constructor(shelf: Table<Shelved>, shipped: Shipped) {
    this.#shelf = shelf;
    this.shipped = shipped;
  }

  /** A look that copies nothing. */
  find<K extends Kind>(kind: K, name: string): EntryOf<K> | undefined {
    const key = keyOf({ kind, name });
    return (this.#shelf[key]?.entry ?? this.shipped.entries[key]) as EntryOf<K> | undefined;
  }

  all<K extends Kind>(kind: K): EntryOf<K>[] {
    const keys = new Set([...Object.keys(this.shipped.entries), ...Object.keys(this.#shelf)]);
    return [...keys]
      .filter((key) => key.startsWith(`${kind}:`))
      .map((key) => (this.#shelf[key]?.entry ?? this.shipped.entries[key]) as EntryOf<K>)
      .sort(byName);
  }

  /** An entry for play. The campaign copies it, with all that it names, so an upgrade changes no running game. */
  use<K extends Kind>(kind: K, name: string): EntryOf<K> {
    const used = this.#used.get(kind) ?? new Map<string, Entry>();
    const again = used.get(name);
    if (again) return again as EntryOf<K>;
    const entry: Entry =
      this.find(kind, name) ??
      refuse(`The library has no ${kind} called “${name}”. Make it with /library define.`);
    this.#used.set(kind, used.set(name, entry));
    const key = keyOf(entry);
    this.#shelf[key] ??= { entry, shipped: true };
    if (!this.#shelf[key].shipped) this.reliedOn.add(`library/${key}`);
    this.useAllOf(entry);
    return entry as EntryOf<K>;
  }

  useAllOf(entry: Entry): void {
    for (const { kind, name } of referencesOf(entry)) this.use(kind, name);
  }
}
