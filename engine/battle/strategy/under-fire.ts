import type { Battle } from "../battle.js";
import { chooseAttack, mayTarget } from "../combat/attacks.js";
import { aimAt } from "../combat/target.js";
import type { Contact } from "../contact.js";
import { apart, headingOf, withinEdges } from "../field.js";
import { routesOf } from "../movement/course.js";
import { ahead } from "../movement/habits.js";
import { chase } from "../orders/tasks.js";
import { groundUnder } from "../sight/lines.js";
import type { Unit } from "../unit.js";
import { loaded } from "../values.js";
import { isStaff, shoots } from "./line.js";

/** Percentages of a unit that it loses to fire before it goes for the shooters, and before it gives ground instead. */
const [STUNG, GALLED] = [2, 15];
const LATELY = 60;
/** The odds are taken over so many metres around each. A unit leaves its ground only with these, and high ground with better. */
const [AROUND, ODDS, ODDS_FROM_ABOVE, ABOVE] = [150, 2, 3, 3];
const FALL_BACK = 150;
const JOG = 200;

export function setUpon(battle: Battle, unit: Unit, enemy: Contact): void {
  aimAt(unit, enemy);
  chooseAttack(battle, unit, enemy);
  chase(battle, unit, enemy);
}

function canDriveOff(battle: Battle, unit: Unit, shooter: Contact): boolean {
  const { friends, enemies } = unit.force;
  const odds = groundUnder(battle, unit) - groundUnder(battle, shooter) > ABOVE ? ODDS_FROM_ABOVE : ODDS;
  return (
    unit.arms.some((arm) => loaded(arm) && mayTarget(arm.armament, shooter)) &&
    friends.strengthWithin(unit, AROUND) >= odds * enemies.strengthWithin(shooter, AROUND) &&
    routesOf(battle, unit, unit.realm, "around").reaches(unit, shooter)
  );
}

/** The idle friends whom it counted on go with it. */
function callNeighbours(unit: Unit): void {
  for (const friend of unit.force.friends.within(unit, AROUND / 2)) {
    if (
      friend.force !== unit.force ||
      friend.target ||
      friend.manned >= 0 ||
      !friend.automatic ||
      isStaff(friend)
    )
      continue;
    friend.shotBy = unit.shotBy;
    friend.sallying = true;
  }
}

/** Moves its post away from the shooters, or toward home if it has not seen them. */
function giveGround(battle: Battle, unit: Unit, shooter: Contact | undefined): void {
  const { axis } = unit.force;
  const [x, y] = (shooter && headingOf(unit, shooter)) ?? [axis.x, axis.y];
  const back = ahead(unit, x, y, 180, FALL_BACK);
  ({ x: unit.postX, y: unit.postY } = withinEdges(battle.field, unit.realm, back.x, back.y));
}

/** A waiting unit that bleeds under fire which it cannot return goes for the shooters. Returns whether it does. */
export function answerFire(battle: Battle, unit: Unit): boolean {
  const { second } = battle;
  const known = unit.force.contacts[unit.shotBy - 1];
  const shooter = known?.live && !known.retreating && known.realm === unit.realm ? known : undefined;
  const lost = (100 * unit.dead) / unit.manning;
  const bleeding =
    second - unit.bledAt < LATELY && second - unit.firedAt > LATELY && second - unit.meleeAt > LATELY;
  if (!shooter) unit.sallying = false;
  const inRange = shooter !== undefined && shoots(unit) && apart(unit, shooter) <= unit.kit.reach;
  if (!unit.sallying && bleeding && !inRange && lost >= STUNG && unit.manned < 0 && !unit.moving) {
    unit.sallying = shooter !== undefined && canDriveOff(battle, unit, shooter);
    if (unit.sallying && !shoots(unit)) callNeighbours(unit);
    if (!unit.sallying && lost >= GALLED) giveGround(battle, unit, shooter);
  }
  unit.orderedSpeed = unit.sallying ? Math.max(unit.speed, JOG) : 0;
  if (!unit.sallying || !shooter) return false;
  setUpon(battle, unit, shooter);
  return true;
}
