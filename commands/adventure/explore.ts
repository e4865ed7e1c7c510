import { searchRoom } from "../../engine/adventure/handling.js";
import type { Tale } from "../../engine/adventure/tale.js";
import { carryOn, isWaylaid } from "../../engine/adventure/travel.js";
import { fire } from "../../engine/adventure/triggers.js";
import { listed, shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Character, Combatant, Item } from "../../engine/encounter/combatant.js";
import { usualPlace } from "../../engine/encounter/gear/pack.js";
import { rest as restParty } from "../../engine/encounter/travel.js";
import type { Offer } from "../../engine/view/adventure.js";
import { seeRoom } from "../../engine/view/adventure.js";
import { isGm } from "../frame/access.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import type { Reply } from "../frame/message.js";
import type { OptionKind } from "../frame/option.js";
import { optional, required } from "../frame/option.js";
import { text } from "../options/basic.js";
import { target } from "../options/combatant.js";
import { suggestions } from "../options/named.js";
import { AS, hasNobodyToPlay } from "../skirmish/actions/actor.js";
import { attack } from "../skirmish/actions/attack.js";
import { flee } from "../skirmish/actions/plain.js";
import { offerKits } from "../skirmish/character/joining.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { checkMayRest } from "../skirmish/encounter/without-gm.js";
import { move } from "../skirmish/gear/hands.js";
import { ownItem } from "../skirmish/gear/items.js";
import { portraitOf } from "../wording/portraits.js";
import { offerWords, roomCard } from "./controls.js";
import { explorer, lastTale, roomData, taleIfAny, taleOf } from "./find-tale.js";
import { course, courseIn, going } from "./going.js";
import { lookAt } from "./look-at.js";
import { act, notUnderstood, sentenceIn } from "./verbs.js";

/** Whoever presses a room's button with nobody to play is asked to make a character. */
function needsCharacter(look: Look): boolean {
  return !!look.request.pressed && !isGm(look) && hasNobodyToPlay(look);
}

export const go = command({
  name: "go",
  summary: "In an adventure, take the party one way",
  who: "anybody",
  writes: true,
  options: { direction: required(course, "north, se, up…, or a room to walk back to") },
  examples: ["/encounter end", "/adventure start", "@player /go north"],
  run: (call, { direction }) =>
    needsCharacter(call) ? offerKits(call) : going(call, ...explorer(call), direction),
});

function offered(wanted: (offer: Offer) => string | undefined): OptionKind<string> {
  return {
    ...text(200),
    suggest(typed, look) {
      const tale = taleIfAny(look);
      const names = new Set(tale && seeRoom(tale).offers.flatMap((offer) => wanted(offer) ?? []));
      return suggestions(
        typed,
        Array.from(names, (name) => ({ name })),
      );
    },
  };
}

export const lookAround = command({
  name: "look",
  summary: "In an adventure, see the room again, or look at something in it",
  who: "anybody",
  writes: true,
  options: {
    at: optional(
      offered(({ verb, what }) => (verb === "say" || what === "all" ? undefined : what)),
      "A thing or a person; naming what is hidden finds it",
    ),
  },
  examples: ["/encounter end", "/adventure start", "@player /look"],
  run(call, { at }) {
    const tale = lastTale(call);
    const reply = at === undefined ? { private: roomCard(call, tale) } : lookAt(call, taleOf(call), at);
    return { ...reply, data: roomData(call, tale) };
  },
});

/** A word that is spoken aloud may set something off. */
export function speak(tale: Tale, who: Combatant, words: string): void {
  const after = fire(tale, { when: "say", who, words });
  if (after.fired) carryOn(tale, after);
}

function doing(call: Call, tale: Tale, who: Character, words: string): Reply {
  const { verb, rest } =
    sentenceIn(words) ?? notUnderstood(tale, `The referee does not know how to “${shorten(words, 40)}”.`);
  const out = verb === "drop" && rest === "" ? seeRoom(tale).exits.find((exit) => exit.out) : undefined;
  if (out) return going(call, tale, who, out.direction);
  if (verb === "go")
    return going(
      call,
      tale,
      who,
      courseIn(tale, rest) ?? notUnderstood(tale, "The party knows no such way."),
    );
  if (verb === "flee") notUnderstood(tale, "There is nothing to flee from.");
  if (verb === "rest") {
    checkMayRest(call);
    restParty(tale);
    return {};
  }
  if (verb === "inventory")
    return {
      private: `The party carries ${listed(seeRoom(tale).carried) || "nothing of this adventure’s"}. /gear list has your own gear.`,
    };
  if (verb === "examine")
    return rest === "" || rest === "around" ? { private: roomCard(call, tale) } : lookAt(call, tale, rest);
  if (verb === "ready") {
    const item = ownItem.read(rest.replace(/^the /i, ""), call, "text");
    return move(call, who, item, usualPlace((item.items[0] as Item).gear)) ?? {};
  }
  if (isWaylaid(tale)) return {};
  if (verb === "say") {
    call.emit({
      type: "said",
      name: who.name,
      text: rest || refuse("Say what?"),
      portrait: portraitOf(call.state, who),
    });
    speak(tale, who, rest);
  } else carryOn(tale, verb === "search" ? searchRoom(tale, who) : act(tale, who, verb, rest));
  return {};
}

export const doIt = command({
  name: "do",
  summary: "In an adventure, do something in plain words: open chest, read sign, say friend, search",
  who: "anybody",
  writes: true,
  options: {
    text: required(offered(offerWords), "A verb and a thing, such as: take lamp, pull lever, say friend"),
    as: AS,
  },
  examples: ["/encounter end", "/adventure start", "@player /do search"],
  form: () => ({ title: "What do you do?", inputs: { text: { label: "In plain words" } } }),
  run(call, { text, as }) {
    const { verb, rest = "" } = sentenceIn(text) ?? {};
    if (runningField(call) && (verb === "force" || verb === "flee")) {
      const foe =
        verb === "force" && rest ? target.read(rest.replace(/^the /i, ""), call, "text") : undefined;
      return (verb === "flee" ? flee : attack).run(call, { as, target: foe }, undefined);
    }
    if (!as && needsCharacter(call)) return offerKits(call);
    const [tale, who] = explorer(call, as);
    const reply = doing(call, tale, who, text);
    return { ...reply, data: roomData(call, tale) };
  },
});
