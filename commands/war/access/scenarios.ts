import { type Module, moduleSchema } from "../../../engine/battle/modules/module.js";
import type { Edit } from "../../../engine/battle/setup/edits.js";
import { type Scenario, scenarioSchema, UNIT_LIMIT } from "../../../engine/battle/setup/scenario.js";
import { referencesOfMap } from "../../../engine/campaign/atlas.js";
import type { Deployment, ScenarioRecord } from "../../../engine/campaign/battles.js";
import { PRICE } from "../../../engine/core/budget.js";
import { hashOf } from "../../../engine/core/hash.js";
import { fold, listed, type Named } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { decode, encode } from "../../formats/text.js";
import type { Call, Look } from "../../frame/call.js";
import { payOrMove } from "../../frame/large-work.js";
import { surveyFor } from "../../map/visible-map.js";
import { named } from "../../options/named.js";
import type { Muster, Mustered } from "../jobs/jobs.js";
import { type LoadedBattle, type Packed, sceneryOf, unpack } from "./load-battle.js";

const FOLDER = "data/scenarios";
const SCENARIO_LIMIT = 200;
export const MODULE_KINDS = moduleSchema.options.map(({ shape }) => shape.kind.value);

/** A scenario that can be started: the campaign's own, or one that comes with the referee. */
export interface Listed extends Named {
  text?: string;
  own?: ScenarioRecord;
  read(): Scenario;
}

export function planOf(look: Look, { plan }: ScenarioRecord): Scenario {
  const bytes = look.campaign.blob(plan);
  payOrMove(look, bytes.length * PRICE.byteUnpacked);
  return JSON.parse(decode(bytes));
}

/** The campaign's own come first, and hide a shipped one of the same name. */
export function scenariosOf(look: Look): Listed[] {
  const { bundle } = look.host;
  const { scenarios } = look.campaign.state;
  const own = Object.keys(scenarios)
    .sort()
    .map((key): Listed => {
      const record = scenarios[key] as ScenarioRecord;
      return { name: record.name, text: record.text, own: record, read: () => planOf(look, record) };
    });
  const shipped = bundle.list(FOLDER).map((file): Listed => {
    const given = JSON.parse(bundle.text(`${FOLDER}/${file}`));
    return { name: file.replace(/\.json$/, ""), text: given.text, read: () => scenarioSchema.parse(given) };
  });
  return [...own, ...shipped.filter(({ name }) => !scenarios[fold(name)])];
}

export const anyScenario = named("scenario", scenariosOf, ({ text }) => text);

export function modulesOf({ library }: Look): Module[] {
  return MODULE_KINDS.flatMap((kind) => library.all(kind));
}

/** A scenario with all that a worker needs to draw it up. */
export function musterOf(look: Look, scenario: Scenario, key: string, edits: Edit[] = []): Muster {
  const { state } = look.campaign;
  const units = scenario.units.reduce((sum, { copies }) => sum + copies, 0);
  payOrMove(look, Math.min(units, UNIT_LIMIT) * PRICE.unit);
  const wanted = scenario.maps.filter((map) => typeof map === "string");
  const found = wanted.map((name) => Object.values(state.maps).find((map) => fold(map.name) === fold(name)));
  const missing = wanted.filter((_, at) => !found[at]);
  if (missing.length > 0)
    refuse(
      `${scenario.name} is fought on ${listed(missing)}, and the campaign has no such map. Bring it in with /map import, under that name.`,
    );
  const maps = found.filter((map) => map !== undefined);
  return {
    scenario,
    edits,
    entries: [...modulesOf(look), ...look.library.all("terrain"), ...look.library.all("pattern")],
    surveys: maps.map((map) => surveyFor(look, map)),
    markers: Object.values(state.markers).filter((marker) => maps.some(({ id }) => id === marker.map)),
    key,
  };
}

/** Draws a scenario up to be kept or looked at. No battle is fought from these dice. */
export function tryMuster(look: Look, scenario: Scenario, edits?: Edit[]): Promise<Mustered> {
  return look.host.jobs.run("muster-battle", musterOf(look, scenario, "rehearsal", edits));
}

/** What was mustered, to be looked at whether or not it is kept. */
export function packedOfMuster(look: Look, { blob, maps, layers }: Mustered): Packed {
  const fresh = new Map(layers.map((layer) => [hashOf(layer), layer]));
  const campaign = { ...look.campaign, blob: (hash: string) => fresh.get(hash) ?? look.campaign.blob(hash) };
  return { blob, scenery: sceneryOf({ ...look, campaign }, { maps }) };
}

export function loadMustered(look: Look, mustered: Mustered): LoadedBattle {
  return unpack(packedOfMuster(look, mustered));
}

/** Stores what was mustered. The campaign copies the terrains, so that an upgrade never changes the ground. */
export function deploy(call: Call, { scenario, blob, maps, layers }: Mustered): Deployment {
  for (const layer of layers) call.stash(layer);
  const needs = maps.flatMap(referencesOfMap);
  for (const { kind, name } of needs) call.library.use(kind, name);
  return { name: scenario.name, blob: call.stash(blob), maps, needs };
}

export function keepScenario(call: Call, mustered: Mustered): ScenarioRecord {
  const { scenarios } = call.state;
  const { scenario, modules } = mustered;
  if (!scenarios[fold(scenario.name)] && Object.keys(scenarios).length >= SCENARIO_LIMIT)
    refuse(`A campaign has at most ${SCENARIO_LIMIT} scenarios. Export and remove one first.`);
  const deployment = deploy(call, mustered);
  for (const { kind, name } of modules) call.library.use(kind, name);
  const plan = call.stash(encode(JSON.stringify(scenario)));
  const record = { ...deployment, needs: [...deployment.needs, ...modules], text: scenario.text, plan };
  scenarios[fold(scenario.name)] = record;
  return record;
}
