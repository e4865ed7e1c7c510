import { refuse } from "../../../engine/core/refusal.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { seeEncounter } from "../../../engine/view/encounter.js";
import { knownDrafts, knownEncounter } from "../../../engine/view/roster.js";
import { TABLE, type Viewer } from "../../../engine/view/viewer.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { lines, small } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { draft } from "../../options/combatant.js";
import { trackerMessage } from "./tracker.js";

function shown({ state }: Look, viewer: Viewer, encounter: Encounter, footnote?: string): Reply {
  const seen = seeEncounter(state, viewer, encounter);
  const line = (entries: typeof seen.party): object[] =>
    entries.map(({ name, side, status, health }) => ({ name, side, status, ...health }));
  return {
    private: trackerMessage(state, encounter, seen, footnote),
    data: {
      round: seen.round,
      over: seen.outcome !== undefined,
      party: line(seen.party),
      foes: line(seen.foes),
      intents: seen.intents,
    },
  };
}

export const show = command({
  name: "encounter show",
  summary: "The fight or a draft as it truly is: exact hp, hidden foes, secret effects",
  who: "gm",
  options: { draft: optional(draft, "Show this draft") },
  examples: ["/encounter show"],
  run(call, { draft }) {
    const { state, viewer, channel } = call;
    const encounter = draft ?? knownEncounter(state, viewer, channel);
    const names = knownDrafts(state, viewer).map(({ name }) => name);
    const drafts = names.length > 0 && !draft ? `Drafts: ${names.join(", ")}` : undefined;
    return encounter
      ? shown(call, viewer, encounter, drafts)
      : {
          private: lines(
            "There is no encounter here. Start one with /encounter add.",
            drafts && small(drafts),
          ),
        };
  },
});

export const tracker = command({
  name: "tracker",
  summary: "See the tracker, with its buttons, without scrolling",
  who: "anybody",
  options: {},
  examples: ["@player /tracker"],
  run: (call) =>
    shown(
      call,
      TABLE,
      knownEncounter(call.state, TABLE, call.channel) ?? refuse("There has been no fight here yet."),
    ),
});
