import type { Table } from "./json.js";

/**
 * The next number of a counter, from 1. Counters never roll back. Hidden things count on counters of
 * their own, so that no public number betrays them.
 */
export function nextNumber(counters: Table<number>, counter: string): number {
  const next = (counters[counter] ?? 0) + 1;
  counters[counter] = next;
  return next;
}
