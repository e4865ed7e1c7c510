import type { Table } from "../core/json.js";
import type { BlowOutcome } from "./attack/blow.js";
import type { Item } from "./combatant.js";
import type { Slot } from "./entries/kit.js";
import type { Trigger } from "./entries/trigger.js";
import type { Binding } from "./map/binding.js";

export type Action =
  | { kind: "attack"; target?: string; weapon?: string; roll?: number; die?: number }
  | { kind: "ability"; name: string; item?: boolean; target?: string }
  | { kind: "defend" | "flee" | "pass" }
  | { kind: "slap"; target?: string }
  | { kind: "guard" | "swap"; target: string }
  | { kind: "gear"; item: string; to: Slot | "pile" }
  | { kind: "deed"; text: string };

export interface Declaration {
  action: Action;
  say?: string;
  /** It repeats each round, and pauses while the character is bloodied. */
  stands?: boolean;
  /** Carried over from an earlier round, not declared for this one. */
  carried?: boolean;
}

/** Something that happens at a fixed place in the order, such as a lair's action. */
export interface LairEvent {
  name: string;
  /** It comes before the turn with this number. */
  place: number;
  text?: string;
  triggers?: Trigger[];
}

/** What one member of a foe means to do this round. */
export interface Intent {
  /** The spell or skill that it will use in place of its attacks. */
  ability?: string;
  /** Its first defender, then those whom its widest attack also reaches. */
  marks: { defender: string; blows: number }[];
  /** The great attack or ability that its turn goes to winding up. It has no defender until the next round. */
  windsUp?: string;
  /** It is a step out of reach, and does this only if a character closes that step first. */
  ifCharged?: boolean;
}

/** A change to one blow of a round. */
export interface Amendment {
  /** The blow's key, as its event has it. */
  blow: string;
  roll?: number;
  die?: number;
  bonus?: number;
  outcome?: BlowOutcome;
  target?: string;
  reason?: string;
  secret?: boolean;
}

export interface Encounter {
  /** Its key: the channel that it is fought in, or a draft's key. */
  key: string;
  /** A thread's parent, whose settings it inherits. */
  parent?: string;
  /** A draft's name. */
  draft?: string;
  /** Counts the campaign's fights; 0 until the players know of it. */
  number: number;
  /** The round being declared; 0 until the players know of it. */
  round: number;
  /** Marching orders, front first. Neutrals stand among the foes. */
  party: string[];
  foes: string[];
  distance: number;
  distanceHeld?: boolean;
  /** The round waits for the GM. */
  held?: boolean;
  events: LairEvent[];
  /** Each character's last action, for Repeat. */
  last: Record<string, Action>;
  /** What was thrown and shot, by owner, to be gathered after a win. */
  spent: { owner: string; item: Item }[];
  /** Wounds dealt and kills, by combatant, for the summary. */
  score: Record<string, { dealt: number; kills: number }>;
  /** By foe, for each member who will act. Unset while intents are hidden. */
  intents?: Table<Intent[]>;
  /** Those among whom the foes chose, in round 1. */
  faced?: string[];
  /** How often each of its events' triggers has fired. */
  fired?: Table<number>;
  /** Entries that triggers have summoned. */
  summoned?: number;
  /** Set while it is fought on a binding map. */
  binding?: Binding;
  /** An ended encounter stays, for a look at the fallen, until the channel's next one. */
  outcome?: Outcome;
}

export type Outcome = "won" | "lost" | "fled" | "ended";

export function isRunning(encounter: Encounter | undefined): encounter is Encounter {
  return encounter !== undefined && encounter.round > 0 && encounter.outcome === undefined;
}

/** Changes with every round, so that an old button can be told from a fresh one. */
export function stampOf(encounter: Encounter): string {
  return `${encounter.number}.${encounter.round}`;
}

export function meansToAttack({ ability, marks, windsUp }: Intent): boolean {
  return ability === undefined && (marks.length > 0 || windsUp !== undefined);
}
