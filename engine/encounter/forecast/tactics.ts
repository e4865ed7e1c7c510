import { rollAmount } from "../../core/amount.js";
import { imposed } from "../../effects/bearer.js";
import { STEADY } from "../../effects/conditions.js";
import { obstacleToUse } from "../abilities/ability.js";
import { neediest, needOf } from "../abilities/ability-targets.js";
import { actorOf } from "../abilities/hindrance.js";
import { aimOf, isSpell, type Power, powersOf } from "../abilities/powers.js";
import { obstacleToAttack } from "../attack/attack.js";
import type { Character } from "../combatant.js";
import type { Action } from "../encounter.js";
import type { Ability } from "../entries/ability.js";
import { inHand, isWeapon } from "../gear/hands.js";
import type { Field, Play } from "../play.js";

const ATTACK: Action = { kind: "attack" };

/** How a forecast plays a character: it mends a friend in need, else does harm. It spends no items, and never flees. */
export function plainChoice(play: Play, { encounter }: Field, who: Character): Action {
  const { distance } = encounter;
  const power = who.abilities.length > 0 ? bestPower(play, who, distance) : undefined;
  if (power) return { kind: "ability", name: power.name };
  const armed = inHand(who.sheet, "right") !== undefined;
  if (armed && !obstacleToAttack(play, who, undefined, distance)) return ATTACK;
  const spare = who.sheet.items.find(
    ({ gear }) => isWeapon(gear) && !obstacleToAttack(play, who, gear.name, distance),
  );
  if (spare) return { kind: "attack", weapon: spare.gear.name };
  const useless = obstacleToAttack(play, who, undefined, 0) && inHand(who.sheet, "right");
  return useless ? { kind: "gear", item: useless.gear.name, to: "packed" } : ATTACK;
}

function bestPower(play: Play, who: Character, distance: number): Power | undefined {
  let best: Power | undefined;
  let most = 0;
  for (const power of powersOf(play, who)) {
    const worth = power.item ? 0 : worthOf(play, who, power.ability);
    if (
      worth <= most ||
      obstacleToUse(play, actorOf(who), power, aimOf(power.ability) === "foe" ? distance : 0)
    )
      continue;
    if (imposed(who.parts[0], isSpell(power) ? "disable-spells" : "disable-skills")?.chance === STEADY)
      continue;
    best = power;
    most = worth;
  }
  return best;
}

/** Mending comes before any harm, and damage goes by what middling dice would deal. */
function worthOf(play: Play, who: Character, ability: Ability): number {
  if (aimOf(ability) === "foe") {
    if (ability.damage === undefined) return ability.blow ? 1 : 0;
    return (rollAmount(ability.damage, (sides) => Math.ceil(sides / 2)) * ability.chance) / 100;
  }
  const mends = ability.heal !== undefined || ability.cures.length > 0 || ability.revive;
  const friend = mends ? neediest(play, ability, who) : undefined;
  return friend && needOf(play, ability, friend) >= 0.5 ? Infinity : 0;
}
