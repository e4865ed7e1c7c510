import type { Adventure } from "../../../engine/adventure/adventure.js";

/** An adventure, with whatever of its file could not be carried over. */
export interface AdventureReading {
  adventure: Adventure;
  skipped: string[];
}
