import { runningExpedition } from "../../engine/adventure/expedition.js";
import { shorten } from "../../engine/core/names.js";
import { isUnseen } from "../../engine/encounter/combatant.js";
import type { Encounter } from "../../engine/encounter/encounter.js";
import { stampOf } from "../../engine/encounter/encounter.js";
import { lookUp } from "../../engine/encounter/play.js";
import { seeCombatant } from "../../engine/view/combatant.js";
import { seeEncounter } from "../../engine/view/encounter.js";
import { knownCombatants, knownDrafts, knownEncounter } from "../../engine/view/roster.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, commandMention, italic, lines } from "../frame/markup.js";
import type { Button, CardSection, Message } from "../frame/message.js";
import { buttonRows } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { choice } from "../options/basic.js";
import { isLost } from "../options/combatant.js";
import { entry } from "../options/entry.js";
import { mapButton } from "../skirmish/encounter/buttons.js";
import { deedsIn, rulingButtons } from "../skirmish/encounter/deeds.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { conditionWords } from "../wording/health.js";
import { dotted } from "../wording/phrases.js";
import { trackerCard } from "../wording/tracker.js";
import { forecastsOf, verdicts } from "./gm-foes.js";
import { opener, PAGES, pageOf, screen } from "./gm-pages.js";

/** Each has a button, and a card holds only so many. */
const DEEDS_SHOWN = 2;

function roundControls(encounter: Encounter): (Button | false)[] {
  const stamp = stampOf(encounter);
  return [
    { label: "Go", command: "encounter go", stamp, tone: "good" },
    encounter.held
      ? { label: "Let go", command: "encounter hold", options: { release: "true" }, stamp }
      : { label: "Hold", command: "encounter hold", stamp },
    encounter.round > 1 && {
      label: "Amend",
      command: "rule amend",
      ask: ["blow", "roll", "outcome", "bonus", "reason"],
    },
    { label: "End fight", command: "encounter end", stamp, tone: "danger" },
  ];
}

/** A message holds five rows, and a phone's line three or four buttons. */
function rulings(look: Look): Button[][] {
  const { state, viewer, channel } = look;
  const encounter = runningField(look)?.encounter;
  const known = knownCombatants(state, viewer, channel);
  const afflicted = known.some(({ parts }) => parts.some(({ effects }) => effects.length > 0));
  const anybody = known.length > 0;
  return buttonRows(
    [
      { ...opener("Add foes", "foes"), tone: "primary" },
      knownDrafts(state, viewer).length > 0 && opener("Drafts", "drafts"),
      { label: "Adventure", command: runningExpedition(state) ? "adventure show" : "adventure list" },
    ],
    [
      anybody && {
        label: "Wound",
        command: "rule damage",
        ask: ["target", "amount", "all", "reason", "secret"],
      },
      anybody && { label: "Heal", command: "rule heal", ask: ["target", "amount", "kind", "reason"] },
      known.some(isLost) && { label: "Revive", command: "rule revive", ask: ["target", "hp"] },
      known.some(isUnseen) && { label: "Reveal", command: "encounter reveal", ask: ["target"] },
    ],
    [
      { label: "Narrate", command: "say", options: { as: "narrator" }, ask: ["text", "as"] },
      anybody && opener("Lay effect", "effects"),
      afflicted && { label: "Lift effect", command: "effect remove", ask: ["effect", "target", "reason"] },
    ],
    encounter
      ? roundControls(encounter)
      : [
          anybody && { label: "Rest", command: "party rest" },
          anybody && { label: "Hand out", command: "rule grant", ask: ["target", "item", "count", "gold"] },
        ],
    [
      { label: "Undo", command: "undo" },
      opener("Library", "library"),
      { label: "Settings", command: "campaign settings" },
      mapButton(state, channel),
    ],
  );
}

/** How things stand: the tracker as the GM knows it, or between fights the party. */
function standing({ state, viewer, channel }: Look): CardSection[] {
  const refresh: Button = { label: "↻", command: "gm" };
  const encounter = knownEncounter(state, viewer, channel);
  if (!encounter || encounter.outcome) {
    const party = lookUp(state, state.party.order).map(
      (who) => `${who.name} ${conditionWords(seeCombatant(state, viewer, who))}`,
    );
    const text =
      party.length > 0
        ? `No fight is on. ${shorten(dotted(party), 1000)}`
        : `Nobody has a character yet. Players make theirs with ${commandMention("play")}.`;
    return [{ text, button: refresh }];
  }
  const { title = "", sections } = trackerCard(seeEncounter(state, viewer, encounter));
  const deeds = deedsIn(state, encounter)
    .slice(0, DEEDS_SHOWN)
    .map((deed) => ({
      text: `🎭 ${bold(deed.who.name)}: ${italic(deed.text)}`,
      button: rulingButtons(encounter, deed)[0],
    }));
  return [
    { text: bold(title), button: refresh },
    { text: lines(sections.map(({ text }) => text)) },
    ...deeds,
  ];
}

function front(look: Look): Message {
  return screen("🎩 The GM’s screen", standing(look), { buttons: rulings(look) });
}

export const gmScreen = command({
  name: "gm",
  summary: "The GM's screen: add foes, rule, undo and rest by buttons, in private",
  who: "gm",
  options: {
    page: optional(choice(PAGES), "Open it at this page"),
    monster: optional(entry("monster"), "See how the party would fare against this monster"),
  },
  examples: ["/gm", "/gm page:foes", "/gm monster:troll"],
  form: () => ({ title: "Add foes" }),
  slowIf: ({ options }) => options.monster !== undefined,
  prepare: async (look, { monster }) => (monster ? forecastsOf(look, monster) : []),
  run: (call, { page, monster }, tallies = []) => ({
    private: monster ? verdicts(monster, tallies) : page ? pageOf(call, page) : front(call),
  }),
});
