import { spend } from "./budget.js";
import { type Change, diff } from "./changes.js";
import { copy, same, type Table, tableOf } from "./json.js";

type Tables = Table<Table<unknown>>;

export interface TableRules {
  /** Tables whose records are replaced whole and never edited, so that reading one copies nothing. */
  sealed: readonly string[];
  /** Tables that an undo leaves alone. */
  kept: readonly string[];
}

/**
 * Records what rules do to a state. A record is copied when it is first read, so rules edit plain
 * objects at full speed, the committed state never changes, and a refusal needs no rollback.
 */
export class Transaction<State extends object> {
  readonly draft: State;
  /** What an undo reverses. */
  readonly changes: Change[] = [];
  /** What stays after an undo. */
  readonly kept: Change[] = [];
  readonly #rules: TableRules;
  readonly #settled: Tables;
  readonly #drafts = new Map<string, Map<string, unknown>>();

  constructor(committed: State, rules: TableRules) {
    this.#rules = rules;
    this.#settled = { ...(committed as Tables) };
    // Not opened lazily by getters: V8 keeps those among its old objects, and with them every draft until a full collection.
    const draft: Tables = {};
    for (const name in this.#settled) draft[name] = this.#open(name);
    this.draft = draft as State;
  }

  /** Records all edits so far, and answers how many changes there now are. */
  mark({ keep = false }: { keep?: boolean } = {}): number {
    for (const [name, drafts] of this.#drafts) {
      const into = keep || this.#rules.kept.includes(name) ? this.kept : this.changes;
      const sealed = this.#rules.sealed.includes(name);
      const old = this.#table(name);
      let next: Table<unknown> | undefined;
      for (const [key, draft] of drafts) {
        if (!sealed && same(draft, old[key])) continue;
        const [record, count] = [copy(draft), into.length];
        if (!sealed) diff([name, key], old[key], record, into);
        else if (draft !== old[key]) into.push({ path: [name, key], before: old[key], after: record });
        if (into.length === count) continue;
        next ??= tableOf(old);
        if (record === undefined) delete next[key];
        else next[key] = record;
      }
      if (sealed) drafts.clear();
      if (next) this.#settled[name] = next;
    }
    return this.changes.length;
  }

  /** The new state. It shares every untouched record with the old one. */
  finish(): State {
    this.mark();
    return { ...this.#settled } as State;
  }

  #table(name: string): Table<unknown> {
    return this.#settled[name] ?? tableOf();
  }

  #open(name: string): Table<unknown> {
    const drafts = new Map<string, unknown>();
    this.#drafts.set(name, drafts);
    const sealed = this.#rules.sealed.includes(name);
    const peek = (key: string): unknown => (drafts.has(key) ? drafts.get(key) : this.#table(name)[key]);
    const has = (key: string | symbol): boolean => typeof key === "string" && peek(key) !== undefined;
    return new Proxy(tableOf(), {
      get: (_, key) => {
        if (typeof key !== "string") return undefined;
        spend(1);
        const record = peek(key);
        if (sealed || record === undefined || drafts.has(key)) return record;
        return drafts.set(key, copy(record)).get(key);
      },
      set: (_, key, value) => Boolean(drafts.set(String(key), value)),
      deleteProperty: (_, key) => Boolean(drafts.set(String(key), undefined)),
      has: (_, key) => has(key),
      ownKeys: () => {
        const keys = [...new Set([...Object.keys(this.#table(name)), ...drafts.keys()])].filter(has);
        spend(4 * keys.length);
        return keys;
      },
      getOwnPropertyDescriptor: (_, key) =>
        has(key) ? { enumerable: true, configurable: true, writable: true } : undefined,
    });
  }
}
