import { fold } from "../core/names.js";
import type { Effect } from "./effect.js";

/** The most effects that come with one. */
const BROUGHT_LIMIT = 100;

export interface Brought {
  effect: Effect;
  /** The names of those that bring it, and that it hangs on. None for the first. */
  by: string[];
}

/**
 * An effect and all that it brings, once each. Each hangs only on those found before it, so that no ring of
 * effects holds itself up. `find` returns nothing for one that is not to come.
 */
export function withBrought(first: Effect, find: (name: string) => Effect | undefined): Brought[] {
  const all: Brought[] = [{ effect: first, by: [] }];
  const places = new Map([[fold(first.name), 0]]);
  for (const [at, { effect }] of all.entries()) {
    for (const name of effect.brings) {
      const place = places.get(fold(name));
      const child = place === undefined && all.length <= BROUGHT_LIMIT ? find(name) : undefined;
      if (child) places.set(fold(name), all.push({ effect: child, by: [effect.name] }) - 1);
      else if (place !== undefined && place > at) all[place]?.by.push(effect.name);
    }
  }
  return all;
}
