import type { Adventure } from "../../engine/adventure/adventure.js";
import { runningExpedition } from "../../engine/adventure/expedition.js";
import { comeHome } from "../../engine/adventure/homecoming.js";
import { indexOf } from "../../engine/adventure/tale.js";
import { leaderOf, setOut } from "../../engine/adventure/travel.js";
import { fold } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { partyToMatch } from "../../engine/encounter/forecast/match.js";
import { requireGmIfAny } from "../frame/access.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, commandMention, lines, small } from "../frame/markup.js";
import type { CardSection, Reply } from "../frame/message.js";
import { carded } from "../frame/message.js";
import { optional, required } from "../frame/option.js";
import { named } from "../options/named.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { checkNoFight, roomData, settingOf, taleOf } from "./find-tale.js";
import type { ListedAdventure } from "./shelf.js";
import { adventureOption, listedAdventures, loadListed, recordOf } from "./shelf.js";

/** Refuses unless the speaker may set out with the party just now. */
export function checkCanBegin(look: Look): void {
  requireGmIfAny(look, "start an adventure");
  const trip = runningExpedition(look.state);
  if (trip)
    refuse(
      `The party is in the middle of ${trip.name}. Leave it by its way out, or give it up with /adventure end.`,
    );
  checkNoFight(look);
  if (!leaderOf(look))
    refuse(`An adventure needs a character who is here and standing. ${commandMention("play")} makes one.`);
}

/** Fills an adventure's roles for the party, as it will be when it has rested. */
export async function matchedToParty(
  { state, host, channel }: Look,
  adventure: Adventure,
): Promise<Adventure> {
  if (!adventure.matched) return adventure;
  return host.jobs.run("match-adventure", {
    adventure,
    party: partyToMatch(state, host.shipped, channel, true),
  });
}

export function beginAdventure(call: Call, adventure: Adventure): Reply {
  checkCanBegin(call);
  const tale = setOut({ ...settingOf(call), index: indexOf(adventure) }, recordOf(call, adventure));
  return { data: { name: adventure.name, ...roomData(call, tale) } };
}

export const start = command({
  name: "adventure start",
  summary: "Set out on an adventure. It needs no GM, and makes nobody one",
  who: "anybody",
  writes: true,
  options: { name: optional(adventureOption, "Which; the first one if left out") },
  examples: ["/encounter end", "/adventure start"],
  async prepare(look, { name }) {
    checkCanBegin(look);
    return matchedToParty(
      look,
      await loadListed(look, name ?? (listedAdventures(look)[0] as ListedAdventure)),
    );
  },
  run: (call, _, adventure) => beginAdventure(call, adventure),
});

export const end = command({
  name: "adventure end",
  summary: "Give up the adventure where the party stands. Its treasure is lost",
  who: "anybody",
  writes: true,
  options: {},
  examples: ["/encounter end", "/adventure start", "/adventure end"],
  run(call) {
    requireGmIfAny(call, "end the adventure");
    const tale = taleOf(call);
    const { pressed } = call.request;
    const stamp = `${tale.trip.number}!`;
    if (pressed && pressed.stamp !== stamp)
      return {
        private: {
          text: `That ends ${bold(tale.trip.name)} for the whole party.`,
          buttons: [[{ label: "Yes, give up", command: "adventure end", stamp, tone: "danger" }]],
        },
      };
    const field = runningField(call);
    if (field) {
      tale.trip.fight = undefined;
      call.endFight(field, "ended");
    }
    checkNoFight(call);
    comeHome(tale, "The party gives up the venture.", { abandoned: true });
    return {};
  },
});

/** Each has a button, and a card holds only so many. */
const SHOWN = 8;

export const list = command({
  name: "adventure list",
  summary: "The adventures that can be played",
  who: "anybody",
  options: {},
  examples: ["@player /adventure list"],
  run(look) {
    const all = listedAdventures(look);
    const sections = all.slice(0, SHOWN).map(
      ({ name, text }): CardSection => ({
        text: lines(bold(name), text && small(text)),
        button: { label: "Start", command: "adventure start", options: { name } },
      }),
    );
    const choices = all.slice(SHOWN).map(({ name, text }) => ({ label: name, value: name, hint: text }));
    const trip = runningExpedition(look.state);
    return {
      private: carded(
        {
          title: "📜 Adventures",
          accent: "gold",
          sections,
          footnote: trip && `The party is in ${trip.name}.`,
        },
        {
          picker:
            choices.length > 0
              ? { command: "adventure start", option: "name", prompt: "More…", choices }
              : undefined,
          buttons: [
            [
              { label: "A random dungeon", command: "adventure generate", ask: ["seed", "rooms", "danger"] },
              { label: "Import a file", command: "adventure import", ask: ["file"] },
            ],
          ],
        },
      ),
      data: { adventures: all.map(({ name }) => name), playing: trip?.name },
    };
  },
});

export const remove = command({
  name: "adventure remove",
  summary: "Forget an adventure that was imported or generated",
  who: "anybody",
  writes: true,
  options: {
    name: required(
      named("adventure of this campaign's own", ({ state }) => Object.values(state.adventures)),
      "Which",
    ),
  },
  examples: ["/encounter end", "/adventure import file:vault.yaml", "/adventure remove name:Vault"],
  run(call, { name: { name } }) {
    requireGmIfAny(call, "remove an adventure");
    delete call.state.adventures[fold(name)];
    return { private: `${bold(name)} is forgotten.` };
  },
});
