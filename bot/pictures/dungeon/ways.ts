import { OUT } from "../../../engine/adventure/adventure.js";
import { type Direction, OPPOSITE } from "../../../engine/adventure/directions.js";
import type { MappedExit } from "../../../engine/view/adventure-map.js";
import { INK, line, PAPER, type Pen, stroke, write } from "../canvas.js";
import { type DungeonSpot, HEADINGS, isStairs, type PlacedRoom } from "./layout.js";
import { GOLD, GREEN, VIOLET, WAY } from "./palette.js";

/** Where the rooms of a window lie on the picture. */
export interface DungeonSheet {
  pen: Pen;
  /** Half of a room's width and height. */
  half: DungeonSpot;
  /** Between two rooms, for the way and its door. */
  gap: DungeonSpot;
  middleOf(cell: DungeonSpot): DungeonSpot;
}

/** Where a way leaves a room's wall, and where it reaches the middle of the gap beyond. */
function doorway(
  { half, gap, middleOf }: DungeonSheet,
  from: PlacedRoom,
  direction: Direction,
): [DungeonSpot, DungeonSpot] {
  const [{ x, y }, [east, south]] = [middleOf(from), HEADINGS[direction]];
  const inset = Math.abs(east * south) === 1 ? 4 : 0;
  return [
    { x: x + east * (half.x - inset), y: y + south * (half.y - inset) },
    { x: x + east * (half.x + (isStairs(direction) ? 0 : gap.x / 2)), y: y + south * (half.y + gap.y / 2) },
  ];
}

/** A way keeps to the gaps between rooms, so that it never seems to lead into one that it only passes. */
function bends(
  { half, gap }: DungeonSheet,
  start: DungeonSpot,
  end: DungeonSpot,
  leaving: Direction,
  entering: Direction,
): DungeonSpot[] {
  const [startsLevel, endsLevel] = [leaving, entering].map((direction) => HEADINGS[direction][1] !== 0);
  if (startsLevel !== endsLevel) return [startsLevel ? { x: end.x, y: start.y } : { x: start.x, y: end.y }];
  if (!startsLevel) {
    const y = end.y + (start.y < end.y ? -1 : 1) * (half.y + gap.y / 2);
    return Math.abs(start.x - end.x) < 1
      ? []
      : [
          { x: start.x, y },
          { x: end.x, y },
        ];
  }
  const middle = end.x - HEADINGS[entering][0] * (half.x + (isStairs(entering) ? 0 : gap.x / 2));
  const x = middle + (start.x < middle ? -1 : 1) * (half.x + gap.x / 2);
  return Math.abs(start.y - end.y) < 1
    ? []
    : [
        { x, y: start.y },
        { x, y: end.y },
      ];
}

/** Each way runs to the far room's way back, or to the wall that faces it. With no far room it is a stub. */
export function drawWays(
  sheet: DungeonSheet,
  rooms: readonly PlacedRoom[],
  roomOf: (id?: string) => PlacedRoom | undefined,
): void {
  const drawn = new Set<MappedExit | undefined>();
  for (const from of rooms) {
    for (const exit of from.room.exits.filter((one) => !drawn.has(one))) {
      const [{ direction }, to] = [exit, roomOf(exit.to)];
      const points: DungeonSpot[] = doorway(sheet, from, direction);
      const backs = to?.room.exits.filter((one) => one.to === from.room.id) ?? [];
      const back = backs.find((one) => one.direction === OPPOSITE[direction]) ?? backs[0];
      if (to && to !== from) {
        const entering = back?.direction ?? OPPOSITE[direction];
        const [wall, end] = doorway(sheet, to, entering);
        const clear = entering === OPPOSITE[direction] && isInLine(from, to, direction, rooms);
        points.push(
          ...(clear ? [] : bends(sheet, points[1] as DungeonSpot, end, direction, entering)),
          end,
          wall,
        );
        drawn.add(back);
      }
      sheet.pen.beginPath();
      line(sheet.pen, points);
      const colour = exit.secret || back?.secret ? VIOLET : exit.to === OUT ? GREEN : exit.to ? WAY : INK;
      stroke(sheet.pen, colour, isStairs(direction) ? 5 : 8, isStairs(direction) ? [7, 6] : []);
    }
  }
}

/** Whether a room lies straight ahead of another, with none between. */
function isInLine(
  from: DungeonSpot,
  to: DungeonSpot,
  direction: Direction,
  rooms: readonly DungeonSpot[],
): boolean {
  const [east, south] = HEADINGS[direction].map(Math.trunc) as [number, number];
  const ahead = ({ x, y }: DungeonSpot): number => {
    const steps = Math.max(Math.abs(x - from.x), Math.abs(y - from.y));
    return steps > 0 && x === from.x + east * steps && y === from.y + south * steps ? steps : Infinity;
  };
  return ahead(to) < Infinity && rooms.every((other) => ahead(other) >= ahead(to));
}

export function markWay(
  sheet: DungeonSheet,
  from: PlacedRoom,
  { direction, to, door, secret }: MappedExit,
): void {
  const [{ pen }, [east, south], [wall, stub]] = [
    sheet,
    HEADINGS[direction],
    doorway(sheet, from, direction),
  ];
  const lettering = { bold: true, colour: to === OUT ? GREEN : INK, align: "center", halo: PAPER } as const;
  if (to === OUT || to === undefined) {
    const aside = isStairs(direction) ? 0 : east * (to === OUT ? 22 : 10);
    write(pen, to === OUT ? "out" : "?", stub.x + aside, stub.y + south * 8, lettering);
  }
  const colour = secret ? VIOLET : door ? GOLD : INK;
  if (isStairs(direction))
    write(pen, direction === "up" ? "▲" : "▼", wall.x, wall.y, { ...lettering, colour });
  else if (door || secret) {
    const [wide, high] = south === 0 ? [10, 38] : east === 0 ? [38, 10] : [18, 14];
    drawDoor(pen, { x: wall.x + 2 * east, y: wall.y + 2 * south }, wide, high, colour, door === "shut");
  }
}

export function drawDoor(
  pen: Pen,
  { x, y }: DungeonSpot,
  wide: number,
  high: number,
  colour: string,
  shut: boolean,
): void {
  pen.beginPath();
  pen.rect(x - wide / 2, y - high / 2, wide, high);
  pen.fillStyle = shut ? colour : PAPER;
  pen.fill();
  stroke(pen, colour, 3);
}
