import type { Amount } from "../core/amount.js";
import { copy, only } from "../core/json.js";
import { fold } from "../core/names.js";
import type { Combatant } from "../encounter/combatant.js";
import { itemOf } from "../encounter/gear/nature.js";
import { stack } from "../encounter/gear/pack.js";
import { performTrigger } from "../encounter/triggers/perform.js";
import type { AdventureMoment, AdventureTrigger, Thing } from "./adventure.js";
import { foeIdOf, idOf } from "./adventure.js";
import type { Direction } from "./directions.js";
import type { Dweller } from "./expedition.js";
import { creditDeeds } from "./ranks.js";
import type { Tale } from "./tale.js";
import {
  charactersHere,
  detach,
  dwellerOf,
  entryFor,
  holds,
  roomDraft,
  roomOf,
  stateOf,
  thingDraft,
  thingsAtHand,
  thingsCalled,
  triggersOf,
} from "./tale.js";

/** The most triggers that fire in one command. A ring of them stops there. */
const FIRINGS = 50;
/** The most foes in one room, however many are summoned. */
const DWELLERS = 40;

/** Something that the party does. */
export interface PartyAct {
  when: AdventureMoment;
  who?: Combatant;
  thing?: Thing;
  dweller?: Dweller;
  exit?: Direction;
  words?: string;
}

/** What triggers leave for their caller to do, or to leave undone. */
export interface Consequence {
  fired: boolean;
  instead?: boolean;
  move?: string;
  end?: string;
}

const counts = new WeakMap<Tale, number>();

function fits(tale: Tale, trigger: AdventureTrigger, { when, thing, exit, words = "" }: PartyAct): boolean {
  const spoken = ` ${fold(words.replace(/[^\p{L}\p{N}'’-]+/gu, " "))} `;
  return (
    trigger.when === when &&
    (trigger.thing === undefined || (thing !== undefined && fold(trigger.thing) === idOf(thing))) &&
    (trigger.room === undefined || fold(trigger.room) === tale.trip.room) &&
    (trigger.exit === undefined || trigger.exit === exit) &&
    (trigger.word === undefined || spoken.includes(` ${fold(trigger.word)} `)) &&
    holds(tale, trigger)
  );
}

type Owner = [name: string, triggers: readonly AdventureTrigger[], spent: () => { fired?: number[] }];

/** A word is heard by all that is at hand. Anything else concerns its own thing or foe, and the room. */
function ownersOf(tale: Tale, { when, thing, dweller }: PartyAct): Owner[] {
  const wide = when === "say" || when === "enter" || when === "leave";
  const things = wide ? thingsAtHand(tale).map((one) => one.thing) : thing ? [thing] : [];
  const dwellers = dweller ? [dweller] : when === "won" ? [] : roomDraft(tale).dwellers;
  const { room } = tale.trip;
  return [
    ...things.map((one): Owner => [one.name, one.triggers ?? [], () => thingDraft(tale, one)]),
    ...dwellers.map((one): Owner => [nameOf(one), one.foe.triggers ?? [], () => one]),
    ...(when === "won" && dweller
      ? []
      : [[roomOf(tale).name, triggersOf(roomOf(tale)), () => roomDraft(tale, room)] as Owner]),
  ];
}

export function nameOf({ foe }: Dweller): string {
  return foe.name ?? foe.monster;
}

/** Fires the triggers that an act sets off. Their conditions are judged before any of them has fired. */
export function fire(tale: Tale, act: PartyAct): Consequence {
  const due = ownersOf(tale, act).flatMap(([name, triggers, spent]) =>
    triggers.flatMap((trigger, at) =>
      fits(tale, trigger, act) && !spent().fired?.includes(at) ? { name, trigger, at, spent } : [],
    ),
  );
  const after: Consequence = { fired: false };
  for (const { name, trigger, at, spent } of due) {
    const count = (counts.get(tale) ?? 0) + 1;
    if (count > FIRINGS || after.end !== undefined) break;
    counts.set(tale, count);
    if (trigger.chance !== undefined && tale.dice.roll(100, "place", 0, "trigger") > trigger.chance) continue;
    if (!trigger.always) {
      spent().fired = [...(spent().fired ?? []), at];
      if (trigger.word) forget(tale, trigger.word);
    }
    perform(tale, trigger, trigger.name ?? name, act.who);
    Object.assign(after, { fired: true }, only(trigger, ["instead", "move", "end"]));
  }
  return after;
}

/** A word that has done its work is no longer offered. */
function forget({ trip }: Tale, spent: string): void {
  trip.words = trip.words.filter((word) => fold(word) !== fold(spent));
}

function perform(tale: Tale, trigger: AdventureTrigger, cause: string, who: Combatant | undefined): void {
  const { trip, emit } = tale;
  const [opened, given, removed] = [trigger.open, trigger.give, trigger.remove].map(
    (id) => thingsCalled(tale, id === undefined ? [] : [id])[0],
  );
  if (trigger.name) emit({ type: "handled", how: "spring", thing: trigger.name });
  if (trigger.say) emit({ type: "prose", text: trigger.say });
  const unset = trigger.unset?.map(fold) ?? [];
  trip.flags = [...new Set([...trip.flags, ...(trigger.set?.map(fold) ?? [])])].filter(
    (flag) => !unset.includes(flag),
  );
  if (removed) detach(tale, removed);
  if (opened) Object.assign(thingDraft(tale, opened), { found: true, unlocked: true, open: true });
  if (given && !stateOf(tale, given).given) {
    Object.assign(thingDraft(tale, given), { given: true, found: true });
    gain(tale, given);
    emit({ type: "handled", how: "gain", thing: given.name, ...worthOf(tale, given) });
  }
  if (trigger.learn && !trip.words.some((word) => fold(word) === fold(trigger.learn ?? ""))) {
    trip.words.push(trigger.learn);
    emit({ type: "handled", how: "learn", thing: trigger.learn });
  }
  if (trigger.summon) bringOn(tale, trigger.summon, trigger.count);
  if (trigger.deeds) creditDeeds(tale, charactersHere(tale), trigger.deeds);
  const { wound, save, heal, whom } = trigger;
  const effect = trigger.effect && entryFor(tale, "effect", trigger.effect).name;
  // For a place, `self` and `other` both mean whoever set it off.
  const singly = whom === "self" || whom === "other";
  performTrigger(
    tale,
    { wound, save, heal, effect, whom: singly ? (who ? "other" : "one") : whom === "one" ? whom : "party" },
    { cause, other: who },
  );
}

/** A thing comes to the party. Coins, and gear that nobody has picked up, go to its pile. */
export function gain(tale: Tale, thing: Thing, packed = false): void {
  const { state, trip } = tale;
  state.party.gold += thing.gold ?? 0;
  trip.tally.gold += thing.gold ?? 0;
  if (thing.gear && !packed) stack(state.party.pile, itemOf(entryFor(tale, "gear", thing.gear), thing.count));
  if (!thing.gold) trip.carried.push(idOf(thing));
}

/** What to tell of a thing that is gained: its coins, or its name as gear if that is another and no secret. */
export function worthOf(tale: Tale, { name, gear, gold }: Thing): { others?: string[]; gear?: string } {
  if (gold) return { others: [`${gold} gold`] };
  if (gear === undefined || fold(name).includes(fold(gear))) return {};
  const entry = entryFor(tale, "gear", gear);
  return entry.unidentified === undefined ? { gear: entry.name } : {};
}

function bringOn(tale: Tale, name: string, count: Amount | undefined): void {
  const waiting = tale.index.adventure.offstage?.foes?.find((foe) => foeIdOf(foe) === fold(name));
  const { dwellers } = roomDraft(tale);
  if (dwellers.length < DWELLERS)
    dwellers.push(dwellerOf(copy({ ...(waiting ?? { monster: name }), ...(count && { count }) })));
}
