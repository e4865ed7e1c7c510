import type { Module } from "../../../engine/battle/modules/module.js";
import { PRICE } from "../../../engine/core/budget.js";
import { fold, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { FILE_LIMIT } from "../../formats/limits.js";
import { fileName } from "../../formats/text.js";
import { command } from "../../frame/command.js";
import { payOrMove } from "../../frame/large-work.js";
import { lines, small } from "../../frame/markup.js";
import { joined } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import { choice, file, flag, newName } from "../../options/basic.js";
import { anyScenario, keepScenario, MODULE_KINDS, tryMuster } from "../access/scenarios.js";
import { cardOf } from "./show.js";

export const importScenario = command({
  name: "scenario import",
  summary: "Add a scenario from a file. One with any broken reference is refused whole",
  who: "gm",
  options: {
    file: required(file, "JSON or YAML"),
    name: optional(newName, "If not the file's"),
    replace: optional(flag, "In the place of a scenario of the same name"),
  },
  examples: ["/scenario import file:ambush.yaml"],
  async prepare(look, { file, name }) {
    const bytes = await file.read(FILE_LIMIT);
    payOrMove(look, bytes.length * PRICE.byteUnpacked);
    const scenario = await look.host.jobs.run("read-scenario", bytes);
    return tryMuster(look, { ...scenario, name: name ?? scenario.name });
  },
  run(call, { replace }, mustered) {
    const { name } = mustered.scenario;
    if (call.state.scenarios[fold(name)] && !replace)
      refuse(`There is a scenario called ${name} already. Give another name, or replace:true.`);
    keepScenario(call, mustered);
    return {
      private: joined(
        cardOf(call, mustered),
        small(`Imported. Begin it with /battle start scenario:${name}.`),
      ),
      data: { name, forces: mustered.standing.forces },
    };
  },
});

export const exportScenario = command({
  name: "scenario export",
  summary: "Save a scenario, with the campaign's own modules that it uses",
  who: "gm",
  options: {
    scenario: required(anyScenario, "Which"),
    format: optional(choice(["yaml", "json"]), "The kind of file; yaml, unless stated"),
  },
  examples: ["/scenario export scenario:river-crossing"],
  async prepare({ library, host }, { scenario: chosen, format = "yaml" }) {
    const scenario = chosen.read();
    const homebrew = (chosen.own?.needs ?? [])
      .filter((need) => library.owns(need))
      .flatMap(({ kind, name }) => library.find(kind, name) ?? []);
    const modules = homebrew.filter((entry): entry is Module =>
      MODULE_KINDS.some((kind) => kind === entry.kind),
    );
    const bytes = await host.jobs.run("write-scenario", {
      scenario: { ...scenario, modules: [...scenario.modules, ...modules] },
      format,
    });
    const maps = scenario.maps.filter((map) => typeof map === "string");
    const terrains = homebrew.filter(({ kind }) => kind === "terrain").map(({ name }) => name);
    return { file: { name: fileName(scenario.name, format), bytes }, maps, terrains, name: scenario.name };
  },
  run: (_, __, { file, maps, terrains, name }) => ({
    private: {
      text: lines(
        `${name}, for /scenario import in any campaign.`,
        maps.length > 0 && small(`Send ${listed(maps)} with it: /map export.`),
        maps.length === 0 &&
          terrains.length > 0 &&
          small(`Send ${listed(terrains)} with it: /library export kind:terrain.`),
      ),
      files: [file],
    },
    data: { name },
  }),
});
