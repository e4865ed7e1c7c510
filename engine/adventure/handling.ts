import { rollAmount } from "../core/amount.js";
import { fold } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import { harm, heal } from "../encounter/attack/wounds.js";
import type { Character, Combatant } from "../encounter/combatant.js";
import { itemOf } from "../encounter/gear/nature.js";
import { pickUp } from "../encounter/gear/pack.js";
import { statsOf, traitOf } from "../encounter/stats.js";
import type { Thing } from "./adventure.js";
import { foeIdOf, idOf } from "./adventure.js";
import { wander } from "./dwellers.js";
import type { Handling } from "./events.js";
import type { Dweller } from "./expedition.js";
import { creditDeeds } from "./ranks.js";
import { passStep } from "./rooms.js";
import type { AtHand, Tale, TaleSoFar } from "./tale.js";
import {
  canOpen,
  carries,
  charactersHere,
  detach,
  doorOf,
  entryFor,
  exitsOf,
  isFound,
  isLit,
  isShut,
  roomDraft,
  roomOf,
  roomStateOf,
  stateOf,
  thingDraft,
  thingsAtHand,
  thingsCalled,
  thingsIn,
} from "./tale.js";
import type { Consequence } from "./triggers.js";
import { fire, gain, nameOf, worthOf } from "./triggers.js";

const NOTHING: Consequence = { fired: false };

function tell(
  { emit }: Tale,
  how: Handling,
  who: Combatant | undefined,
  thing: Thing,
  others?: readonly Thing[],
): void {
  emit({ type: "handled", how, who: who?.name, thing: thing.name, others: others?.map(({ name }) => name) });
}

function recite({ emit }: Tale, text: string | undefined): void {
  if (text) emit({ type: "prose", text });
}

function checkUnguarded(tale: Tale, thing: Thing): void {
  const guard = roomStateOf(tale).dwellers.find(
    ({ foe }) => thing.guard !== undefined && foeIdOf(foe) === fold(thing.guard),
  );
  if (guard) refuse(`${nameOf(guard)} will not allow that.`);
}

/** A hidden thing comes to light. A secret way is a deed. */
export function discover(tale: Tale, who: Combatant, { thing, door }: AtHand): void {
  thingDraft(tale, thing).found = true;
  const ways = exitsOf(roomOf(tale)).flatMap(([way, exit]) => (doorOf(tale, exit) === thing ? way : []));
  tale.emit({ type: "handled", how: "find", who: who.name, thing: thing.name, others: ways });
  if (!door) return;
  tale.trip.tally.secrets++;
  creditDeeds(tale, charactersHere(tale), 1);
}

export function isPortable(thing: Thing): boolean {
  return !thing.fixed && !thing.scenery;
}

export function takeThing(tale: Tale, who: Character, { thing, door, carried }: AtHand): Consequence {
  if (carried) refuse(`The party has the ${thing.name} already.`);
  checkUnguarded(tale, thing);
  const after = fire(tale, { when: "take", who, thing });
  if (after.instead || !thingsAtHand(tale).some((one) => one.thing === thing)) return after;
  if (door || !isPortable(thing)) return after.fired ? after : refuse(`The ${thing.name} cannot be taken.`);
  if (thing.gear) pickUp(who, itemOf(entryFor(tale, "gear", thing.gear), thing.count), tale.state.settings);
  detach(tale, thing);
  gain(tale, thing, true);
  tale.emit({
    type: "handled",
    how: "take",
    who: who.name,
    thing: thing.name,
    ...worthOf(tale, thing),
  });
  return after;
}

/** Leaves a carried thing in the room, or in a container. */
export function dropThing(tale: Tale, who: Character, { thing, carried }: AtHand, into?: Thing): Consequence {
  if (!carried) refuse(`The party does not carry the ${thing.name}.`);
  if (thing.gear) refuse("That is gear now: leave it with /gear drop.");
  if (into && (!into.holds || thing.holds || isShut(tale, into)))
    refuse(`The ${thing.name} cannot go in the ${into.name}.`);
  detach(tale, thing);
  if (into) thingDraft(tale, into).holds = [...thingsIn(tale, into), thing].map(idOf);
  else roomDraft(tale).things.push(idOf(thing));
  tell(tale, into ? "put" : "drop", who, thing, into && [into]);
  return NOTHING;
}

function isLocked(tale: TaleSoFar, thing: Thing): boolean {
  const fastened = thing.key !== undefined || thing.sealed === true || thing.force !== undefined;
  return fastened && !stateOf(tale, thing).unlocked && thing.shut !== false;
}

/** Its key, if the party has that and it would turn. */
function keyTo(tale: TaleSoFar, { key, sealed }: Thing): Thing | undefined {
  return key !== undefined && !sealed && carries(tale, key) ? thingsCalled(tale, [key])[0] : undefined;
}

/** Whether the party has found it locked, and still has no key to it. */
export function barsTheWay(tale: TaleSoFar, thing: Thing): boolean {
  return stateOf(tale, thing).tried === true && isLocked(tale, thing) && !keyTo(tale, thing);
}

/** Opens it, with its key if the party has that. Finding it locked is not a refusal, as the party learns something. */
export function openThing(tale: Tale, who: Character, thing: Thing): Consequence {
  if (!isShut(tale, thing))
    refuse(`The ${thing.name} ${canOpen(tale, thing) ? "is open already" : "does not open"}.`);
  checkUnguarded(tale, thing);
  if (isLocked(tale, thing)) {
    const key = keyTo(tale, thing);
    if (!key) {
      thingDraft(tale, thing).tried = true;
      const ways = [
        thing.key !== undefined && !thing.sealed && "a key",
        thing.force !== undefined && "force",
      ].filter((way) => way !== false);
      tale.emit({ type: "handled", how: "locked", who: who.name, thing: thing.name, others: ways });
      return NOTHING;
    }
    tell(tale, "unlock", who, thing, [key]);
  }
  return swing(tale, who, thing);
}

function swing(tale: Tale, who: Character, thing: Thing): Consequence {
  thingDraft(tale, thing).unlocked = true;
  const after = fire(tale, { when: "open", who, thing });
  if (after.instead || !thingsAtHand(tale).some((one) => one.thing === thing)) return after;
  thingDraft(tale, thing).open = true;
  tell(tale, "open", who, thing, thing.holds && thingsIn(tale, thing).filter((one) => isFound(tale, one)));
  return after;
}

export function closeThing(tale: Tale, who: Character, thing: Thing): Consequence {
  if (!canOpen(tale, thing) || isShut(tale, thing)) refuse(`The ${thing.name} is not open.`);
  if ((stateOf(tale, thing).damage ?? 0) >= (thing.force ?? Number.POSITIVE_INFINITY))
    refuse(`The ${thing.name} is broken.`);
  Object.assign(thingDraft(tale, thing), { open: false, unlocked: true });
  tell(tale, "close", who, thing);
  return NOTHING;
}

/** Ours: each try is a step, and deals 1d6 and a quarter of the hardiness. */
export function forceThing(tale: Tale, who: Character, thing: Thing): Consequence {
  const after = fire(tale, { when: "attack", who, thing });
  if (after.fired) return after;
  if (!isShut(tale, thing) || thing.force === undefined) refuse(`Force is no use on the ${thing.name}.`);
  checkUnguarded(tale, thing);
  const state = thingDraft(tale, thing);
  state.damage =
    (state.damage ?? 0) + tale.dice.roll(6, who.seat, 0, "force") + Math.floor(traitOf(who, "hardiness") / 4);
  const broken = state.damage >= thing.force;
  tell(tale, broken ? "break" : "batter", who, thing);
  passStep(tale);
  wander(tale);
  return broken ? swing(tale, who, thing) : NOTHING;
}

export function readThing(tale: Tale, who: Character, thing: Thing): Consequence {
  if (!isLit(tale)) refuse("It is too dark to read.");
  thingDraft(tale, thing).read = true;
  tell(tale, "read", who, thing);
  recite(tale, thing.writing ?? thing.text ?? "Nothing is written on it.");
  return fire(tale, { when: "read", who, thing });
}

export function canBurn(tale: TaleSoFar, thing: Thing): boolean {
  return thing.light === true || (thing.light ?? 0) > (stateOf(tale, thing).burnt ?? 0);
}

/** Lights it, or puts it out. */
export function lightThing(tale: Tale, who: Character, thing: Thing): Consequence {
  if (!canBurn(tale, thing)) return useThing(tale, who, thing, `The ${thing.name} will not burn.`);
  const state = thingDraft(tale, thing);
  state.lit = !state.lit;
  tell(tale, state.lit ? "light" : "douse", who, thing);
  return NOTHING;
}

export function eatThing(tale: Tale, who: Character, thing: Thing): Consequence {
  if (thing.food === undefined) return useThing(tale, who, thing, `The ${thing.name} is not food or drink.`);
  const amount = rollAmount(thing.food, (sides) => tale.dice.roll(sides, who.seat, 0, "food"));
  if (amount > 0 && !thing.triggers && who.parts[0].hp >= statsOf(who, tale.state.settings).maxHp)
    refuse(`${who.name} is unhurt, and keeps the ${thing.name} for later.`);
  tell(tale, "eat", who, thing);
  if (amount < 0) harm(tale, who, who.parts[0], -amount, "one", { cause: thing.name });
  else if (amount > 0) heal(tale, who, who.parts[0], amount, { cause: thing.name });
  const after = fire(tale, { when: "use", who, thing });
  const state = thingDraft(tale, thing);
  state.eaten = (state.eaten ?? 0) + 1;
  if (state.eaten >= (thing.doses ?? 1)) detach(tale, thing);
  return after;
}

export function useThing(
  tale: Tale,
  who: Character,
  thing: Thing,
  otherwise = "Nothing happens.",
): Consequence {
  tell(tale, "use", who, thing);
  const after = fire(tale, { when: "use", who, thing });
  return after.fired ? after : refuse(otherwise);
}

/** A step that finds all that is hidden here, and makes the room's traps safe. */
export function searchRoom(tale: Tale, who: Character): Consequence {
  if (!isLit(tale)) refuse("It is too dark to search. Light something first.");
  const hidden = thingsAtHand(tale).filter(({ thing, known }) => !known && !thing.unsearchable);
  const room = roomDraft(tale);
  const traps = (roomOf(tale).traps ?? []).flatMap(({ name }, at) =>
    room.fired?.includes(at) ? [] : { name, at },
  );
  tale.emit({ type: "searched", who: who.name, found: hidden.length + traps.length > 0 });
  for (const one of hidden) discover(tale, who, one);
  for (const { name, at } of traps) {
    room.fired = [...(room.fired ?? []), at];
    tale.emit({ type: "handled", how: "disarm", who: who.name, thing: name });
  }
  passStep(tale);
  wander(tale);
  return NOTHING;
}

export function talkTo(tale: Tale, who: Character, dweller: Dweller): Consequence {
  tale.emit({ type: "handled", how: "talk", who: who.name, thing: nameOf(dweller) });
  const after = fire(tale, { when: "talk", who, dweller });
  if (!after.fired) recite(tale, dweller.foe.says ?? `${nameOf(dweller)} has nothing to say.`);
  return after;
}

/** A bystander hands over what it carries, as in Eamon. */
export function requestThing(tale: Tale, who: Character, dweller: Dweller, thing: Thing): Consequence {
  if (thing.fixed) refuse(`${nameOf(dweller)} will not part with it.`);
  dweller.carries = dweller.carries.filter((id) => id !== idOf(thing));
  roomDraft(tale).things.push(idOf(thing));
  return takeThing(tale, who, { thing, known: true, carried: false });
}
