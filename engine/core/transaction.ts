import { spend } from "./budget.js";
import { type Change, diff } from "./changes.js";
import { copy, isObject, revised, type Table, tableOf } from "./json.js";

type Tables = Table<Table<unknown>>;

export interface TableRules {
  /** Tables whose records are replaced whole and never edited, so that reading one copies nothing. */
  sealed: readonly string[];
  /** Tables that an undo leaves alone. */
  kept: readonly string[];
}

/** Stands behind the draft of one table. Most tables are never looked at, so it costs little until one is. */
class TableDraft implements ProxyHandler<Table<unknown>> {
  /** The table at the last mark. */
  settled: Table<unknown>;
  /** The records that have been read or set. A deleted one is `undefined`. */
  records: Map<string, unknown> | undefined;
  readonly name: string;
  readonly sealed: boolean;

  constructor(name: string, settled: Table<unknown>, sealed: boolean) {
    this.name = name;
    this.settled = settled;
    this.sealed = sealed;
  }

  get(_: unknown, key: string | symbol): unknown {
    if (typeof key !== "string") return undefined;
    spend(1);
    if (this.records?.has(key)) return this.records.get(key);
    const record = this.settled[key];
    if (this.sealed || !isObject(record)) return record;
    const draft = copy(record);
    this.set(_, key, draft);
    return draft;
  }

  set(_: unknown, key: string | symbol, value: unknown): boolean {
    this.records ??= new Map();
    this.records.set(String(key), value);
    return true;
  }

  deleteProperty(_: unknown, key: string | symbol): boolean {
    return this.set(_, key, undefined);
  }

  has(_: unknown, key: string | symbol): boolean {
    if (typeof key !== "string") return false;
    return (this.records?.has(key) ? this.records.get(key) : this.settled[key]) !== undefined;
  }

  ownKeys(_: unknown): string[] {
    const all = new Set([...Object.keys(this.settled), ...(this.records?.keys() ?? [])]);
    const keys = [...all].filter((key) => this.has(_, key));
    spend(4 * keys.length);
    return keys;
  }

  getOwnPropertyDescriptor(_: unknown, key: string | symbol): PropertyDescriptor | undefined {
    return this.has(_, key) ? { enumerable: true, configurable: true, writable: true } : undefined;
  }

  /** Settles the edits, and adds them to a list of changes. */
  mark(into: Change[]): void {
    const { name, sealed, settled: old } = this;
    for (const [key, draft] of this.records ?? []) {
      if (draft === old[key]) continue;
      const [record, count] = [sealed ? copy(draft) : revised(old[key], draft), into.length];
      if (sealed) into.push({ path: [name, key], before: old[key], after: record });
      else diff([name, key], old[key], record, into);
      if (into.length === count) continue;
      if (this.settled === old) this.settled = tableOf(old);
      if (record === undefined) delete this.settled[key];
      else this.settled[key] = record;
    }
    if (sealed) this.records = undefined;
  }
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
  readonly #committed: Tables;
  readonly #tables: TableDraft[] = [];

  constructor(committed: State, rules: TableRules) {
    this.#rules = rules;
    this.#committed = committed as Tables;
    // Not opened lazily by getters: V8 keeps those among its old objects, and with them every draft until a full collection.
    const draft = { ...this.#committed };
    for (const name in draft) {
      const table = new TableDraft(name, draft[name] ?? tableOf(), rules.sealed.includes(name));
      this.#tables.push(table);
      draft[name] = new Proxy<Table<unknown>>({}, table);
    }
    this.draft = draft as State;
  }

  /** Records all edits so far, and returns how many changes there now are. */
  mark({ keep = false }: { keep?: boolean } = {}): number {
    for (const table of this.#tables)
      if (table.records) table.mark(keep || this.#rules.kept.includes(table.name) ? this.kept : this.changes);
    return this.changes.length;
  }

  /** The new state. It shares all that is unchanged with the old one. */
  finish(): State {
    this.mark();
    const state = { ...this.#committed };
    for (const { name, settled } of this.#tables) if (settled !== state[name]) state[name] = settled;
    return state as State;
  }
}
