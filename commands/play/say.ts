import { runningExpedition } from "../../engine/adventure/expedition.js";
import { keyOf } from "../../engine/campaign/entries.js";
import { fold } from "../../engine/core/names.js";
import type { Combatant } from "../../engine/encounter/combatant.js";
import { present } from "../../engine/encounter/play.js";
import { knownCombatants } from "../../engine/view/roster.js";
import { speak } from "../adventure/explore.js";
import { taleOf } from "../adventure/find-tale.js";
import { isGm, requireGm } from "../frame/access.js";
import type { Call } from "../frame/call.js";
import { command } from "../frame/command.js";
import type { OptionKind } from "../frame/option.js";
import { optional, required } from "../frame/option.js";
import { newName } from "../options/basic.js";
import { actor } from "../options/combatant.js";
import { suggestions } from "../options/named.js";
import { paragraphs } from "../options/paragraphs.js";
import { actorFor, ownCharacter } from "../skirmish/actions/actor.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { portraitOf } from "../wording/portraits.js";

const SPEECH_LIMIT = 2000;
const NARRATOR = "narrator";

const speaker: OptionKind<string> = {
  ...newName,
  suggest: (typed, look) => [
    ...(isGm(look) ? suggestions(typed, [{ name: NARRATOR }]) : []),
    ...(actor.suggest?.(typed, look) ?? []),
  ],
};

/** The GM can be anybody, in the game or not. */
function voiceOf(call: Call, as: string | undefined): { name?: string; portrait?: string } {
  const { state, viewer, channel } = call;
  const face = (who: Combatant): { name: string; portrait?: string } => ({
    name: who.name,
    portrait: portraitOf(state, who),
  });
  if (fold(as ?? "") === NARRATOR) {
    requireGm(call, "speak as the narrator");
    return {};
  }
  if (!isGm(call)) return face(actorFor(call, as === undefined ? undefined : actor.read(as, call, "as")));
  if (as === undefined) {
    const own = ownCharacter(call);
    return own ? face(own) : {};
  }
  const who = knownCombatants(state, viewer, channel).find(({ name }) => fold(name) === fold(as));
  return who ? face(who) : { name: as, portrait: state.portraits[keyOf({ kind: "monster", name: as })] };
}

export const say = command({
  name: "say",
  summary: "Speak as your character; the GM speaks as anybody, or as the narrator",
  who: "anybody",
  writes: true,
  options: {
    text: required(
      paragraphs(SPEECH_LIMIT),
      "What is said, in up to 2,000 characters; **bold** and *italics* work",
    ),
    as: optional(speaker, "Which of your characters; for the GM, any name, or narrator"),
  },
  examples: ["@player /say text:Stay *behind* me.", "/say text:The torches gutter. as:narrator"],
  form: () => ({ title: "Say something" }),
  run(call, { text, as }) {
    const voice = voiceOf(call, as);
    call.emit({ type: "said", text, ...voice });
    const who = present(call.state).find(({ name }) => name === voice.name);
    if (who && runningExpedition(call.state) && !runningField(call)) speak(taleOf(call), who, text);
  },
});
