import type { Table } from "../core/json.js";
import { fold, foldSigned } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import {
  type Entry,
  type EntryOf,
  type Kind,
  keyOf,
  type Reference,
  reachable,
  referencesOf,
} from "./entries.js";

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

/** The keys of a shelf's entries and the shipped ones, by kind. A committed shelf never changes. */
const INDEXES = new WeakMap<Table<Shelved>, { all: string[] } & Partial<Record<Kind, string[]>>>();

/** The key that release 1.0.0 gave an entry. It took no notice of a minus, as in Sword -1. */
export function unsignedKey({ kind, name }: Reference): string {
  return `${kind}:${fold(name)}`;
}

/** Where an entry is on a shelf, or would go. */
function shelfKey(shelf: Table<Shelved>, reference: Reference): string {
  const key = keyOf(reference);
  if (!key.includes("−")) return key;
  const older = shelf[unsignedKey(reference)];
  return older && keyOf(older.entry) === key ? unsignedKey(reference) : key;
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
    return this.#at(shelfKey(this.#shelf, { kind, name })) as EntryOf<K> | undefined;
  }

  /** In the order of their names. */
  all<K extends Kind>(kind: K): EntryOf<K>[] {
    return this.#keys(kind)
      .sort()
      .map((key) => this.#at(key) as EntryOf<K>);
  }

  /** Up to `limit` entries whose names start with the text, then those that hold it. */
  search<K extends Kind>(
    kinds: readonly K[],
    text: string,
    limit: number,
    fits?: (entry: Entry) => boolean,
  ): EntryOf<K>[] {
    const wanted = foldSigned(text);
    const [starting, holding]: [Entry[], Entry[]] = [[], []];
    for (const kind of kinds) {
      // Only the first few are put in order: sorting thousands would take most of the time.
      const [first, later]: [string[], string[]] = [[], []];
      for (const key of this.#keys(kind)) {
        const at = key.indexOf(wanted, kind.length + 1);
        const best = at === kind.length + 1 ? first : later;
        if (at < 0 || (best.length === limit && key > (best[limit - 1] ?? ""))) continue;
        if (fits?.(this.#at(key) as Entry) === false) continue;
        best.splice(best.findLastIndex((other) => other < key) + 1, 0, key);
        if (best.length > limit) best.pop();
      }
      starting.push(...first.map((key) => this.#at(key) as Entry));
      holding.push(...later.map((key) => this.#at(key) as Entry));
    }
    return [...starting, ...holding].slice(0, limit) as EntryOf<K>[];
  }

  /** The campaign made it, whether from nothing or in the place of a shipped one. */
  owns(reference: Reference): boolean {
    const shelved = this.#shelf[shelfKey(this.#shelf, reference)];
    return shelved !== undefined && !shelved.shipped;
  }

  /** All that the campaign made, in the order of kind and name. */
  own(): Entry[] {
    const shelved = Object.keys(this.#shelf).sort();
    return shelved.flatMap((key) => (this.#shelf[key]?.shipped ? [] : (this.#at(key) ?? [])));
  }

  /** The homebrew that these entries name, directly or not. Another campaign has only the shipped ones. */
  ownNeedsOf(entries: readonly Entry[]): Entry[] {
    return reachable(entries, (reference) =>
      this.owns(reference) ? this.find(reference.kind, reference.name) : undefined,
    );
  }

  /** Entries may name each other, in any order. Refuses if one names what is nowhere. */
  define(entries: readonly Entry[]): void {
    for (const entry of entries) this.#shelf[shelfKey(this.#shelf, entry)] = { entry };
    this.#forget();
    for (const entry of entries) this.useAllOf(entry);
  }

  /** A shipped entry of that name shows again. */
  remove(reference: Reference): void {
    delete this.#shelf[shelfKey(this.#shelf, reference)];
    this.#forget();
  }

  /** An entry for play. The campaign copies it, with all that it names, so an upgrade changes no running game. */
  use<K extends Kind>(kind: K, name: string): EntryOf<K> {
    const again = this.#used.get(kind)?.get(name);
    if (again) return again as EntryOf<K>;
    const entry = this.#take({ kind, name });
    this.useAllOf(entry);
    return entry as EntryOf<K>;
  }

  useAllOf(entry: Entry): void {
    // A loop and not a recursion, as a file can chain thousands of effects.
    const waiting = referencesOf(entry);
    for (const reference of waiting) {
      if (!this.#used.get(reference.kind)?.has(reference.name))
        waiting.push(...referencesOf(this.#take(reference)));
    }
  }

  #take({ kind, name }: Reference): Entry {
    const entry: Entry =
      this.find(kind, name) ??
      refuse(`The library has no ${kind} called “${name}”. Make it with /library define.`);
    this.#used.set(kind, (this.#used.get(kind) ?? new Map<string, Entry>()).set(name, entry));
    const key = shelfKey(this.#shelf, entry);
    this.#shelf[key] ??= { entry, shipped: true };
    if (!this.#shelf[key].shipped) this.reliedOn.add(`library/${key}`);
    return entry;
  }

  #at(key: string): Entry | undefined {
    return this.#shelf[key]?.entry ?? this.shipped.entries[key];
  }

  #keys(kind: Kind): string[] {
    const index = INDEXES.get(this.#shelf) ?? {
      all: [
        ...Object.keys(this.shipped.entries).filter((key) => !(key in this.#shelf)),
        ...Object.keys(this.#shelf),
      ],
    };
    INDEXES.set(this.#shelf, index);
    const prefix = `${kind}:`;
    index[kind] ??= index.all.filter((key) => key.startsWith(prefix));
    return index[kind];
  }

  #forget(): void {
    INDEXES.delete(this.#shelf);
    this.#used.clear();
  }
}
