import { type Battle, diceOf, type Section, unitsAround } from "../battle.js";
import type { Contact } from "../contact.js";
import { apart, closeTo, type Spot } from "../field.js";
import { dismountToFight } from "../movement/transport.js";
import { comesOff, lineBetween } from "../sight/lines.js";
import type { Arm, Unit } from "../unit.js";
import { nearestOn, stands } from "../walls.js";
import { chooseAttack, mayTarget, prepared, rangeTo, usable } from "./attacks.js";
import { burnOn, impactOn } from "./blast.js";
import { fireAt, fireAtWall } from "./direct-fire.js";
import { bombard, endangersFriends, laggingBehind, setOff, throughTheAir } from "./indirect-fire.js";
import { atChargingPace, fightHandToHand, meetCharges, reaches } from "./melee.js";
import { inContact } from "./target.js";

/** How long an attack that could not be made waits before it is tried again. */
const RETRY = 3;
/** The computer shells a lost contact for no longer than this. */
const FRESH_ENOUGH = 60;

/** A target that is this much out of reach, besides its last step, cannot come within it in the same second. */
const LUNGE = 15;

/** A first sieve, before the contacts have followed their units. It spares most of a great army a second visit. */
export function mayStrike({ second }: Battle, unit: Unit): boolean {
  const { target, kit } = unit;
  if (unit.aim || unit.section >= 0 || kit.untargeted) return true;
  if (!target) return false;
  const margin = unit.radius + target.radius + Math.abs(target.stepX) + Math.abs(target.stepY) + LUNGE;
  if (kit.linked) return true;
  if (!closeTo(unit, target, kit.reach + margin)) return false;
  const arm = unit.arms[unit.current];
  const reloading = arm !== undefined && arm.readyAt > second && !arm.armament.melee && !atChargingPace(unit);
  return !reloading || closeTo(unit, target, margin);
}

/** Every attack of one second. Nobody's losses count until `settleLosses`, but for a charge that is met. */
export function fight(battle: Battle, fighters: readonly Unit[]): void {
  const chargers = fighters.filter((unit) => atChargingPace(unit) && unit.target && able(unit));
  for (const unit of chargers) takeUpArms(battle, unit, unit.target as Contact);
  if (chargers.length > 0) meetCharges(battle, chargers);
  for (const unit of fighters) {
    if ((unit.target || unit.aim || unit.section >= 0 || unit.kit.untargeted) && able(unit))
      attack(battle, unit);
  }
  burnOn(battle);
}

function able(unit: Unit): boolean {
  if (unit.holdFire && unit.task !== "attack" && unit.task !== "bombard" && unit.task !== "breach")
    return false;
  return unit.number > 0 && !unit.retreating && !unit.stunned && unit.jump === "none" && unit.climbing === 0;
}

/** A unit changes weapons between blows, or as soon as an enemy is upon it. */
function takeUpArms(battle: Battle, unit: Unit, target: Contact): void {
  if (unit.kit.choices < 2 || !closeTo(unit, target, unit.kit.reach + unit.radius + target.radius)) return;
  const arm = unit.arms[unit.current] as Arm;
  if (arm.readyAt <= battle.second || (!arm.armament.melee && inContact(unit, target)))
    chooseAttack(battle, unit, target);
}

function attack(battle: Battle, unit: Unit): void {
  const { target, aim } = unit;
  const section = unit.section < 0 ? undefined : battle.sections[unit.section];
  if (target && !aim && !section) takeUpArms(battle, unit, target);
  const main = unit.arms[unit.current];
  if (!main) return;
  if (unit.carrier && !main.armament.mounted && !dismountToFight(battle, unit, main)) return;
  for (const index of main.armament.chain) {
    const arm = unit.arms[index] as Arm;
    const { armament } = arm;
    if ((arm.readyAt > battle.second && !armament.melee) || (armament.mustStop && unit.pace > 0)) continue;
    if (armament.needsNoTarget) {
      const wanted =
        arm !== main ||
        // Rounds that could only be wasted are kept.
        (!battle.legacy && (arm.ammunition === Infinity || armament.attack.script)) ||
        unit.orderedAttack === index ||
        (target && closeTo(unit, target, armament.reach + target.radius));
      if (wanted && ready(battle, unit, arm) && !endangersFriends(battle, unit, arm, unit, unit.altitude))
        setOff(battle, unit, arm);
    } else if (arm === main && aim) atPlace(battle, unit, arm, aim);
    else if (arm === main && section && atWall(battle, unit, arm, section)) continue;
    else {
      const contact = arm === main ? target : (arm.target ?? target);
      if (contact && contact.realm === unit.realm) atContact(battle, unit, arm, contact);
    }
  }
}

function ready(battle: Battle, unit: Unit, arm: Arm): boolean {
  return arm.readyAt <= battle.second && prepared(battle, unit, arm.armament) && usable(battle, unit, arm);
}

function atContact(battle: Battle, unit: Unit, arm: Arm, contact: Contact): void {
  const { armament } = arm;
  const range = rangeTo(unit, contact, armament.melee);
  if (range > armament.reach || contact.gone || !mayTarget(armament, contact)) return;
  if (armament.melee) {
    const target = confusedTarget(battle, unit, arm) ?? contact.unit;
    if (!contact.seen || !usable(battle, unit, arm) || !reaches(battle, unit, arm, target)) return;
    fightHandToHand(battle, unit, arm, target, unit.second);
    return;
  }
  if (unit.daunted || !ready(battle, unit, arm)) return;
  arm.readyAt = battle.second + Math.min(RETRY, armament.gap);
  if (
    unit.kit.tactics.idealRange &&
    unit.task !== "attack" &&
    range > (armament.ranges[armament.ideal] as number)
  ) {
    arm.readyAt = battle.second;
    return;
  }
  const mistaken = confusedTarget(battle, unit, arm);
  if (armament.indirect) {
    const at = mistaken ?? contact;
    const stale = unit.task !== "attack" && battle.second - contact.at > FRESH_ENOUGH;
    if (stale || throughTheAir(battle, unit, at, at.altitude) > armament.reach) return;
    if (!mistaken && endangersFriends(battle, unit, arm, at, at.altitude)) return;
    const aim = battle.full && armament.attack.mode === "indirect" ? laggingBehind(unit, at) : at;
    bombard(battle, unit, arm, impactOn(unit, aim, at.altitude, contact.between), mistaken ?? contact.unit);
  } else if (contact.seen) {
    const target = mistaken ?? contact.unit;
    const clear = target.live && comesOff(lineBetween(battle, unit, target), diceOf(battle, unit));
    if (contact === unit.target) unit.blind = !clear;
    if (clear) fireAt(battle, unit, arm, target, Math.min(armament.reach, rangeTo(unit, target, false)));
  }
}

/** A confused unit strikes at anybody within reach, friends included. */
function confusedTarget(battle: Battle, unit: Unit, { armament, readyAt }: Arm): Unit | undefined {
  if (!unit.confused || readyAt > battle.second) return undefined;
  const others = unitsAround(battle, unit, armament.reach + unit.radius + battle.widest).filter(
    (other) => other !== unit && rangeTo(unit, other, armament.melee) <= armament.reach,
  );
  return others[Math.floor(diceOf(battle, unit)() * others.length)];
}

function atPlace(battle: Battle, unit: Unit, arm: Arm, aim: Spot): void {
  if (!arm.armament.indirect || aim.realm !== unit.realm || !ready(battle, unit, arm)) return;
  if (throughTheAir(battle, unit, aim, 0) > arm.armament.reach || endangersFriends(battle, unit, arm, aim, 0))
    return;
  bombard(battle, unit, arm, impactOn(unit, aim, 0));
  if (unit.volleys > 0 && --unit.volleys === 0) {
    unit.aim = undefined;
    unit.reviewCounter = 0;
  }
}

/** Returns whether the wall is within reach, and so has the attack's attention. */
function atWall(battle: Battle, unit: Unit, arm: Arm, section: Section): boolean {
  const { armament } = arm;
  const at = { ...nearestOn(section, unit), realm: unit.realm };
  const range = Math.max(0, apart(unit, at) - (armament.melee ? unit.radius : 0));
  if (!stands(battle, section, unit.realm)) {
    unit.section = -1;
    unit.reviewCounter = 0;
    return false;
  }
  if (range > armament.reach) return false;
  if (armament.indirect) atPlace(battle, unit, arm, at);
  else if (ready(battle, unit, arm)) fireAtWall(battle, unit, arm, section, range);
  return true;
}
