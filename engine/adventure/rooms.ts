import { same } from "../core/json.js";
import { followSources } from "../encounter/abilities/sources.js";
import { lookUp, present } from "../encounter/play.js";
import { tick } from "../encounter/tick.js";
import { idOf } from "./adventure.js";
import type { AdventureEvent } from "./events.js";
import type { Tale, TaleSoFar } from "./tale.js";
import {
  carries,
  entryFor,
  isLit,
  roomDraft,
  roomOf,
  roomStateOf,
  stateOf,
  thingDraft,
  thingsAtHand,
  thingsCalled,
} from "./tale.js";
import { nameOf } from "./triggers.js";

const DARKNESS = "darkness";
/** A light gutters with this many steps left. */
const GUTTERING = 10;

/** The room as the party finds it just now. */
export function describeRoom(tale: TaleSoFar): Extract<AdventureEvent, { type: "room" }> {
  const [room, { dwellers, seen }] = [roomOf(tale), roomStateOf(tale)];
  if (!isLit(tale)) {
    const text = room.darkText ?? "It is too dark to see.";
    return { type: "room", name: seen === "lit" ? room.name : "In the dark", text, present: [], things: [] };
  }
  const lying = thingsAtHand(tale).filter(
    ({ thing, known, carried, door, within }) =>
      known && !carried && !door && !thing.scenery && !(within && carries(tale, idOf(within))),
  );
  return {
    type: "room",
    name: room.name,
    text: room.text,
    present: dwellers.filter(({ side }) => side === "neutral").map(nameOf),
    things: lying.map(({ thing }) => thing.name),
  };
}

export function showRoom(tale: Tale): void {
  const room = roomDraft(tale);
  if (room.seen === undefined) tale.trip.tally.rooms++;
  room.seen = isLit(tale) ? "lit" : (room.seen ?? "dark");
  tale.emit(describeRoom(tale));
}

/** Brings the party's area effects into step with the room and its light. The GM's own stay. */
export function layArea(tale: Tale): void {
  const { state, trip } = tale;
  const names = trip.over ? [] : [roomOf(tale).effect, isLit(tale) ? undefined : DARKNESS];
  const wanted = [
    ...new Set(names.flatMap((name) => (name === undefined ? [] : entryFor(tale, "effect", name).name))),
  ];
  if (same(wanted, trip.area)) return;
  const others = state.party.area.filter(
    ({ effect }) => !trip.area.includes(effect) && !wanted.includes(effect),
  );
  state.party.area = [...others, ...wanted.map((effect) => ({ effect }))];
  trip.area = wanted;
  for (const who of lookUp(state, state.party.order)) followSources(tale, who);
}

/** One step of time: effects tick, and the lights at hand burn. */
export function passStep(tale: Tale): void {
  tale.trip.steps++;
  for (const who of present(tale.state)) tick(tale, who);
  for (const thing of thingsCalled(tale, [...tale.trip.carried, ...roomStateOf(tale).things])) {
    if (typeof thing.light !== "number" || !stateOf(tale, thing).lit) continue;
    const light = thingDraft(tale, thing);
    light.burnt = (light.burnt ?? 0) + 1;
    light.lit = light.burnt < thing.light;
    if (thing.light - light.burnt === GUTTERING)
      tale.emit({ type: "handled", how: "gutter", thing: thing.name });
    if (!light.lit) tale.emit({ type: "handled", how: "burn-out", thing: thing.name });
  }
}
