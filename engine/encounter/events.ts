import type { ConditionName } from "../effects/conditions.js";
import type { Ending } from "../effects/expiry.js";
import type { BlowOutcome, Ladder } from "./attack/blow.js";
import { type Combatant, isUnseen, type Side } from "./combatant.js";
import type { Amendment, Outcome } from "./encounter.js";
import type { Slot } from "./entries/kit.js";

/** A combatant as it was when something happened. */
export interface Who {
  name: string;
  side: Side;
  /** It started with several members. */
  group: boolean;
  unseen?: boolean;
}

export function whoIs(who: Combatant): Who {
  return { name: who.name, side: who.side, group: who.started > 1, unseen: isUnseen(who) || undefined };
}

/** The front member's hp, and the members left. */
export interface Health {
  hp: number;
  maxHp: number;
  count: number;
}

/** An effect that had a hand in something. The players learn that it did, but not a secret one's name. */
export interface Cause {
  name: string;
  secret?: boolean;
}

export interface Blow {
  type: "blow";
  /** Names it within its round, for an amendment. */
  key: string;
  attacker: Who;
  defender: Who;
  verb: string;
  /** A special attack's name. */
  with?: string;
  roll: number;
  die?: number;
  outcome: BlowOutcome;
  damage: number;
  killed: boolean;
  downed?: boolean;
  health: Health;
  ladder: Ladder;
  totals: number[];
  surprise?: boolean;
  parting?: boolean;
  /** The friend that it was meant for, whom the defender guards. */
  guarded?: string;
  /** The roll was typed in, not rolled by the referee. */
  given?: boolean;
  missedBy?: Cause;
  reducedBy?: Cause;
  amended?: Amendment;
}

export type Idleness = "defend" | "pass" | "inactive" | "far" | "no-target";

export interface Haul {
  name: string;
  count: number;
}

export interface Standing {
  who: Who;
  status: Combatant["status"];
  health: Health;
  dealt: number;
  kills: number;
}

export type EncounterEvent =
  | Blow
  | { type: "begun" }
  | { type: "ambush"; by: "party" | "foes" }
  | { type: "joined" | "revealed"; who: Who; count: number }
  | { type: "left"; who: Who }
  | { type: "turned"; who: Who }
  | { type: "round"; number: number }
  | { type: "lair"; name: string; text?: string }
  | { type: "speech" | "deed"; who: Who; text: string }
  | { type: "idle"; who: Who; members: number; why: Idleness }
  | { type: "hindered"; who: Who; members: number; condition: ConditionName; by: Cause; oddity?: string }
  | { type: "thwarted"; who: Who; reason: string }
  /** A standing order is not carried into the next round: for now if it has no reason, else for good. */
  | { type: "lapse"; who: Who; reason?: string }
  | { type: "slap" | "guard" | "swap"; who: Who; target: Who }
  | { type: "gear"; who: Who; item: string; to: Slot | "pile" }
  | { type: "shield"; who: Who; item: string; lost: number; left: number }
  | { type: "ability"; who: Who; name: string; spell: boolean; target?: Who; roll?: number; worked: boolean }
  | { type: "recharged"; who: Who; name: string }
  | {
      type: "save";
      who: Who;
      test: string;
      need: number;
      rolls: number[];
      passed: number;
      of: number;
      by?: Cause;
    }
  | {
      type: "change";
      who: Who;
      stat: "hp" | "mp" | "temporary";
      amount: number;
      /** How many of a group each took that damage, if more than one did. */
      members?: number;
      cause?: string;
      health: Health;
    }
  | { type: "fall"; who: Who; members: number; left: number; downed?: boolean }
  | { type: "rise"; who: Who; health: Health }
  | {
      type: "effect";
      who: Who;
      members: number;
      effect: string;
      change: "start" | "renew" | "immune";
      rounds?: number;
      from?: string;
    }
  | { type: "effect-end"; who: Who; members: number; effect: string; why: Ending }
  | { type: "morale"; who: Who; roll: number; courage: number; fled: boolean }
  | { type: "flight" | "door" | "vanished" | "cornered"; who: Who }
  | { type: "move"; who: Who; to: string; ran: boolean }
  /** On a binding map, neither side can get at the other. */
  | { type: "apart" }
  | { type: "advance"; who: Who; distance: number; charge: boolean }
  | { type: "wind-up"; who: Who; name: string; broken?: boolean }
  /** It would have done nothing, and nothing is spent. */
  | { type: "needless"; who: Who; name: string }
  | { type: "narration"; text: string }
  | { type: "became"; who: Who; into: string; item?: string }
  | { type: "identified"; who: Who; item: string; nature: string; text?: string }
  | { type: "curse"; who: Who; item: string; lifted: boolean }
  | { type: "ailing"; who: Who; effects: string[]; nearDeath?: boolean }
  | { type: "distance"; distance: number }
  | { type: "set"; who: Who; stat: string; value: string }
  | { type: "spoils"; gold: number; items: Haul[] }
  | { type: "gathered"; who: Who; items: Haul[] }
  | { type: "ended"; outcome: Outcome; rounds: number; party: Standing[] }
  | { type: "growth"; who: Who; skill: string; value: number }
  | { type: "time"; passed: "travel" | "rest" | "exit"; steps?: number; asked?: number };
