import { type Entry, keyOf } from "../../../engine/campaign/entries.js";
import { Library } from "../../../engine/campaign/library.js";
import { tableOf } from "../../../engine/core/json.js";

/** The entries that were handed to a worker, as a library again. */
export function libraryOf(entries: readonly Entry[]): Library {
  const shipped = tableOf(Object.fromEntries(entries.map((entry) => [keyOf(entry), entry])));
  return new Library(tableOf(), { entries: shipped, oddities: [] });
}
