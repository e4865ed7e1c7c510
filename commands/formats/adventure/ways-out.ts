import {
  type Adventure,
  type Exit,
  type Foe,
  foeIdOf,
  idOf,
  OUT,
  type Room,
  type Thing,
  thingsOf,
} from "../../../engine/adventure/adventure.js";
import { DIRECTIONS } from "../../../engine/adventure/directions.js";
import { fold } from "../../../engine/core/names.js";
import { Omissions } from "./reading.js";

/** Finds the door of an exit, which may only name it. */
function doorFinder(adventure: Adventure): (exit: Exit) => Thing | undefined {
  const things = new Map([...thingsOf(adventure)].map((thing) => [idOf(thing), thing]));
  return ({ door }) => (typeof door === "string" ? things.get(fold(door)) : door);
}

function needsNoKey(thing?: Thing): boolean {
  return !thing || thing.shut === false || thing.force !== undefined || !(thing.key || thing.sealed);
}

/** The rooms that a party can come to, with the keys that it finds and by force, in the order in which it can. */
export function roomsInReach(adventure: Adventure): Room[] {
  const doorOf = doorFinder(adventure);
  const rooms = new Map(adventure.rooms.map((room) => [fold(room.id), room]));
  const offstage = new Map(adventure.offstage?.foes?.map((foe) => [foeIdOf(foe), foe]));
  const [reached, held] = [new Set<Room>(), new Set<string>()];
  const locked = new Map<string, (() => void)[]>();
  const steps: (() => void)[] = [];

  const open = (thing: Thing | undefined, then: () => void): void => {
    const key = fold(thing?.key ?? "");
    if (needsNoKey(thing) || held.has(key)) steps.push(then);
    else if (key) locked.set(key, [...(locked.get(key) ?? []), then]);
  };
  const meet = (foe?: Foe): void => foe?.carries?.forEach(find);
  const find = (thing: Thing): void => {
    if (held.has(idOf(thing))) return;
    held.add(idOf(thing));
    steps.push(...(locked.get(idOf(thing)) ?? []));
    open(thing, () => {
      thing.holds?.forEach(find);
      for (const { summon } of thing.triggers ?? []) if (summon) meet(offstage.get(fold(summon)));
    });
  };
  const enter = (room?: Room): void => {
    if (!room || reached.has(room)) return;
    reached.add(room);
    room.things?.forEach(find);
    room.foes?.forEach(meet);
    for (const exit of Object.values(room.exits))
      open(doorOf(exit), () => enter(rooms.get(fold(exit.to ?? ""))));
  };

  enter(adventure.start ? rooms.get(fold(adventure.start)) : adventure.rooms[0]);
  for (const step of steps) step();
  return [...reached];
}

/**
 * Adds ways out until one can be walked to from each of the rooms `reached`, and returns the rooms that got one.
 * A locked door is trusted only to let a party back the way it came.
 */
function addWaysOut(adventure: Adventure, reached: readonly Room[]): Room[] {
  const doorOf = doorFinder(adventure);
  const order = new Map(reached.map(({ id }, at) => [id, at]));
  const waysTo = new Map<string, string[]>();
  for (const [at, { id, exits }] of reached.entries()) {
    for (const exit of Object.values(exits)) {
      const [to = "", door] = [exit.to, doorOf(exit)];
      const earlier = reached[Math.min(order.get(to) ?? at, at)];
      const cameBy =
        earlier?.id !== id &&
        Object.values(earlier?.exits ?? {}).some((back) => back.to === id && doorOf(back)?.key === door?.key);
      if (!needsNoKey(door) && !(door?.key && cameBy)) continue;
      if (!waysTo.has(to)) waysTo.set(to, []);
      waysTo.get(to)?.push(id);
    }
  }
  const free = new Set<string>();
  const spread = (from: string): void => {
    const fresh = [from];
    for (const id of fresh) {
      if (free.has(id)) continue;
      free.add(id);
      fresh.push(...(waysTo.get(id) ?? []));
    }
  };
  spread(OUT);
  // The start first, where a party would look for it; then the deepest, whose way serves all that lead there.
  return [...reached.slice(0, 1), ...reached.toReversed()].filter(({ id, exits }) => {
    const way = (["up", ...DIRECTIONS] as const).find((direction) => !exits[direction]?.to);
    if (free.has(id) || !way) return false;
    exits[way] = { to: OUT, text: "You find a way back to the daylight." };
    spread(id);
    return true;
  });
}

/** Makes sure that a party can always leave. Returns what to tell of that, and of rooms that it cannot come to. */
export function secureWaysOut(adventure: Adventure, unreachable: string): string[] {
  const omissions = new Omissions();
  const reached = new Set(roomsInReach(adventure));
  for (const room of adventure.rooms) if (!reached.has(room)) omissions.add(unreachable, room.id);
  for (const { id } of addWaysOut(adventure, [...reached]))
    omissions.add("Rooms that were given a way out, so that a party can always leave", id);
  return omissions.lines();
}
