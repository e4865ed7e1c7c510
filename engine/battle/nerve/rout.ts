import type { Point } from "../../map/map.js";
import { type Battle, note, passes } from "../battle.js";
import { aimAt } from "../combat/target.js";
import type { Contact } from "../contact.js";
import { apart, headingOf, withinEdges } from "../field.js";
import { halt, headFor, routesOf } from "../movement/course.js";
import { ahead } from "../movement/habits.js";
import { gapBetween, isFormed } from "../ranks/blocks.js";
import { ALOFT, type Unit } from "../unit.js";
import { breakingPoint, isLed, spreadAlarm } from "./shock.js";

const FLIGHT = { haste: 200, metres: 200, review: 10 };
/** Degrees off the straight way from its nearest enemy that a routed unit will try. */
const WAYS_OUT = [0, 40, -40, 80, -80];
/** It minds enemies this near. With one within `CORNERED` and no way out, it surrenders. */
const [DANGER, CORNERED] = [80, 25];
const CORRIDOR = 15;
const THREATS = 6;
/** It may rally once it has run so long, with this share of its morale spent. */
const RALLY = { seconds: 45, led: 25, spent: 0.5 };
/** After so long it has scattered, and is off the field wherever it is. */
const SCATTERED = 150;
const EDGE = 5;

/** A unit breaks. Its flight begins with the next second. */
export function rout(battle: Battle, unit: Unit): void {
  if (!unit.force.givenUp) {
    note(battle, unit, "routed");
    spreadAlarm(unit);
  }
  unit.routed = unit.retreating = true;
  unit.routedAt = battle.second;
  unit.reviewCounter = 0;
  unit.section = -1;
  // An army that withdraws keeps its shields up.
  unit.shieldsUp &&= unit.force.givenUp === "withdrawn";
  aimAt(unit, undefined);
  if (unit.jump === "none") halt(unit);
}

function threatsTo(unit: Unit): Contact[] {
  const { enemies, widest } = unit.force;
  const count = enemies.nearest(unit, DANGER + unit.radius + widest, THREATS);
  return enemies.found
    .slice(0, count)
    .filter((one) => one.seen && !one.retreating && gapBetween(unit, one) < DANGER);
}

function standsInTheWay(unit: Unit, to: Point, enemy: Contact): boolean {
  const distance = apart(unit, to) || 1;
  const forward = ((enemy.x - unit.x) * (to.x - unit.x) + (enemy.y - unit.y) * (to.y - unit.y)) / distance;
  const aside = ((enemy.y - unit.y) * (to.x - unit.x) - (enemy.x - unit.x) * (to.y - unit.y)) / distance;
  return (
    isFormed(enemy) &&
    forward > 0 &&
    Math.abs(aside) < Math.min(enemy.radius + unit.radius / 2, CORRIDOR + enemy.radius)
  );
}

/** Sets a unit running from the nearest of its threats, or on as it was. Returns whether any way is open. */
function findWayOut(battle: Battle, unit: Unit, threats: readonly Contact[]): boolean {
  const [from] = threats;
  const onward = battle.second - unit.routedAt > 1 ? 1 : -1;
  const [awayX, awayY] = (from && headingOf(from, unit)) ?? [unit.faceX * onward, unit.faceY * onward];
  const flying = unit.kit.flies || unit.altitude > ALOFT;
  const ways = WAYS_OUT.map((turn) => ahead(unit, awayX, awayY, turn, FLIGHT.metres)).filter(
    (to) => flying || !threats.some((enemy) => standsInTheWay(unit, to, enemy)),
  );
  if (ways.length === 0 || !unit.kit.movement?.speed) return false;
  const routes = routesOf(battle, unit, unit.realm, "around");
  const inside = ways.map(({ x, y }) => withinEdges(battle.field, unit.realm, x, y));
  const clear = inside.find(
    ({ x, y }) => flying || routes.clear(unit.x, unit.y, (unit.x * 3 + x) / 4, (unit.y * 3 + y) / 4),
  );
  // With water or a wall behind it, it makes for home by whatever way there is.
  if (clear || !unit.moving || unit.lost)
    headFor(battle, unit, clear ?? { ...unit.force.home, realm: unit.realm }, FLIGHT.haste);
  return clear !== undefined || !unit.lost;
}

function atTheEdge(battle: Battle, { x, y, realm }: Unit): boolean {
  return [-EDGE, EDGE].some((by) => {
    const inside = withinEdges(battle.field, realm, x + by, y + by);
    return inside.x !== x + by || inside.y !== y + by;
  });
}

/** A unit has one chance to rally, the first time that it gets clear. */
function rallies(battle: Battle, unit: Unit): boolean {
  if (unit.rallySpent || unit.force.givenUp || battle.second - unit.routedAt < RALLY.seconds) return false;
  unit.rallySpent = true;
  const chance = breakingPoint(unit) / 2 - (100 * unit.dead) / unit.manning + (isLed(unit) ? RALLY.led : 0);
  return passes(battle, unit, chance);
}

export function recover(unit: Unit): void {
  unit.shock = Math.min(unit.shock, breakingPoint(unit) * RALLY.spent);
  unit.routed = unit.retreating = false;
  halt(unit);
}

/** A routed unit's review: it rallies, runs on, leaves the field or surrenders. Returns whether it rallied. */
export function runOn(battle: Battle, unit: Unit): boolean {
  const threats = threatsTo(unit);
  if (threats.length === 0 && rallies(battle, unit)) {
    recover(unit);
    note(battle, unit, "rallied");
    return true;
  }
  unit.reviewCounter = FLIGHT.review;
  const { leaving } = battle.turn;
  const away =
    unit.moving &&
    !unit.lost &&
    !threats.some((enemy) => standsInTheWay(unit, { x: unit.goalX, y: unit.goalY }, enemy));
  const cutOff = !away && !unit.carrier && !findWayOut(battle, unit, threats);
  if (cutOff && threats.some((enemy) => gapBetween(unit, enemy) < CORNERED)) leaving.set(unit, "captured");
  else if (battle.second - unit.routedAt >= SCATTERED || atTheEdge(battle, unit)) leaving.set(unit, "fled");
  return false;
}
