import type { Battle } from "../battle.js";
import { chooseAttack, harmful, usable } from "../combat/attacks.js";
import { wallEdge } from "../combat/direct-fire.js";
import { rally, willing } from "../combat/morale.js";
import { aimAt, aimLinked, chooseTargets, fightThrough, inContact } from "../combat/target.js";
import type { Contact } from "../contact.js";
import { headingOf, near } from "../field.js";
import { isEnemy } from "../force.js";
import type { RangeBand } from "../modules/weapon.js";
import { halt, headFor } from "../movement/course.js";
import { ahead, searchAtRandom, shiftToCover, standingAttackAt } from "../movement/habits.js";
import { runOn } from "../nerve/rout.js";
import { chase, finishTask, pursueTask, resupply } from "../orders/tasks.js";
import { lineBetween } from "../sight/lines.js";
import type { Status, Unit } from "../unit.js";
import { postOf } from "../unit.js";
import { loaded } from "../values.js";
import { nearestSection, stands } from "../walls.js";
import { march } from "./columns.js";
import { direct } from "./general.js";

/** A unit stays prepared this long after its force last knew of an enemy. */
const WARY = 300;
const DEFAULT_STRAY = 50;

function statusOf({ retreating, firedAt, underFireAt, pace }: Unit, second: number): Status {
  if (retreating) return "retreating";
  if (second - firedAt <= 15) return "in-combat";
  if (second - underFireAt <= 15) return "under-fire";
  return pace > 0 ? "advancing" : "idle";
}

/** One second of a unit's mind: it reconsiders when its countdown runs out, or its target is gone. */
export function think(battle: Battle, unit: Unit): void {
  const status = statusOf(unit, battle.second);
  unit.statusCounter = status === unit.status ? unit.statusCounter + 1 : 0;
  unit.status = status;
  if (--unit.reviewCounter > 0 && !unit.target?.gone) return;
  if (unit.jump !== "none" || unit.climbing > 0 || unit.stunned) return;
  const { review, script } = unit.kit.tactics;
  unit.reviewCounter = review;
  if (unit.retreating && !(unit.routed ? runOn(battle, unit) : rally(battle, unit))) return;
  const { sightedAt, learnedAt } = unit.force;
  const ordered = unit.task === "attack" || unit.task === "bombard" || unit.task === "breach";
  if (!ordered && battle.second - Math.max(sightedAt, learnedAt, unit.underFireAt) > WARY)
    unit.alertSince = -1;
  else if (unit.alertSince < 0) unit.alertSince = battle.second;
  if (!(script && battle.turn.hooks.tactics?.(battle, script, unit))) reconsider(battle, unit);
}

function reconsider(battle: Battle, unit: Unit): void {
  const last = unit.chasing ? unit.target : undefined;
  const lost = unit.target && (unit.target.gone || (unit.target.searched && !unit.target.seen));
  if (unit.task === "attack" && lost) {
    aimAt(unit, unit.second?.gone ? undefined : unit.second);
    unit.second = undefined;
    if (!unit.target) finishTask(unit);
  }
  if (unit.task === "attack" && battle.full) fightThrough(unit);
  const rooted = unit.force.number === 0 || (unit.force.plan.stance === "static" && unit.automatic);
  const free = !rooted && (unit.task === "none" || (unit.task === "move" && unit.engage));
  const threatened = unit.task === "attack" || chooseTargets(battle, unit, free && !unit.holdFire);
  const { target } = unit;
  if (unit.task === "none") unit.aim = undefined;
  if (target && unit.task !== "bombard" && unit.task !== "breach") chooseAttack(battle, unit, target);
  if (unit.orderedAttack >= 0 && !target && !unit.aim && unit.section < 0) unit.current = unit.orderedAttack;
  aimLinked(battle, unit);
  unit.shieldsUp = unit.shields === "auto" ? unit.alertSince >= 0 : unit.shields === "up";
  if (!battle.legacy) steel(battle, unit);
  if (leaveStandingAttack(battle, unit)) return;
  const fights = free && target !== undefined && !unit.holdFire;
  if (unit.task !== "none" && !fights && pursueTask(battle, unit)) return;
  if (rooted) halt(unit);
  else if (unit.automatic && (screen(battle, unit) || refill(battle, unit) || besiege(battle, unit))) return;
  else if (battle.full && unit.automatic && free && unit.task === "none" && direct(battle, unit)) return;
  else if (fights) engage(battle, unit, target, last);
  else if (threatened && unit.arms.length === 0 && unit.passengers.length === 0) standFast(battle, unit);
  else if (unit.automatic) march(battle, unit);
  else if (unit.kit.movement?.randomSearch) searchAtRandom(battle, unit);
  else standFast(battle, unit);
}

/** A unit neither fires nor closes on a new target until it has found the will, unless it is told to or is set upon. */
function steel(battle: Battle, unit: Unit): void {
  const { target } = unit;
  unit.daunted =
    target !== undefined &&
    target.id !== unit.resolvedOn &&
    unit.task !== "attack" &&
    !inContact(unit, target) &&
    !willing(battle, unit, target);
  if (target && !unit.daunted) unit.resolvedOn = target.id;
}

function engage(battle: Battle, unit: Unit, target: Contact, last: Contact | undefined): void {
  const watching = unit.kit.tactics.observer && unit.kit.tactics.approach === undefined && unit.approach < 0;
  if (unit.leg === 0) unit.leg = 1;
  if (watching && target.seen && lineBetween(battle, unit, target.unit) >= 0.5) halt(unit);
  else if (
    battle.legacy
      ? target === last || inContact(unit, target) || willing(battle, unit, target)
      : !unit.daunted
  )
    chase(battle, unit, target);
  else {
    unit.postX = unit.x;
    unit.postY = unit.y;
    standFast(battle, unit);
  }
}

function standFast(battle: Battle, unit: Unit): void {
  const post = postOf(unit);
  const stray = unit.force.strategy?.stray ?? DEFAULT_STRAY;
  if (!(unit.kit.tactics.activeDefence && unit.alertSince >= 0 && shiftToCover(battle, unit, post, stray)))
    halt(unit);
}

function leaveStandingAttack(battle: Battle, unit: Unit): boolean {
  const fire = battle.standing.length > 0 && unit.task === "none" && standingAttackAt(battle, unit, unit);
  if (!fire) return false;
  const [outX, outY] = headingOf(fire, unit) ?? [-unit.faceX, -unit.faceY];
  headFor(
    battle,
    unit,
    { ...ahead(fire, outX, outY, 0, fire.radius + unit.radius + 5), realm: unit.realm },
    200,
  );
  return true;
}

/** The computer takes a unit to a depot when it has nothing left to fight with, or has a moment's peace. */
function refill(battle: Battle, unit: Unit): boolean {
  if (battle.depots.length === 0 || unit.arms.every((arm) => loaded(arm) || !harmful(arm.armament)))
    return false;
  const fightsOn = unit.target && (inContact(unit, unit.target) || unit.kit.tactics.flexible);
  return !fightsOn && resupply(battle, unit) && !unit.lost;
}

/** Smoke goes between a supported unit that is under fire and the enemy nearest to it. */
function screen(battle: Battle, unit: Unit): boolean {
  if (unit.supports.length === 0) return false;
  const choice = unit.arms.findIndex(
    (arm) => arm.armament.smoke > 0 && arm.armament.indirect && usable(battle, unit, arm),
  );
  const armament = unit.arms[choice]?.armament;
  const { enemies } = unit.force;
  for (const friend of armament ? unit.supports : []) {
    if (
      !armament ||
      !friend.live ||
      friend.status !== "under-fire" ||
      enemies.nearest(friend, battle.sightLimit, 1) === 0
    )
      continue;
    const enemy = enemies.found[0] as Contact;
    const at = { x: (friend.x + enemy.x * 2) / 3, y: (friend.y + enemy.y * 2) / 3, realm: friend.realm };
    if (!near(unit, at, armament.reach) || battle.clouds.some((cloud) => near(cloud, at, cloud.radius * 2)))
      continue;
    unit.current = choice;
    unit.aim = at;
    unit.volleys = 1;
    halt(unit);
    return true;
  }
  return false;
}

/** Keeps at a wall that bars the way, with what marks it best; idle artillery finds itself a gate or a wall. */
function besiege(battle: Battle, unit: Unit): boolean {
  if (battle.sections.length === 0) return false;
  if (unit.kit.artillery && unit.kit.reach > 100) {
    const nearest = (gate: boolean): number =>
      nearestSection(
        battle,
        unit,
        unit.kit.reach * 0.98,
        (wall) => wall.gate === gate && isEnemy(unit.force, wall.owner),
      );
    const breached = battle.sections.some(({ damagePoints }) => damagePoints <= 0);
    unit.section = breached && unit.target ? -1 : nearest(true) >= 0 ? nearest(true) : nearest(false);
  }
  const section = unit.section < 0 ? undefined : battle.sections[unit.section];
  const choice =
    section && stands(battle, section, unit.realm)
      ? unit.arms.findIndex(
          (arm) =>
            usable(battle, unit, arm) &&
            (arm.armament.indirect
              ? harmful(arm.armament)
              : wallEdge(battle, arm, section, arm.armament.bands[0] as RangeBand) > 1),
        )
      : -1;
  if (choice < 0) unit.section = -1;
  else {
    unit.current = choice;
    halt(unit);
  }
  return choice >= 0;
}
