import { type Battle, spotOf } from "../battle.js";
import { inContact } from "../combat/target.js";
import type { Contact } from "../contact.js";
import { closeTo, near } from "../field.js";
import type { Force } from "../force.js";
import type { Strategy } from "../modules/strategy.js";
import { halt, headFor } from "../movement/course.js";
import { chase } from "../orders/tasks.js";
import { changeRanks, isFormed } from "../ranks/blocks.js";
import { inMelee } from "../ranks/front.js";
import { isBraced } from "../ranks/horse.js";
import type { Unit } from "../unit.js";
import { postOf } from "../unit.js";
import { loaded } from "../values.js";
import { drawsOff } from "./assault.js";
import { keepPost } from "./columns.js";
import { advanceOf, isLineFoot, isStaff, shoots } from "./line.js";
import { waitsForTrigger } from "./trigger.js";
import { answerFire, setUpon } from "./under-fire.js";

/** How far from its post a defender goes to a friend's aid, in seconds of its march. */
const LEASH = { line: 15, reserve: 150 };
/** Metres behind the line. */
const [RESERVE_BACK, STAFF_BACK] = [70, 60];
/** The reserve goes in when the army has lost so many percent, or its melee has lasted so many seconds. */
const COMMIT = { lost: 12, seconds: 180 };
/** Metres: an enemy this near the reserve may be turning the line; horse this near call for a square. */
const [FLANK_WATCH, HORSE_NEAR] = [250, 250];
/** The line waits this far from a standing enemy while its own side shoots, for so many seconds at most. */
const SOFTENING = { metres: 160, seconds: 900 };
const TOO_CLOSE = 80;
const HORSE_PATIENCE = 300;
const [WEIGHED, STAFF_SAMPLE, LATELY] = [6, 20, 30];

/** It has a place to defend and a defensive strategy, or a strategy that has yet to move it. */
function keepsGround(force: Force, { column }: Unit): boolean {
  const { strategy, objective } = force;
  if (!strategy?.labels.includes("defensive")) return false;
  return (
    waitsForTrigger(force) ||
    strategy.columns[column]?.speed === 0 ||
    (objective?.goal === "defend" && !objective.failed)
  );
}

function enemyNear(unit: Unit, metres: number, fits: (enemy: Contact) => boolean): Contact | undefined {
  const { enemies } = unit.force;
  for (let at = 0, count = enemies.nearest(unit, metres + unit.radius, WEIGHED); at < count; at++) {
    const enemy = enemies.found[at] as Contact;
    if (enemy.seen && !enemy.retreating && fits(enemy)) return enemy;
  }
  return undefined;
}

/** Drilled foot that shoot have no spears, so they form square against horse, and line again when it has gone. */
function meetHorse(battle: Battle, unit: Unit): boolean {
  if (!unit.kit.movement?.exactFormation || !shoots(unit) || unit.ranks === "open" || inMelee(battle, unit))
    return false;
  const horse = enemyNear(unit, HORSE_NEAR, ({ kit, headquarters }) => kit?.horse === true && !headquarters);
  if (horse || unit.ranks === "square") changeRanks(battle, unit, horse ? "square" : "line");
  if (horse) halt(unit);
  return horse !== undefined;
}

/** A general rides a little behind the middle of the foot that still stand, where they are steadied by it. */
function followTroops(battle: Battle, unit: Unit): boolean {
  const { subordinates, force } = unit;
  const stride = Math.ceil(subordinates.length / STAFF_SAMPLE);
  const standing = subordinates.filter(
    (one, at) => at % stride === 0 && one.live && !one.retreating && one.realm === unit.realm,
  );
  if (standing.length === 0) return false;
  const troops = standing.some(isLineFoot) ? standing.filter(isLineFoot) : standing;
  const middle = (axis: "x" | "y"): number =>
    troops.reduce((sum, one) => sum + one[axis], 0) / troops.length - force.axis[axis] * STAFF_BACK;
  headFor(battle, unit, { x: middle("x"), y: middle("y"), realm: unit.realm });
  return true;
}

/** The reserve goes in when the line is hard pressed or turned. Returns whether it is still held back. */
function staysInReserve(battle: Battle, unit: Unit): boolean {
  const { force } = unit;
  const { line } = force;
  const dragging = battle.second - force.meleeAt < LATELY && battle.second - force.joinedAt > COMMIT.seconds;
  const turning =
    line !== undefined &&
    enemyNear(unit, FLANK_WATCH, (enemy) => advanceOf(force, enemy) < line - enemy.radius * 2);
  if (line !== undefined && force.lost < COMMIT.lost && !dragging && !turning) return true;
  unit.role = "committed";
  if (turning) unit.shotBy = turning.id;
  unit.sallying = Boolean(turning);
  return false;
}

/** An enemy in the place that the force defends. A unit of the line leaves its own only for one that nobody has met. */
function intruderFor(battle: Battle, unit: Unit): Contact | undefined {
  const { objective, enemies } = unit.force;
  if (objective?.goal !== "defend") return undefined;
  const count = enemies.nearest(spotOf(battle, objective.site), objective.radius, WEIGHED);
  return enemies.found
    .slice(0, count)
    .find(
      (enemy) => !enemy.retreating && (unit.role !== "line" || !enemy.seen || !inMelee(battle, enemy.unit)),
    );
}

/** A defender also leaves its ground for an enemy that a friend nearby has pinned, and horse for one that runs. */
function worthLeavingFor(battle: Battle, unit: Unit, target: Contact): boolean {
  if (target.retreating) return unit.kit.horse;
  const leash =
    (unit.kit.movement?.speed ?? 0) * (unit.role === "line" && !unit.kit.horse ? LEASH.line : LEASH.reserve);
  return (
    !shoots(unit) &&
    target.seen &&
    inMelee(battle, target.unit) &&
    near(target, postOf(unit), leash + unit.radius + target.radius)
  );
}

function defend(battle: Battle, unit: Unit, strategy: Strategy, reserved: boolean): void {
  const { target } = unit;
  const fights = unit.offence > 0 && !isStaff(unit);
  const intruder = fights ? intruderFor(battle, unit) : undefined;
  const quarry = fights && target && !reserved && worthLeavingFor(battle, unit, target) ? target : intruder;
  if (quarry) setUpon(battle, unit, quarry);
  else keepPost(battle, unit, strategy);
}

/** Those who shoot for a line of foot do not walk up to one enemy's ranks for a shot at another. */
function keepsOff(battle: Battle, unit: Unit): boolean {
  const close = unit.force.line !== undefined && canShoot(unit) && enemyNear(unit, TOO_CLOSE, isFormed);
  if (close) setUpon(battle, unit, close);
  return Boolean(close);
}

function canShoot(unit: Unit): boolean {
  return shoots(unit) && unit.arms.some((arm) => !arm.armament.melee && loaded(arm));
}

/**
 * Foot wait while their own side shoots at an enemy that stands, and horse for the foot to pin a braced one. Those who
 * have shot their last leave the rest to the line.
 */
function bidesItsTime(battle: Battle, unit: Unit, target: Contact | undefined): boolean {
  const { second } = battle;
  const { force } = unit;
  if (shoots(unit))
    return force.line !== undefined && !isLineFoot(unit) && !target?.retreating && !canShoot(unit);
  if (second - unit.bledAt < LATELY) return false;
  const softening =
    second - force.shotAt < LATELY &&
    second - force.meleeAt > LATELY &&
    unit.waited < SOFTENING.seconds &&
    enemyNear(unit, SOFTENING.metres, ({ stepX, stepY }) => stepX === 0 && stepY === 0) !== undefined;
  const balked =
    unit.kit.horse &&
    force.line !== undefined &&
    unit.waited < SOFTENING.seconds + HORSE_PATIENCE &&
    target?.seen === true &&
    closeTo(unit, target, SOFTENING.metres) &&
    !inMelee(battle, target.unit) &&
    isBraced(battle, target.unit, unit);
  if (softening || balked) unit.waited += unit.kit.tactics.review;
  return softening || balked;
}

/** The computer's judgement under the full rules. Returns whether it has told the unit what to do. */
export function direct(battle: Battle, unit: Unit): boolean {
  const { force, target } = unit;
  const { strategy } = force;
  if (!strategy || force.scripted || !unit.kit.movement || unit.carrier || strategy.labels.includes("kill"))
    return false;
  if (meetHorse(battle, unit)) return true;
  const defends = keepsGround(force, unit);
  if (!defends && drawsOff(battle, unit)) return true;
  if (target && !target.retreating && inContact(unit, target)) {
    // A defender does not follow up those who draw off.
    if (defends && unit.role === "line" && (target.stepX !== 0 || target.stepY !== 0)) halt(unit);
    else chase(battle, unit, target);
    return true;
  }
  const reserved = unit.role === "reserve" && staysInReserve(battle, unit);
  if (answerFire(battle, unit)) return true;
  if (defends) {
    defend(battle, unit, strategy, reserved);
    return true;
  }
  if (isStaff(unit)) return followTroops(battle, unit);
  if (keepsOff(battle, unit)) return true;
  const waits = reserved
    ? advanceOf(force, unit) > (force.line ?? 0) - RESERVE_BACK
    : bidesItsTime(battle, unit, target);
  if (waits) halt(unit);
  return waits;
}
