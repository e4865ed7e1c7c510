import type { Campaign } from "../campaign/campaign.js";
import { defenderOdds } from "../encounter/attack/defender.js";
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
}

export function seeIntents({ encounter, party, foes }: Field): SeenIntent[] {
  const names = new Map(party.filter(canBeTargeted).map(({ id, name }) => [id, name]));
  return foes.filter(canBeTargeted).flatMap((foe) => {
    const seen = new Map<string, SeenIntent>();
    for (const [member, { ability, marks }] of (encounter.intents?.[foe.id] ?? []).entries()) {
      const means = ability ?? (member === 0 ? foe.windUp?.name : undefined);
      for (const { defender: id, blows } of marks) {
        const [defender, key] = [names.get(id), `${id} ${means}`];
        if (defender === undefined) continue;
        seen.set(key, {
          attacker: foe.name,
          defender,
          blows: blows + (seen.get(key)?.blows ?? 0),
          ...(means && { with: means }),
        });
      }
    }
    return [...seen.values()];
  });
}

export interface SeenEncounter {
  number: number;
  round: number;
  stamp: string;
  draft?: string;
  distance: number;
  distanceHeld: boolean;
  /** It is on a binding map, where the party can go looking for its foes. */
  bound: boolean;
  held: boolean;
  wait: Wait;
  /** The deadline, in milliseconds since 1970. */
  due?: number;
  outcome?: Outcome;
  party: SeenEntry[];
  foes: SeenEntry[];
  events: LairEvent[];
  intents: SeenIntent[];
  /** Great attacks and abilities that come this round, unless they are broken. */
  windUps: { who: string; name: string }[];
}

export function seeEncounter(state: Campaign, viewer: Viewer, encounter: Encounter): SeenEncounter {
  const field = knownField(state, viewer, encounter);
  const waiting = awaited(state, field);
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
      awaited: waiting.includes(who),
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
    bound: encounter.binding !== undefined,
    held: encounter.held === true,
    wait: waitOf(state, field),
    due: state.clocks[encounter.key]?.due,
    outcome,
    party: see(field.party),
    foes: see(field.foes),
    intents,
    windUps: [...field.party, ...field.foes].flatMap((who) =>
      who.windUp && !outcome && canBeTargeted(who) ? [{ who: who.name, name: who.windUp.name }] : [],
    ),
    // What an event does is for the round to tell.
    events: events.map(({ name, place, text }) => ({ name, place, text: viewer.gm ? text : undefined })),
  };
}
