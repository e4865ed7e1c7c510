import type { Campaign } from "../campaign/campaign.js";
import type { Entry, EntryOf } from "../campaign/entries.js";
import { keyOf, reachable } from "../campaign/entries.js";
import { copy } from "../core/json.js";
import { fold } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import type { Character } from "../encounter/combatant.js";
import { isCharacter } from "../encounter/combatant.js";
import type { Field, Play } from "../encounter/play.js";
import { lookUp, present } from "../encounter/play.js";
import {
  type Adventure,
  type AdventureTrigger,
  type Conditions,
  type Exit,
  type Foe,
  idOf,
  type Room,
  type Thing,
  thingsOf,
} from "./adventure.js";
import type { Direction } from "./directions.js";
import { DIRECTIONS } from "./directions.js";
import type { AdventureEvent } from "./events.js";
import type { Dweller, Expedition, RoomState, ThingState } from "./expedition.js";

/** An adventure, with its parts by folded id. */
export interface AdventureIndex {
  adventure: Adventure;
  start: string;
  rooms: Map<string, Room>;
  things: Map<string, Thing>;
  entries: Map<string, Entry>;
}

export function indexOf(adventure: Adventure): AdventureIndex {
  const { rooms, library = [] } = adventure;
  return {
    adventure,
    start: fold(adventure.start ?? rooms[0]?.id ?? ""),
    rooms: new Map(rooms.map((room) => [fold(room.id), room])),
    things: new Map(Array.from(thingsOf(adventure), (thing) => [idOf(thing), thing])),
    entries: new Map(library.map((entry) => [keyOf(entry), entry])),
  };
}

/** An adventure as it stands, for reading. */
export interface TaleSoFar {
  state: Campaign;
  index: AdventureIndex;
  trip: Expedition;
}

/** What every rule of an adventure works on. */
export interface Tale extends TaleSoFar, Omit<Play, "emit" | "field" | "round"> {
  emit(event: AdventureEvent | Parameters<Play["emit"]>[0]): void;
  /** Where a fight would be fought. */
  channel: string;
  parent?: string;
  /** Puts a fight that has just begun on the map that its room names. */
  deploy(field: Field, map: NonNullable<Room["map"]>): void;
}

export function findRoom({ state, index }: TaleSoFar, id: string): Room | undefined {
  return state.rooms[fold(id)]?.edited ?? index.rooms.get(fold(id));
}

export function roomOf(tale: TaleSoFar, id = tale.trip.room): Room {
  return findRoom(tale, id) ?? refuse("That way leads nowhere: the adventure has no such room.");
}

export function dwellerOf({ carries = [], ...foe }: Foe): Dweller {
  return { foe, carries: carries.map(idOf) };
}

/** A room's state, as it begins if it has none yet. */
export function roomStateOf(tale: TaleSoFar, id = tale.trip.room): RoomState {
  const known = tale.state.rooms[id];
  if (known) return known;
  const { things = [], foes = [] } = roomOf(tale, id);
  return { things: things.map(idOf), dwellers: copy(foes).map(dwellerOf) };
}

/** The same, to be changed. */
export function roomDraft(tale: TaleSoFar, id = tale.trip.room): RoomState {
  tale.state.rooms[id] ??= roomStateOf(tale, id);
  return tale.state.rooms[id];
}

export function stateOf({ state }: TaleSoFar, thing: Thing): Readonly<ThingState> {
  return state.things[idOf(thing)] ?? {};
}

export function thingDraft({ state }: TaleSoFar, thing: Thing): ThingState {
  state.things[idOf(thing)] ??= {};
  return state.things[idOf(thing)] as ThingState;
}

export function thingsCalled({ index }: TaleSoFar, ids: readonly string[]): Thing[] {
  return ids.flatMap((id) => index.things.get(fold(id)) ?? []);
}

export function doorOf(tale: TaleSoFar, { door }: Exit): Thing | undefined {
  return door === undefined
    ? undefined
    : thingsCalled(tale, [typeof door === "string" ? door : idOf(door)])[0];
}

export function exitsOf({ exits }: Room): [Direction, Exit][] {
  return DIRECTIONS.flatMap((direction): [Direction, Exit][] =>
    exits[direction] ? [[direction, exits[direction]]] : [],
  );
}

function isDoor(tale: TaleSoFar, thing: Thing, room = roomOf(tale)): boolean {
  return exitsOf(room).some(([, exit]) => doorOf(tale, exit) === thing);
}

export function canOpen(tale: TaleSoFar, thing: Thing, room?: Room): boolean {
  return thing.shut !== undefined || thing.holds !== undefined || isDoor(tale, thing, room);
}

export function isShut(tale: TaleSoFar, thing: Thing, room?: Room): boolean {
  return canOpen(tale, thing, room) && !(stateOf(tale, thing).open ?? thing.shut === false);
}

export function thingsIn(tale: TaleSoFar, thing: Thing): Thing[] {
  return thingsCalled(tale, stateOf(tale, thing).holds ?? thing.holds?.map(idOf) ?? []);
}

export function carries({ trip }: TaleSoFar, id: string): boolean {
  return trip.carried.includes(fold(id));
}

export function holds(tale: TaleSoFar, { if: all = [], unless = [], has = [] }: Conditions): boolean {
  const isSet = (flag: string): boolean => tale.trip.flags.includes(fold(flag));
  return all.every(isSet) && !unless.some(isSet) && has.every((id) => carries(tale, id));
}

/** Whether the party knows that there is a way. */
export function isKnownExit(tale: TaleSoFar, exit: Exit): boolean {
  const door = doorOf(tale, exit);
  return holds(tale, exit) && (!exit.secret || (door !== undefined && stateOf(tale, door).found === true));
}

export function isFound(tale: TaleSoFar, thing: Thing): boolean {
  return !thing.hidden || stateOf(tale, thing).found === true;
}

/** A thing that the party could lay hands on. */
export interface AtHand {
  thing: Thing;
  known: boolean;
  carried: boolean;
  door?: boolean;
  /** The open container that it is in. */
  within?: Thing;
}

export function isLit(tale: TaleSoFar): boolean {
  const lights = thingsCalled(tale, [...tale.trip.carried, ...roomStateOf(tale).things]);
  return !roomOf(tale).dark || lights.some((thing) => stateOf(tale, thing).lit);
}

/** All that is here, known or not, and all that is carried. In the dark, only that and the doors. */
export function thingsAtHand(tale: TaleSoFar): AtHand[] {
  const lit = isLit(tale);
  const doors = exitsOf(roomOf(tale)).flatMap(([, exit]): AtHand[] => {
    const [thing, known] = [doorOf(tale, exit), isKnownExit(tale, exit)];
    return thing && holds(tale, exit) && (lit || known) ? [{ thing, known, carried: false, door: true }] : [];
  });
  const all: AtHand[] = [
    ...thingsCalled(tale, lit ? roomStateOf(tale).things : []).map((thing) => ({
      thing,
      known: isFound(tale, thing),
      carried: false,
    })),
    ...thingsCalled(tale, tale.trip.carried).map((thing) => ({ thing, known: true, carried: true })),
  ];
  for (const { thing: within, known } of all) {
    if (!known || isShut(tale, within)) continue;
    all.push(
      ...thingsIn(tale, within).map((thing) => ({
        thing,
        known: isFound(tale, thing),
        carried: false,
        within,
      })),
    );
  }
  return [...all, ...doors];
}

/** Takes a thing from the room, the party or a container. */
export function detach(tale: TaleSoFar, thing: Thing): void {
  const without = (ids: readonly string[]): string[] => ids.filter((id) => id !== idOf(thing));
  const within = thingsAtHand(tale).find((one) => one.thing === thing)?.within;
  if (within) thingDraft(tale, within).holds = without(thingsIn(tale, within).map(idOf));
  const room = roomDraft(tale);
  room.things = without(room.things);
  tale.trip.carried = without(tale.trip.carried);
}

/** The adventure's own entry, or else the library's. What the former names, the library is given if it lacks. */
export function entryFor<K extends "monster" | "gear" | "effect">(
  { index, library }: Tale,
  kind: K,
  name: string,
): EntryOf<K> {
  const own = index.entries.get(keyOf({ kind, name }));
  if (!own) return library.use(kind, name);
  const named = reachable([own], (reference) => index.entries.get(keyOf(reference)));
  const lacking = [...(kind === "effect" ? [own] : []), ...named].filter(
    (entry) => !library.find(entry.kind, entry.name),
  );
  if (lacking.length > 0) library.define(lacking);
  library.useAllOf(own);
  return own as EntryOf<K>;
}

export function triggersOf({ traps = [], triggers = [] }: Room): AdventureTrigger[] {
  return [...traps, ...triggers];
}

export function charactersHere({ state }: Pick<TaleSoFar, "state">): Character[] {
  return present(state)
    .filter(isCharacter)
    .filter(({ status }) => status !== "dead");
}

export function deadOf(state: Campaign): Character[] {
  return lookUp(state, state.party.order)
    .filter(isCharacter)
    .filter(({ status }) => status === "dead");
}
