import { copy, isObject, same, type Table } from "./json.js";

/** One value before and after; a missing side means that it did not exist. The path starts table, key. */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

export function diff(path: string[], before: unknown, after: unknown, into: Change[]): void {
  if (!sameShape(before, after)) {
    if (!same(before, after)) into.push({ path, before, after });
    return;
  }
  const [old, now] = [before as Table<unknown>, after as Table<unknown>];
  for (const key in old) if (!same(old[key], now[key])) diff([...path, key], old[key], now[key], into);
  for (const key in now) if (!(key in old)) into.push({ path: [...path, key], after: now[key] });
}

function sameShape(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length;
  return isObject(a) && isObject(b) && !Array.isArray(a) && !Array.isArray(b);
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before })).reverse();
}

/** Applies a change in place. Answers false, and does nothing, if the state is not what it was recorded on. */
export function apply(state: object, { path, before, after }: Change): boolean {
  let holder: unknown = state;
  for (const key of path.slice(0, -1)) {
    holder = isObject(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
  }
  const key = path.at(-1);
  if (!isObject(holder) || key === undefined || !same(holder[key], before)) return false;
  if (after === undefined) delete holder[key];
  else holder[key] = copy(after);
  return true;
}

/** The record that a change is about, as `table/key`: the grain at which two rows can conflict. */
export function thingOf({ path }: Change): string {
  return `${path[0]}/${path[1]}`;
}
