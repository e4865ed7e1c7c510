import { imposed } from "../effects/bearer.js";
import type { ConditionName } from "../effects/conditions.js";
import type { Actor } from "../encounter/abilities/hindrance.js";
import { actorOf } from "../encounter/abilities/hindrance.js";
import { damageOf, hindrancesOf, ladderFor, outcomeOf } from "../encounter/attack/aim.js";
import { type BlowOutcome, OUTCOMES, sidesOf } from "../encounter/attack/blow.js";
import { abilitySwing, nextSwing } from "../encounter/attack/swing.js";
import { type Combatant, countOf, isWithParty } from "../encounter/combatant.js";
import type { Ability } from "../encounter/entries/ability.js";
import type { Play } from "../encounter/play.js";
import { woundedPart } from "../encounter/roster/groups.js";
import { knowsFigures } from "./health.js";
import { asKnown, knownField } from "./roster.js";
import type { Viewer } from "./viewer.js";

/** Chances are from 0 to 1. */
export interface Odds {
  outcomes: Record<BlowOutcome, number>;
  /** The mean wound of a blow, counting misses and criticals as none. */
  wound: number;
  /** That it fells the defender; only for those who may know its hp. */
  kill?: number;
}

type Holds = (actor: Actor, condition: ConditionName) => true | undefined;

/** Every way in which the conditions that a rule asks about can hold or not, each with its chance. */
function casesOf<Result>(rule: (holds: Holds) => Result, given: readonly boolean[] = []): [Result, number][] {
  const chances: number[] = [];
  const result = rule(({ part }, condition) => {
    const asked = chances.push((imposed(part, condition)?.chance ?? 0) / 100);
    return given[asked - 1] || undefined;
  });
  if (chances.length > given.length) return [true, false].flatMap((next) => casesOf(rule, [...given, next]));
  const weight = chances.reduce((all, chance, at) => all * (given[at] ? chance : 1 - chance), 1);
  return weight > 0 ? [[result, weight]] : [];
}

/** The exact odds of one blow, by counting every roll and face through the rules that resolve it. */
export function seeOdds(
  play: Pick<Play, "state" | "library" | "field">,
  viewer: Viewer,
  striker: Combatant,
  target: Combatant,
  penalty = 0,
  ability?: Ability,
): Odds {
  const { state } = play;
  const { settings } = state;
  const field = play.field && knownField(state, viewer, play.field.encounter);
  const [attacker, who] = [actorOf(asKnown(striker, viewer)), asKnown(target, viewer)];
  const plain = ability ? abilitySwing(play, attacker.who, ability) : nextSwing(play, attacker.who);
  const swing = { ...plain, offence: plain.offence - penalty };
  const figures = knowsFigures(viewer, who, settings);
  const defending = (viewer.gm || isWithParty(who)) && state.declarations[who.id]?.action.kind === "defend";
  const wounded = figures || settings["foe-health"] === "bands" ? woundedPart(who, settings) : undefined;

  const outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Odds["outcomes"];
  let [wound, kill] = [0, 0];
  for (const part of wounded ? [wounded] : who.parts) {
    const defender = actorOf(who, part);
    const cases = casesOf((holds) =>
      hindrancesOf(attacker, defender, swing.magical ?? swing.type.magical, holds),
    );
    for (const [{ helpless, missedBy: misses = false, reducedBy: reduced = false }, chance] of cases) {
      const ladder = ladderFor(settings, field, { attacker, defender, swing, defending, helpless });
      const sides = sidesOf(ladder.damage);
      const weight = ((wounded ? 1 : part.count / countOf(who)) * chance) / 100;
      for (let roll = 0; roll < 100; roll++) {
        const { outcome } = outcomeOf(roll, ladder, {
          misses,
          reduced,
          surprise: attacker.who.surprise === true,
        });
        outcomes[outcome] += weight;
        for (let die = 1; die <= sides; die++) {
          const damage = damageOf(outcome, die, ladder, reduced);
          wound += (weight * damage) / sides;
          if (outcome === "critical" || damage >= part.hp + part.temporaryHp) kill += weight / sides;
        }
      }
    }
  }
  return { outcomes, wound, kill: figures ? kill : undefined };
}
