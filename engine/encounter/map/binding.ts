import type { Table } from "../../core/json.js";
import type { Plan } from "../../map/squares/plan.js";

/** A map that binds. It holds its own ground, so that any rule or view can read it from the state alone. */
export interface BoundMap extends Plan {
  /** The squares that the party has seen, as `packSquares` writes them. */
  seen: string;
}

export const TACKS = ["close", "back", "cover", "door"] as const;
export type Tack = (typeof TACKS)[number];

/** A square, or a way of moving whose square is chosen when the turn comes. */
export type Move = number | Tack;

/** What a fight on a binding map keeps. The players may know all of it. */
export interface Binding {
  map: string;
  /** By combatant of the party: what comes before its action this round. */
  moves: Table<Move>;
  /** The squares that anybody was seen to cross in the last round. */
  trails: { party: boolean; squares: number[] }[];
  /** Rounds on end in which neither side could get at the other. */
  apart?: number;
  /** No GM is watching over it. */
  unattended?: boolean;
}
