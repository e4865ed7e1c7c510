import type { Direction } from "../../../engine/adventure/directions.js";
import { OPPOSITE } from "../../../engine/adventure/directions.js";
import type { DungeonMap, MappedRoom } from "../../../engine/view/adventure-map.js";

export interface PlacedRoom {
  room: MappedRoom;
  /** In rooms east and south. */
  x: number;
  y: number;
}

/** Stairs are drawn aslant, between the points of the compass. */
export const HEADINGS: Record<Direction, readonly [number, number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  northeast: [1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  northwest: [-1, -1],
  up: [0.5, -1],
  down: [-0.5, 1],
};

/** Of a greater dungeon, only the rooms nearest to the party are laid out. */
const LAID_OUT = 1000;

const NEAR = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y] as const));

/** The cells around a room in which the next one may lie, the truest to its direction first. */
function stepsTowards([east, south]: readonly [number, number]): (readonly [number, number])[] {
  const cost = ([x, y]: readonly [number, number]): number => {
    const length = Math.hypot(x, y);
    return length - (5 * (x * east + y * south)) / length / Math.hypot(east, south);
  };
  return NEAR.filter(([x, y]) => x * east + y * south > 0).sort((a, b) => cost(a) - cost(b));
}

const STEPS = new Map(Object.entries(HEADINGS).map(([way, heading]) => [way, stepsTowards(heading)]));

/** Gives each room a cell of its own: the one that it states, or else the one that its way in points to. */
export function layOut({ rooms, here }: DungeonMap): Map<string, PlacedRoom> {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const placed = new Map<string, PlacedRoom>();
  const taken = new Set<string>();
  const waiting: PlacedRoom[] = [];
  let eastmost = -2;
  const isFree = (x: number, y: number): boolean => !taken.has(`${x},${y}`);

  const place = (room: MappedRoom, from: { x: number; y: number }, way: Direction): void => {
    const steps = STEPS.get(way) ?? [];
    const [wantedX, wantedY] = room.at?.map(Math.round) ?? [];
    let [x, y] = [wantedX ?? from.x, wantedY ?? from.y];
    if (!isFree(x, y)) {
      const [east, south] = steps.find(([dx, dy]) => isFree(x + dx, y + dy)) ?? steps[0] ?? [1, 0];
      do [x, y] = [x + east, y + south];
      while (!isFree(x, y));
    }
    const spot = { room, x, y };
    placed.set(room.id, spot);
    taken.add(`${x},${y}`);
    waiting.push(spot);
    eastmost = Math.max(eastmost, x);
  };

  const great = rooms.length > LAID_OUT;
  for (const first of great ? [byId.get(here ?? "") ?? rooms[0]] : rooms) {
    if (!first || placed.has(first.id)) continue;
    const above = first.exits.find(({ to }) => placed.has(to ?? ""));
    // A room that no way leads to lies beside one that it leads to, or apart from all.
    if (above) place(first, placed.get(above.to ?? "") as PlacedRoom, OPPOSITE[above.direction]);
    else place(first, { x: eastmost + 2, y: 0 }, "south");
    for (let from = waiting.shift(); from; from = waiting.shift()) {
      for (const { direction, to } of from.room.exits) {
        const next = byId.get(to ?? "");
        if (next && !placed.has(next.id) && placed.size < LAID_OUT) place(next, from, direction);
      }
    }
  }
  return placed;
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
