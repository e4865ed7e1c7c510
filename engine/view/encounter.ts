import type { Campaign } from "../campaign/campaign.js";
import { defenderOdds } from "../encounter/attack/defender.js";
import { isStanding } from "../encounter/combatant.js";
import { awaited, type Wait, waitOf } from "../encounter/declare.js";
import { type Encounter, type LairEvent, type Outcome, stampOf } from "../encounter/encounter.js";
import type { Field } from "../encounter/play.js";
import { canBeTargeted } from "../encounter/play.js";
import { type SeenCombatant, seeCombatant } from "./combatant.js";
import { knownField } from "./roster.js";
import type { Viewer } from "./viewer.js";

export interface SeenEntry extends SeenCombatant {
  /** Its share of the blows aimed at its side, from 0 to 1. */
  share?: number;
  awaited: boolean;
  /** The blows that the foes' intents aim at it. */
  incoming: number;
}

/** All that one foe, or group, means for one defender. */
export interface SeenIntent {
  attacker: string;
  defender: string;
  /** 0 for a spell or a skill that strikes no blow. */
  blows: number;
  /** The spell, the skill or the great attack. */
  with?: string;
  /** The foe is a step out of reach, and strikes only if a character closes that step. */
  ifCharged?: true;
}

/** What a foe means to do that has no defender: winding up a great attack, or aiding its own side. */
export interface SeenPlan {
  who: string;
  name: string;
  windsUp: boolean;
  ifCharged: boolean;
}

function seePlans({ encounter, foes }: Field): SeenPlan[] {
  return foes.filter(canBeTargeted).flatMap((foe) => {
    const [first] = encounter.intents?.[foe.id] ?? [];
    const name = first?.windsUp ?? first?.ability;
    if (!first || name === undefined || first.marks.length > 0) return [];
    return { who: foe.name, name, windsUp: first.windsUp !== undefined, ifCharged: first.ifCharged === true };
  });
}

export function seeIntents({ encounter, party, foes }: Field): SeenIntent[] {
  const names = new Map(party.filter(canBeTargeted).map(({ id, name }) => [id, name]));
  return foes.filter(canBeTargeted).flatMap((foe) => {
    const seen = new Map<string, SeenIntent>();
    for (const [member, { ability, marks, ifCharged }] of (encounter.intents?.[foe.id] ?? []).entries()) {
      const means = ability ?? (member === 0 ? foe.windUp?.name : undefined);
      for (const { defender: id, blows } of marks) {
        const [defender, key] = [names.get(id), `${id} ${means} ${ifCharged}`];
        if (defender === undefined) continue;
        seen.set(key, {
          attacker: foe.name,
          defender,
          blows: blows + (seen.get(key)?.blows ?? 0),
          ...(means && { with: means }),
          ...(ifCharged && { ifCharged }),
        });
      }
    }
    return [...seen.values()];
  });
}

/** What a round waits for. It is much less work than the whole encounter. */
export interface SeenWait {
  wait: Wait;
  held: boolean;
  /** The deadline, in milliseconds since 1970. */
  due?: number;
  /** The names of those who have yet to declare. */
  awaited: string[];
  /** Nobody of the party is in the fight. */
  unopposed: boolean;
  /** No foe stands that the viewer knows of, and the party has no map to search. */
  foeless: boolean;
  /** No foe is in sight on a binding map, so to attack is to go looking. */
  searching: boolean;
}

function waitIn(state: Campaign, field: Field): SeenWait {
  const { encounter, party, foes } = field;
  return {
    wait: waitOf(state, field),
    held: encounter.held === true,
    due: state.clocks[encounter.key]?.due,
    awaited: awaited(state, field).map(({ name }) => name),
    unopposed: party.length === 0,
    foeless: !encounter.binding && !foes.some(isStanding),
    searching: encounter.binding !== undefined && !foes.some(canBeTargeted),
  };
}

export function seeWait(state: Campaign, viewer: Viewer, encounter: Encounter): SeenWait {
  return waitIn(state, knownField(state, viewer, encounter));
}

export interface SeenEncounter extends SeenWait {
  number: number;
  round: number;
  stamp: string;
  draft?: string;
  distance: number;
  distanceHeld: boolean;
  outcome?: Outcome;
  party: SeenEntry[];
  foes: SeenEntry[];
  events: LairEvent[];
  intents: SeenIntent[];
  plans: SeenPlan[];
  /** Great attacks and abilities that come this round, unless they are broken. */
  windUps: { who: string; name: string }[];
}

export function seeEncounter(state: Campaign, viewer: Viewer, encounter: Encounter): SeenEncounter {
  const field = knownField(state, viewer, encounter);
  const waiting = waitIn(state, field);
  const intents = seeIntents(field);
  const incoming = new Map<string, number>();
  for (const { defender, blows } of intents) incoming.set(defender, (incoming.get(defender) ?? 0) + blows);
  const see = (line: typeof field.party): SeenEntry[] => {
    const odds = defenderOdds(
      line.filter((who) => canBeTargeted(who) && who.side !== "neutral"),
      state.settings,
    );
    return line.map((who) => ({
      ...seeCombatant(state, viewer, who),
      share: odds.get(who),
      awaited: waiting.awaited.includes(who.name),
      incoming: incoming.get(who.name) ?? 0,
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
    outcome,
    party: see(field.party),
    foes: see(field.foes),
    intents,
    plans: seePlans(field),
    windUps: [...field.party, ...field.foes].flatMap((who) =>
      who.windUp && !outcome && canBeTargeted(who) ? [{ who: who.name, name: who.windUp.name }] : [],
    ),
    // What an event does is for the round to tell.
    events: events.map(({ name, place, text }) => ({ name, place, text: viewer.gm ? text : undefined })),
    ...waiting,
  };
}
