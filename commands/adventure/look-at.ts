import { monsterOf } from "../../engine/adventure/dwellers.js";
import type { Tale } from "../../engine/adventure/tale.js";
import {
  canOpen,
  isFound,
  isLit,
  isShut,
  stateOf,
  thingsCalled,
  thingsIn,
} from "../../engine/adventure/tale.js";
import { carryOn } from "../../engine/adventure/travel.js";
import { nameOf } from "../../engine/adventure/triggers.js";
import { listed, shorten } from "../../engine/core/names.js";
import type { Call } from "../frame/call.js";
import { bold, emphasised, lines, small } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { counted, dotted } from "../wording/phrases.js";
import { explorer } from "./find-tale.js";
import { act, bystanderMeant, companionMeant, notUnderstood, thingsMeant } from "./verbs.js";
/** A close look is free, and private unless it finds something. */
export function lookAt(call: Call, tale: Tale, words: string): Reply {
  const bystander = bystanderMeant(tale, words);
  if (bystander) {
    const carried = thingsCalled(tale, bystander.carries)
      .filter(({ hidden }) => !hidden)
      .map(({ name }) => name);
    const about = bystander.foe.text ?? monsterOf(tale, bystander).text;
    return {
      private: lines(
        bold(nameOf(bystander)),
        about && emphasised(about),
        carried.length > 0 && small(`Carries ${listed(carried)}.`),
      ),
    };
  }
  const [one] = thingsMeant(tale, words);
  const friend = one ? undefined : companionMeant(tale, words);
  if (friend) return { private: `${bold(friend.name)} is with the party until the adventure ends.` };
  if (!one || (!one.known && runningField(call)))
    notUnderstood(tale, `You see no “${shorten(words, 40)}” here.`);
  if (!one.known) {
    carryOn(tale, act(...explorer(call), "examine", words));
    return {};
  }
  const { thing } = one;
  const inside =
    thing.holds && !isShut(tale, thing)
      ? thingsIn(tale, thing)
          .filter((other) => isFound(tale, other))
          .map(({ name }) => name)
      : [];
  const left = typeof thing.light === "number" && thing.light - (stateOf(tale, thing).burnt ?? 0);
  const notes = dotted(
    canOpen(tale, thing) && (isShut(tale, thing) ? "shut" : "open"),
    inside.length > 0 && `holds ${listed(inside)}`,
    left !== false && `burns for ${counted(left, "step")} more`,
  );
  const about = isLit(tale)
    ? (thing.text ?? "There is nothing more to see.")
    : "It is too dark to see it well.";
  return { private: lines(bold(thing.name), emphasised(about), notes !== "" && small(notes)) };
}
