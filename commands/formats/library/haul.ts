import type { Entry } from "../../../engine/campaign/entries.js";
import type { Account } from "../account.js";

/** The entries of a file, each with where it stood. */
export interface LibraryImport extends Account {
  found: { entry: Entry; where: string }[];
}
