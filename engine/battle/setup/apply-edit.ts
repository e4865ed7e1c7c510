import type { z } from "zod";
import { copy } from "../../core/json.js";
import type { Named } from "../../core/names.js";
import { fold, listed } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import type { Battle } from "../battle.js";
import type { Shelf } from "../modules/module.js";
import { dismount } from "../movement/transport.js";
import { openDesks } from "../orders/couriers.js";
import type { Unit } from "../unit.js";
import {
  addForce,
  addUnits,
  defineModule,
  detach,
  editForce,
  editUnit,
  removeUnit,
  setDepot,
  setMarker,
  setWall,
} from "./edit.js";
import type { Edit, Patch, Things } from "./edits.js";
import { patched } from "./edits.js";
import { planOfDepot, planOfMarker, planOfWall } from "./plans.js";
import { depotSchema, forceSchema, markerSchema, rulesSchema, unitSchema, wallSchema } from "./scenario.js";

/** Returns the plan as its schema reads it, or refuses in the caller's words. */
type Check = <Schema extends z.ZodType>(schema: Schema, plan: unknown) => z.output<Schema>;

/** What stands for nothing, in the fields of a unit that can be cleared while it is on the field. */
const BLANKS: Patch = {
  supports: [],
  characters: [],
  destinations: [],
  attacks: [],
  note: "",
  superior: undefined,
  mountedOn: undefined,
};

/** Makes an edit to a running battle. */
export function applyEdit(battle: Battle, shelf: Shelf, edit: Edit, checked: Check): void {
  if (edit.do === "add-units") addUnits(battle, shelf, edit.units);
  else if (edit.do === "module") defineModule(battle, shelf, edit.module);
  else if (edit.do === "rules") changeRules(battle, edit.patch, checked);
  else if (edit.things === "units") {
    const names = new Set(edit.names);
    for (const unit of battle.units.filter(
      ({ name, presence }) => names.has(name) && presence !== "removed",
    )) {
      if (edit.do === "remove") removeUnit(battle, unit);
      else changeUnit(battle, shelf, unit, edit.patch, checked);
    }
  } else
    for (const name of edit.names)
      set(battle, shelf, checked, edit.things, name, edit.do === "set" ? edit.patch : undefined);
}

function changeRules(battle: Battle, patch: Patch, checked: Check): void {
  const reportsRide = (): boolean => battle.rules.couriers?.carry.includes("reports") === true;
  const rode = reportsRide();
  battle.rules = checked(rulesSchema, patched(battle.rules, patch));
  if (reportsRide() && !rode) openDesks(battle);
}

function changeUnit(battle: Battle, shelf: Shelf, unit: Unit, patch: Patch, checked: Check): void {
  const cleared = Object.keys(patch).filter((key) => patch[key] === undefined);
  const fixed = cleared.filter((key) => !(key in BLANKS));
  if ("force" in patch)
    refuse("A unit cannot change sides in mid-battle. Use /unit copy with force, and remove the old one.");
  if (fixed.length > 0) refuse(`In mid-battle, ${listed(fixed)} can be changed but not cleared.`);
  if (patch.arrives && unit.live) refuse(`${unit.name} has arrived already.`);
  if (cleared.includes("superior")) detach(unit);
  if (cleared.includes("mountedOn")) dismount(battle, unit);
  const changes = copy({ ...patch, ...Object.fromEntries(cleared.map((key) => [key, BLANKS[key]])) });
  checked(unitSchema, { name: unit.name, at: [0, 0], ...changes });
  editUnit(battle, shelf, unit, changes);
}

function set(
  battle: Battle,
  shelf: Shelf,
  checked: Check,
  things: Exclude<Things, "units">,
  name: string,
  patch?: Patch,
): void {
  const plan = <Thing extends Named, Schema extends z.ZodType>(
    all: Thing[],
    planOf: (battle: Battle, thing: Thing) => object,
    schema: Schema,
  ): z.output<Schema> | undefined => {
    const old = all.find((one) => fold(one.name) === fold(name));
    return patch && checked(schema, patched(old ? planOf(battle, old) : { name }, patch));
  };
  if (things === "depots") setDepot(battle, name, plan(battle.depots, planOfDepot, depotSchema));
  else if (things === "walls") setWall(battle, name, plan(battle.walls, planOfWall, wallSchema));
  else if (things === "markers") setMarker(battle, name, plan(battle.markers, planOfMarker, markerSchema));
  else setForce(battle, shelf, name, patch ?? {}, checked);
}

function setForce(battle: Battle, shelf: Shelf, name: string, patch: Patch, checked: Check): void {
  const force = battle.forces.find(({ number, plan }) => number > 0 && plan.name === name);
  const plan = checked(forceSchema, copy({ name, ...patch }));
  if (!force) {
    addForce(battle, shelf, plan);
    return;
  }
  const changes = Object.fromEntries(Object.keys(patch).map((key) => [key, plan[key as keyof typeof plan]]));
  editForce(battle, shelf, force, changes);
  force.plan = copy({ ...force.plan, ...changes, relations: force.plan.relations });
  if (!force.plan.objective) force.objective = undefined;
}
