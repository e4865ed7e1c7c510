import type { Room, Thing } from "../../engine/adventure/adventure.js";
import type { TaleSoFar } from "../../engine/adventure/tale.js";
import {
  doorOf,
  exitsOf,
  isFound,
  isKnownExit,
  roomOf,
  roomStateOf,
  thingsCalled,
  thingsIn,
  triggersOf,
} from "../../engine/adventure/tale.js";
import { putParty } from "../../engine/adventure/travel.js";
import { nameOf } from "../../engine/adventure/triggers.js";
import { findByName, fold, shorten } from "../../engine/core/names.js";
import { knownRooms, seeDungeon } from "../../engine/view/adventure.js";
import { TABLE } from "../../engine/view/viewer.js";
import { isGm } from "../frame/access.js";
import { command } from "../frame/command.js";
import { bold, emphasised, italic, lines } from "../frame/markup.js";
import type { Button } from "../frame/message.js";
import { carded } from "../frame/message.js";
import type { OptionKind } from "../frame/option.js";
import { LABEL_DOT, optional, required, SUGGESTION_LIMIT } from "../frame/option.js";
import { flag } from "../options/basic.js";
import { counted } from "../wording/phrases.js";
import { checkNoFight, lastTale, roomData, taleOf } from "./find-tale.js";

/** By name or by id. Only the rooms that the speaker knows. */
export const knownRoom: OptionKind<Room> = {
  type: "text",
  read(given, look) {
    const rooms = knownRooms(lastTale(look), look.viewer);
    return rooms.find(({ id }) => fold(id) === fold(given)) ?? findByName(given, rooms, "room");
  },
  suggest(typed, look) {
    const rooms = knownRooms(lastTale(look), look.viewer).filter(({ id, name }) =>
      fold(`${id} ${name}`).includes(fold(typed)),
    );
    return rooms
      .slice(0, SUGGESTION_LIMIT)
      .map(({ id, name }) => ({ value: id, label: `${id}${LABEL_DOT}${name}` }));
  },
};

/** What the GM knows of a room. Call it only for them. */
export function notesOn(tale: TaleSoFar, room: Room): string {
  const state = roomStateOf(tale, fold(room.id));
  const thingWords = (thing: Thing): string => {
    const inside = thingsIn(tale, thing).map(thingWords);
    const notes = [
      !isFound(tale, thing) && "hidden",
      thing.key && `key: ${thing.key}`,
      thing.note,
      inside.length > 0 && `holds ${inside.join(", ")}`,
    ].filter(Boolean);
    return `${thing.name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
  };
  const ways = exitsOf(room).map(([direction, exit]) => {
    const door = doorOf(tale, exit);
    return `${direction} → ${exit.to ?? "barred"}${door ? `, by ${thingWords(door)}` : ""}${isKnownExit(tale, exit) ? "" : ", unknown to the party"}`;
  });
  const triggers = triggersOf(room).map(
    ({ name, when, word, thing }, at) =>
      `${name ?? `on ${when} ${word ?? thing ?? ""}`.trim()}${state.fired?.includes(at) ? " (spent)" : ""}`,
  );
  const row = (title: string, items: readonly string[]): string | false =>
    items.length > 0 && `${bold(title)} ${items.join(" · ")}`;
  return lines(
    room.note && `🎩 ${italic(room.note.replaceAll("\n", " "))}`,
    row("Ways", ways),
    row("Things", thingsCalled(tale, state.things).map(thingWords)),
    row(
      "Here",
      state.dwellers.map(
        (one) =>
          `${nameOf(one)}${one.carries.length > 0 ? ` (with ${thingsCalled(tale, one.carries).map(thingWords).join(", ")})` : ""}`,
      ),
    ),
    row("Traps and triggers", triggers),
    row("Flags set", tale.trip.flags),
  );
}

const FORM = ["name", "text", "exits", "foes", "note"];

export const show = command({
  name: "adventure show",
  summary: "The map as far as it is known; for the GM all of it, with a room's notes",
  who: "anybody",
  options: {
    room: optional(knownRoom, "A room; the party's if left out"),
    map: optional(flag, "Only the map, as the players know it"),
  },
  examples: ["/encounter end", "/adventure start", "@player /adventure show", "/adventure show"],
  run(look, { room: asked, map }) {
    const tale = lastTale(look);
    const behindScreen = isGm(look) && !map;
    const viewer = behindScreen ? look.viewer : TABLE;
    const dungeon = seeDungeon(tale, viewer);
    const room = asked ?? (behindScreen ? roomOf(tale) : undefined);
    const { name, tally } = tale.trip;
    const sections = [
      ...(room
        ? [
            {
              text: lines(
                bold(`${room.name} (${room.id})`),
                room.text && shorten(emphasised(room.text), 1200),
              ),
            },
          ]
        : []),
      ...(room && behindScreen
        ? [{ text: shorten(notesOn(tale, room), 2000) || "It has no notes.", ruled: true }]
        : []),
    ];
    const buttons: Button[] =
      room && behindScreen && !tale.trip.over
        ? [
            { label: "Change room", command: "adventure room", options: { room: room.id }, ask: FORM },
            { label: "Add room", command: "adventure room", ask: ["room", "name", "text", "exits", "foes"] },
            { label: "Put party here", command: "adventure move", options: { room: room.id } },
            { label: "Another room", command: "adventure show", ask: ["room"] },
          ]
        : [];
    const alt = `A map of ${name}, north up, with ${counted(dungeon.rooms.length, "room")}.`;
    return {
      private: carded(
        {
          title: `🗺️ ${name}`,
          accent: behindScreen ? "gm" : "place",
          sections,
          footnote: `${counted(tally.rooms, "room")} seen.`,
        },
        {
          files: [{ name: "dungeon.jpg", alt, job: { name: "draw-dungeon", input: dungeon } }],
          buttons: buttons.length > 0 ? [buttons] : undefined,
        },
      ),
      data: { name, rooms: dungeon.rooms.map(({ id, name }) => ({ id, name })) },
    };
  },
});

export const move = command({
  name: "adventure move",
  summary: "Put the party in any room",
  who: "gm",
  options: { room: required(knownRoom, "Which") },
  examples: ["/encounter end", "/adventure start", "/adventure move room:kitchen"],
  run(call, { room }) {
    const tale = taleOf(call);
    checkNoFight(call);
    putParty(tale, room.id);
    return { data: roomData(call, tale) };
  },
});
