import type { Table } from "../core/json.js";
import type { Foe, Room } from "./adventure.js";

/** An adventure that a campaign keeps. It never changes, so it can be played again and again. */
export interface AdventureRecord {
  name: string;
  text?: string;
  /** The adventure, as JSON. */
  blob: string;
  /** Who imported it, and so knows all of it already. */
  owner?: string;
}

/** One playing of an adventure. Only what has changed is stored, so a move costs the same in any size of dungeon. */
export interface Expedition extends AdventureRecord {
  /** Counts the campaign's expeditions. */
  number: number;
  /** A folded id, as are all that follow. */
  room: string;
  /** The last rooms before this one, which a flight leads back through. */
  trail: string[];
  /** The party may rest where it is. */
  restful: boolean;
  moves: number;
  steps: number;
  flags: string[];
  /** The words that the party has learnt, and not yet used. */
  words: string[];
  /** The things that the party carries together. Gear is in somebody's pack as well. */
  carried: string[];
  /** The combatants who joined the party on the way, and stay behind when it ends. */
  companions: string[];
  /** The characters who were dead before it began. */
  buried?: string[];
  /** The area effects that the room has laid. */
  area: string[];
  /** The fight that the room's foes are in: its number, and who they are, by combatant. */
  fight?: { number: number; foes: Table<Dweller> };
  tally: { rooms: number; fights: number; secrets: number; gold: number };
  over?: boolean;
}

/** A foe, a friend or a bystander, while it is in a room and not in a fight. */
export interface Dweller {
  foe: Omit<Foe, "carries">;
  carries: string[];
  /** Set when it is first met. */
  side?: "foe" | "ally" | "neutral";
  /** As a fight left it. */
  count?: number;
  hp?: number;
  fired?: number[];
}

/** A room that has been entered or changed. */
export interface RoomState {
  things: string[];
  dwellers: Dweller[];
  /** `dark` if it has only been felt. */
  seen?: "dark" | "lit";
  /** Its traps and then its triggers, by number, that are spent. */
  fired?: number[];
  /** The GM's version, in place of the adventure's. */
  edited?: Room;
}

/** What has been done to a thing. */
export interface ThingState {
  found?: boolean;
  open?: boolean;
  /** Its lock has been turned, or broken. */
  unlocked?: boolean;
  /** Somebody has found it locked. */
  tried?: boolean;
  damage?: number;
  read?: boolean;
  lit?: boolean;
  burnt?: number;
  eaten?: number;
  holds?: string[];
  /** It has left the wings, by a trigger's `give`. */
  given?: boolean;
  fired?: number[];
}

export function runningExpedition({
  expedition,
}: {
  expedition: { current?: Expedition };
}): Expedition | undefined {
  return expedition.current?.over ? undefined : expedition.current;
}
