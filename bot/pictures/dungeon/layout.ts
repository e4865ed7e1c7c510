import { DIRECTIONS, type Direction } from "../../../engine/adventure/directions.js";
import type { DungeonMap, MappedRoom } from "../../../engine/view/adventure-map.js";

export interface PlacedRoom {
  room: MappedRoom;
  /** In rooms east and south. */
  x: number;
  y: number;
}

export interface DungeonSpot {
  x: number;
  y: number;
}

/** Stairs leave by the top and the foot of a room, beside the ways north and south. */
export const HEADINGS: Record<Direction, readonly [number, number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  northeast: [1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  northwest: [-1, -1],
  up: [0.55, -1],
  down: [0.55, 1],
};

export function isStairs(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}

/** Of a greater dungeon, only the rooms nearest to the party are laid out. */
const LAID_OUT = 1000;

const OFFSETS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

/** The cells around a room in which the next one may lie, the nearest and truest to its direction first. */
function stepsTowards(direction: Direction): DungeonSpot[] {
  const [heading, south] = HEADINGS[direction];
  const [east, trueness] = isStairs(direction) ? [0, 1] : [heading, 5];
  const cost = ({ x, y }: DungeonSpot): number => {
    const length = Math.hypot(x, y);
    return length - (trueness * (x * east + y * south)) / length / Math.hypot(east, south);
  };
  const around = OFFSETS.flatMap((x) => OFFSETS.flatMap((y) => (x || y ? { x, y } : [])));
  return around.sort((a, b) => cost(a) - cost(b));
}

const STEPS = new Map(DIRECTIONS.map((direction) => [direction, stepsTowards(direction)]));

/** Rooms that each have a cell of their own. */
class Floor {
  readonly rooms: PlacedRoom[] = [];
  readonly #taken = new Set<string>();

  /** Puts rooms that keep their places among themselves, with their origin at `from` or as near as they fit. */
  add(rooms: readonly PlacedRoom[], from: DungeonSpot, direction: Direction): void {
    const fits = ({ x, y }: DungeonSpot): boolean =>
      rooms.every((one) => !this.#taken.has(`${from.x + x + one.x},${from.y + y + one.y}`));
    const steps = STEPS.get(direction) as [DungeonSpot, ...DungeonSpot[]];
    let step = [{ x: 0, y: 0 }, ...steps].find(fits) ?? steps[0];
    while (!fits(step)) step = { x: step.x + steps[0].x, y: step.y + steps[0].y };
    for (const { room, x, y } of rooms) {
      const spot = { room, x: from.x + step.x + x, y: from.y + step.y + y };
      this.rooms.push(spot);
      this.#taken.add(`${spot.x},${spot.y}`);
    }
  }
}

/**
 * Gives each room a cell: the one that it states, or else the one that its way in points to. Each floor is laid out
 * by itself, and then set down whole near its stairs.
 */
export function layOut({ rooms, here }: DungeonMap): Map<string, PlacedRoom> {
  const waiting = new Map(rooms.map((room) => [room.id, room]));
  const take = (id = ""): MappedRoom | undefined => {
    const room = rooms.length - waiting.size < LAID_OUT ? waiting.get(id) : undefined;
    if (room) waiting.delete(id);
    return room;
  };
  const floorFrom = (first: MappedRoom): PlacedRoom[] => {
    const floor = new Floor();
    const [left = 0, top = 0] = first.at ?? [];
    floor.add([{ room: first, x: 0, y: 0 }], { x: 0, y: 0 }, "south");
    for (const from of floor.rooms) {
      for (const { direction, to } of from.room.exits) {
        const room = isStairs(direction) ? undefined : take(to);
        const stated = first.at &&
          room?.at && { x: Math.round(room.at[0] - left), y: Math.round(room.at[1] - top) };
        if (room) floor.add([{ room, x: 0, y: 0 }], stated ?? from, direction);
      }
    }
    return floor.rooms;
  };

  const whole = new Floor();
  let next = 0;
  const firsts = rooms.length > LAID_OUT ? [here ?? rooms[0]?.id] : rooms.map(({ id }) => id);
  for (const id of firsts) {
    const first = take(id);
    if (!first) continue;
    // What no way leads to lies wherever there is room.
    whole.add(floorFrom(first), whole.rooms.at(-1) ?? { x: 0, y: 0 }, "south");
    for (let from = whole.rooms[next]; from; from = whole.rooms[++next]) {
      for (const { direction, to } of from.room.exits) {
        const landing = take(to);
        if (landing) whole.add(floorFrom(landing), from, direction);
      }
    }
  }
  return new Map(whole.rooms.map((spot) => [spot.room.id, spot]));
}

export interface CellBox {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

export function boundsOf(spots: readonly PlacedRoom[]): CellBox {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

/** The part of `whole` that is at most so large and has `centre` nearest to its middle. */
export function windowOn(
  whole: CellBox,
  centre: PlacedRoom,
  most: { columns: number; rows: number },
): CellBox {
  const [columns, rows] = [Math.min(whole.columns, most.columns), Math.min(whole.rows, most.rows)];
  const within = (at: number, size: number, from: number, all: number): number =>
    Math.min(Math.max(at - Math.floor(size / 2), from), from + all - size);
  return {
    left: within(centre.x, columns, whole.left, whole.columns),
    top: within(centre.y, rows, whole.top, whole.rows),
    columns,
    rows,
  };
}
