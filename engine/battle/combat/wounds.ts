import type { Stream } from "../../core/dice.js";
import type { Battle } from "../battle.js";
import type { Arm, Unit } from "../unit.js";
import { magicDefence } from "./defence.js";

/** One hit on one member. A wound carries over to the next hit, and what is more than enough is lost. */
export function wound(unit: Unit, damage: number): void {
  unit.wound += damage;
  if (unit.wound < unit.damagePoints - 1e-9) return;
  unit.wound = 0;
  if (unit.falling < unit.number) unit.falling++;
}

/** Marks a unit as having taken fire this second. Its morale answers to the strongest of its attackers. */
export function takeFire(battle: Battle, unit: Unit, attacker: Unit): void {
  if (!unit.attacker) battle.turn.struck.push(unit);
  if (!unit.attacker || unit.attacker === unit || attacker.strength > unit.attacker.strength)
    unit.attacker = attacker;
}

/** So many hits of so much each, from a hook. With no attacker they call for no morale roll. */
export function hurt(battle: Battle, unit: Unit, damage: number, hits = 1, attacker?: Unit): void {
  if (!unit.live) return;
  if (attacker || !unit.attacker) takeFire(battle, unit, attacker ?? unit);
  for (let hit = 0; hit < hits && unit.falling < unit.number; hit++) wound(unit, damage);
}

export function rollDice(dice: Stream, count: number, sides: number): number {
  let sum = count;
  for (let die = 0; die < count; die++) sum += Math.floor(dice() * sides);
  return sum;
}

/** What a round of magic ammunition adds to a hit. */
export function magicDamage(dice: Stream, { armament }: Arm, target: Unit): number {
  const { magic } = armament.attack;
  return magic ? rollDice(dice, magic.dice, magic.sides) * (1 - magicDefence(target, magic.school) / 100) : 0;
}

/** The attack's effect as a multiplier, with what effects add. */
export function effectOf(unit: Unit, { armament }: Arm): number {
  return (armament.attack.effect / 100) * Math.max(0, 1 + unit.damageBonus / 100);
}
