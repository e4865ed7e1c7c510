import type { Room } from "../../engine/adventure/adventure.js";
import type { Direction } from "../../engine/adventure/directions.js";
import { DIRECTIONS, directionIn } from "../../engine/adventure/directions.js";
import { describeRoom } from "../../engine/adventure/rooms.js";
import type { Tale, TaleSoFar } from "../../engine/adventure/tale.js";
import { carryOn, goTo, isWaylaid, leaderOf } from "../../engine/adventure/travel.js";
import { routesFromHere, walk } from "../../engine/adventure/walk.js";
import { fold, listed, matches } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Character } from "../../engine/encounter/combatant.js";
import { knownRooms, seeRoom } from "../../engine/view/adventure.js";
import { TABLE } from "../../engine/view/viewer.js";
import { controls } from "../frame/access.js";
import type { Call } from "../frame/call.js";
import { bold } from "../frame/markup.js";
import type { Button, Picker, Reply } from "../frame/message.js";
import type { OptionKind } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../frame/option.js";
import { suggestions } from "../options/named.js";
import { counted, dotted } from "../wording/phrases.js";
import { moveStamp, roomData, taleIfAny } from "./find-tale.js";

/** One way out of the room, or the moves that lead back to a room that the party has seen. */
type Course = Direction | Direction[];

/** The rooms that the party can walk back to, the nearest first. */
function roomsBehind(tale: TaleSoFar): (Room & { route: Direction[] })[] {
  const known = new Map(knownRooms(tale, TABLE).map((room) => [fold(room.id), room]));
  return [...routesFromHere(tale)].map(([id, route]) => ({ ...(known.get(id) as Room), route }));
}

/** `north`, `n`, `to the kitchen`, or `to` and a room's id. */
export function courseIn(tale: TaleSoFar | undefined, words: string): Course | undefined {
  const direction = directionIn(words);
  if (direction || !tale) return direction;
  const rooms = [{ id: tale.trip.room, name: describeRoom(tale).name, route: [] }, ...roomsBehind(tale)];
  const place = words.replace(/^(back )?to /i, "");
  const bare = place.replace(/^the /i, "");
  return (
    rooms.find(({ id }) => fold(id) === fold(place))?.route ??
    directionIn(bare) ??
    matches(bare, rooms)[0]?.route
  );
}

export const course: OptionKind<Course> = {
  type: "text",
  read: (given, look) =>
    courseIn(taleIfAny(look), given) ??
    refuse(
      `must be ${listed(DIRECTIONS, "or")}, the initials of one, or a room that the party can walk back to`,
    ),
  suggest(typed, look) {
    const tale = taleIfAny(look);
    if (!tale) return [];
    const exits = seeRoom(tale).exits.map(({ direction, out, to, door }) => ({
      name: direction,
      hint: out ? "leaves the adventure" : (to ?? door?.name),
    }));
    const rooms = farRooms(tale).map(({ name, route }) => ({ name, hint: counted(route.length, "move") }));
    return suggestions(typed, [...exits, ...rooms], ({ hint }) => hint);
  },
};

/** Those that no exit's button leads to. Places of rest come first, as a list holds only so many. */
function farRooms(tale: TaleSoFar): ReturnType<typeof roomsBehind> {
  return roomsBehind(tale)
    .filter(({ route }) => route.length > 1)
    .sort((a, b) => Number(!a.rest) - Number(!b.rest));
}

export function walkBackPicker(tale: TaleSoFar): Picker | undefined {
  const choices = farRooms(tale)
    .slice(0, SUGGESTION_LIMIT)
    .map(({ id, name, route, rest }) => ({
      label: name,
      value: `to ${id}`,
      hint: dotted(counted(route.length, "move"), rest && "a place to rest"),
    }));
  if (choices.length === 0) return undefined;
  return {
    command: "go",
    option: "direction",
    prompt: "Walk back to…",
    stamp: moveStamp(tale.trip),
    choices,
  };
}

/** One slip of a thumb should not end the evening. */
function askBeforeLeaving({ trip }: Tale, direction: Direction): Reply {
  const leave: Button = {
    label: "Yes, leave",
    command: "go",
    options: { direction },
    stamp: `${moveStamp(trip)}!`,
    tone: "danger",
  };
  return {
    private: {
      text: `That way leaves ${bold(trip.name)}, and ends it for the whole party.`,
      buttons: [[leave]],
    },
  };
}

export function going(call: Call, tale: Tale, who: Character, way: Course): Reply {
  const leader = leaderOf(tale) as Character;
  if (call.state.settings.moves === "leader" && !controls(call, leader))
    refuse(`${leader.name} leads the party, and chooses the way. /party order changes who leads.`);
  if (way.length === 0) refuse("The party is there already.");
  const { pressed } = call.request;
  const unasked = pressed && !pressed.stamp?.endsWith("!");
  const out = unasked && seeRoom(tale).exits.find(({ direction, out }) => out && direction === way);
  if (out) return askBeforeLeaving(tale, out.direction);
  if (!isWaylaid(tale)) {
    if (Array.isArray(way)) walk(tale, who, way);
    else carryOn(tale, goTo(tale, who, way));
  }
  return { data: roomData(call, tale) };
}
