import { type Battle, note } from "../battle.js";
import type { Contact } from "../contact.js";
import { claimFront, strikersOf } from "../ranks/front.js";
import { BALKED, balks, collide } from "../ranks/horse.js";
import { sight } from "../sight/knowledge.js";
import type { Arm, Unit } from "../unit.js";
import { sectionAcross } from "../walls.js";
import { mayTarget, prepared, rangeTo, usable } from "./attacks.js";
import { sideStruck } from "./defence.js";
import { shoot } from "./direct-fire.js";
import { fall } from "./losses.js";
import { release } from "./volley.js";

const ATTACKERS_A_DEFENDER = 6;
const CHARGE_PACE = 200;
const CHARGE_BONUS = 1.5;
/** After so long without a blow, contact with the same unit is made afresh. */
const DISENGAGED = 20;

/** Whether a unit can get at another with a melee attack. Across a wall, one of them must be on it. */
export function reaches(battle: Battle, unit: Unit, { armament }: Arm, target: Unit): boolean {
  if (!target.live || target.realm !== unit.realm || rangeTo(unit, target, true) > armament.reach)
    return false;
  if (!mayTarget(armament, { altitude: target.altitude, between: target.jump === "between" })) return false;
  if (battle.sections.length === 0 || unit.manned >= 0 || target.manned >= 0) return true;
  return sectionAcross(battle, unit, target.x, target.y) < 0;
}

/** Takes up room around a defender for this second, and says for how many. */
function press(battle: Battle, defender: Unit, attackers: number): number {
  if (defender.pressedAt !== battle.second) defender.pressed = 0;
  const room = Math.max(0, Math.min(attackers, defender.number * ATTACKERS_A_DEFENDER - defender.pressed));
  defender.pressedAt = battle.second;
  defender.pressed += room;
  return room;
}

function fresh(battle: Battle, unit: Unit, target: Unit): boolean {
  return unit.lockedWith !== target.id || battle.second - unit.lockedAt > DISENGAGED;
}

function charges(battle: Battle, unit: Unit, arm: Arm, target: Unit): boolean {
  return (
    (battle.legacy ? arm.armament.canCharge : arm.charging) &&
    unit.pace >= CHARGE_PACE &&
    fresh(battle, unit, target)
  );
}

function lock(battle: Battle, unit: Unit, target: Unit): void {
  unit.lockedWith = target.id;
  unit.lockedAt = battle.second;
}

function paused(battle: Battle, unit: Unit, target: Unit): boolean {
  if (!fresh(battle, unit, target) || !battle.turn.hooks.melee?.(battle, unit, target)) return false;
  battle.turn.stop = "hook";
  return true;
}

/** One second of a melee attack on a unit within reach. Its members hold their places between blows too. */
export function fightHandToHand(
  battle: Battle,
  unit: Unit,
  arm: Arm,
  target: Unit,
  second: Contact | undefined,
): void {
  if (battle.second - unit.lockedAt > DISENGAGED) unit.clashAt = battle.second;
  const users = strikersOf(battle, unit, arm.armament, target);
  const share = claimFront(battle, unit, target, 1);
  const first = press(battle, target, Math.ceil(users * share));
  const other =
    first < users && second?.seen && reaches(battle, unit, arm, second.unit) ? second.unit : undefined;
  const rest = other
    ? press(
        battle,
        other,
        Math.min(users - first, Math.ceil(users * claimFront(battle, unit, other, 1 - share))),
      )
    : 0;
  if (arm.readyAt > battle.second || first + rest === 0 || !prepared(battle, unit, arm.armament)) return;
  if (paused(battle, unit, target)) return;
  const charging = charges(battle, unit, arm, target);
  if (charging)
    note(battle, unit, "charged", { contact: unit.force.known[target.id]?.id, truth: { unit: target.id } });
  if (battle.full && fresh(battle, unit, target)) collide(battle, unit, target, charging);
  if (balks(battle, unit, target)) unit.balkedAt = battle.second;
  lock(battle, unit, target);
  release(battle, unit, arm, target, (volley) => {
    const bonus = (at: Unit): number => (balks(battle, unit, at) ? BALKED : charging ? CHARGE_BONUS : 1);
    const strike = (at: Unit, count: number): number =>
      count > 0 ? shoot(battle, unit, arm, at, rangeTo(unit, at, true), count, volley, bonus(at)) : 0;
    return strike(target, first) + (other ? strike(other, rest) : 0);
  });
}

/** Prepared weapons that meet a charge from the front strike before anybody else, and take its bonus. */
export function meetCharges(battle: Battle, chargers: readonly Unit[]): void {
  const met: Unit[] = [];
  for (const charger of chargers) {
    const lance = charger.arms[charger.current];
    const unit = charger.target?.unit;
    if (
      !unit ||
      !lance?.armament.melee ||
      !reaches(battle, charger, lance, unit) ||
      !fresh(battle, charger, unit)
    )
      continue;
    if (unit.retreating || unit.stunned || unit.holdFire || sideStruck(unit, charger) !== "front") continue;
    const arm = unit.arms.find(
      (one) =>
        one.meeting &&
        one.armament.melee &&
        usable(battle, unit, one) &&
        prepared(battle, unit, one.armament),
    );
    if (!arm || arm.readyAt > battle.second || paused(battle, charger, unit)) continue;
    if (!unit.force.known[charger.id]?.seen) sight(battle, unit.force, charger, unit);
    note(battle, unit, "met-charge", {
      contact: unit.force.known[charger.id]?.id,
      truth: { unit: charger.id },
    });
    unit.clashAt = charger.clashAt = battle.second;
    if (battle.full) collide(battle, charger, unit, false);
    const users = Math.min(
      strikersOf(battle, unit, arm.armament, charger),
      charger.number * ATTACKERS_A_DEFENDER,
    );
    const range = Math.min(arm.armament.reach, rangeTo(unit, charger, true));
    release(battle, unit, arm, charger, (volley) =>
      shoot(battle, unit, arm, charger, range, users, volley, CHARGE_BONUS),
    );
    lock(battle, charger, unit);
    met.push(charger);
  }
  for (const charger of met) fall(battle, charger);
}

export function atChargingPace(unit: Unit): boolean {
  return unit.pace >= CHARGE_PACE;
}
