import type { Adventure, Exit, Room, Thing } from "../adventure/adventure.js";
import { idOf, OUT } from "../adventure/adventure.js";
import type { Direction } from "../adventure/directions.js";
import type { AdventureEvent } from "../adventure/events.js";
import { barsTheWay, canBurn, isPortable } from "../adventure/handling.js";
import { describeRoom } from "../adventure/rooms.js";
import type { AtHand, TaleSoFar } from "../adventure/tale.js";
import {
  carries,
  doorOf,
  exitsOf,
  findRoom,
  isKnownExit,
  isLit,
  isShut,
  roomOf,
  roomStateOf,
  stateOf,
  thingsAtHand,
} from "../adventure/tale.js";
import { knownExits } from "../adventure/travel.js";
import { nameOf } from "../adventure/triggers.js";
import { only } from "../core/json.js";
import { fold, NAME_LIMIT } from "../core/names.js";
import type { DungeonMap } from "./adventure-map.js";
import type { Viewer } from "./viewer.js";

export interface SeenExit {
  direction: Direction;
  /** The room beyond, once the party has been there. */
  to?: string;
  out: boolean;
  door?: { name: string; shut: boolean; locked: boolean };
}

/** Something that can be done here, as `/do` reads it. */
export interface Offer {
  verb: string;
  what: string;
  /** It has been done once already. */
  again?: boolean;
}

export interface SeenRoom {
  id: string;
  description: Extract<AdventureEvent, { type: "room" }>;
  exits: SeenExit[];
  carried: string[];
  offers: Offer[];
  lit: boolean;
  restful: boolean;
}

function seenName(tale: TaleSoFar, id: string | undefined): string | undefined {
  return id !== undefined && tale.state.rooms[fold(id)]?.seen === "lit"
    ? findRoom(tale, id)?.name
    : undefined;
}

/** Whether the room, or somebody in it, would answer to a thing. A key needs no offer, as it turns by itself. */
function isWanted(tale: TaleSoFar, thing: Thing): boolean {
  return [roomOf(tale), ...roomStateOf(tale).dwellers.map(({ foe }) => foe)]
    .flatMap(({ triggers = [] }) => triggers)
    .some((trigger) => trigger.when === "use" && fold(trigger.thing ?? "") === idOf(thing));
}

function offersFor(tale: TaleSoFar, { thing, carried, door, within }: AtHand): string[] {
  const { lit, fired = [] } = stateOf(tale, thing);
  const shut = isShut(tale, thing);
  const uses = (thing.triggers ?? []).flatMap(({ when }, at) => (when === "use" ? at : []));
  const usable = thing.food === undefined && uses.some((at) => !fired.includes(at));

  const inPack = within !== undefined && carries(tale, idOf(within));
  return [
    !carried && !door && isPortable(thing) && (!inPack || !thing.value) && "take",
    // A door opens to whoever walks through it.
    shut && !door && "open",
    shut && barsTheWay(tale, thing) && thing.force !== undefined && "force",
    thing.writing !== undefined && "read",
    canBurn(tale, thing) && (carried || !isPortable(thing)) && (lit ? "douse" : "light"),
    thing.food !== undefined && "taste",
    ((carried && isWanted(tale, thing)) || (usable && (carried || !isPortable(thing)))) && "use",
    thing.text !== undefined && "examine",
  ].filter((verb) => typeof verb === "string");
}

const ORDER = [
  "take",
  "open",
  "force",
  "read",
  "light",
  "talk to",
  "say",
  "use",
  "taste",
  "douse",
  "attack",
  "examine",
];

function offersHere(tale: TaleSoFar, known: readonly AtHand[]): Offer[] {
  const bystanders = isLit(tale) ? roomStateOf(tale).dwellers.filter(({ side }) => side === "neutral") : [];
  // Judged by what is in sight, so that the offer of a word never shows where it would work.
  const listening =
    bystanders.length > 0 || known.some(({ thing, carried }) => !carried && isShut(tale, thing));
  // A list holds only so many, and what is carried can wait.
  const nearestFirst = known.toSorted((a, b) => Number(a.carried) - Number(b.carried));
  const offers: Offer[] = [
    ...nearestFirst.flatMap((one) =>
      offersFor(tale, one).map((verb) => ({
        verb,
        what: one.thing.name,
        again: verb === "read" && stateOf(tale, one.thing).read,
      })),
    ),
    ...bystanders.flatMap((one) => ["talk to", "attack"].map((verb) => ({ verb, what: nameOf(one) }))),
    ...(listening ? tale.trip.words : []).map((what) => ({ verb: "say", what })),
  ].sort((a, b) => ORDER.indexOf(a.verb) - ORDER.indexOf(b.verb));
  return offers.filter(({ verb }) => verb === "take").length > 1
    ? [{ verb: "take", what: "all" }, ...offers]
    : offers;
}

/** The room that the party is in. It is the same for everybody: the GM's secrets are in the adventure itself. */
export function seeRoom(tale: TaleSoFar): SeenRoom {
  const known = thingsAtHand(tale).filter((one) => one.known);
  return {
    id: roomOf(tale).id,
    description: describeRoom(tale),
    exits: knownExits(tale).map(([direction, exit]) => {
      const door = doorOf(tale, exit);
      return {
        direction,
        to: seenName(tale, exit.to),
        out: fold(exit.to ?? "") === OUT,
        door: door && { name: door.name, shut: isShut(tale, door), locked: barsTheWay(tale, door) },
      };
    }),
    carried: known
      .filter(({ thing, carried }) => carried && !thing.gear)
      .map(({ thing }) => `${thing.name}${stateOf(tale, thing).lit ? " (lit)" : ""}`),
    offers: offersHere(tale, known),
    lit: isLit(tale),
    restful: tale.trip.restful,
  };
}

/** The adventure's rooms as they now are, with the GM's changes, the first one first. */
function allRooms(tale: TaleSoFar): Room[] {
  const ids = new Set([
    tale.index.start,
    ...tale.index.rooms.keys(),
    ...Object.keys(tale.state.rooms).sort(),
  ]);
  return [...ids].flatMap((id) => findRoom(tale, id) ?? []);
}

/** The rooms that a viewer knows, each with only the ways that they know, and no word of what lies beyond the unseen. */
export function knownRooms(tale: TaleSoFar, viewer: Viewer): Room[] {
  if (viewer.gm) return allRooms(tale);
  const { rooms } = tale.state;
  const seen = [...new Set([tale.index.start, ...Object.keys(rooms).sort()])].filter((id) => rooms[id]?.seen);
  return seen.map((id): Room => {
    const room = roomOf(tale, id);
    const exits = knownExits(tale, room).map(([direction, exit]): [Direction, Exit] => {
      const [door, to] = [doorOf(tale, exit), fold(exit.to ?? "")];
      return [
        direction,
        {
          to: to === OUT || rooms[to]?.seen ? exit.to : undefined,
          door: door && {
            id: `${room.id} ${direction}`.slice(-NAME_LIMIT),
            name: door.name,
            shut: isShut(tale, door, room),
          },
        },
      ];
    });
    const shown = rooms[id]?.seen === "lit" ? only(room, ["name", "text", "rest"]) : { name: "In the dark" };
    return { ...only(room, ["id", "at", "dark"]), ...shown, exits: Object.fromEntries(exits) };
  });
}

/** All of it for the GM, and for a player only what has been seen. */
export function knownAdventure(tale: TaleSoFar, viewer: Viewer): Adventure {
  const { adventure } = tale.index;
  return {
    ...(viewer.gm ? adventure : only(adventure, ["name", "text", "intro"])),
    rooms: knownRooms(tale, viewer),
  };
}

export function seeDungeon(tale: TaleSoFar, viewer: Viewer): DungeonMap {
  const doorIn = (room: Room, { door }: Exit): "open" | "shut" | undefined => {
    if (door === undefined) return undefined;
    const thing = viewer.gm ? doorOf(tale, { door }) : undefined;
    return (thing ? isShut(tale, thing, room) : (door as Thing).shut) ? "shut" : "open";
  };
  return {
    title: tale.trip.name,
    here: tale.trip.over ? undefined : tale.trip.room,
    rooms: knownRooms(tale, viewer).map((room) => ({
      ...only(room, ["name", "at", "dark", "rest"]),
      id: fold(room.id),
      seen: tale.state.rooms[fold(room.id)]?.seen !== undefined,
      foes: roomStateOf(tale, fold(room.id)).dwellers.some(
        ({ side }) => side === "foe" || (viewer.gm && !side),
      ),
      exits: exitsOf(room)
        .filter(([direction]) => roomOf(tale, room.id).exits[direction]?.to !== undefined)
        .map(([direction, exit]) => ({
          direction,
          to: exit.to && fold(exit.to),
          door: doorIn(room, exit),
          secret: exit.secret && !isKnownExit(tale, exit),
        })),
    })),
  };
}
