import type { Battle } from "../battle.js";
import { near } from "../field.js";
import { headFor } from "../movement/course.js";
import { ahead } from "../movement/habits.js";
import { isSteady } from "../nerve/shock.js";
import { inMelee } from "../ranks/front.js";
import type { Unit } from "../unit.js";
import { shoots } from "./line.js";

/** Seconds that an assault is pressed, and that those who made it then rest, so many metres back. */
const [ASSAULT, REST, DRAW_OFF] = [210, 600, 170];
/** An enemy that is this near to where it stood is holding its ground. */
const HELD = 50;
/** Seconds in which a unit gets clear. One that is in a melee after them has been caught, and turns to fight. */
const BREAKING_OFF = 40;

/** Its opponent in a melee, if that has stood its ground and is still steady. */
function isHeldBy(battle: Battle, unit: Unit): boolean {
  const enemy = unit.target?.seen && inMelee(battle, unit) ? unit.target.unit : undefined;
  return (
    !!enemy && isSteady(enemy) && near(enemy, { x: enemy.postX, y: enemy.postY, realm: enemy.realm }, HELD)
  );
}

/** An assault that the enemy has held is called off, to rest and come again. Whoever is winning presses on. */
export function drawsOff(battle: Battle, unit: Unit): boolean {
  const { second } = battle;
  const { force } = unit;
  if (shoots(unit)) return false;
  const held = isHeldBy(battle, unit);
  if (held && second - unit.clashAt >= ASSAULT && second >= force.restsUntil + ASSAULT)
    force.restsUntil = second + REST;
  if (second >= force.restsUntil) return false;
  if (unit.drewOffAt > force.restsUntil - REST - 1)
    return second - unit.drewOffAt < BREAKING_OFF || !inMelee(battle, unit);
  if (!held && inMelee(battle, unit)) return false;
  unit.drewOffAt = second;
  unit.waited = 0;
  headFor(battle, unit, { ...ahead(unit, force.axis.x, force.axis.y, 180, DRAW_OFF), realm: unit.realm });
  return true;
}
