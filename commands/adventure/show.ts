import { roomOf } from "../../engine/adventure/tale.js";
import { shorten } from "../../engine/core/names.js";
import { seeDungeon } from "../../engine/view/adventure.js";
import { TABLE } from "../../engine/view/viewer.js";
import { isGm } from "../frame/access.js";
import { command } from "../frame/command.js";
import { bold, emphasised, lines } from "../frame/markup.js";
import type { Button } from "../frame/message.js";
import { carded } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { flag } from "../options/basic.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { counted } from "../wording/phrases.js";
import { lastTale } from "./find-tale.js";
import { walkBackPicker } from "./going.js";
import { knownRoom } from "./known-room.js";
import { notesOn } from "./room-notes.js";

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
          picker: tale.trip.over || runningField(look) ? undefined : walkBackPicker(tale),
          buttons: buttons.length > 0 ? [buttons] : undefined,
        },
      ),
      data: { name, rooms: dungeon.rooms.map(({ id, name }) => ({ id, name })) },
    };
  },
});
