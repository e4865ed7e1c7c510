import type { Room } from "../../engine/adventure/adventure.js";
import { findByName, fold } from "../../engine/core/names.js";
import { knownRooms } from "../../engine/view/adventure.js";
import type { OptionKind } from "../frame/option.js";
import { LABEL_DOT, SUGGESTION_LIMIT } from "../frame/option.js";
import { lastTale } from "./find-tale.js";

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
