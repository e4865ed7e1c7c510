import { fold } from "../core/names.js";
export const DIRECTIONS = [
  "north",
  "east",
  "south",
  "west",
  "northeast",
  "southeast",
  "southwest",
  "northwest",
  "up",
  "down",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
  northeast: "southwest",
  southeast: "northwest",
  southwest: "northeast",
  northwest: "southeast",
  up: "down",
  down: "up",
};

function initialsOf(direction: Direction): string {
  return direction.charAt(0) + (/^(?:north|south)(.)/.exec(direction)?.[1] ?? "");
}

/** A word such as `north-east`, or its initials. */
export function directionIn(text: string): Direction | undefined {
  const word = fold(text).replaceAll(" ", "");
  return DIRECTIONS.find((direction) => word === direction || word === initialsOf(direction));
}
