import type { Direction } from "../../engine/adventure/directions.js";
import { DIRECTIONS, directionIn } from "../../engine/adventure/directions.js";
import { monsterOf } from "../../engine/adventure/dwellers.js";
import { runningExpedition } from "../../engine/adventure/expedition.js";
import { searchRoom } from "../../engine/adventure/handling.js";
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
import { carryOn, goTo, isWaylaid, leaderOf } from "../../engine/adventure/travel.js";
import { fire, nameOf } from "../../engine/adventure/triggers.js";
import { listed, shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Character, Combatant, Item } from "../../engine/encounter/combatant.js";
import { usualPlace } from "../../engine/encounter/gear/pack.js";
import { rest as restParty } from "../../engine/encounter/travel.js";
import type { Offer, SeenRoom } from "../../engine/view/adventure.js";
import { seeRoom } from "../../engine/view/adventure.js";
import { controls, isGm } from "../frame/access.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, emphasised, lines, small } from "../frame/markup.js";
import type { Button, Reply } from "../frame/message.js";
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
import { counted, dotted } from "../wording/phrases.js";
import { portraitOf } from "../wording/portraits.js";
import { offerWords, roomCard } from "./controls.js";
import { explorer, lastTale, moveStamp, roomData, taleOf, taleSoFar } from "./find-tale.js";
import { act, bystanderMeant, notUnderstood, sentenceIn, thingsMeant } from "./verbs.js";

function hereIfAny(look: Look): SeenRoom | undefined {
  const trip = runningExpedition(look.state);
  return trip && seeRoom(taleSoFar(look, look.state, trip));
}

const way: OptionKind<Direction> = {
  type: "text",
  read: (given) =>
    directionIn(given) ?? refuse(`must be ${listed(DIRECTIONS, "or")}, or the initials of one`),
  suggest: (typed, look) =>
    suggestions(
      typed,
      (hereIfAny(look)?.exits ?? []).map((exit) => ({ ...exit, name: exit.direction })),
      ({ out, to, door }) => (out ? "leaves the adventure" : (to ?? door?.name)),
    ),
};

function going(call: Call, tale: Tale, who: Character, direction: Direction): Reply {
  const leader = leaderOf(tale) as Character;
  if (call.state.settings.moves === "leader" && !controls(call, leader))
    refuse(`${leader.name} leads the party, and chooses the way. /party order changes who leads.`);
  const { pressed } = call.request;
  // One slip of a thumb should not end the evening.
  if (
    pressed &&
    !pressed.stamp?.endsWith("!") &&
    seeRoom(tale).exits.some((exit) => exit.direction === direction && exit.out)
  ) {
    const leave: Button = {
      label: "Yes, leave",
      command: "go",
      options: { direction },
      stamp: `${moveStamp(tale.trip)}!`,
      tone: "danger",
    };
    return {
      private: {
        text: `That way leaves ${bold(tale.trip.name)}, and ends it for the whole party.`,
        buttons: [[leave]],
      },
    };
  }
  if (!isWaylaid(tale)) carryOn(tale, goTo(tale, who, direction));
  return { data: roomData(call, tale) };
}

/** Whoever presses a room's button with nobody to play is asked to make a character. */
function needsCharacter(look: Look): boolean {
  return !!look.request.pressed && !isGm(look) && hasNobodyToPlay(look);
}

export const go = command({
  name: "go",
  summary: "In an adventure, take the party one way",
  who: "anybody",
  writes: true,
  options: { direction: required(way, "north, se, up…") },
  examples: ["/encounter end", "/adventure start", "@player /go north"],
  run: (call, { direction }) =>
    needsCharacter(call) ? offerKits(call) : going(call, ...explorer(call), direction),
});

/** A close look is free, and private unless it finds something. */
function lookAt(call: Call, tale: Tale, words: string): Reply {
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

function offered(wanted: (offer: Offer) => string | undefined): OptionKind<string> {
  return {
    ...text(200),
    suggest: (typed, look) =>
      suggestions(
        typed,
        [...new Set(hereIfAny(look)?.offers.flatMap((offer) => wanted(offer) ?? []))].map((name) => ({
          name,
        })),
      ),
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
  if (out || verb === "go")
    return going(
      call,
      tale,
      who,
      out?.direction ?? directionIn(rest) ?? notUnderstood(tale, "That is no direction."),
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
