import { nextNumber } from "../core/ids.js";
import { fold, listed } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import type { Character } from "../encounter/combatant.js";
import { isStanding } from "../encounter/combatant.js";
import type { Outcome } from "../encounter/encounter.js";
import { revive } from "../encounter/roster/revival.js";
import type { Exit } from "./adventure.js";
import { OUT } from "./adventure.js";
import type { Direction } from "./directions.js";
import { confront, disband, introduce, meet, pursuers, wander } from "./dwellers.js";
import type { AdventureRecord, Dweller } from "./expedition.js";
import { openThing } from "./handling.js";
import { comeHome } from "./homecoming.js";
import { layArea, passStep, showRoom } from "./rooms.js";
import type { Tale, TaleSoFar } from "./tale.js";
import {
  charactersHere,
  deadOf,
  doorOf,
  exitsOf,
  isKnownExit,
  isLit,
  isShut,
  roomDraft,
  roomOf,
  roomStateOf,
  thingDraft,
} from "./tale.js";
import type { Consequence } from "./triggers.js";
import { fire } from "./triggers.js";

/** How many rooms back a party can flee. */
const TRAIL = 20;

export function setOut(play: Omit<Tale, "trip">, record: AdventureRecord): Tale {
  const { state, index } = play;
  for (const table of [state.rooms, state.things]) for (const key of Object.keys(table)) delete table[key];
  state.expedition.current = {
    ...record,
    number: nextNumber(state.counters, "expedition"),
    room: index.start,
    trail: [],
    restful: false,
    moves: 0,
    steps: 0,
    flags: [],
    words: [],
    carried: [],
    companions: [],
    buried: deadOf(state).map(({ id }) => id),
    area: [],
    tally: { rooms: 0, fights: 0, secrets: 0, gold: 0 },
  };
  const tale = { ...play, trip: state.expedition.current };
  tale.emit({ type: "setting-out", name: record.name, text: index.adventure.intro });
  carryOn(tale, enter(tale, index.start));
  return tale;
}

/** The party is in a room, however it came there. */
function enter(tale: Tale, id: string, followers: readonly Dweller[] = []): Consequence {
  const { trip } = tale;
  const room = roomOf(tale, id);
  Object.assign(trip, { room: fold(room.id), restful: room.rest === true, moves: trip.moves + 1 });
  roomDraft(tale).dwellers.push(...followers);
  const strangers = meet(tale);
  showRoom(tale);
  introduce(tale, strangers);
  return fire(tale, { when: "enter", who: leaderOf(tale) });
}

/** The first character of the marching order who is here and standing. */
export function leaderOf(tale: Pick<Tale, "state">): Character | undefined {
  return charactersHere(tale).find(isStanding);
}

/** What follows any act: the moves and endings of its triggers, the room's effects, and whoever is there. */
export function carryOn(tale: Tale, first?: Consequence): void {
  let after = first;
  for (; after?.move !== undefined && after.end === undefined; after = enter(tale, after.move))
    tale.trip.trail = [];
  if (after?.end !== undefined) comeHome(tale, after.end || undefined);
  else if (!leaderOf(tale)) wipe(tale);
  else {
    layArea(tale);
    if (isLit(tale) && roomStateOf(tale).seen === "dark") showRoom(tale);
    confront(tale);
  }
}

/** With nobody standing, the tale goes on from its entrance. Those who were only down come to there. */
function wipe(tale: Tale): void {
  const living = charactersHere(tale);
  tale.emit({ type: "wiped", living: living.length > 0 });
  for (const who of living) revive(tale, who, 1);
  const { trip, index } = tale;
  Object.assign(trip, {
    room: index.start,
    trail: [],
    restful: roomOf(tale, index.start).rest === true,
    moves: trip.moves + 1,
  });
  layArea(tale);
}

/** Whether foes are here who have yet to be fought, as after a wipe or a GM's change. They then are. */
export function isWaylaid(tale: Tale): boolean {
  if (!roomStateOf(tale).dwellers.some(({ side }) => side !== "neutral")) return false;
  carryOn(tale);
  return tale.trip.fight !== undefined;
}

export function knownExits(tale: TaleSoFar, room = roomOf(tale)): [Direction, Exit][] {
  return exitsOf(room).filter(([, exit]) => isKnownExit(tale, exit));
}

/** The party goes one way, opening a door if it can. A way that is not known is no different from none. */
export function goTo(tale: Tale, who: Character, direction: Direction): Consequence {
  const { trip, emit } = tale;
  const ways = knownExits(tale);
  const [, exit] = ways.find(([way]) => way === direction) ?? [];
  if (!exit) {
    const open = listed(
      ways.map(([way]) => way),
      "or",
    );
    refuse(
      `There is no way ${direction}. ${open ? `The party can go ${open}.` : "Perhaps a search would find one."}`,
    );
  }
  if (exit.to === undefined) refuse(exit.text ?? "The party cannot go that way.");
  const door = doorOf(tale, exit);
  if (door && isShut(tale, door)) {
    const opening = openThing(tale, who, door);
    if (
      isShut(tale, door) ||
      opening.move ||
      opening.end ||
      roomStateOf(tale).dwellers.some(({ side }) => !side)
    )
      return opening;
  }
  if (door) thingDraft(tale, door).found = true;
  const leaving = fire(tale, { when: "leave", who, exit: direction });
  if (leaving.instead || leaving.move || leaving.end || !leaderOf(tale)) return leaving;
  if (fold(exit.to) === OUT) return { fired: false, end: exit.text ?? tale.index.adventure.farewell ?? "" };
  emit({ type: "going", direction });
  if (exit.text) emit({ type: "prose", text: exit.text });
  passStep(tale);
  trip.trail = [...trip.trail, trip.room].slice(-TRAIL);
  const entering = enter(tale, exit.to);
  if (!entering.move) wander(tale);
  return entering;
}

/** The GM puts the party anywhere. No time passes. */
export function putParty(tale: Tale, id: string): void {
  carryOn(tale, { fired: true, move: id });
}

/** What the end of a fight means for the tale. A flight leads back a room, else to the first one, and from there out. */
export function afterFight(tale: Tale, outcome: Outcome): Consequence {
  const { trip } = tale;
  const foes = trip.fight?.foes ?? {};
  trip.fight = undefined;
  const beaten = disband(tale, foes, outcome === "ended");
  const after: Consequence = { fired: false };
  if (outcome === "won") trip.tally.fights++;
  for (const dweller of beaten) Object.assign(after, fire(tale, { when: "won", dweller }));
  if (outcome === "won" && beaten.length > 0) Object.assign(after, fire(tale, { when: "won" }));
  if (outcome !== "fled" || after.move || after.end) {
    if (leaderOf(tale) && !after.move && !after.end) showRoom(tale);
    return after;
  }
  const back = trip.trail.pop() ?? (trip.room === tale.index.start ? OUT : tale.index.start);
  if (fold(back) === OUT) return { fired: false, end: "The party flees, and does not stop." };
  tale.emit({ type: "going" });
  const following = roomOf(tale, back).rest ? [] : pursuers(tale);
  passStep(tale);
  return enter(tale, back, following);
}
