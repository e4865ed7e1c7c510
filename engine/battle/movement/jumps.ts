import { type Battle, note } from "../battle.js";
import { apart, realmOf, type Spot, withinEdges } from "../field.js";
import type { Movement } from "../modules/movement.js";
import type { Way } from "../orders/order.js";
import { vanish } from "../sight/sighting.js";
import { face, type Unit } from "../unit.js";
import { halt } from "./course.js";

/** The computer spends a use only to save this many seconds, or where it has no route. */
const WORTH_SAVING = 120;

function planesBetween(battle: Battle, from: Spot, realm: number): number {
  return Math.abs(realmOf(battle.field, from.realm).plane - realmOf(battle.field, realm).plane);
}

/** Why a unit cannot get from one realm to another, or go the way that it is told; nothing if it can. */
export function jumpObjection(
  battle: Battle,
  unit: Unit,
  from: Spot,
  to: Spot,
  way: Way | "any",
): string | undefined {
  const { teleport, interstice, planes } = unit.kit.movement ?? {};
  const points = planesBetween(battle, from, to.realm);
  if (points > 0 && !planes) return "cannot shift between planes";
  if (planes && Math.ceil(points / planes.points) > unit.shifts) return "has too few plane shifts left";
  if (
    way === "interstice" ||
    realmOf(battle.field, from.realm).interstice !== realmOf(battle.field, to.realm).interstice
  ) {
    if (!interstice) return "cannot enter the interstice";
    if (unit.transfers === 0) return "has no passage through the interstice left";
  }
  if (way !== "teleport") return undefined;
  return teleport ? (unit.teleports === 0 ? "has no teleport left" : undefined) : "cannot teleport";
}

/** Begins a shift, a teleport or a passage to the unit's goal, if it needs one, was told to, or would gain by it. */
export function considerJump(battle: Battle, unit: Unit): void {
  const { movement } = unit.kit;
  if (!unit.moving || unit.chasing || !(movement?.teleport || movement?.interstice || movement?.planes))
    return;
  const goal = { x: unit.goalX, y: unit.goalY, realm: unit.goalRealm };
  const { teleport, interstice, speed } = movement;
  const distance = apart(unit, goal);
  const saves = (seconds: number): boolean =>
    unit.automatic && unit.way === "any" && (unit.lost || distance / speed - seconds > WORTH_SAVING);
  if (jumpObjection(battle, unit, unit, goal, unit.way)) return;
  if (planesBetween(battle, unit, goal.realm) > 0) unit.jump = "shift";
  else if (goal.realm !== unit.realm || unit.way === "interstice") unit.jump = "crossing";
  else if (unit.way === "teleport" || (teleport && unit.teleports > 0 && saves(teleport.time)))
    unit.jump = "teleport";
  else if (interstice && unit.transfers > 0 && saves(interstice.transfer * 2 + distance / interstice.speed)) {
    unit.jump = "crossing";
  }
  if (unit.jump !== "none") unit.moveCounter = 0;
}

/** One second of a jump. */
export function jump(battle: Battle, unit: Unit, { teleport, interstice, planes }: Movement): void {
  const seconds = ++unit.moveCounter;
  if (unit.jump === "teleport" && teleport) {
    if (seconds < teleport.time) return;
    unit.teleports--;
    reappear(battle, unit, unit.goalX, unit.goalY, "teleport");
  } else if (unit.jump === "shift" && planes) {
    const shifts = planesBetween(battle, unit, unit.goalRealm) / planes.points;
    if (seconds < planes.time * shifts) return;
    unit.shifts -= Math.ceil(shifts);
    const [from, to] = [realmOf(battle.field, unit.realm), realmOf(battle.field, unit.goalRealm)];
    if (from.interstice !== to.interstice) unit.transfers--;
    reappear(battle, unit, unit.x, unit.y, "shift");
  } else if (!interstice) unit.jump = "none";
  else if (unit.jump === "between") glide(unit, interstice);
  else if (seconds < interstice.transfer) return;
  else if (unit.jump === "returning") reappear(battle, unit, unit.x, unit.y, "interstice");
  else {
    unit.transfers--;
    unit.jump = "between";
    unit.airspeed = 0;
    for (const one of [unit, ...unit.passengers]) vanish(battle, one);
  }
}

/** It speeds up, and slows down so as to stop at its goal. */
function glide(unit: Unit, { acceleration, speed }: NonNullable<Movement["interstice"]>): void {
  const left = apart(unit, { x: unit.goalX, y: unit.goalY });
  unit.airspeed = Math.min(speed, unit.airspeed + acceleration, Math.sqrt(2 * acceleration * left));
  const share = left <= unit.airspeed ? 1 : unit.airspeed / left;
  face(unit, unit.goalX, unit.goalY);
  unit.x += (unit.goalX - unit.x) * share;
  unit.y += (unit.goalY - unit.y) * share;
  if (share < 1) return;
  unit.jump = "returning";
  unit.moveCounter = 0;
}

function reappear(battle: Battle, unit: Unit, x: number, y: number, name: string): void {
  for (const one of [unit, ...unit.passengers]) vanish(battle, one);
  const inside = withinEdges(battle.field, unit.goalRealm, x, y);
  const at = unit.kit.routes[inside.realm]?.footing(inside, 50) ?? inside;
  unit.x = at.x;
  unit.y = at.y;
  unit.realm = inside.realm;
  unit.pixel = -1;
  unit.jump = "none";
  unit.moveCounter = unit.airspeed = 0;
  if (!unit.retreating) unit.reviewCounter = 0;
  halt(unit);
  note(battle, unit, "jumped", { name });
}
