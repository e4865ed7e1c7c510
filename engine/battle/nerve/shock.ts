import type { Battle } from "../battle.js";
import type { Contact } from "../contact.js";
import { closeTo } from "../field.js";
import { stoodFirst } from "../ground/advantage.js";
import { GRADE_FIGURES } from "../modules/template.js";
import { DRILLS } from "../ranks/blocks.js";
import { inMelee } from "../ranks/front.js";
import { type Unit, withSubordinates } from "../unit.js";

/** A unit breaks when its shock passes its morale. */
export const SHOCKS = {
  /** For each percent of it that falls, and the part of that which never passes off. */
  slain: 6.5,
  shot: 4.5,
  lasting: 2.5,
  /** Energion's roll under fire, when it fails. */
  failedRoll: 3,
  /** On first contact. */
  charged: 10,
  riddenDown: 50,
  /** The same, for foot that are not in line. */
  scattered: 80,
  balked: 30,
  flank: 25,
  rear: 35,
  /** Once. */
  neighbourFled: 14,
  leaderLost: 25,
  /** Every ten seconds. */
  fighting: 0.3,
  lapped: 2,
  flanked: 4,
  surrounded: 5,
  balking: 4,
  rest: -1,
};
/** Losses count as if a unit had so many more members, so that a troop of five does not break with its first. */
const STOUT = 10;
const COMPANY = 150;
/** A leader this near takes a quarter off every shock. */
const LED = { metres: 150, shock: 0.75 };
const [LOOSE_IN_MELEE, SECURE] = [1.5, 0.6];
/** With more than this share of its morale spent, a unit is shaken. */
const SHAKEN = 0.6;
/** Metres beyond a unit's own radius at which it minds its friends' flight, and enemies around it. */
const NEIGHBOURLY = 70;
const NEIGHBOURS = 6;
const CHECK_INTERVAL = 10;

/** The shock at which a unit breaks; Infinity if it never does. */
export function breakingPoint({ kit, force, grade, moraleBonus }: Unit): number {
  const { morale } = kit.tactics;
  if (morale === undefined || force.relations.includes("fanatical")) return Infinity;
  return morale * GRADE_FIGURES[grade].morale + moraleBonus;
}

export function isSteady(unit: Unit): boolean {
  return unit.shock <= Math.max(0, breakingPoint(unit) * SHAKEN);
}

export function isLed(unit: Unit): boolean {
  if (unit.characters.length > 0 || unit.subordinates.length > 0) return true;
  for (let leader = unit.superior; leader; leader = leader.superior)
    if (leader.live && !leader.retreating && closeTo(unit, leader, LED.metres + unit.radius)) return true;
  return false;
}

function percentOf(unit: Unit, members: number): number {
  return (100 * members) / (unit.manning + STOUT);
}

function lastingShock(unit: Unit): number {
  return percentOf(unit, unit.dead) * SHOCKS.lasting;
}

export function countLosses(battle: Battle, unit: Unit, fallen: number): void {
  unit.jolt += percentOf(unit, fallen) * (inMelee(battle, unit) ? SHOCKS.slain : SHOCKS.shot);
}

/** A unit has broken or perished, and its neighbours and all who served under it are shaken. */
export function spreadAlarm(unit: Unit): void {
  const { friends } = unit.force;
  for (
    let at = 0, count = friends.nearest(unit, NEIGHBOURLY + unit.radius, NEIGHBOURS + 1);
    at < count;
    at++
  ) {
    const friend = friends.found[at] as Unit;
    // Nobody minds a handful, and formed ranks expect skirmishers to run.
    const weight =
      Math.min(1, unit.manning / friend.manning) *
      (unit.ranks === "open" && friend.ranks !== "open" ? 0.3 : 1);
    if (friend !== unit) friend.jolt += SHOCKS.neighbourFled * weight;
  }
  if (unit.subordinates.length > 0)
    for (const one of withSubordinates(unit).slice(1)) if (one.live) one.jolt += SHOCKS.leaderLost;
}

/** Alarm takes longer to run through a great body of men. */
export function paceOfAlarm({ manning }: Unit): number {
  return Math.min(1, COMPANY / manning);
}

/** It has a standing enemy close ahead, and another close behind. */
function isSurrounded(unit: Unit): boolean {
  const { enemies } = unit.force;
  let [ahead, behind] = [false, false];
  for (let at = 0, count = enemies.nearest(unit, NEIGHBOURLY + unit.radius, NEIGHBOURS); at < count; at++) {
    const { x, y, seen, retreating } = enemies.found[at] as Contact;
    const forward = (x - unit.x) * unit.faceX + (y - unit.y) * unit.faceY;
    const aside = Math.abs((y - unit.y) * unit.faceX - (x - unit.x) * unit.faceY);
    if (!seen || retreating || Math.abs(forward) < aside / 2) continue;
    if (forward > 0) ahead = true;
    else behind = true;
  }
  return ahead && behind;
}

/** Ten seconds of a unit's plight, or of rest. */
export function wearDown(battle: Battle, unit: Unit): void {
  const lately = (second: number): boolean => battle.second - second < CHECK_INTERVAL;
  const pace = paceOfAlarm(unit);
  unit.harried = lately(unit.flankedAt);
  if (
    unit.ranks !== "square" &&
    lately(unit.force.meleeAt + CHECK_INTERVAL) &&
    unit.target &&
    isSurrounded(unit)
  )
    unit.jolt += SHOCKS.surrounded * pace;
  if (lately(unit.balkedAt)) unit.jolt += SHOCKS.balking;
  if (inMelee(battle, unit))
    unit.jolt +=
      pace *
      (lately(unit.flankedAt) ? SHOCKS.flanked : lately(unit.lappedAt) ? SHOCKS.lapped : SHOCKS.fighting);
  else if (unit.shock > 0) {
    const lasting = lastingShock(unit);
    if (unit.shock > lasting) unit.shock = Math.max(lasting, unit.shock + SHOCKS.rest);
  }
}

/** It stands on a wall, or holds a bridge or a gate against those who come through it. */
function isSecure(battle: Battle, unit: Unit): boolean {
  const { manned, defile, target } = unit;
  return (
    manned >= 0 ||
    (defile > 0 && !unit.harried && inMelee(battle, unit) && !!target && stoodFirst(unit, target.unit))
  );
}

/** Adds what has jolted a unit to its shock, and returns whether that breaks it. */
export function breaks(battle: Battle, unit: Unit): boolean {
  if (unit.jolt === 0) return false;
  const order = unit.ranks === "open" && inMelee(battle, unit) ? LOOSE_IN_MELEE : DRILLS[unit.ranks].shock;
  unit.shock += unit.jolt * order * (isLed(unit) ? LED.shock : 1) * (isSecure(battle, unit) ? SECURE : 1);
  unit.jolt = 0;
  return !unit.routed && unit.shock > breakingPoint(unit);
}

/** It still stands, but is near to breaking. */
export function isWavering(unit: Unit): boolean {
  return !unit.retreating && !isSteady(unit);
}
