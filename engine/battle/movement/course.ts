import { type Routes, routesOver } from "../../map/routes/routes.js";
import type { Going } from "../../map/terrain.js";
import type { Battle } from "../battle.js";
import { apart, realmOf, type Spot, withinEdges } from "../field.js";
import type { Way } from "../orders/order.js";
import { NONE, type Passage, type Unit } from "../unit.js";
import { holds, stands, wallOf } from "../walls.js";

const PASSAGES: readonly Passage[] = ["around", "gates", "storm", "over"];
/** How many pixels the computer looks around a place that its unit cannot stand on. */
const FOOTING_SEARCH = 12;

export function routesOf(battle: Battle, unit: Unit, realm: number, passage: Passage): Routes {
  const { kit, force } = unit;
  if (passage === "over" || battle.sections.length === 0) return kit.routes[realm] as Routes;
  const key = (force.number * battle.field.length + realm) * PASSAGES.length + PASSAGES.indexOf(passage);
  const known = battle.routes.get(kit) ?? new Map<number, Routes>();
  let routes = known.get(key);
  if (!routes) {
    const barriers = battle.sections.filter((section) => {
      const wall = wallOf(battle, section);
      const passes =
        wall.gate && (passage === "storm" || (passage === "gates" && holds(battle, force, wall)));
      return !passes && stands(battle, section, realm);
    });
    routes = routesOver(realmOf(battle.field, realm).ground, kit.goings[realm] as Going, barriers);
    battle.routes.set(kit, known.set(key, routes));
  }
  return routes;
}

/** The ways with walls that a unit will try, in turn. Only the computer storms them unbidden. */
function passagesOf(battle: Battle, unit: Unit, way: Way | "any", bold: boolean): readonly Passage[] {
  if (battle.sections.length === 0 || way === "climb") return ["over"];
  const own: Passage[] = unit.chasing && unit.task === "none" ? ["around"] : ["around", "gates"];
  if (!bold) return own;
  return unit.kit.movement?.climbing ? [...own, "over"] : [...own, "storm", "over"];
}

export function takesWing(unit: Unit): boolean {
  return unit.kit.flies && (unit.way === "any" || unit.way === "air");
}

/** Finds the turning points to the unit's goal. With no route it is `lost`, and goes as far as it can. */
export function plot(battle: Battle, unit: Unit): void {
  unit.path = NONE;
  unit.lost = false;
  if (takesWing(unit) || unit.goalRealm !== unit.realm) return;
  const goal = { x: unit.goalX, y: unit.goalY };
  const besieged = battle.walls.some(({ owner }) => owner === unit.force.number);
  for (const passage of passagesOf(battle, unit, unit.way, unit.automatic && !unit.retreating && !besieged)) {
    const routes = routesOf(battle, unit, unit.realm, passage);
    const turns = routes.find(unit, routes.footing(goal, FOOTING_SEARCH) ?? goal);
    if (!turns) continue;
    unit.passage = passage;
    if (turns.length > 0) unit.path = turns.reverse().flatMap(({ x, y }) => [y, x]);
    return;
  }
  unit.passage = "around";
  unit.lost = true;
}

/** Sets a unit going, or keeps it on its route if the goal has hardly moved. */
export function steer(battle: Battle, unit: Unit, to: Spot, keep: number): void {
  const drift = Math.abs(to.x - unit.goalX) + Math.abs(to.y - unit.goalY);
  const same = unit.moving && !unit.lost && to.realm === unit.goalRealm && drift <= apart(unit, to) / 10;
  unit.goalX = to.x;
  unit.goalY = to.y;
  unit.goalRealm = to.realm;
  unit.keep = keep;
  unit.moving = unit.kit.movement !== undefined && !unit.carrier;
  if (unit.moving && !(same && unit.path.length > 0)) plot(battle, unit);
}

/** Sends a unit to a place, or to the nearest that it can stand on, at a percentage of its base speed. */
export function headFor(battle: Battle, unit: Unit, to: Spot, haste = unit.speed, keep = 0): void {
  const inside = withinEdges(battle.field, to.realm, to.x, to.y);
  const footing = takesWing(unit) ? undefined : unit.kit.routes[to.realm]?.footing(inside, FOOTING_SEARCH);
  const goal = footing ? { x: footing.x, y: footing.y, realm: to.realm } : inside;
  const kept = unit.moving && !unit.chasing && !unit.lost && goal.x === unit.goalX && goal.y === unit.goalY;
  unit.chasing = false;
  unit.haste = haste;
  if (!kept || goal.realm !== unit.goalRealm) steer(battle, unit, goal, keep);
}

export function halt(unit: Unit): void {
  unit.moving = false;
  unit.chasing = false;
  unit.veer = 0;
  unit.path = NONE;
}
