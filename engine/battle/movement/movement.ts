import type { Ground } from "../../map/ground.js";
import type { Routes } from "../../map/routes/routes.js";
import { type Going, goingAt, pixelAt } from "../../map/terrain.js";
import { type Battle, note, type Section } from "../battle.js";
import { inContact } from "../combat/target.js";
import { apart, mapAt, realmOf, type Spot } from "../field.js";
import { takeSlope } from "../ground/slope.js";
import type { Movement } from "../modules/movement.js";
import { wayAhead } from "../ranks/blocking.js";
import { DRILLS, isFormed } from "../ranks/blocks.js";
import { inMelee } from "../ranks/front.js";
import { faceTarget, wheel } from "../ranks/wheeling.js";
import { face, NONE, type Unit } from "../unit.js";
import { holds, manWall, nearestOn, sectionAcross, setGate, wallOf } from "../walls.js";
import { halt, plot } from "./course.js";
import { pursue } from "./distance.js";
import { paceOf, tire } from "./endurance.js";
import { fly, flying } from "./flight.js";
import { ahead, chooseVeer, HABIT_INTERVAL, standingAttackAt } from "./habits.js";
import { jump } from "./jumps.js";

/** The multiplier of a unit that finds itself on ground that it cannot cross, and wades out. */
const WADING = 0.25;
/** Metres: with less room than this ahead of it, a unit stands. */
const BLOCKED = 0.1;
const SIDESTEPS = [45, -45, 90, -90];

/** One second of a unit's own movement. */
export function move(battle: Battle, unit: Unit): void {
  const { x, y, realm, faceX, faceY } = unit;
  const { movement } = unit.kit;
  const { hooks } = battle.turn;
  unit.pace = 0;
  if (!movement || unit.stunned) unit.moveCounter = 0;
  else if (!(movement.script && hooks.move?.(battle, movement.script, unit))) {
    if (unit.jump !== "none") jump(battle, unit, movement);
    else if (unit.climbing > 0) climb(battle, unit);
    else {
      if (unit.chasing) pursue(battle, unit);
      if (flying(unit)) {
        if (fly(battle, unit, movement) && unit.moving) arrive(unit);
      } else if (unit.moving && (battle.second >= unit.formedAt || unit.retreating))
        walk(battle, unit, movement);
    }
  }
  // A jump is no step: nobody should aim ahead of it.
  const stepped = unit.pace > 0;
  unit.stepX = stepped ? unit.x - x : 0;
  unit.stepY = stepped ? unit.y - y : 0;
  if (unit.x !== x || unit.y !== y || unit.realm !== realm) moved(battle, unit, x, y, realm);
  if (!stepped && unit.target) faceTarget(battle, unit, unit.target.x, unit.target.y);
  if (isFormed(unit)) wheel(battle, unit, faceX, faceY);
  tire(battle, unit);
}

function moved(battle: Battle, unit: Unit, x: number, y: number, realm: number): void {
  const stride = realm === unit.realm ? Math.abs(unit.x - x) + Math.abs(unit.y - y) : Infinity;
  if (stride > battle.stride) battle.stride = stride;
  if (battle.sections.length > 0) manWall(battle, unit);
  const script = battle.rules.mapScript;
  if (!script) return;
  const [from, to] = [mapAt(battle.field, { x, y, realm }), mapAt(battle.field, unit)];
  if (from !== to) battle.turn.hooks.changeMap?.(battle, script, unit, from, to);
}

/** Puts a unit somewhere, by no rule at all. */
export function place(battle: Battle, unit: Unit, { x, y, realm }: Spot): void {
  battle.stride = Infinity;
  for (const one of [unit, ...unit.passengers]) {
    one.x = one.postX = x;
    one.y = one.postY = y;
    one.realm = realm;
    one.pixel = -1;
    one.climbing = one.watchfulAt = 0;
    halt(one);
    manWall(battle, one);
  }
}

function arrive(unit: Unit): void {
  unit.moving = false;
  if (unit.routed) unit.reviewCounter = Math.min(unit.reviewCounter, 2);
  if (!unit.chasing && !unit.retreating && (unit.task !== "none" || unit.leg < 2)) unit.reviewCounter = 0;
}

function walk(battle: Battle, unit: Unit, movement: Movement): void {
  const { path } = unit;
  const turns = path.length;
  const runX = (turns > 0 ? (path[turns - 1] as number) : unit.goalX) - unit.x;
  const runY = (turns > 0 ? (path[turns - 2] as number) : unit.goalY) - unit.y;
  const distance = Math.sqrt(runX * runX + runY * runY);
  const left = turns > 0 ? distance : distance - unit.keep;
  if (unit.goalRealm !== unit.realm || (turns === 0 && left <= 0.01)) {
    unit.moving = false;
    return;
  }
  const { ground } = realmOf(battle.field, unit.realm);
  const pixel = pixelAt(ground, unit.x, unit.y);
  const alongX = runX / (distance || 1);
  const alongY = runY / (distance || 1);
  if (pixel !== unit.pixel || pixel < 0) {
    unit.pixel = pixel;
    unit.going = goingAt(ground, unit.kit.goings[unit.realm] as Going, unit.x, unit.y) || WADING;
    if (battle.full) enterGround(battle, unit, ground, alongX, alongY);
  }
  const pace = paceOf(unit, unit.haste);
  let metres = Math.min(left, (movement.speed * pace * unit.going) / 100);
  if (battle.full) {
    const way = wayAhead(battle, unit, alongX, alongY, metres);
    if (way.metres < metres && way.metres < BLOCKED) {
      if (way.aside !== 0 && edgeAside(battle, unit, alongX, alongY, way.aside, metres)) unit.pace = pace;
      return;
    }
    metres = way.metres;
  }
  if (movement.ground && (battle.second + unit.stagger) % HABIT_INTERVAL === 0) {
    unit.veer = chooseVeer(battle, unit, alongX, alongY, left);
  }
  if (
    unit.veer !== 0 &&
    left > metres * HABIT_INTERVAL &&
    sidestep(battle, unit, alongX, alongY, unit.veer, metres)
  ) {
    unit.pace = pace;
  } else if (step(battle, unit, unit.x + alongX * metres, unit.y + alongY * metres)) {
    if (metres > 0) unit.pace = pace;
    if (metres < left) return;
    if (turns > 0) unit.path = turns > 2 ? path.slice(0, -2) : NONE;
    else arrive(unit);
  } else if (obstructed(battle, unit, alongX, alongY, metres)) unit.pace = pace;
}

/** Under the full rules its speed also depends on the slope and its ranks, and it no longer holds the ground that it left. */
function enterGround(battle: Battle, unit: Unit, ground: Ground, alongX: number, alongY: number): void {
  unit.going *= takeSlope(ground, unit, alongX, alongY) * (unit.retreating ? 1 : DRILLS[unit.ranks].speed);
  if (!inMelee(battle, unit) && !(unit.target && inContact(unit, unit.target)))
    unit.marchedAt = battle.second;
}

function step(battle: Battle, unit: Unit, x: number, y: number): boolean {
  const routes = unit.kit.routes[unit.realm] as Routes;
  const pixel = pixelAt(realmOf(battle.field, unit.realm).ground, x, y);
  const samePixel = pixel === unit.pixel && pixel >= 0;
  if (!samePixel && !routes.clear(unit.x, unit.y, x, y) && routes.open(unit)) return false;
  if (battle.sections.length > 0 && sectionAcross(battle, unit, x, y) >= 0) return false;
  if (
    battle.standing.length > 0 &&
    standingAttackAt(battle, unit, { x, y }) &&
    !standingAttackAt(battle, unit, unit)
  ) {
    return false;
  }
  face(unit, x, y);
  unit.x = x;
  unit.y = y;
  return true;
}

function sidestep(
  battle: Battle,
  unit: Unit,
  alongX: number,
  alongY: number,
  turn: number,
  metres: number,
): boolean {
  const { x, y } = ahead(unit, alongX, alongY, turn, metres);
  return step(battle, unit, x, y);
}

/** A step to the right or the left of a friend that is in the way, with no change of front. */
function edgeAside(
  battle: Battle,
  unit: Unit,
  alongX: number,
  alongY: number,
  side: number,
  metres: number,
): boolean {
  const { faceX, faceY } = unit;
  const [x, y] = [-alongY * side, alongX * side];
  const free = wayAhead(battle, unit, x, y, metres).metres;
  if (free < BLOCKED || !step(battle, unit, unit.x + x * free, unit.y + y * free)) return false;
  unit.faceX = faceX;
  unit.faceY = faceY;
  return true;
}

/** Deals with whatever stopped a step, and returns whether the unit got a little way all the same. */
function obstructed(battle: Battle, unit: Unit, alongX: number, alongY: number, metres: number): boolean {
  const next = ahead(unit, alongX, alongY, 0, metres);
  const section = sectionAcross(battle, unit, next.x, next.y);
  unit.veer = 0;
  if (section >= 0 && meetWall(battle, unit, section)) return false;
  const fire = standingAttackAt(battle, unit, next);
  if (fire) {
    const waits = apart(fire, { x: unit.goalX, y: unit.goalY }) < fire.radius + unit.radius;
    const side = alongX * (fire.y - unit.y) - alongY * (fire.x - unit.x) > 0 ? -1 : 1;
    return (
      !waits && [30, 60, 90, 120].some((turn) => sidestep(battle, unit, alongX, alongY, side * turn, metres))
    );
  }
  if (!unit.lost) {
    plot(battle, unit);
    if (unit.path.length > 0) return false;
    unit.lost = true;
  }
  const turns = unit.retreating ? SIDESTEPS : SIDESTEPS.slice(0, 2);
  return turns.some((turn) => sidestep(battle, unit, alongX, alongY, turn, metres));
}

/** Opens the unit's own gate, or starts to climb or to breach, if that is what its route had in mind. */
function meetWall(battle: Battle, unit: Unit, index: number): boolean {
  const wall = wallOf(battle, battle.sections[index] as Section);
  if (unit.passage === "around" || unit.lost) return false;
  const own = holds(battle, unit.force, wall);
  const seconds = Math.ceil((unit.kit.movement?.climbing ?? 0) * wall.height);
  if (own && wall.gate) setGate(battle, wall, true);
  else if (unit.passage === "gates" || (unit.passage === "storm" && !wall.gate)) return false;
  else {
    unit.section = index;
    if (unit.passage === "over") unit.climbing = seconds;
  }
  return true;
}

function climb(battle: Battle, unit: Unit): void {
  const section = battle.sections[unit.section];
  if (section && section.damagePoints > 0 && !unit.retreating) {
    if (--unit.climbing > 0) return;
    const top = nearestOn(section, unit);
    const distance = apart(unit, top) || 1;
    unit.x = top.x + (top.x - unit.x) / distance;
    unit.y = top.y + (top.y - unit.y) / distance;
    note(battle, unit, "climbed", { name: wallOf(battle, section).name });
  }
  unit.climbing = 0;
  unit.section = -1;
  plot(battle, unit);
}
