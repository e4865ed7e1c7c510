import { obstacleToUse } from "./abilities/ability.js";
import { neediest, needOf } from "./abilities/ability-targets.js";
import type { Actor } from "./abilities/hindrance.js";
import { aimOf, type Power, powersOf } from "./abilities/powers.js";
import { obstacleToAttack } from "./attack/attack.js";
import { readyAttacks } from "./attack/swing.js";
import { followThrough } from "./attack/wind-up.js";
import type { Creature } from "./combatant.js";
import type { Action } from "./encounter.js";
import type { FieldPlay } from "./play.js";
import { d100, draw, type RoundPlay } from "./play.js";

/** How often a monster prefers a useful ability to its attacks. */
const CUNNING = 50;
const ATTACK: Action = { kind: "attack" };

export function usable(play: FieldPlay, actor: Actor): Power[] {
  const { distance } = play.field.encounter;
  return powersOf(play, actor.who).filter(
    (power) =>
      !power.item && !obstacleToUse(play, actor, power, aimOf(power.ability) === "foe" ? distance : 0),
  );
}

function using({ name }: Power): Action {
  return { kind: "ability", name };
}

/** What a monster does when the GM has not said. Only the first member of a group uses abilities. */
export function instinct(play: FieldPlay, actor: Actor, who: Creature): Action {
  if (who.monster.peaceful) return { kind: "pass" };
  if (actor.member === 0 && who.windUp) return followThrough(who.windUp);
  if (actor.member > 0 || who.abilities.length === 0) return ATTACK;
  const useful = usable(play, actor).filter(({ ability }) => {
    const friend = aimOf(ability) === "friend" ? neediest(play, ability, who) : undefined;
    return aimOf(ability) === "foe" || (friend !== undefined && needOf(play, ability, friend) >= 0.5);
  });
  if (useful.length === 0) return ATTACK;
  const canAttack = readyAttacks(play, who, play.field.encounter.distance).length > 0;
  if (canAttack && d100(play, who, "cunning") > CUNNING) return ATTACK;
  return draw(play, who, "choice", useful.map(using)) ?? ATTACK;
}

/** An action drawn evenly among those that the actor could take. One member cannot flee for a group. */
export function whim(play: RoundPlay, actor: Actor): Action {
  const { who, member } = actor;
  const { distance } = play.field.encounter;
  const canAttack =
    who.side === "character"
      ? !obstacleToAttack(play, who, undefined, distance)
      : readyAttacks(play, who, distance).length > 0;
  const actions: Action[] = [
    ...(canAttack ? [ATTACK] : []),
    { kind: "pass" },
    ...(who.started === 1 ? ([{ kind: "defend" }, { kind: "flee" }] as const) : []),
    ...usable(play, actor).map(using),
  ];
  return draw(play, who, "whim", actions, member) ?? ATTACK;
}
