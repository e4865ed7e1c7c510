import type { Amount } from "../../engine/core/amount.js";

/** "1,200", or "−3" with a true minus sign. */
export function figure(value: number): string {
  if (value < 0) return `−${figure(-value)}`;
  // Every blow is worded with several, and toLocaleString is slow.
  return value < 1000 && Number.isInteger(value) ? `${value}` : value.toLocaleString("en");
}

export function signed(value: Amount): string {
  if (typeof value === "string") return value.startsWith("-") ? `−${value.slice(1)}` : `+${value}`;
  return value < 0 ? figure(value) : `+${value}`;
}

/** "1 round", "3 rounds". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "Orc ×3". */
export function times(name: string, count: number): string {
  return count > 1 ? `${name} ×${count}` : name;
}

/** From a share of 1, to a tenth of a point or a whole one. What can happen is never 0%, nor is what can fail 100%. */
export function percent(share: number, places: 0 | 1 = 1): string {
  const perPoint = 10 ** places;
  const all = 100 * perPoint;
  const steps = Math.round(share * all);
  if (steps === 0 && share > 1e-9) return `<${1 / perPoint}%`;
  return steps === all && share < 1 - 1e-9 ? `>${(all - 1) / perPoint}%` : `${steps / perPoint}%`;
}

/** The parts that are there, with dots between. */
export function dotted(...parts: (string | false | undefined | readonly string[])[]): string {
  return parts.flat().filter(Boolean).join(" · ");
}

/** Items that are to be told together, in the order in which each key first comes. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}
