import { type Scenario, scenarioSchema } from "../../../engine/battle/setup/scenario.js";
import { findByName, fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { namesIn } from "../../formats/fields/phrases.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, small } from "../../frame/markup.js";
import { joined } from "../../frame/message.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { knownMap } from "../../map/options.js";
import { newName, text } from "../../options/basic.js";
import { patchOf } from "../access/editing.js";
import { COPIED } from "../access/examples.js";
import { scenarioName } from "../access/options.js";
import { anyScenario, keepScenario, planOf, tryMuster } from "../access/scenarios.js";
import { ownScenario } from "../access/viewpoint.js";
import { cardOf } from "./show.js";

const OPEN_FIELD = { name: "Open field", width: 500, height: 400, scale: 4 };

const about = optional(text(1024), "What everybody is told as it begins");
const maps = optional(
  { ...text(1000), suggest: knownMap.suggest } as OptionKind<string>,
  "Tactical maps of the campaign, with commas between",
);

function mapsIn(
  { campaign }: Look,
  text: string | undefined,
  own: Scenario["maps"] = [],
): Scenario["maps"] | undefined {
  const sketches = own.filter((one) => typeof one !== "string");
  const all = [...sketches, ...Object.values(campaign.state.maps)];
  const names = all.some(({ name }) => fold(name) === fold(text ?? ""))
    ? [text ?? ""]
    : text === undefined
      ? undefined
      : namesIn(text);
  return names?.map((name) => findByName(name, all, "map")).map((map) => ("id" in map ? map.name : map));
}

function checkNewName({ campaign }: Look, name: string): void {
  if (campaign.state.scenarios[fold(name)])
    refuse(`There is a scenario called ${name} already. Choose another name, or /scenario remove it.`);
}

export const create = command({
  name: "scenario create",
  summary: "Begin a scenario on one of your maps, or copy another",
  who: "gm",
  options: {
    name: required(newName, "What it is called"),
    from: optional(anyScenario, "A scenario to copy"),
    maps,
    text: about,
  },
  examples: [COPIED, "/scenario create name:Skirmish"],
  prepare(look, { name, from, maps, text }) {
    checkNewName(look, name);
    const base = from?.read() ?? scenarioSchema.parse({ name, maps: [OPEN_FIELD] });
    return tryMuster(look, { ...base, name, ...patchOf({ text, maps: mapsIn(look, maps, base.maps) }) });
  },
  run(call, { name }, mustered) {
    checkNewName(call, name);
    keepScenario(call, mustered);
    const advice = small(
      `Change it with /force, /unit and /battle settings, marker, depot, wall or module, each with scenario:${name}.`,
    );
    return { private: joined(cardOf(call, mustered), advice), data: { name } };
  },
});

export const edit = command({
  name: "scenario edit",
  summary: "Rename a scenario, or change its text or maps",
  who: "gm",
  options: {
    scenario: required(scenarioName, "Which"),
    name: optional(newName, "A new name"),
    maps,
    text: about,
  },
  examples: [COPIED, "/scenario edit scenario:Second Crossing name:The Ford text:Dawn, and the river is low"],
  async prepare(look, { scenario, name, maps, text }) {
    const old = ownScenario(look, scenario);
    const plan = planOf(look, old);
    if (!name && !maps && !text)
      refuse("Give a name, a text or maps. /battle settings with scenario changes its rules.");
    return {
      old,
      mustered: await tryMuster(look, {
        ...plan,
        name: name ?? plan.name,
        ...patchOf({ text, maps: mapsIn(look, maps, plan.maps) }),
      }),
    };
  },
  run(call, _, { old, mustered }) {
    const { name } = mustered.scenario;
    if (call.state.scenarios[fold(old.name)]?.plan !== old.plan)
      refuse(`${old.name} changed while that was being worked out. Try again.`);
    if (fold(name) !== fold(old.name)) checkNewName(call, name);
    delete call.state.scenarios[fold(old.name)];
    keepScenario(call, mustered);
    return { private: cardOf(call, mustered), data: { name } };
  },
});

export const remove = command({
  name: "scenario remove",
  summary: "Remove one of the campaign's scenarios. A battle begun from it goes on",
  who: "gm",
  options: { scenario: required(scenarioName, "Which") },
  examples: [COPIED, "/scenario remove scenario:Second Crossing"],
  run(call, { scenario }) {
    const { name } = ownScenario(call, scenario);
    delete call.state.scenarios[fold(name)];
    return { private: `Removed the scenario ${bold(name)}.`, data: { removed: name } };
  },
});
