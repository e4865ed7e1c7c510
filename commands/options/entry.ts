import type { EntryOf, Kind } from "../../engine/campaign/entries.js";
import type { OptionKind } from "../frame/option.js";
import { named } from "./named.js";

/** An entry of the library. A command that puts it into play takes it through `library.use`. */
export function entry<K extends Kind>(kind: K): OptionKind<EntryOf<K>> {
  return named(
    kind.replace("-", " "),
    ({ library }) => library.all(kind),
    ({ text }) => text,
  );
}
