import { type Battle, diceOf, passes, spotOf } from "../battle.js";
import { mayTarget } from "../combat/attacks.js";
import type { Contact } from "../contact.js";
import { apart, near, realmOf, type Spot } from "../field.js";
import { COLUMNS, type Strategy } from "../modules/strategy.js";
import { halt, headFor } from "../movement/course.js";
import { leadingHaste, placeAround } from "../movement/formation.js";
import { ahead, searchAtRandom, shiftToCover } from "../movement/habits.js";
import { considerJump, jumpObjection } from "../movement/jumps.js";
import { isFormed } from "../ranks/blocks.js";
import type { Unit } from "../unit.js";
import { postOf } from "../unit.js";
import { advanceOf } from "./line.js";
import { prizeOf } from "./sectors.js";
import { waitsForTrigger } from "./trigger.js";

/** A unit's way: out along its deviation, in toward its sector, on to the goal, and then in search of the enemy. */
const [OUT, IN, GOAL, SEARCH] = [0, 1, 2, 3];
const THERE = 15;
/** Defenders leave their posts for an enemy this near the edge of what they defend. */
const THREAT = 100;
const WEIGHED = 6;

/** Where the computer takes a unit that has no enemy to deal with in its zone. */
export function march(battle: Battle, unit: Unit): void {
  const { force, leader } = unit;
  const { strategy } = force;
  if (!unit.kit.movement || unit.carrier || force.scripted) halt(unit);
  else if (!strategy || strategy.labels.includes("kill")) advance(battle, unit, unit.speed, true);
  else if (waitsForTrigger(force) || battle.second < force.advancesAt) keepPost(battle, unit, strategy);
  else if ((unit.role === "depots" || unit.role === "headquarters") && hunt(battle, unit)) return;
  else if (
    leader?.live &&
    leader.moving &&
    !leader.chasing &&
    !leader.retreating &&
    leader.goalRealm === unit.realm
  ) {
    const place = placeAround(unit, { x: leader.goalX, y: leader.goalY }, force.axis);
    const haste = (leader.haste * (leader.kit.movement?.speed ?? 0)) / (unit.kit.movement.speed || 1);
    unit.leg = leader.leg;
    go(battle, unit, { ...place, realm: unit.realm }, Math.min(haste, Math.max(leader.haste, unit.speed)));
  } else followColumn(battle, unit, strategy);
}

function go(battle: Battle, unit: Unit, to: Spot, haste: number, keep = 0): void {
  headFor(battle, unit, to, leadingHaste(unit, haste), keep);
  considerJump(battle, unit);
}

/** Returns whether it is still on its way, and not as near as it can get. */
function travels(battle: Battle, unit: Unit, to: Spot, haste: number): boolean {
  if (near(unit, to, THERE + unit.airspeed * 3)) return false;
  const stuck = unit.lost && !unit.chasing;
  go(battle, unit, to, haste);
  if (unit.jump !== "none") return true;
  return (
    !(unit.lost && stuck) &&
    !near(unit, { x: unit.goalX, y: unit.goalY, realm: unit.goalRealm }, THERE + unit.airspeed * 3)
  );
}

function followColumn(battle: Battle, unit: Unit, strategy: Strategy): void {
  const { force } = unit;
  const column = unit.column < 0 ? COLUMNS / 2 : unit.column;
  const percent = strategy.columns[column]?.speed ?? 100;
  const base = unit.kit.movement?.speed || 1;
  // A column marches together, at its percentage of the pace of its slowest unit.
  const share = unit.column < 0 ? 1 : Math.min(1, (force.paces[column] || base) / base);
  const haste = (percent * share * unit.speed) / 100;
  if (percent === 0) keepPost(battle, unit, strategy);
  else if (closeOnFriends(battle, unit, strategy, haste)) return;
  else {
    const turn = { x: unit.turnX, y: unit.turnY, realm: unit.realm };
    if (unit.leg === OUT && (unit.column < 0 || !travels(battle, unit, turn, haste))) unit.leg = IN;
    if (unit.leg !== OUT) advance(battle, unit, haste, false);
  }
}

function closeOnFriends(battle: Battle, unit: Unit, strategy: Strategy, haste: number): boolean {
  const { friends } = unit.force;
  if (strategy.closeOnFriends === 0 || friends.nearest(unit, 1e9, 2) < 2) return false;
  const friend = friends.found[friends.found[0] === unit ? 1 : 0] as Unit;
  if (near(unit, friend, unit.zone) || !passes(battle, unit, strategy.closeOnFriends)) return false;
  go(battle, unit, friend, haste, unit.zone / 2);
  return true;
}

function nearestEnemy(unit: Unit, from: Spot, within: number, running: boolean): Contact | undefined {
  const { enemies } = unit.force;
  const { arms } = unit.passengers[0] ?? unit;
  for (let at = 0, count = enemies.nearest(from, within, WEIGHED); at < count; at++) {
    const enemy = enemies.found[at] as Contact;
    const fits = arms.length === 0 || arms.some(({ armament }) => mayTarget(armament, enemy));
    if (fits && enemy.live && (running || !enemy.retreating)) return enemy;
  }
  return undefined;
}

/** Makes for the objective, the nearest enemy or the goal side. */
function advance(battle: Battle, unit: Unit, haste: number, killing: boolean): void {
  const { force } = unit;
  const reachable = (spot: Spot | undefined): Spot | undefined =>
    spot && (spot.realm === unit.realm || !jumpObjection(battle, unit, unit, spot, "any")) ? spot : undefined;
  const prize = reachable(prizeOf(battle, force));
  const radius = force.objective?.radius ?? 0;
  const range = prize && !killing && prize.realm === unit.realm ? apart(unit, prize) : Infinity;
  // A strategy holds until an enemy is in the zone. Under the full rules, an army with no other goal makes for the enemy's.
  const holds = !battle.legacy && !killing && (prize !== undefined || (!battle.full && unit.leg < SEARCH));
  const enemy =
    holds || range <= radius || (prize && !killing && range === Infinity)
      ? undefined
      : reachable(nearestEnemy(unit, unit, range, !prize));
  if (enemy) go(battle, unit, enemy, haste);
  else if (prize && keepsLane(unit, prize, radius)) {
    const { x, y } = ahead(prize, force.axis.x, force.axis.y, 90, unit.lane);
    if (!travels(battle, unit, { x, y, realm: prize.realm }, haste)) unit.lane = 0;
  } else if (prize) {
    // Each has its own spot in the objective, so that they do not all stand on one.
    const spot = {
      ...ahead(prize, 1, 0, unit.stagger * 137.5, radius * 0.7 * Math.sqrt((unit.stagger % 17) / 17)),
      realm: prize.realm,
    };
    if (!travels(battle, unit, spot, haste) && near(unit, prize, radius)) halt(unit);
    else if (!unit.moving) go(battle, unit, prize, haste);
  } else {
    const goal = { ...force.goal, realm: unit.realm };
    if (unit.leg < IN || (unit.leg === IN && killing)) unit.leg = GOAL;
    if (unit.leg === IN && !travels(battle, unit, matchingSector(battle, unit, goal), haste)) unit.leg = GOAL;
    if (unit.leg === GOAL && !travels(battle, unit, goal, haste)) unit.leg = SEARCH;
    if (unit.leg !== SEARCH) return;
    if (battle.legacy || killing || unit.kit.movement?.randomSearch) scour(battle, unit, haste);
    else halt(unit);
  }
}

/** Formed ranks keep their places in the line until they are level with their goal, lest all crowd together. */
function keepsLane(unit: Unit, prize: Spot, radius: number): boolean {
  const { force, lane } = unit;
  return (
    isFormed(unit) &&
    lane !== 0 &&
    prize.realm === unit.realm &&
    advanceOf(force, prize) - advanceOf(force, unit) > radius
  );
}

/** The left, middle or right sector of the goal side, and the column's half of it. */
function matchingSector(battle: Battle, unit: Unit, goal: Spot): Spot {
  const { left, top, right, bottom } = realmOf(battle.field, unit.realm);
  const { axis } = unit.force;
  const across = unit.column < 0 ? 0 : (unit.column + 0.5) / COLUMNS - 0.5;
  return {
    x: goal.x - axis.y * across * (right - left),
    y: goal.y + axis.x * across * (bottom - top),
    realm: goal.realm,
  };
}

function scour(battle: Battle, unit: Unit, haste: number): void {
  if (unit.moving && !unit.chasing && !unit.lost) return;
  const { left, top, right, bottom } = realmOf(battle.field, unit.realm);
  const dice = diceOf(battle, unit);
  headFor(
    battle,
    unit,
    { x: left + dice() * (right - left), y: top + dice() * (bottom - top), realm: unit.realm },
    haste,
  );
}

/** Goes for the nearest known depot or headquarters, and returns whether there is one. */
function hunt(battle: Battle, unit: Unit): boolean {
  const { depots, contacts } = unit.force;
  const enemyDepot = (name: string): boolean =>
    battle.depots.some(
      (depot) =>
        depot.name === name &&
        unit.force.relations[depot.force] !== "friend" &&
        unit.force.relations[depot.force] !== "neutral",
    );
  const quarry: Spot[] =
    unit.role === "depots"
      ? Object.entries(depots).flatMap(([name, known]) => (known.destroyed || !enemyDepot(name) ? [] : known))
      : contacts.filter(({ live, headquarters }) => live && headquarters);
  let nearest: Spot | undefined;
  for (const spot of quarry)
    if (spot.realm === unit.realm && (!nearest || apart(unit, spot) < apart(unit, nearest))) nearest = spot;
  if (nearest) go(battle, unit, nearest, unit.speed);
  return nearest !== undefined;
}

/** Waits where it stood, or in cover nearby; but goes to the aid of a place that the force must defend, unless a general sees to that. */
export function keepPost(battle: Battle, unit: Unit, { stray }: Strategy): void {
  const { objective } = unit.force;
  const ward = objective?.goal === "defend" && !objective.failed ? spotOf(battle, objective.site) : undefined;
  const intruder =
    !battle.full &&
    ward &&
    ward.realm === unit.realm &&
    nearestEnemy(unit, ward, (objective?.radius ?? 0) + THREAT, false);
  const post = postOf(unit);
  if (intruder && unit.offence > 0) go(battle, unit, intruder, unit.speed);
  else if (ward && unit.column < 0 && unit.leg === OUT && !near(unit, ward, objective?.radius ?? 0)) {
    // A reinforcement has no post yet, and takes one at the objective.
    go(battle, unit, ward, unit.speed);
    unit.postX = ward.x;
    unit.postY = ward.y;
  } else if (unit.kit.movement?.randomSearch) searchAtRandom(battle, unit);
  else if (unit.kit.tactics.activeDefence && near(unit, post, stray + 1)) {
    if (!shiftToCover(battle, unit, post, stray)) halt(unit);
  } else if (!travels(battle, unit, post, unit.speed)) halt(unit);
}
