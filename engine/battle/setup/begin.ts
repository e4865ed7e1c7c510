import { tableOf } from "../../core/json.js";
import { fold } from "../../core/names.js";
import { type Battle, type BattleDice, battleOf, betweenTurns, type Depot, type Wall } from "../battle.js";
import type { Battlefield } from "../field.js";
import { Force, type Objective, type Site } from "../force.js";
import { moduleOf } from "../kit.js";
import { moduleKey, named, type Shelf } from "../modules/module.js";
import { openDesks } from "../orders/couriers.js";
import { keepWatch, reindex } from "../sight/sighting.js";
import { findHome, goalOf } from "../strategy/sectors.js";
import { resurveyWalls, sectionsOf } from "../walls.js";
import { forceCalled, locate, muster } from "./muster.js";
import type { BattleMarker } from "./places.js";
import { admit, Faults, stock } from "./references.js";
import {
  type DepotPlan,
  forceSchema,
  type MarkerPlan,
  type ObjectivePlan,
  type Scenario,
  type WallPlan,
  type Where,
} from "./scenario.js";

/** Sets a scenario out on its field, or refuses it whole with every fault. The dice are for the first sightings. */
export function beginBattle(scenario: Scenario, field: Battlefield, shelf: Shelf, dice: BattleDice): Battle {
  const { maps: _, modules, forces, units, markers, depots, walls, ...terms } = scenario;
  const rules = { ...terms, ruleset: terms.ruleset ?? "full" };
  const lists = { markers: [], depots: [], walls: [], sections: [], clouds: [], standing: [], couriers: [] };
  const tables = { modules: tableOf<never>(), desks: {}, annex: {} };
  const battle = battleOf(
    { rules, second: 0, outcome: undefined, calledAt: undefined, ...lists, ...tables },
    field,
  );
  const faults = new Faults();
  faults.index(forces, ({ name }) => name, "force");
  faults.index(markers, ({ name }) => name, "marker");
  faults.index(depots, ({ name }) => name, "depot");
  faults.index(walls, ({ name }) => name, "wall");
  const nobody = forceSchema.parse({ name: "No force", stance: "static" });
  battle.forces = [nobody, ...forces].map((plan, number) => new Force(number, plan));
  for (const module of modules) {
    if (battle.modules[moduleKey(module)])
      faults.add(module.name, `there is already a ${module.kind} module of that name`);
    battle.modules[moduleKey(module)] = module;
  }
  for (const module of modules) admit(battle, shelf, module, faults);
  stock(battle, shelf, shelf.all("strategy"), "Strategies", faults);
  // Units stand at markers, and markers ride on units, so the markers are set out twice.
  const setOut = (plans: readonly MarkerPlan[]): void => {
    battle.markers = [];
    for (const plan of plans) battle.markers.push(markerOf(battle, plan, faults));
  };
  setOut(markers.map((plan) => ({ ...plan, unit: undefined })));
  muster(battle, shelf, units, faults);
  setOut(markers);
  battle.depots = depots.map((plan) => depotOf(battle, plan, faults));
  battle.walls = walls.map((plan) => wallFrom(battle, plan, faults));
  battle.sections = battle.walls.flatMap(sectionsOf);
  for (const force of battle.forces) enlist(battle, shelf, force, faults);
  faults.refuse(`${rules.name} cannot be fought as it stands:`);
  reindex(battle);
  resurveyWalls(battle);
  battle.turn = { ...betweenTurns(), dice };
  keepWatch(battle, true);
  battle.turn = betweenTurns();
  for (const force of battle.forces) {
    findHome(battle, force);
    force.goal = goalOf(battle, force);
    force.sightDice.clear();
  }
  if (rules.couriers?.carry.includes("reports")) openDesks(battle);
  return battle;
}

/** Reads a force's plan: its relations, its objective, and the strategy that it starts with. */
export function enlist(battle: Battle, shelf: Shelf, force: Force, faults: Faults): void {
  const { name, relations, objective, strategy } = force.plan;
  force.relations = battle.forces.map((other) =>
    other === force ? "friend" : other.number * force.number === 0 ? "neutral" : "enemy",
  );
  for (const [toward, relation] of Object.entries(relations)) {
    const other = forceCalled(battle, toward, name, faults);
    if (other && other !== force) force.relations[other.number] = relation;
  }
  force.objective = objective && objectiveOf(battle, objective, `${name}'s objective`, faults);
  if (stock(battle, shelf, named("strategy", strategy), name, faults))
    force.opening = moduleOf(battle, "strategy", strategy)?.name;
}

function unitSite(battle: Battle, name: string): Site | undefined {
  const unit = battle.units.find((one) => one.presence !== "removed" && fold(one.name) === fold(name));
  return unit && { x: 0, y: 0, realm: 0, unit: unit.id };
}

function siteOf(battle: Battle, where: Where, user: string, faults: Faults): Site {
  const carried =
    typeof where === "string" &&
    (battle.markers.find(({ name }) => fold(name) === fold(where))?.site ?? unitSite(battle, where));
  const { x = 0, y = 0, realm = 0 } = carried || (locate(battle, where, user, faults) ?? {});
  return carried ? { ...carried } : { x, y, realm };
}

function objectiveOf(battle: Battle, plan: ObjectivePlan, user: string, faults: Faults): Objective {
  const name = typeof plan.at === "string" ? plan.at : undefined;
  const named = battle.depots.find((one) => name !== undefined && fold(one.name) === fold(name));
  const site = named ? { ...named.site } : siteOf(battle, plan.at, user, faults);
  const onSite = (one: Depot): boolean =>
    site.unit === undefined &&
    one.site.x === site.x &&
    one.site.y === site.y &&
    one.site.realm === site.realm;
  const depot = named ?? (plan.goal === "destroy" ? battle.depots.find(onSite) : undefined);
  if (plan.goal === "destroy" && !depot && site.unit === undefined)
    faults.add(user, `“${name}” is no unit or depot, and carries none`);
  const { radius = 0, seconds = 0 } = plan as { radius?: number; seconds?: number };
  return { goal: plan.goal, name, site, depot: depot?.name, radius, seconds, held: 0, failed: false };
}

export function depotOf(battle: Battle, { at, force, ...rest }: DepotPlan, faults: Faults): Depot {
  const owner = forceCalled(battle, force, rest.name, faults)?.number ?? 0;
  return { ...rest, force: owner, site: siteOf(battle, at, rest.name, faults), overrun: 0, destroyed: false };
}

export function wallFrom(battle: Battle, { owner, plane, ...rest }: WallPlan, faults: Faults): Wall {
  const realm = locate(battle, { x: 0, y: 0, plane }, rest.name, faults)?.realm ?? 0;
  if (rest.open && !rest.gate) faults.add(rest.name, "only a gate can be open");
  return { ...rest, realm, owner: forceCalled(battle, owner, rest.name, faults)?.number ?? 0 };
}

export function markerOf(battle: Battle, { at, unit, ...rest }: MarkerPlan, faults: Faults): BattleMarker {
  const { x = 0, y = 0, realm = 0 } = locate(battle, at, rest.name, faults) ?? {};
  if (Array.isArray(rest.seenBy))
    for (const name of rest.seenBy) forceCalled(battle, name, rest.name, faults);
  const carried =
    unit === undefined
      ? undefined
      : (unitSite(battle, unit) ?? faults.add(rest.name, `there is no unit called “${unit}”`));
  return { ...rest, site: { x, y, realm, unit: carried?.unit } };
}
