import { type Battle, d100, diceOf, unitsAround } from "../battle.js";
import { apart, type Spot } from "../field.js";
import { allied } from "../force.js";
import type { IndirectWeapon } from "../modules/weapon.js";
import { comesOff, groundUnder, lineBetween, lineTo } from "../sight/lines.js";
import type { Arm, Unit } from "../unit.js";
import { piecesOf } from "../values.js";
import { burst, type Impact, impactOn, scattered } from "./blast.js";
import { release } from "./volley.js";

const SPOTTER_BONUS = 10;
const MOST_FROM_SPOTTERS = 30;

/** Through the air, so that a bomb from overhead is not at range 0. */
export function throughTheAir(battle: Battle, unit: Unit, at: Spot, altitude: number): number {
  const rise = groundUnder(battle, at) + altitude - groundUnder(battle, unit) - unit.altitude;
  return Math.sqrt(apart(unit, at) ** 2 + rise * rise);
}

/** A shell is in the air for a second to every so many metres, up to a limit. */
const FLIGHT = { metres: 50, longest: 6 };

/** Under the full rules a shell lands where a moving target was when it was fired. */
export function laggingBehind(unit: Unit, target: Spot & Pick<Unit, "stepX" | "stepY">): Spot {
  const seconds = Math.min(FLIGHT.longest, apart(unit, target) / FLIGHT.metres);
  return { x: target.x - target.stepX * seconds, y: target.y - target.stepY * seconds, realm: target.realm };
}

export function indirectChance(
  weapon: IndirectWeapon,
  distance: number,
  spotters: number,
  seen: boolean,
): number {
  const bonus = Math.min(MOST_FROM_SPOTTERS, Math.max(0, spotters - 1) * SPOTTER_BONUS);
  const chance = weapon.chance * (1 - distance / (weapon.range || 1) / 2) + bonus;
  return seen ? chance : chance / 2;
}

/** Whether any of the unit's own side would be in the area. */
export function endangersFriends(battle: Battle, unit: Unit, arm: Arm, at: Spot, altitude: number): boolean {
  const { blastReach, blast, needsNoTarget } = arm.armament;
  if (!blast?.dice || unit.kit.tactics.reckless) return false;
  return unitsAround(battle, at, blastReach + battle.widest).some(
    (friend) =>
      allied(unit.force, friend.force) &&
      !(friend === unit && needsNoTarget) &&
      apart(friend, at) < blastReach + friend.radius &&
      Math.abs(friend.altitude - altitude) <= blastReach,
  );
}

/** Every piece fires at a place. `target` is the unit that is believed to be there, if any. */
export function bombard(battle: Battle, unit: Unit, arm: Arm, aim: Impact, target?: Unit): void {
  const weapon = arm.armament.blast as IndirectWeapon;
  const dice = diceOf(battle, unit);
  const inSight = target && unit.force.known[target.id]?.seen ? target : undefined;
  const sees = (observer: Unit): boolean =>
    observer.live &&
    !observer.retreating &&
    comesOff(
      inSight ? lineBetween(battle, observer, inSight) : lineTo(battle, observer, aim, aim.altitude),
      dice,
    );
  release(battle, unit, arm, inSight ?? aim, ({ shots, magic }) => {
    const distance = throughTheAir(battle, unit, aim, aim.altitude);
    const spotters = unit.supporters.filter(sees).length;
    const chance = indirectChance(weapon, distance, spotters, spotters > 0 || sees(unit)) + unit.hitBonus;
    let fallen = 0;
    for (let shot = 0; shot < shots; shot++) {
      for (let piece = piecesOf(arm.armament, unit.number); piece > 0; piece--) {
        fallen += burst(
          battle,
          unit,
          arm,
          scattered(battle, unit, aim, d100(dice) - chance, distance),
          shot < magic,
        );
      }
    }
    return fallen;
  });
}

/** An attack that needs no target goes off around the unit itself, and spares it. */
export function setOff(battle: Battle, unit: Unit, arm: Arm): void {
  const here = { ...impactOn(unit, unit, unit.altitude), alongX: unit.faceX, alongY: unit.faceY };
  release(battle, unit, arm, here, ({ shots, magic }) => {
    let fallen = 0;
    for (let shot = 0; shot < shots; shot++) fallen += burst(battle, unit, arm, here, shot < magic);
    return fallen;
  });
}
