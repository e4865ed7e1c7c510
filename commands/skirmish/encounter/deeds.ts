import type { Campaign } from "../../../engine/campaign/campaign.js";
import { same } from "../../../engine/core/json.js";
import { listed } from "../../../engine/core/names.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import { lookUp } from "../../../engine/encounter/play.js";
import { bold, italic, roleMention, userMention } from "../../frame/markup.js";
import type { Button, Message } from "../../frame/message.js";
import { carded } from "../../frame/message.js";

export interface Deed {
  who: Combatant;
  text: string;
}

/** The deeds that wait for the GM's ruling. */
export function deedsIn(state: Campaign, encounter: Encounter): Deed[] {
  return lookUp(state, encounter.party).flatMap((who) => {
    const action = state.declarations[who.id]?.action;
    return action?.kind === "deed" && who.side === "character" ? { who, text: action.text } : [];
  });
}

/** For the GM. Each opens a form, but for the last. */
export function rulingButtons(encounter: Encounter, { who }: Deed): Button[] {
  return [
    { label: "Tell what happens", command: "say", options: { as: "narrator" }, ask: ["text"] },
    {
      label: "Call for a check",
      command: "check",
      options: { who: who.name },
      ask: ["who", "save", "damage", "effect", "reason"],
    },
    { label: "Wound", command: "rule damage", ask: ["target", "amount", "reason"] },
    { label: "Lay effect", command: "effect apply", ask: ["effect", "target", "rounds", "reason"] },
    { label: "Go", command: "encounter go", stamp: stampOf(encounter), tone: "good" },
  ];
}

/** Calls the GM to a deed that has just been declared, since the round and its deadline wait for them. */
export function deedCall(channel: string, before: Campaign, after: Campaign): Message | undefined {
  const encounter = after.encounters[channel];
  if (!isRunning(encounter) || before.declarations === after.declarations) return undefined;
  const fresh = deedsIn(after, encounter).filter(
    ({ who }) => !same(before.declarations[who.id], after.declarations[who.id]),
  );
  const [deed] = fresh;
  if (!deed) return undefined;
  const { users, role } = after.gms;
  const gms = listed([...users.map(userMention), ...(role ? [roleMention(role)] : [])], "or");
  const paused = before.clocks[channel] ? " Its deadline is off until then." : "";
  return carded(
    {
      accent: "gm",
      sections: fresh
        .map(({ who, text }) => ({ text: `🎭 ${bold(who.name)} tries a deed: ${italic(text)}` }))
        .concat({ text: `Round ${encounter.round} waits for ${gms} to rule on it and press Go.${paused}` }),
    },
    { ping: users, buttons: [rulingButtons(encounter, deed)] },
  );
}
