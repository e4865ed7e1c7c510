import type { Battle } from "../../../engine/battle/battle.js";
import { battleDice } from "../../../engine/battle/dice.js";
import { loadField } from "../../../engine/battle/field.js";
import { moduleKey } from "../../../engine/battle/modules/module.js";
import { beginBattle } from "../../../engine/battle/setup/begin.js";
import { whereIs } from "../../../engine/battle/setup/plans.js";
import {
  type MarkerPlan,
  type Scenario,
  type UnitPlan,
  unitSchema,
} from "../../../engine/battle/setup/scenario.js";
import { packBattle } from "../../../engine/battle/storage/pack.js";
import type { Unit } from "../../../engine/battle/unit.js";
import { hashOf } from "../../../engine/core/hash.js";
import { findByName, fold, NAME_LIMIT } from "../../../engine/core/names.js";
import type { Marker } from "../../../engine/map/map.js";
import { type Paintbox, sketchedMap } from "../../../engine/map/painting/sketch.js";
import { type Survey, surveyOf } from "../../../engine/map/survey.js";
import { standingOf } from "../../../engine/view/battle-staff.js";
import { sealed } from "../access/passwords.js";
import { editScenario } from "./edit-scenario.js";
import type { Muster, Mustered } from "./jobs.js";
import { libraryOf } from "./shelf.js";

/** Paints a scenario's maps and draws up its armies. It is refused whole if anything that it names is missing. */
export function muster(input: Muster): Mustered {
  const { battle, scenario, surveys, layers } = drawUp(input);
  const own = new Set(scenario.modules.map(moduleKey));
  const modules = Object.values(battle.modules).filter((module) => !own.has(moduleKey(module)));
  const chosen = new Set(scenario.forces.map(({ strategy = "" }) => fold(strategy)));
  return {
    scenario: { ...scenario, units: scenario.units.flatMap(singly(battle)) },
    blob: packBattle(battle),
    maps: surveys.map(({ map }) => map),
    layers,
    // A battle takes every strategy that there is, but needs only those that it names.
    modules: modules
      .filter(({ kind, name }) => kind !== "strategy" || chosen.has(fold(name)))
      .map(({ kind, name }) => ({ kind, name })),
    standing: standingOf(battle),
  };
}

export function drawUp(input: Muster): {
  battle: Battle;
  scenario: Scenario;
  surveys: Survey[];
  layers: Uint8Array[];
} {
  const library = libraryOf(input.entries);
  const scenario = editScenario(input.scenario, input.edits);
  for (const force of scenario.forces) force.password &&= sealed(force.password);
  const layers = new Map<string, Uint8Array>();
  const stash = (bytes: Uint8Array): string => {
    const hash = hashOf(bytes);
    layers.set(hash, bytes);
    return hash;
  };
  const box: Paintbox = {
    terrain: (name) => library.find("terrain", name) ?? findByName(name, library.all("terrain"), "terrain"),
    pattern: (name) => library.find("pattern", name),
  };
  const surveys = scenario.maps.map((one, at) => {
    if (typeof one === "string")
      return input.surveys.find(({ map }) => fold(map.name) === fold(one)) as Survey;
    const sketch = { ...one, defaultTerrain: box.terrain(one.defaultTerrain).name };
    return surveyOf(
      sketchedMap(`sketch ${at + 1}`, sketch, box, stash),
      box.terrain,
      (hash) => layers.get(hash) as Uint8Array,
    );
  });
  const markers = [...scenario.markers, ...mapMarkers(input, scenario)];
  const battle = beginBattle(
    { ...carried(scenario, input.markers), markers },
    loadField(surveys),
    library,
    battleDice(input.key),
  );
  return { battle, scenario, surveys, layers: [...layers.values()] };
}

/** The markers of the campaign's maps stand in the battle too, unless the scenario has one of the same name. */
function mapMarkers({ markers }: Muster, scenario: Scenario): MarkerPlan[] {
  const among = (things: readonly { name: string }[], name = ""): boolean =>
    things.some((one) => fold(one.name) === fold(name));
  const taken = new Set(scenario.markers.map(({ name }) => fold(name)));
  return markers
    .filter(({ name }) => !taken.has(fold(name)) && taken.add(fold(name)))
    .map(
      ({
        name,
        label,
        note,
        icon,
        colour,
        seenBy,
        place: { x, y, plane, interstice },
        carries: { unit },
      }) => ({
        ...{ name, label, note, icon, colour },
        at: { x, y, plane, interstice },
        seenBy: typeof seenBy === "string" ? seenBy : seenBy.filter((force) => among(scenario.forces, force)),
        unit: among(scenario.units, unit) ? unit : undefined,
      }),
    );
}

/** A unit, a depot or a force's objective that a map's marker carries by name is wherever that marker is. */
function carried(scenario: Scenario, markers: readonly Marker[]): Scenario {
  const on = <Plan>(what: "unit" | "depot" | "objective", name: string, plan: Plan): Plan => {
    const bearer = bearers.get(`${what} ${fold(name)}`);
    return plan && bearer ? { ...plan, at: bearer } : plan;
  };
  const bearers = new Map(
    markers.flatMap(({ name, carries }) =>
      Object.entries(carries).map(([what, one = ""]) => [`${what} ${fold(one)}`, name]),
    ),
  );
  return {
    ...scenario,
    units: scenario.units.map((unit) => on("unit", unit.name, unit)),
    depots: scenario.depots.map((depot) => on("depot", depot.name, depot)),
    forces: scenario.forces.map((force) => ({
      ...force,
      objective: on("objective", force.name, force.objective),
    })),
  };
}

/** Copies become units of their own, so that each can be edited by the name that it has in play. */
function singly(battle: Battle): (plan: UnitPlan) => UnitPlan[] {
  const byName = new Map(battle.units.map((unit) => [unit.name, unit]));
  return (plan) => {
    if (plan.copies === 1) return [plan];
    return Array.from({ length: plan.copies }, (_, at) => {
      const unit = byName.get(`${plan.name.slice(0, NAME_LIMIT - 6)} ${at + 1}`) as Unit;
      return {
        ...plan,
        name: unit.name,
        copies: 1,
        step: unitSchema.shape.step.parse(undefined),
        at: whereIs(battle, unit),
      };
    });
  };
}
