import type { Campaign } from "../campaign/campaign.js";
import { defenderOdds } from "../encounter/attack/defender.js";
import { awaited, type Wait, waitOf } from "../encounter/declare.js";
import { type Encounter, type LairEvent, type Outcome, stampOf } from "../encounter/encounter.js";
import { canBeTargeted } from "../encounter/play.js";
import { type SeenCombatant, seeCombatant } from "./combatant.js";
import { knownField } from "./roster.js";
import type { Viewer } from "./viewer.js";

export interface SeenEntry extends SeenCombatant {
  /** Its share of the blows aimed at its side, from 0 to 1. */
  share?: number;
  awaited: boolean;
}

export interface SeenEncounter {
  number: number;
  round: number;
  stamp: string;
  draft?: string;
  distance: number;
  distanceHeld: boolean;
  held: boolean;
  wait: Wait;
  /** The deadline, in milliseconds since 1970. */
  due?: number;
  outcome?: Outcome;
  party: SeenEntry[];
  foes: SeenEntry[];
  events: LairEvent[];
}

export function seeEncounter(state: Campaign, viewer: Viewer, encounter: Encounter): SeenEncounter {
  const field = knownField(state, viewer, encounter);
  const waiting = awaited(state, field);
  const see = (line: typeof field.party): SeenEntry[] => {
    const odds = defenderOdds(
      line.filter((who) => canBeTargeted(who) && who.side !== "neutral"),
      state.settings,
    );
    return line.map((who) => ({
      ...seeCombatant(state, viewer, who),
      share: odds.get(who),
      awaited: waiting.includes(who),
    }));
  };
  const { number, round, draft, distance, outcome, events } = encounter;
  return {
    number,
    round,
    stamp: stampOf(encounter),
    draft,
    distance,
    distanceHeld: encounter.distanceHeld === true,
    held: encounter.held === true,
    wait: waitOf(state, field),
    due: state.clocks[encounter.key]?.due,
    outcome,
    party: see(field.party),
    foes: see(field.foes),
    // What an event does is for the round to tell.
    events: events.map(({ name, place, text }) => ({ name, place, text: viewer.gm ? text : undefined })),
  };
}
