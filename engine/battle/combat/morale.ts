import { type Battle, d100, diceOf, note, passes } from "../battle.js";
import type { Contact } from "../contact.js";
import { apart, near } from "../field.js";
import { halt, headFor } from "../movement/course.js";
import { paceOfAlarm, SHOCKS } from "../nerve/shock.js";
import { serves } from "../supply.js";
import type { Unit } from "../unit.js";
import { aimAt } from "./target.js";

const INTERVAL = 10;
const RETREAT_HASTE = 200;

/** A unit's morale with all that bears on it, facing an enemy of some strength; Infinity if it never rolls. */
export function moraleOf(battle: Battle, unit: Unit, opposed = unit.strength): number {
  const { morale, selfSufficient } = unit.kit.tactics;
  if (morale === undefined) return Infinity;
  const doublings = Math.trunc(Math.log2(unit.strength / opposed)) || 0;
  const cutOff =
    battle.depots.length > 0 && !selfSufficient && !battle.depots.some((depot) => serves(depot, unit));
  const supported = unit.supporters.some(
    (one) => one.live && !one.retreating && near(one, unit, one.kit.reach + one.radius + unit.radius),
  );
  const accompanied = unit.force.friends.nearest(unit, unit.zone, 2) > 1;
  return (
    morale +
    10 * Math.max(-3, Math.min(3, doublings)) -
    (cutOff ? 10 : 0) +
    (supported ? 10 : 0) +
    (accompanied ? 5 : 0) -
    50 * Math.max(0, 1 - unit.number / unit.manning) +
    unit.moraleBonus
  );
}

function fanatical(unit: Unit, toward: number): boolean {
  return unit.force.relations[toward] === "fanatical";
}

export function testMorale(battle: Battle, unit: Unit, attacker: Unit): void {
  if (unit.retreating || battle.second - unit.moraleAt < INTERVAL || fanatical(unit, attacker.force.number))
    return;
  unit.moraleAt = battle.second;
  if (passes(battle, unit, moraleOf(battle, unit, attacker.strength))) return;
  if (battle.full) unit.jolt += SHOCKS.failedRoll * paceOfAlarm(unit);
  else flee(battle, unit, attacker);
}

/** It turns its back on an enemy, and runs. */
export function flee(battle: Battle, unit: Unit, attacker: Unit): void {
  note(battle, unit, "routed");
  const distance = apart(unit, attacker);
  unit.faceX = distance > 0 ? (unit.x - attacker.x) / distance : -unit.faceX;
  unit.faceY = distance > 0 ? (unit.y - attacker.y) / distance : -unit.faceY;
  retreat(battle, unit);
}

/** It runs the way that it faces, out of control, for its review time × (1 + d100 ÷ 50). */
export function retreat(battle: Battle, unit: Unit): void {
  const seconds = Math.round(unit.kit.tactics.review * (1 + d100(diceOf(battle, unit)) / 50));
  const metres = ((unit.kit.movement?.speed ?? 0) * seconds * RETREAT_HASTE) / 100;
  unit.retreating = true;
  unit.reviewCounter = seconds;
  unit.shieldsUp = false;
  unit.section = -1;
  aimAt(unit, undefined);
  if (unit.jump !== "none") return;
  halt(unit);
  headFor(
    battle,
    unit,
    { x: unit.x + unit.faceX * metres, y: unit.y + unit.faceY * metres, realm: unit.realm },
    RETREAT_HASTE,
  );
}

/** When its time is up a retreating unit rallies, or runs on. It says which. */
export function rally(battle: Battle, unit: Unit): boolean {
  if (!passes(battle, unit, moraleOf(battle, unit))) {
    retreat(battle, unit);
    return false;
  }
  unit.retreating = false;
  halt(unit);
  note(battle, unit, "rallied");
  return true;
}

/** The will to fire or close on a new target: morale, and berserkness at odds of 1 to 2 or worse. */
export function willing(battle: Battle, unit: Unit, target: Contact): boolean {
  if (fanatical(unit, target.force)) return true;
  const { berserkness } = unit.kit.tactics;
  const { friends, enemies } = unit.force;
  if (!passes(battle, unit, moraleOf(battle, unit, target.strength))) return false;
  if (berserkness === 0 || passes(battle, unit, berserkness)) return true;
  return friends.strengthWithin(unit, unit.zone) * 2 > enemies.strengthWithin(target, target.zone);
}
