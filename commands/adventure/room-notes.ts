import type { Room, Thing } from "../../engine/adventure/adventure.js";
import type { Dweller } from "../../engine/adventure/expedition.js";
import type { TaleSoFar } from "../../engine/adventure/tale.js";
import {
  doorOf,
  exitsOf,
  findRoom,
  isFound,
  isKnownExit,
  roomStateOf,
  thingsCalled,
  thingsIn,
  triggersOf,
} from "../../engine/adventure/tale.js";
import { nameOf } from "../../engine/adventure/triggers.js";
import { fold } from "../../engine/core/names.js";
import { bold, italic, lines } from "../frame/markup.js";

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
  const dwellerWords = (one: Dweller): string => {
    const [count = 1, load] = [one.count ?? one.foe.count, thingsCalled(tale, one.carries).map(thingWords)];
    return `${nameOf(one)}${count === 1 ? "" : ` ×${count}`}${load.length > 0 ? ` (with ${load.join(", ")})` : ""}`;
  };
  const ways = exitsOf(room).map(([direction, exit]) => {
    const door = doorOf(tale, exit);
    const to = exit.to === undefined ? "barred" : (findRoom(tale, exit.to)?.name ?? exit.to);
    const notes = [door && `by ${thingWords(door)}`, !isKnownExit(tale, exit) && "unknown to the party"];
    return [`${direction} → ${to}`, ...notes.filter(Boolean)].join(", ");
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
    row("Here", state.dwellers.map(dwellerWords)),
    row("Traps and triggers", triggers),
    row("Flags set", tale.trip.flags),
  );
}
