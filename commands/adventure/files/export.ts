import type { Adventure } from "../../../engine/adventure/adventure.js";
import { borrowedEntries } from "../../../engine/adventure/check.js";
import { runningExpedition } from "../../../engine/adventure/expedition.js";
import { keyOf } from "../../../engine/campaign/entries.js";
import { fold } from "../../../engine/core/names.js";
import { knownAdventure } from "../../../engine/view/adventure.js";
import { fileName } from "../../formats/text.js";
import { isGm, requireGm, requireGmIfAny } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { choice } from "../../options/basic.js";
import { lastTale } from "../find-tale.js";
import { adventureOption, type ListedAdventure, loadListed } from "../shelf.js";

/** All of an adventure is for the GM, and for whoever imported it. Other players get what the party has seen. */
async function adventureFor(
  look: Look,
  listed?: ListedAdventure,
): Promise<{ adventure: Adventure; whole: boolean }> {
  const trip = look.state.expedition.current;
  const isLast = !listed || fold(listed.name) === fold(trip?.name ?? "");
  const isOwn = listed && "owner" in listed && listed.owner === look.viewer.user;
  if (listed && (isGm(look) || isOwn) && !(isLast && runningExpedition(look.state)))
    return { adventure: await loadListed(look, listed), whole: true };
  if (!isLast) requireGm(look, `export ${listed.name}, as the file would give its secrets away`);
  return { adventure: knownAdventure(lastTale(look), look.viewer), whole: isGm(look) };
}

export const exportAdventure = command({
  name: "adventure export",
  summary: "Save an adventure as a file. Players get only the rooms that they have seen",
  who: "anybody",
  writes: true,
  options: {
    name: optional(adventureOption, "Which; the last one played if left out"),
    format: optional(choice(["yaml", "json"]), "The kind of file; yaml, unless stated"),
  },
  examples: ["/encounter end", "/adventure start", "/adventure export"],
  async prepare(look, { name, format = "yaml" }) {
    requireGmIfAny(look, "export an adventure");
    const { library, host } = look;
    const { adventure, whole } = await adventureFor(look, name);
    const homebrew = borrowedEntries(adventure, library).filter((entry) => library.owns(entry));
    const entries = [...homebrew, ...library.ownNeedsOf(homebrew), ...(adventure.library ?? [])];
    const distinct = [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()];
    const bytes = await host.jobs.run("write-adventure", {
      adventure: { ...adventure, library: distinct.length > 0 ? distinct : undefined },
      format,
    });
    return { file: { name: fileName(adventure.name, format), bytes }, name: adventure.name, whole };
  },
  run: (_, __, { file, name, whole }) => ({
    private: {
      text: lines(
        `${bold(name)}, for /adventure import in any campaign.`,
        !whole && small("It has only the rooms that the party has seen. A GM gets all of it."),
      ),
      files: [file],
    },
    data: { name, whole },
  }),
});
