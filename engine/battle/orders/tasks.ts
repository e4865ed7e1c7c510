import { type Battle, note, spotOf } from "../battle.js";
import { usable } from "../combat/attacks.js";
import { inContact } from "../combat/target.js";
import type { Contact } from "../contact.js";
import { apart, closeTo, near, type Spot } from "../field.js";
import { halt, headFor, steer, takesWing } from "../movement/course.js";
import { wishedDistance } from "../movement/distance.js";
import { leadingHaste } from "../movement/formation.js";
import { considerJump } from "../movement/jumps.js";
import { dismount, mayDismount, mount, mountObjection } from "../movement/transport.js";
import { AT_DEPOT, nearestDepot, serves, wantsAmmunition } from "../supply.js";
import { NONE, type Unit } from "../unit.js";
import { nearestOn, sectionAcross, stands } from "../walls.js";

const ARRIVED = 1;

export function finishTask(unit: Unit): void {
  unit.task = "none";
  unit.orderedSpeed = 0;
  unit.engage = false;
  unit.section = unit.volleys = -1;
  unit.aim = unit.boarding = undefined;
  unit.destinations = [];
  unit.depot = "";
  unit.postX = unit.x;
  unit.postY = unit.y;
  if (unit.altitude > 0 || !unit.kit.flies) unit.way = "any";
  if (unit.jump === "none") halt(unit);
}

function failTask(battle: Battle, unit: Unit, text: string): void {
  note(battle, unit, "order-failed", { text });
  finishTask(unit);
}

/** Closes on a target to the distance that the unit wishes. One on a wall stays there, if the target is beyond it. */
export function chase(battle: Battle, unit: Unit, target: Contact): void {
  const onWall =
    unit.manned >= 0 && unit.task === "none" && sectionAcross(battle, unit, target.x, target.y) >= 0;
  if (onWall || !unit.kit.movement || unit.carrier) {
    halt(unit);
    return;
  }
  unit.chasing = true;
  unit.wish = wishedDistance(battle, unit, target);
  const there = closeTo(unit, target, unit.wish + 2) || (battle.full && inContact(unit, target));
  if (unit.blind || !target.seen || !there) steer(battle, unit, target, unit.wish);
  else unit.path = NONE;
  unit.goalRealm = unit.realm;
}

function go(battle: Battle, unit: Unit, to: Spot, keep = 0): void {
  if (mayDismount(unit)) dismount(battle, unit);
  headFor(battle, unit, to, leadingHaste(unit, unit.orderedSpeed || unit.speed), keep);
  considerJump(battle, unit);
}

function passDestinations(battle: Battle, unit: Unit): boolean {
  for (let next = unit.destinations[0]; next; next = unit.destinations[0]) {
    const slack = takesWing(unit) && !unit.kit.movement?.air?.hover ? unit.airspeed * 2 : 0;
    if (!near(unit, next, ARRIVED + slack)) {
      unit.goalAltitude = next.altitude ?? -1;
      go(battle, unit, next);
      // It is as near as it can stand.
      if (
        unit.jump !== "none" ||
        !near(unit, { x: unit.goalX, y: unit.goalY, realm: unit.goalRealm }, ARRIVED)
      ) {
        if (!(unit.lost || unit.goalRealm !== unit.realm) || unit.jump !== "none") return true;
        failTask(battle, unit, "has no route to its destination");
        return false;
      }
    }
    unit.destinations.shift();
  }
  if (unit.orderedFacing >= 0) unit.facing = unit.orderedFacing;
  note(battle, unit, "arrived");
  finishTask(unit);
  return false;
}

/** Comes within the current attack's reach of a place. */
function approach(battle: Battle, unit: Unit, at: Spot): void {
  const { melee, reach } = unit.arms[unit.current]?.armament ?? { melee: true, reach: 0 };
  const keep = melee ? unit.radius * 0.9 + reach / 2 : reach * 0.9;
  if (near(unit, at, melee ? unit.radius + reach : reach * 0.98)) halt(unit);
  else {
    // The place itself may be out of bounds, as a wall is, so it makes for a point short of it.
    const share = Math.min(1, keep / (apart(unit, at) || 1));
    go(battle, unit, {
      x: at.x + (unit.x - at.x) * share,
      y: at.y + (unit.y - at.y) * share,
      realm: at.realm,
    });
  }
}

/** Goes to a depot and waits there until it is filled. Returns whether there is one to go to. */
export function resupply(battle: Battle, unit: Unit): boolean {
  const depot =
    battle.depots.find((one) => one.name === unit.depot && serves(one, unit)) ?? nearestDepot(battle, unit);
  if (!depot || !wantsAmmunition(unit)) return false;
  const spot = spotOf(battle, depot.site);
  if (unit.supplyCounter > 0 || near(unit, spot, AT_DEPOT * 0.8)) halt(unit);
  else go(battle, unit, spot, AT_DEPOT / 2);
  return true;
}

/** Carries on with a task, and returns whether the unit still has it. */
export function pursueTask(battle: Battle, unit: Unit): boolean {
  const { target, boarding } = unit;
  const arm = unit.arms[unit.current];
  const armed = arm !== undefined && usable(battle, unit, arm);
  const section = unit.section < 0 ? undefined : battle.sections[unit.section];
  if (unit.task === "move") return passDestinations(battle, unit);
  if (unit.task === "hold") {
    halt(unit);
    if (!target && unit.orderedFacing >= 0) unit.facing = unit.orderedFacing;
  } else if (unit.task === "attack" && target && armed) {
    if (target.realm === unit.realm) chase(battle, unit, target);
    else go(battle, unit, target);
  } else if (unit.task === "bombard" && unit.aim && armed) approach(battle, unit, unit.aim);
  else if (unit.task === "breach" && section && stands(battle, section, unit.realm) && armed) {
    approach(battle, unit, { ...nearestOn(section, unit), realm: unit.realm });
  } else if (unit.task === "mount" && boarding) {
    const objection = boarding.live ? mountObjection(unit, boarding) : `has lost ${boarding.name}`;
    if (objection) failTask(battle, unit, objection);
    else if (near(unit, boarding, unit.radius + boarding.radius + 5) && boarding.altitude === 0) {
      mount(battle, unit, boarding);
      finishTask(unit);
    } else go(battle, unit, boarding, unit.radius + boarding.radius);
  } else if (!(unit.task === "resupply" && resupply(battle, unit))) finishTask(unit);
  return unit.task !== "none";
}
