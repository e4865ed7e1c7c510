import type { Battle } from "../../../engine/battle/battle.js";
import { battleDice } from "../../../engine/battle/dice.js";
import { loadField } from "../../../engine/battle/field.js";
import { moduleKey } from "../../../engine/battle/modules/module.js";
import { beginBattle } from "../../../engine/battle/setup/begin.js";
import { withMapMarkers } from "../../../engine/battle/setup/map-markers.js";
import { singly } from "../../../engine/battle/setup/plans.js";
import type { Scenario } from "../../../engine/battle/setup/scenario.js";
import { packBattle } from "../../../engine/battle/storage/pack.js";
import { hashOf } from "../../../engine/core/hash.js";
import { findByName, fold } from "../../../engine/core/names.js";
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
  const battle = beginBattle(
    withMapMarkers(scenario, input.markers),
    loadField(surveys),
    library,
    battleDice(input.key),
  );
  return { battle, scenario, surveys, layers: [...layers.values()] };
}
