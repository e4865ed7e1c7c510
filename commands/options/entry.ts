import type { Entry, EntryOf, Kind } from "../../engine/campaign/entries.js";
import { findByName } from "../../engine/core/names.js";
import { knownLibrary } from "../../engine/view/library.js";
import type { OptionKind, Suggestion } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../frame/option.js";

/** An entry of the library. A command that puts it into play takes it through `library.use`. */
export function entry<K extends Kind>(kind: K): OptionKind<EntryOf<K>> {
  return {
    type: "text",
    read(text, look) {
      const library = knownLibrary(look.library, look.campaign.state, look.viewer);
      return library.find(kind, text) ?? findByName(text, library.all(kind), kind.replace("-", " "));
    },
    suggest: (text, { library }) => library.search([kind], text, SUGGESTION_LIMIT).map(suggestionOf),
  };
}

function suggestionOf({ name, text }: Entry): Suggestion {
  return { value: name, label: text ? `${name} · ${text}` : undefined };
}
