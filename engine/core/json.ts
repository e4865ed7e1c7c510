import { spend } from "./budget.js";

/** Records by key. Rules never rely on the order of the keys, which an undo can change. */
export type Table<T> = Record<string, T>;

export function isObject(value: unknown): value is Table<unknown> {
  return typeof value === "object" && value !== null;
}

/** Copies plain data as JSON would keep it, several times faster than `structuredClone`. */
export function copy<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  spend(3);
  const twin: Table<unknown> = {};
  for (const key in value) {
    const member = value[key];
    if (member !== undefined && key !== "__proto__") twin[key] = copy(member);
  }
  return twin as T;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  spend(1);
  // Walking an array by its keys turns each index into a string, which is many times slower.
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => same(item, b[at]));
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** A copy of `value` that shares with `old` every part that is the same, and is `old` if all of it is. */
export function revised(old: unknown, value: unknown): unknown {
  if (!isObject(old) || !isObject(value) || Array.isArray(old) !== Array.isArray(value)) return copy(value);
  spend(1);
  if (Array.isArray(old) && Array.isArray(value)) {
    let items: unknown[] | undefined = old.length === value.length ? undefined : old.slice(0, value.length);
    for (let at = 0; at < value.length; at++) {
      const item = revised(old[at], value[at]);
      if (items || item !== old[at]) {
        items ??= old.slice();
        items[at] = item;
      }
    }
    return items ?? old;
  }
  let twin: Table<unknown> | undefined;
  let unmatched = 0;
  for (const _ in old) unmatched++;
  for (const key in value) {
    const member = value[key];
    if (member === undefined || key === "__proto__") continue;
    const was = old[key];
    // A function is inherited, as for the key "constructor".
    if (was !== undefined && typeof was !== "function") unmatched--;
    const now = was === member ? was : revised(was, member);
    if (now === was) continue;
    twin ??= { ...old };
    twin[key] = now;
  }
  if (unmatched === 0) return twin ?? old;
  const stays = ([key]: [string, unknown]): boolean => Object.hasOwn(value, key) && value[key] !== undefined;
  return Object.fromEntries(Object.entries(twin ?? old).filter(stays));
}

/** About the length of a value's JSON, without writing it. It stops counting past `most`. */
export function sizeOf(value: unknown, most = Infinity): number {
  if (!isObject(value)) return typeof value === "string" ? value.length + 2 : value === undefined ? 0 : 3;
  let size = 2;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length && size <= most; at++) size += sizeOf(value[at], most - size) + 1;
    return size;
  }
  for (const key in value) {
    if (size > most) break;
    if (value[key] !== undefined) size += key.length + 4 + sizeOf(value[key], most - size);
  }
  return size;
}

/** Exactly the fields that `shape` names, in its order, whether or not they are set. */
export function pick<T extends object>(from: T, shape: Record<keyof T, unknown>): T {
  return Object.fromEntries(Object.keys(shape).map((key) => [key, from[key as keyof T]])) as T;
}

/** Those of the listed fields that are set. */
export function only<T extends object, Key extends keyof T>(from: T, keys: readonly Key[]): Pick<T, Key> {
  const some: Partial<T> = {};
  for (const key of keys) if (from[key] !== undefined) some[key] = from[key];
  return some as Pick<T, Key>;
}

export function freeze<T>(value: T): T {
  if (isObject(value)) for (const member of Object.values(Object.freeze(value))) freeze(member);
  return value;
}

/** A table with no prototype, so that a user's key such as `constructor` is a key like any other. */
export function tableOf<T>(records: Table<T> = {}): Table<T> {
  return Object.assign(Object.create(null), records);
}
