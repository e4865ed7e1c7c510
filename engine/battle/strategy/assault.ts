import type { Battle } from "../battle.js";
import { headingOf, near } from "../field.js";
import { headFor } from "../movement/course.js";
import { ahead } from "../movement/habits.js";
import { isSteady } from "../nerve/shock.js";
import { inMelee } from "../ranks/front.js";
import type { Unit } from "../unit.js";
import { postOf } from "../unit.js";
import { shoots } from "./line.js";

/** Seconds that an assault is pressed, and that those who made it then rest, so many metres back. */
const [ASSAULT, REST, DRAW_OFF] = [210, 600, 170];
/** An enemy that is this near to where it stood is holding its ground. */
const HELD = 50;
/** Seconds in which a unit gets clear. One that is in a melee after them has been caught, and turns to fight. */
const BREAKING_OFF = 40;
const BALKING = 30;

/** Its opponent in a melee, if that has stood its ground and is still steady. */
function isHeldBy(battle: Battle, unit: Unit): boolean {
  const enemy = unit.target?.seen && inMelee(battle, unit) ? unit.target.unit : undefined;
  return !!enemy && isSteady(enemy) && near(enemy, postOf(enemy), HELD);
}

/**
 * An assault that the enemy has held is called off, to rest and come again, though whoever is winning presses on. Horse
 * that have balked draw off by themselves. Returns whether the unit is resting.
 */
export function drawsOff(battle: Battle, unit: Unit): boolean {
  const { second } = battle;
  const { force } = unit;
  if (shoots(unit)) return false;
  const fighting = inMelee(battle, unit);
  if (second < unit.restsUntil) return !fighting || second - unit.drewOffAt < BREAKING_OFF;
  const held = isHeldBy(battle, unit);
  if (held && second - unit.clashAt >= ASSAULT && second >= force.restsUntil + ASSAULT)
    force.restsUntil = second + REST;
  const called = second < force.restsUntil && (held || !fighting);
  const balked = fighting && second - unit.balkedAt < BALKING && second - unit.clashAt >= BALKING;
  if (!called && !balked) return false;
  unit.drewOffAt = second;
  unit.restsUntil = called ? force.restsUntil : second + REST / 2;
  unit.waited = 0;
  const enemy =
    fighting && unit.target ? unit.target : { x: unit.x + force.axis.x, y: unit.y + force.axis.y };
  const [x, y] = headingOf(unit, enemy) ?? [0, 0];
  const back = ahead(unit, x, y, 180, DRAW_OFF);
  headFor(battle, unit, { ...back, realm: unit.realm });
  return true;
}
