import type { Campaign } from "../../../engine/campaign/campaign.js";
import { capital, listed, shorten } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { usualPlace } from "../../../engine/encounter/gear/pack.js";
import type { Call } from "../../frame/call.js";
import type { Button, Picker, Reply } from "../../frame/message.js";
import { buttonRows } from "../../frame/message.js";
import { ask } from "../actions/declare.js";
import { choicesOf } from "./items.js";

const VERBS = ["ready", "wear", "stow", "drop", "take"] as const;
type Verb = (typeof VERBS)[number];

/** What it makes sense to do that with. Anything else can still be typed. */
function offers({ party }: Campaign, { sheet }: Character, verb: Verb): Picker["choices"] {
  if (verb === "take") return choicesOf(party.pile, party.gold);
  if (verb === "drop") return choicesOf(sheet.items, sheet.gold);
  if (verb === "stow") return choicesOf(sheet.items.filter(({ place }) => place !== "packed"));
  const packed = sheet.items.filter(({ place }) => place === "packed");
  return choicesOf(packed.filter(({ gear }) => (usualPlace(gear) === "worn") === (verb === "wear")));
}

/** What a button offers. Typed, a missing item is refused with the same list. */
export function askItem(call: Call, who: Character, verb: Verb): Reply {
  const choices = offers(call.state, who, verb);
  if (choices.length === 0)
    refuse(verb === "take" ? "The party’s pile is empty." : `${who.name} has nothing to ${verb}.`);
  if (!call.request.pressed) {
    const names = choices.map(({ label }) => label);
    refuse(`Say which with item:. There ${names.length > 1 ? "are" : "is"} ${shorten(listed(names), 500)}.`);
  }
  return ask(call, who, { command: `gear ${verb}`, option: "item", prompt: `${verb} what?`, choices });
}

/** A button for each thing that the character could do with gear. */
export function gearButtons(state: Campaign, who: Character): Button[][] {
  const row = VERBS.filter((verb) => offers(state, who, verb).length > 0).map((verb) => ({
    label: capital(verb),
    command: `gear ${verb}`,
    options: { as: who.name },
  }));
  const others = state.party.order.some((id) => id !== who.id && state.combatants[id]?.side === "character");
  const give = {
    label: "Give",
    command: "gear give",
    options: { as: who.name },
    ask: ["item", "to", "count"],
  };
  return buttonRows(row, [others && give]);
}
