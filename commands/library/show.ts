import type { Entry } from "../../engine/campaign/entries.js";
import { keyOf } from "../../engine/campaign/entries.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { refuse } from "../../engine/core/refusal.js";
import { knownEntries } from "../../engine/view/library.js";
import { isGm } from "../frame/access.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { carded, joined } from "../frame/message.js";
import { optional, required } from "../frame/option.js";
import { entry } from "../options/entry.js";
import { PORTRAIT, withPortrait } from "../options/portrait.js";
import { entryCard } from "./card.js";
import { entriesCalled, type namesakes, sort, suggestEntries } from "./options.js";
import { editableEntry } from "./pages.js";

/** Where there is a GM, the rest of the library is theirs. */
function mayLookUp(look: Look): (entry: Entry) => boolean {
  if (isGm(look) || !hasGm(look.state)) return () => true;
  const known = knownEntries(look.state);
  return (entry) => known.has(keyOf(entry)) && isOnSheets(entry);
}

function isOnSheets({ kind }: Entry): boolean {
  return kind === "gear" || kind === "ability" || kind === "effect";
}

/** A dagger that is picked from a sheet is not the battle rules' Dagger. */
function meant({ request, library }: Look, entries: Entry[]): Entry[] {
  return request.pressed && entries.some(isOnSheets)
    ? entries.filter((entry) => isOnSheets(entry) || library.owns(entry))
    : entries;
}

const known: typeof namesakes = {
  type: "text",
  read: (text, look) => entriesCalled(text, look, mayLookUp(look)),
  suggest: (text, look) => suggestEntries(text, look, mayLookUp(look)),
};

export const show = command({
  name: "library show",
  summary: "Look up a spell, item or effect that the party has or has seen; for the GM, any entry",
  who: "anybody",
  options: {
    name: required(known, "The entry"),
    kind: optional(sort, "Its kind, where several share the name"),
  },
  examples: ["/library show name:troll", "@player /library show name:sword"],
  run: (look, { name: entries }) => ({
    private: joined(
      ...meant(look, entries).map((entry) =>
        isGm(look) ? editableEntry(look, entry) : carded(entryCard(entry, look.library)),
      ),
    ),
    data: { entries },
  }),
});

export const portrait = command({
  name: "library portrait",
  summary: "Give a monster of the library a portrait, or take it away",
  who: "gm",
  options: {
    name: required(entry("monster"), "The monster"),
    portrait: { ...PORTRAIT, about: `${PORTRAIT.about}. Left out, it is removed` },
  },
  examples: ["/library portrait name:orc portrait:vale.png"],
  ...withPortrait,
  run(call, { name: monster }, picture) {
    const { portraits } = call.state;
    if (picture) portraits[keyOf(monster)] = call.stash(picture);
    else if (portraits[keyOf(monster)]) delete portraits[keyOf(monster)];
    else refuse(`${monster.name} has no portrait. Attach a picture to give it one.`);
    return { private: editableEntry(call, monster) };
  },
});
