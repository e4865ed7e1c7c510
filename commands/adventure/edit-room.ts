import type { Exit, Room } from "../../engine/adventure/adventure.js";
import { ADVENTURE_LIMITS, OUT } from "../../engine/adventure/adventure.js";
import type { Direction } from "../../engine/adventure/directions.js";
import { directionIn, OPPOSITE } from "../../engine/adventure/directions.js";
import type { Dweller, RoomState } from "../../engine/adventure/expedition.js";
import { showRoom } from "../../engine/adventure/rooms.js";
import type { Tale } from "../../engine/adventure/tale.js";
import { dwellerOf, exitsOf, findRoom, roomDraft, roomStateOf } from "../../engine/adventure/tale.js";
import { carryOn, leaderOf, putParty } from "../../engine/adventure/travel.js";
import { keyOf } from "../../engine/campaign/entries.js";
import { readAmount } from "../../engine/core/amount.js";
import { copy } from "../../engine/core/json.js";
import { findByName, fold, shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { knownRooms } from "../../engine/view/adventure.js";
import { checkLimit } from "../formats/limits.js";
import type { Call } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines } from "../frame/markup.js";
import { optional, required } from "../frame/option.js";
import { flag, newName, text } from "../options/basic.js";
import { entry } from "../options/entry.js";
import { paragraphs } from "../options/paragraphs.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { checkNoFight, lastTale, roomData, taleOf } from "./find-tale.js";
import { knownRoom } from "./known-room.js";
import { notesOn } from "./room-notes.js";

function exitWords(room: Room): string {
  return exitsOf(room)
    .flatMap(([direction, { to }]) => (to ? `${direction}: ${to}` : []))
    .join(", ");
}

function foeWords({ dwellers }: RoomState): string {
  return dwellers
    .map(
      (one) => `${one.foe.monster}${(one.count ?? one.foe.count) ? ` x${one.count ?? one.foe.count}` : ""}`,
    )
    .join(", ");
}

function piecesIn(words: string): string[] {
  return /^none$/i.test(words) ? [] : words.split(/[,;]/).filter((piece) => piece.trim());
}

/** `north: hall, up: loft`. A way that stays keeps its door, and a new one gets its way back if that is free. */
function withExits({ viewer }: Call, tale: Tale, room: Room, words: string): Room["exits"] {
  const exits = piecesIn(words).map((piece): [Direction, Exit] => {
    const [, head = "", to = ""] = /^\s*([a-z-]+)[\s:=]+(.+?)\s*$/i.exec(piece) ?? [];
    const direction =
      directionIn(head) ?? refuse(`“${shorten(piece.trim(), 40)}” is no exit. Write one as north: hall`);
    const old = room.exits[direction];
    if (old && fold(old.to ?? "") === fold(to)) return [direction, old];
    if (fold(to) === OUT || fold(to) === fold(room.id)) return [direction, { to }];
    const other = findRoom(tale, to) ?? findByName(to, knownRooms(tale, viewer), "room");
    const back = { [OPPOSITE[direction]]: { to: room.id }, ...other.exits };
    roomDraft(tale, fold(other.id)).edited = copy({ ...other, exits: back });
    return [direction, { to: other.id }];
  });
  const barred = exitsOf(room).filter(([, { to }]) => to === undefined);
  return Object.fromEntries([...barred, ...exits]);
}

/** `Orc x3, Wolf`. One that is there already keeps what it carries. */
function withFoes(call: Call, tale: Tale, old: readonly Dweller[], words: string): Dweller[] {
  const pieces = piecesIn(words);
  checkLimit(pieces.length, ADVENTURE_LIMITS.foes, "kinds of foe");
  const left = [...old];
  return pieces.map((piece) => {
    const [, name = "", given] = /^\s*(.+?)(?:\s+[x×]\s*(\S+))?\s*$/.exec(piece) ?? [];
    const count = given === undefined ? undefined : readAmount(given);
    const at = left.findIndex(({ foe }) => fold(foe.monster) === fold(name));
    const [known] = at < 0 ? [] : left.splice(at, 1);
    if (known)
      return count === (known.count ?? known.foe.count)
        ? known
        : { foe: { ...known.foe, count }, carries: known.carries };
    const own = tale.index.entries.get(keyOf({ kind: "monster", name }));
    return dwellerOf({ monster: own?.name ?? entry("monster").read(name, call, "foes").name, count });
  });
}

const prose = paragraphs(ADVENTURE_LIMITS.prose);

export const editRoom = command({
  name: "adventure room",
  summary: "Change a room of the adventure that is being played, or add one",
  who: "gm",
  options: {
    room: optional(
      { ...newName, suggest: knownRoom.suggest },
      "Its id: a known one or a new one; the party's room if left out",
    ),
    name: optional(newName, "What it is called"),
    text: optional(prose, "What the party sees"),
    exits: optional(text(1000), "All its ways, such as: north: hall, up: loft. Or none"),
    foes: optional(text(200), "All who are there, such as: Orc x3, Wolf. Or none"),
    note: optional(prose, "For you alone"),
    dark: optional(flag, "It needs a light"),
    rest: optional(flag, "The party can rest there"),
    effect: optional(entry("effect"), "An area effect"),
  },
  examples: [
    "/encounter end",
    "/adventure start",
    "/adventure room room:shed name:Tool shed text:Rakes and rust. exits:north: yard",
  ],
  form(look) {
    const tale = lastTale(look);
    const room = findRoom(tale, look.request.options.room ?? "");
    const values = room && {
      name: room.name,
      text: room.text,
      note: room.note,
      exits: exitWords(room),
      foes: foeWords(roomStateOf(tale, fold(room.id))),
    };
    const inputs = Object.entries(values ?? {}).map(([option, value]) => [
      option,
      { value: value || undefined },
    ]);
    return {
      title: room?.name ?? "A new room",
      inputs: { room: { label: "Id", required: true }, ...Object.fromEntries(inputs) },
    };
  },
  run(call, { room: given, exits, foes, effect, ...fields }) {
    const tale = taleOf(call);
    const id = given ?? tale.trip.room;
    if (fold(id) === OUT) refuse("“out” is where an exit leads that leaves. Give the room another id.");
    const old = findRoom(tale, id);
    const filled = call.request.pressed?.filled ?? [];
    if (old && filled.includes("room")) refuse(`${old.name} has that id already. Choose another.`);
    const emptied = Object.fromEntries(
      ["text", "note"].filter((key) => filled.includes(key)).map((key) => [key, undefined]),
    );
    const room: Room = copy({
      ...(old ?? { id, name: id, exits: {} }),
      ...emptied,
      ...(fields as Partial<Room>),
      ...(effect && { effect: effect.name }),
    });
    if (!old) call.state.rooms[fold(id)] = { things: [], dwellers: [], edited: room };
    const state = roomDraft(tale, fold(id));
    if (exits !== undefined || filled.includes("exits"))
      room.exits = withExits(call, tale, room, exits ?? "");
    if (foes !== undefined || filled.includes("foes"))
      state.dwellers = withFoes(call, tale, state.dwellers, foes ?? "");
    state.edited = room;
    const here = fold(id) === tale.trip.room;
    if (here) tale.trip.restful = room.rest === true;
    const told = lines(
      `${bold(room.name)} (${room.id}) is ${old ? "changed" : "added"}, for this playing of the adventure.`,
      notesOn(tale, room),
    );
    if (here && !runningField(call) && leaderOf(tale)) {
      showRoom(tale);
      carryOn(tale);
    }
    return { private: told };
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
