import { copy, isObject, same } from "./json.js";

/** One value before and after; a missing side means that it did not exist. The path starts table, key. */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

/** `path` grows and shrinks as the walk goes, and ends as it began. */
export function diff(path: string[], before: unknown, after: unknown, into: Change[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    for (let at = 0; at < before.length; at++) diffMember(path, at, before[at], after[at], into);
  } else if (isObject(before) && isObject(after) && !Array.isArray(before) && !Array.isArray(after)) {
    for (const key in before) diffMember(path, key, before[key], after[key], into);
    for (const key in after) if (!(key in before)) into.push({ path: [...path, key], after: after[key] });
  } else into.push({ path: [...path], before, after });
}

function diffMember(
  path: string[],
  key: string | number,
  before: unknown,
  after: unknown,
  into: Change[],
): void {
  if (before === after) return;
  path.push(`${key}`);
  diff(path, before, after, into);
  path.pop();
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
