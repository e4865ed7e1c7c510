import { keyOf } from "../../engine/campaign/entries.js";
import { usersOf } from "../../engine/campaign/users.js";
import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { kindWords } from "../formats/library/kinds.js";
import { command } from "../frame/command.js";
import { bold } from "../frame/markup.js";
import { optional, required } from "../frame/option.js";
import { some } from "./account.js";
import { namesakes, sort, suggestEntries } from "./options.js";

const ownEntries: typeof namesakes = {
  ...namesakes,
  suggest: (text, look) => suggestEntries(text, look, (entry) => look.library.owns(entry)),
};

export const remove = command({
  name: "library remove",
  summary: "Remove an entry that this campaign made or imported",
  who: "gm",
  options: {
    name: required(ownEntries, "The entry"),
    kind: optional(sort, "Its kind, where several share the name"),
  },
  examples: ["/library define kind:monster name:Mudling hp:4", "/library remove name:Mudling"],
  run({ library, state }, { name: entries }) {
    const own = entries.filter((one) => library.owns(one));
    const [entry, another] = own;
    if (!entry)
      refuse(
        `${entries[0].name} comes with the referee, and stays. /library define can change it for this campaign.`,
      );
    if (another)
      refuse(
        `${entry.name} is the name of more than one. Add ${listed(
          own.map(({ kind }) => `kind:${kind}`),
          "or",
        )}.`,
      );
    // Whatever names it finds the shipped one in its place.
    const shadowed = keyOf(entry) in library.shipped.entries;
    const users = shadowed ? [] : usersOf(entry, state);
    if (users.length > 0)
      refuse(
        `${entry.name} is still in use by ${some(users, 10)}. Change or remove ${users.length > 1 ? "those" : "that"} first.`,
      );
    library.remove(entry);
    const after = shadowed ? " The one that comes with the referee is back." : "";
    return {
      private: `Removed the ${kindWords(entry.kind)} ${bold(entry.name)}.${after}`,
      data: { removed: entry.name },
    };
  },
});
