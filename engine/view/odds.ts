import { imposed } from "../effects/bearer.js";
import type { ConditionName } from "../effects/conditions.js";
import { actorOf } from "../encounter/abilities/hindrance.js";
import { damageOf, ladderFor, outcomeOf } from "../encounter/attack/aim.js";
import { type BlowOutcome, OUTCOMES, sidesOf } from "../encounter/attack/blow.js";
import { plainSwing } from "../encounter/attack/swing.js";
import { type Combatant, countOf, isWithParty, type Part } from "../encounter/combatant.js";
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

function chanceOf(part: Part, condition: ConditionName): number {
  return (imposed(part, condition)?.chance ?? 0) / 100;
}

function cases(chance: number): [boolean, number][] {
  return (
    [
      [true, chance],
      [false, 1 - chance],
    ] as [boolean, number][]
  ).filter(([, weight]) => weight > 0);
}

/** The exact odds of one blow, by counting every roll and face through the rules that resolve it. */
export function seeOdds(
  play: Pick<Play, "state" | "library" | "field">,
  viewer: Viewer,
  striker: Combatant,
  target: Combatant,
  penalty = 0,
): Odds {
  const { state } = play;
  const { settings } = state;
  const field = play.field && knownField(state, viewer, play.field.encounter);
  const [attacker, who] = [actorOf(asKnown(striker, viewer)), asKnown(target, viewer)];
  const plain = plainSwing(play, attacker.who);
  const swing = { ...plain, offence: plain.offence - penalty };
  const figures = knowsFigures(viewer, who, settings);
  const defending = (viewer.gm || isWithParty(who)) && state.declarations[who.id]?.action.kind === "defend";
  const whole =
    (1 - chanceOf(attacker.part, "reduce-damage")) *
    (swing.type.magical ? 1 - chanceOf(attacker.part, "reduce-magic") : 1);
  const wounded = figures || settings["foe-health"] === "bands" ? woundedPart(who, settings) : undefined;

  const outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Odds["outcomes"];
  let [wound, kill] = [0, 0];
  for (const part of wounded ? [wounded] : who.parts) {
    for (const [helpless, a] of cases(chanceOf(part, "fail-dodge"))) {
      const ladder = ladderFor(settings, field, {
        attacker,
        defender: actorOf(who, part),
        swing,
        defending,
        helpless,
      });
      const sides = sidesOf(ladder.damage);
      for (const [misses, b] of cases(chanceOf(attacker.part, "fail-attack"))) {
        for (const [reduced, c] of cases(1 - whole)) {
          const weight = ((wounded ? 1 : part.count / countOf(who)) * a * b * c) / 100;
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
    }
  }
  return { outcomes, wound, kill: figures ? kill : undefined };
}
