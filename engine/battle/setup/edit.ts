import { copy, same } from "../../core/json.js";
import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import type { Battle } from "../battle.js";
import { withdraw } from "../combat/losses.js";
import { Force } from "../force.js";
import { kitOf } from "../kit.js";
import type { Module, Shelf } from "../modules/module.js";
import { formUp, leave } from "../movement/formation.js";
import { place } from "../movement/movement.js";
import { dismount } from "../movement/transport.js";
import { rejudge } from "../orders/force-orders.js";
import { sendTo } from "../orders/obey.js";
import { finishTask } from "../orders/tasks.js";
import { reindex, vanish } from "../sight/sighting.js";
import { findHome } from "../strategy/sectors.js";
import type { Unit } from "../unit.js";
import { isOutOfBattle } from "../unit.js";
import { appraise } from "../values.js";
import { resurveyWalls, sectionsOf } from "../walls.js";
import { depotOf, enlist, markerOf, wallFrom } from "./begin.js";
import { attach, endow, equip, locate, muster, traitsOf } from "./muster.js";
import { onTheField } from "./places.js";
import { admit, Faults } from "./references.js";
import {
  type DepotPlan,
  FORCE_LIMIT,
  type ForcePlan,
  type MarkerPlan,
  type UnitPlan,
  type WallPlan,
} from "./scenario.js";

/** The GM's changes to a battle under way. After a refusal the working copy is half changed, and must be dropped. */

const REFUSED = "That change cannot be made:";

export function addUnits(battle: Battle, shelf: Shelf, plans: readonly UnitPlan[]): Unit[] {
  const faults = new Faults();
  const units = muster(battle, shelf, plans, faults);
  faults.refuse(REFUSED);
  for (const force of new Set(units.map((unit) => unit.force)))
    if (battle.second === 0 || units.includes(force.units[0] as Unit)) findHome(battle, force);
  reindex(battle);
  resurveyWalls(battle);
  return units;
}

/** Changes the fields that are given. To change a unit's force, remove it and add it anew. */
export function editUnit(
  battle: Battle,
  shelf: Shelf,
  unit: Unit,
  changes: Partial<Omit<UnitPlan, "force" | "copies" | "step">>,
): void {
  if (isOutOfBattle(unit.presence) || unit.presence === "removed")
    refuse(`${unit.name} is no longer on the field.`);
  const faults = new Faults();
  const traits = traitsOf(battle, shelf, changes, unit.name, faults);
  const at = changes.at === undefined ? undefined : locate(battle, changes.at, unit.name, faults, unit.realm);
  const destinations = changes.destinations?.flatMap(
    (where) => locate(battle, where, unit.name, faults, unit.realm) ?? [],
  );
  if (at && !onTheField(battle.field, at)) faults.add(unit.name, "that place is off the map");
  unit.name = changes.name ?? unit.name;
  const roll = faults.index(
    battle.units.filter(({ presence }) => presence !== "removed"),
    ({ name }) => name,
    "unit",
  );
  faults.refuse(REFUSED);
  const kit = kitOf(battle, { ...unit.kit.outfit, ...traits });
  if (kit !== unit.kit) equip(unit, kit);
  endow(unit, traits ?? {});
  unit.number = changes.number ?? Math.min(unit.number, unit.manning);
  unit.manning = Math.max(unit.manning, unit.number);
  unit.note = changes.note ?? unit.note;
  unit.characters = changes.characters ?? unit.characters;
  if (changes.facing !== undefined) unit.facing = changes.facing;
  if (unit.presence === "waiting") unit.arrives = changes.arrives ?? unit.arrives;
  if (at) {
    dismount(battle, unit);
    vanish(battle, unit);
    place(battle, unit, at);
    unit.altitude = kit.flies ? (at.altitude ?? 0) : 0;
    unit.jump = "none";
  }
  if (destinations) sendTo(unit, destinations);
  appraise(unit);
  attach(battle, unit, changes, roll, faults);
  faults.refuse(REFUSED);
  unit.formation = changes.formation ?? unit.formation;
  if (changes.formation) formUp(unit, unit.subordinates, changes.formation, { x: unit.faceX, y: unit.faceY });
  if (unit.number === 0) withdraw(battle, unit, "destroyed");
  reindex(battle);
}

/** Its subordinates pass to its own superior. */
export function removeUnit(battle: Battle, unit: Unit): void {
  const users = [
    ...battle.forces.flatMap(({ objective, plan }) =>
      objective?.site.unit === unit.id ? `${plan.name}'s objective` : [],
    ),
    ...battle.depots.flatMap(({ site, name, destroyed }) =>
      site.unit === unit.id && !destroyed ? name : [],
    ),
  ];
  if (users.length > 0) refuse(`${unit.name} is still in use by ${users.join(", ")}.`);
  vanish(battle, unit);
  withdraw(battle, unit, "removed");
  leave(unit);
  const { superior, subordinates } = unit;
  for (const subordinate of subordinates) subordinate.superior = superior;
  if (superior)
    superior.subordinates = [...superior.subordinates.filter((one) => one !== unit), ...subordinates].sort(
      (a, b) => a.id - b.id,
    );
  unit.superior = undefined;
  unit.subordinates = [];
  reindex(battle);
}

/** A unit leaves its superior, and keeps its own subordinates. */
export function detach(unit: Unit): void {
  if (unit.superior) unit.superior.subordinates = unit.superior.subordinates.filter((one) => one !== unit);
  unit.superior = undefined;
}

/** The other forces take it for an enemy until they are told otherwise. */
export function addForce(battle: Battle, shelf: Shelf, plan: ForcePlan): Force {
  if (battle.forces.length > FORCE_LIMIT) refuse(`A battle has ${FORCE_LIMIT} forces at most.`);
  const faults = new Faults();
  const force = new Force(battle.forces.length, plan);
  for (const other of battle.forces) other.relations.push(other.number === 0 ? "neutral" : "enemy");
  battle.forces.push(force);
  faults.index(battle.forces, (one) => one.plan.name, "force");
  enlist(battle, shelf, force, faults);
  faults.refuse(REFUSED);
  return force;
}

/** Sets a marker, in place of any of that name; with no plan, takes it away. An objective on it moves with it. */
export function setMarker(battle: Battle, name: string, plan?: MarkerPlan): void {
  const faults = new Faults();
  const marker = plan && markerOf(battle, plan, faults);
  for (const {
    objective,
    plan: { name: force },
  } of battle.forces) {
    if (!objective || fold(objective.name ?? "") !== fold(name)) continue;
    if (marker) objective.site = { ...marker.site };
    else faults.add(name, `it is still in use by ${force}'s objective`);
  }
  faults.refuse(REFUSED);
  battle.markers = [
    ...battle.markers.filter((one) => fold(one.name) !== fold(name)),
    ...(marker ? [marker] : []),
  ];
}

/** Relations that are given are added to those that it has. */
export function editForce(battle: Battle, shelf: Shelf, force: Force, changes: Partial<ForcePlan>): void {
  const faults = new Faults();
  const { objective, plan } = force;
  const relations = Object.fromEntries(
    battle.forces.flatMap((other) =>
      other.number === 0 || other === force
        ? []
        : [[other.plan.name, force.relations[other.number] ?? "enemy"] as const],
    ),
  );
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const kept = {
    ...plan,
    ...given,
    strategy: changes.strategy ?? force.opening,
    relations: { ...relations, ...changes.relations },
  };
  const aimless = same(kept.objective, plan.objective);
  force.plan = { ...kept, objective: aimless ? undefined : kept.objective };
  faults.index(battle.forces, (one) => one.plan.name, "force");
  enlist(battle, shelf, force, faults);
  faults.refuse(REFUSED);
  force.plan = kept;
  if (aimless) force.objective = objective;
  for (const marker of battle.markers) {
    if (Array.isArray(marker.seenBy))
      marker.seenBy = marker.seenBy.map((name) => (fold(name) === fold(plan.name) ? kept.name : name));
  }
  if (changes.home) findHome(battle, force);
  if (changes.stance || changes.review || !aimless) force.reviewCounter = 0;
  rejudge(battle, force);
}

/** Adds a module or changes one, for every unit that shares it. A template bears only on units yet to be added. */
export function defineModule(battle: Battle, shelf: Shelf, module: Module): void {
  const faults = new Faults();
  admit(battle, shelf, copy(module), faults);
  faults.refuse(REFUSED);
  battle.kits.clear();
  battle.routes.clear();
  for (const unit of battle.units) {
    equip(unit, kitOf(battle, unit.kit.outfit));
    appraise(unit);
  }
  for (const force of battle.forces) {
    for (const contact of force.contacts) contact.kit &&= kitOf(battle, contact.kit.outfit);
    if (module.kind === "strategy" && fold(force.strategy?.name ?? "") === fold(module.name))
      force.opening = module.name;
  }
}

/** Sets out a depot, in place of any of that name; with no plan, takes it away. */
export function setDepot(battle: Battle, name: string, plan?: DepotPlan): void {
  const faults = new Faults();
  const depot = plan && depotOf(battle, plan, faults);
  const wanted = battle.forces.find(({ objective }) => fold(objective?.depot ?? "") === fold(name));
  if (!plan && wanted) faults.add(name, `it is still in use by ${wanted.plan.name}'s objective`);
  faults.refuse(REFUSED);
  battle.depots = [
    ...battle.depots.filter((one) => fold(one.name) !== fold(name)),
    ...(depot ? [depot] : []),
  ];
}

/** Builds a wall or a gate whole, in place of any of that name; with no plan, takes it away. */
export function setWall(battle: Battle, name: string, plan?: WallPlan): void {
  const faults = new Faults();
  const wall = plan && wallFrom(battle, plan, faults);
  faults.refuse(REFUSED);
  const { walls, sections } = battle;
  battle.walls = walls.filter((one) => fold(one.name) !== fold(name));
  battle.sections = sections.filter((section) => battle.walls.includes(walls[section.wall] as never));
  for (const section of battle.sections) section.wall = battle.walls.indexOf(walls[section.wall] as never);
  for (const unit of battle.units) {
    if (unit.section < 0) continue;
    unit.section = battle.sections.indexOf(sections[unit.section] as never);
    if (unit.section < 0 && unit.task === "breach") finishTask(unit);
  }
  if (wall) battle.sections.push(...sectionsOf(wall, battle.walls.push(wall) - 1));
  resurveyWalls(battle);
}
