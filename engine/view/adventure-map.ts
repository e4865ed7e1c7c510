import type { Direction } from "../adventure/directions.js";

export interface MappedExit {
  direction: Direction;
  /** A room, or `out`. Unset where the far side is unknown. */
  to?: string;
  door?: "open" | "shut";
  secret?: boolean;
}

export interface MappedRoom {
  id: string;
  name: string;
  at?: [number, number];
  seen: boolean;
  dark?: boolean;
  rest?: boolean;
  foes?: boolean;
  exits: MappedExit[];
}

/** As much of an adventure's ground as a viewer may know. */
export interface DungeonMap {
  title: string;
  here?: string;
  /** The start room comes first. */
  rooms: MappedRoom[];
}
