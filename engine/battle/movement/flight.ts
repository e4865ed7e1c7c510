import type { Battle } from "../battle.js";
import { withinEdges } from "../field.js";
import type { Movement } from "../modules/movement.js";
import { face, type Unit } from "../unit.js";
import { takesWing } from "./course.js";
import { paceOf } from "./endurance.js";
import { ahead } from "./habits.js";

/** A flier that cannot hover circles at this share of its top speed, turning this many degrees a second. */
const CIRCLING = 0.5;
const TURN = 30;
/** How low a flier swoops to strike at somebody on the ground. */
const SWOOP = 1;

export function flying(unit: Unit): boolean {
  return unit.altitude > 0 || (unit.moving && takesWing(unit));
}

function wishedAltitude(unit: Unit, cruise: number): number {
  if (!takesWing(unit)) return 0;
  const { target } = unit;
  if (!unit.chasing || !target) return unit.goalAltitude >= 0 ? Math.max(SWOOP, unit.goalAltitude) : cruise;
  const { armament } = unit.arms[unit.current] ?? {};
  const farOff = (target.x - unit.x) ** 2 + (target.y - unit.y) ** 2 > (cruise * 4) ** 2;
  if (armament?.melee) return farOff ? cruise : Math.max(SWOOP, target.altitude);
  return Math.min(cruise, target.altitude + Math.max(SWOOP, unit.keep * 0.7));
}

/** One second in the air, or of taking off. Returns whether the unit is over its goal. */
export function fly(battle: Battle, unit: Unit, { air, speed }: Movement): boolean {
  if (!air || !unit.kit.flies) {
    unit.altitude = 0;
    return false;
  }
  if (unit.altitude === 0 && unit.moveCounter++ < air.takeOff) return false;
  unit.moveCounter = 0;
  const mayLand = unit.kit.routes[unit.realm]?.open(unit) ?? false;
  const wished = Math.max(mayLand ? 0 : SWOOP, Math.min(air.ceiling, wishedAltitude(unit, air.cruise)));
  unit.altitude = Math.max(unit.altitude - air.descent, Math.min(unit.altitude + air.climb, wished));
  const keep = Math.sqrt(
    Math.max(0, unit.keep ** 2 - (unit.chasing && unit.keep > unit.radius * 3 ? unit.altitude ** 2 : 0)),
  );
  const left = unit.moving ? Math.sqrt((unit.goalX - unit.x) ** 2 + (unit.goalY - unit.y) ** 2) - keep : 0;
  const there = left <= 0.01;
  const stops = air.hover || unit.altitude === 0 || wished === 0;
  const top = (speed * Math.min(100, paceOf(unit, unit.haste))) / 100;
  const wish = there ? (stops ? 0 : speed * CIRCLING) : top;
  unit.airspeed = there && stops ? 0 : Math.min(wish, unit.airspeed + air.acceleration);
  if (!there) face(unit, unit.goalX, unit.goalY);
  else if (!stops) {
    const turned = ahead(unit, unit.faceX, unit.faceY, TURN, 1);
    face(unit, turned.x, turned.y);
  }
  const metres = there ? unit.airspeed : Math.min(left, unit.airspeed);
  const { x, y } = withinEdges(
    battle.field,
    unit.realm,
    unit.x + unit.faceX * metres,
    unit.y + unit.faceY * metres,
  );
  unit.x = x;
  unit.y = y;
  // A swoop at full tilt is a charge, though nothing flies faster than its base speed.
  unit.pace =
    unit.airspeed >= speed ? Math.max(100, paceOf(unit, unit.haste)) : (unit.airspeed / (speed || 1)) * 100;
  return left - metres <= 0.01;
}
