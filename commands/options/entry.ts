import type { Entry, EntryOf, Kind } from "../../engine/campaign/entries.js";
import { findByName } from "../../engine/core/names.js";
import type { OptionKind, Suggestion } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../run/suggest.js";

/** An entry of the library. A command that puts it into play takes it through `library.use`. */
export function entry<K extends Kind>(kind: K): OptionKind<EntryOf<K>> {
  return {
    type: "text",
    read: (text, { library }) =>
      library.find(kind, text) ?? findByName(text, library.all(kind), kind.replace("-", " ")),
    suggest: (text, { library }) => library.search([kind], text, SUGGESTION_LIMIT).map(suggestionOf),
  };
}

function suggestionOf({ name, text }: Entry): Suggestion {
  return { value: name, label: text ? `${name} · ${text}` : undefined };
}
