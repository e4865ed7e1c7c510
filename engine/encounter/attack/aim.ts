import type { Settings } from "../../campaign/settings.js";
import { spend } from "../../core/budget.js";
import type { ConditionName } from "../../effects/conditions.js";
import { type Actor, activeMembers } from "../abilities/hindrance.js";
import type { Combatant } from "../combatant.js";
import { isStanding } from "../combatant.js";
import type { Intent } from "../encounter.js";
import { canBeTargeted, type Field } from "../play.js";
import { statsOf } from "../stats.js";
import { type BlowOutcome, type Climb, climb, isHit, type Ladder, woundOf } from "./blow.js";
import { coverOf, distanceBetween, rangePenalty } from "./range.js";
import { isWeakTo, resists, softened } from "./resistance.js";
import type { Swing } from "./swing.js";

export const DEFEND_BONUS = 20;
export const MOST_OPPONENTS = 3;

/** The revealed, active foes for each character standing: what a character's combat defence is divided by. */
function opponentsEach({ party, foes }: Field): number {
  let hostile = 0;
  let standing = 0;
  for (const who of party) if (who.side === "character" && isStanding(who)) standing++;
  standing ||= 1;
  for (const foe of foes) {
    if (foe.side !== "foe" || !canBeTargeted(foe)) continue;
    hostile += activeMembers(foe);
    if (hostile >= MOST_OPPONENTS * standing) return MOST_OPPONENTS;
  }
  return Math.max(Math.floor(hostile / standing), 1);
}

/** On a binding map, a character has to reckon only with those beside it. */
function meleeAround(field: Field, who: Combatant): Field {
  return { ...field, party: [who], foes: field.foes.filter((foe) => distanceBetween(field, who, foe) === 0) };
}

/** The foes who are shown to be attacking a character, and still can. Without intents, its share of them all. */
function opponentsOf(field: Field, who: Combatant): number {
  const { id } = who;
  const { intents } = field.encounter;
  spend(field.foes.length / 2);
  if (!intents) return opponentsEach(field.board ? meleeAround(field, who) : field);
  let opponents = 0;
  for (const foe of field.foes) {
    const members = intents[foe.id];
    if (!members || foe.side !== "foe" || !canBeTargeted(foe)) continue;
    const acting = Math.min(activeMembers(foe), members.length);
    for (let member = 0; member < acting; member++) {
      const { marks, ifCharged } = members[member] as Intent;
      for (const { defender, blows } of marks) if (defender === id && blows > 0 && !ifCharged) opponents++;
    }
    if (opponents >= MOST_OPPONENTS) return MOST_OPPONENTS;
  }
  return opponents || 1;
}

export interface Aim {
  attacker: Actor;
  defender: Actor;
  swing: Swing;
  defending: boolean;
  helpless: boolean;
}

/** Gathers all that bears on a blow. Both the blow itself and the odds of it come through here. */
export function ladderFor(settings: Settings, field: Field | undefined, aim: Aim): Ladder {
  const { attacker, defender, swing, defending } = aim;
  const striker = statsOf(attacker.who, settings, attacker.part, swing.type.name);
  const { guard, defence, natural, armour, size } = statsOf(defender.who, settings, defender.part);
  const isCharacter = defender.who.side === "character";
  const { parry, block } = swing.type;
  // A shield blocks whatever could be parried.
  const allowed = guard === "parry" ? parry : guard === "block" && (block || (parry && isCharacter));
  const divided =
    allowed && isCharacter && field ? Math.floor(defence / opponentsOf(field, defender.who)) : defence;
  const distance = distanceBetween(field, attacker.who, defender.who);
  const range = rangePenalty(field, attacker.who, swing.type, distance);
  const cover = swing.type.reach > 0 ? coverOf(field, attacker.who, defender.who) : 0;
  return {
    offence: striker.offence + swing.offence - range - cover,
    range: range || undefined,
    cover: cover || undefined,
    encumbrance: striker.encumbrance,
    damage: striker.damage + swing.damage,
    inactive: defender.part.inactive > 0,
    helpless: aim.helpless,
    natural: natural + (defending && !guard ? DEFEND_BONUS : 0),
    defence: allowed ? divided + (defending ? DEFEND_BONUS : 0) : 0,
    guard: guard === "block" ? "blocked" : "parried",
    armour,
    size,
    resisted: resists(defender, swing.type.name),
    weak: isWeakTo(defender, swing.type.name),
    braced: (defending && swing.great) || undefined,
  };
}

/** The conditions that bear on a blow. `holds` says whether one does, for the blow itself or for one case of its odds. */
export function hindrancesOf<By>(
  attacker: Actor,
  defender: Actor,
  magical: boolean,
  holds: (actor: Actor, condition: ConditionName) => By | undefined,
): { helpless: boolean; missedBy?: By; reducedBy?: By } {
  return {
    helpless: holds(defender, "fail-dodge") !== undefined,
    missedBy: holds(attacker, "fail-attack"),
    // The two do not compound.
    reducedBy: holds(attacker, "reduce-damage") ?? (magical ? holds(attacker, "reduce-magic") : undefined),
  };
}

/** What overrides the ladder. */
export interface Twists {
  misses: boolean;
  surprise: boolean;
  reduced: boolean;
}

export function outcomeOf(roll: number, ladder: Ladder, { misses, surprise, reduced }: Twists): Climb {
  if (misses || surprise) return { outcome: misses ? "miss" : "light", totals: [] };
  const climbed = climb(roll, ladder);
  return (reduced || ladder.braced) && climbed.outcome === "critical"
    ? { ...climbed, outcome: "serious" }
    : climbed;
}

export function rollsDie(outcome: BlowOutcome): outcome is "light" | "medium" | "serious" {
  return isHit(outcome) && outcome !== "critical";
}

/** The wound after armour and resistance, and a quarter of that if it is reduced. */
export function damageOf(outcome: BlowOutcome, die: number, ladder: Ladder, reduced: boolean): number {
  if (!rollsDie(outcome)) return 0;
  const whole = softened(woundOf(outcome, die, ladder.damage, ladder.armour), ladder);
  return reduced ? Math.floor(whole / 4) : whole;
}
