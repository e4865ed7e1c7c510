import type { Entry } from "../../../engine/campaign/entries.js";
import type { Account } from "../account.js";

/** The entries of a file, each with where it stood. */
export interface LibraryImport extends Account {
  /** An entry from a d20 game is `foreign`. */
  found: { entry: Entry; where: string; foreign?: boolean }[];
  /** Figures that were taken as they stood, but look wrong. */
  remarks?: string[];
}
