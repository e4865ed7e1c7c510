import type { Thing } from "../../engine/adventure/adventure.js";
import { idOf } from "../../engine/adventure/adventure.js";
import { directionIn } from "../../engine/adventure/directions.js";
import type { Dweller } from "../../engine/adventure/expedition.js";
import {
  canBurn,
  closeThing,
  discover,
  dropThing,
  eatThing,
  forceThing,
  isPortable,
  lightThing,
  openThing,
  readThing,
  requestThing,
  takeThing,
  talkTo,
  useThing,
} from "../../engine/adventure/handling.js";
import type { AtHand, Tale, TaleSoFar } from "../../engine/adventure/tale.js";
import {
  carries,
  isLit,
  isShut,
  roomDraft,
  roomStateOf,
  thingsAtHand,
  thingsCalled,
} from "../../engine/adventure/tale.js";
import type { Consequence } from "../../engine/adventure/triggers.js";
import { fire, nameOf } from "../../engine/adventure/triggers.js";
import { fold, listed, matches, shorten } from "../../engine/core/names.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import type { Character, Combatant } from "../../engine/encounter/combatant.js";
import { isStanding } from "../../engine/encounter/combatant.js";
import { lookUp } from "../../engine/encounter/play.js";
import { seeRoom } from "../../engine/view/adventure.js";
import { offerWords } from "./controls.js";

/** Eamon's verbs, each with the other words for it. */
const VERBS = {
  take: ["get", "pick up", "grab", "remove", "loot"],
  drop: ["put down", "leave"],
  put: ["place", "insert", "give", "offer", "show"],
  open: ["unlock", "free", "release", "untie"],
  close: ["shut"],
  force: ["attack", "break", "smash", "bash", "hit", "kick", "kill", "fight"],
  read: [],
  light: ["douse", "extinguish", "put out"],
  taste: ["eat", "drink", "quaff"],
  use: ["pull", "push", "press", "turn", "touch", "ring", "play", "wave", "try", "move", "climb", "wind"],
  ready: ["wear", "wield", "put on"],
  examine: ["look at", "look in", "look inside", "look behind", "look under", "look", "inspect", "x"],
  search: [],
  say: ["speak", "shout", "whisper", "sing", "answer"],
  talk: ["talk to", "talk with", "speak to", "speak with", "greet", "smile at", "smile"],
  request: ["ask for", "ask"],
  go: ["walk", "head", "run"],
  flee: ["run away", "escape"],
  rest: ["sleep", "camp"],
  inventory: ["i", "inv"],
} as const;

export type Verb = keyof typeof VERBS;

const SPELLINGS = Object.entries(VERBS)
  .flatMap(([verb, others]) => [verb, ...others].map((word) => ({ word, verb: verb as Verb })))
  .sort((a, b) => b.word.length - a.word.length);

/** The verb that some words start with, and the rest as it was typed. */
export function sentenceIn(text: string): { verb: Verb; rest: string } | undefined {
  const words = text.replace(/^i (?=\w)/i, "").replace(/[.!]+$/, "");
  const [, asked] = /^ask (.+?) about /i.exec(words) ?? [];
  if (asked) return { verb: "talk", rest: asked };
  if (directionIn(words)) return { verb: "go", rest: words };
  const found = SPELLINGS.find(({ word }) => `${words.toLowerCase()} `.startsWith(`${word} `));
  return found && { verb: found.verb, rest: words.slice(found.word.length).trim() };
}

function bare(words: string): string {
  return fold(words.replace(/[^\p{L}\p{N}'’#-]+/gu, " ")).replace(/^(the|an?|some|my|our) /, "");
}

/** Whole words of one of its names. A guess at the first letters finds nothing that is hidden. */
function isNamed({ name, aliases = [] }: Thing, words: string): boolean {
  return [name, ...aliases].some(
    (one) =>
      bare(one) === words ||
      (words.length > 2 &&
        ` ${bare(one)} `.includes(` ${words} `) &&
        !/^(the|and|secret|hidden|north|east|south|west)$/.test(words)),
  );
}

/** The things at hand that some words could mean, the likeliest first. */
export function thingsMeant(tale: TaleSoFar, typed: string): AtHand[] {
  const [all, words] = [thingsAtHand(tale), bare(typed)];
  const known = all.filter((one) => one.known);
  const spelt = known.flatMap((one) =>
    [one.thing.name, ...(one.thing.aliases ?? [])].map((name) => ({ name: bare(name), one })),
  );
  const tiers = [
    known.filter(({ thing }) => bare(thing.name) === words),
    all.filter(
      ({ thing, known }) =>
        !known && [thing.name, ...(thing.aliases ?? [])].some((name) => bare(name) === words),
    ),
    known.filter(({ thing }) => isNamed(thing, words)),
    all.filter(({ thing }) => isNamed(thing, words)),
    matches(words, spelt).map(({ one }) => one),
  ];
  return tiers.find(({ length }) => length > 0) ?? [];
}

export function bystanderMeant(tale: TaleSoFar, typed: string): Dweller | undefined {
  const here = isLit(tale) ? roomStateOf(tale).dwellers.filter(({ side }) => side === "neutral") : [];
  return typed === ""
    ? here[0]
    : matches(
        bare(typed),
        here.map((one) => ({ name: bare(nameOf(one)), one })),
      )[0]?.one;
}

export function companionMeant({ state, trip }: TaleSoFar, typed: string): Combatant | undefined {
  return matches(bare(typed), lookUp(state, trip.companions).filter(isStanding))[0];
}

/** Says what can be done here, and nothing of what is hidden. */
export function notUnderstood(tale: TaleSoFar, why: string): never {
  const { offers, exits, lit } = seeRoom(tale);
  const ways = listed(
    exits.map(({ direction }) => direction),
    "or",
  );
  const all = [
    ...offers.slice(0, 8).map(offerWords),
    ...(lit ? ["search"] : []),
    ...(ways ? [`go ${ways}`] : []),
  ];
  return refuse(`${why}${lit ? "" : " It is dark."} Here you can ${all.join(", ") || "only wait"}.`);
}

/** Of namesakes, the one that the verb suits. */
const SUITS: Partial<Record<Verb, (one: AtHand, tale: TaleSoFar) => boolean>> = {
  take: ({ carried }) => !carried,
  drop: ({ carried }) => carried,
  open: ({ thing }, tale) => isShut(tale, thing),
  force: ({ thing }, tale) => isShut(tale, thing),
  close: ({ thing }, tale) => !isShut(tale, thing),
  light: ({ thing }, tale) => canBurn(tale, thing),
};

function use(tale: Tale, who: Character, { thing }: AtHand): Consequence {
  const locked = thingsAtHand(tale).find(
    (one) => one.known && fold(one.thing.key ?? "") === idOf(thing) && isShut(tale, one.thing),
  );
  if (locked && carries(tale, idOf(thing))) return openThing(tale, who, locked.thing);
  if (thing.food !== undefined) return eatThing(tale, who, thing);
  const plain = canBurn(tale, thing) && !thing.triggers?.some(({ when }) => when === "use");
  return plain ? lightThing(tale, who, thing) : useThing(tale, who, thing);
}

const HANDLERS: Partial<Record<Verb, (tale: Tale, who: Character, one: AtHand) => Consequence>> = {
  take: takeThing,
  drop: dropThing,
  use,
  open: (tale, who, { thing }) => openThing(tale, who, thing),
  close: (tale, who, { thing }) => closeThing(tale, who, thing),
  force: (tale, who, { thing }) => forceThing(tale, who, thing),
  read: (tale, who, { thing }) => readThing(tale, who, thing),
  light: (tale, who, { thing }) => lightThing(tale, who, thing),
  taste: (tale, who, { thing }) => eatThing(tale, who, thing),
};

/** Takes what can be taken, until something comes of it. */
function takeAll(tale: Tale, who: Character): Consequence {
  const names = seeRoom(tale)
    .offers.filter(({ verb, what }) => verb === "take" && what !== "all")
    .map(({ what }) => what);
  const all = thingsAtHand(tale).filter(
    ({ thing, known, carried, door }) =>
      known && !carried && !door && isPortable(thing) && names.includes(thing.name),
  );
  const obstacles: string[] = [];
  for (const one of all) {
    try {
      const after = takeThing(tale, who, one);
      if (after.fired) return after;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      obstacles.push(error.message);
    }
  }
  if (obstacles.length === all.length) refuse(obstacles[0] ?? "There is nothing here to take.");
  return { fired: false };
}

/** `put coin in well` and `give ring to hermit` use the first thing, unless the second simply holds it. */
function put(tale: Tale, who: Character, one: AtHand, where: string): Consequence {
  const after = fire(tale, { when: "use", who, thing: one.thing });
  if (after.fired) return after;
  const into = thingsMeant(tale, where).find(({ known }) => known) ?? refuse("Nothing comes of that.");
  return dropThing(tale, who, one, into.thing);
}

/** Does what a verb says to a thing or to somebody. Naming a hidden thing finds it, and that is deed enough. */
export function act(tale: Tale, who: Character, verb: Verb, rest: string): Consequence {
  const bystander = verb === "talk" || verb === "force" ? bystanderMeant(tale, rest) : undefined;
  if (bystander && verb === "talk") return talkTo(tale, who, bystander);
  if (bystander && rest !== "") {
    bystander.side = "foe";
    return fire(tale, { when: "attack", who, dweller: bystander });
  }
  if (verb === "talk") {
    const friend = companionMeant(tale, rest);
    notUnderstood(
      tale,
      friend ? `${friend.name} has nothing to add.` : "There is nobody like that to talk to.",
    );
  }
  if (verb === "take" && /^(all|everything)$/i.test(rest)) return takeAll(tale, who);
  if (rest === "") notUnderstood(tale, `Say what to ${verb}.`);
  const [, head = rest, where = ""] =
    thingsMeant(tale, rest).length > 0
      ? []
      : (/^(.+?) (?:in|into|on|onto|to|with|from|at) (.+)$/i.exec(rest) ?? []);
  if (verb === "request") {
    const wanted = bare(head.replace(/^.* for /i, ""));
    for (const dweller of roomDraft(tale).dwellers) {
      const thing = thingsCalled(tale, dweller.carries).find((one) => !one.hidden && isNamed(one, wanted));
      if (thing) return requestThing(tale, who, dweller, thing);
    }
    notUnderstood(tale, "Nobody here has that to give.");
  }
  const meant = thingsMeant(tale, head);
  const one =
    meant.find((other) => SUITS[verb]?.(other, tale) ?? true) ??
    meant[0] ??
    notUnderstood(tale, `You see no “${shorten(head, 40)}” here.`);
  if (!one.known) {
    discover(tale, who, one);
    const suits =
      (verb === "open" && isShut(tale, one.thing)) ||
      (verb === "take" && isPortable(one.thing) && !one.door) ||
      verb === "read";
    if (one.thing.text && verb !== "read") tale.emit({ type: "prose", text: one.thing.text });
    if (!suits) return { fired: false };
  }
  return verb === "put" ? put(tale, who, one, where) : (HANDLERS[verb] ?? use)(tale, who, one);
}
