import type { Family } from "../../frame/command.js";
import { create, edit, remove } from "./edit.js";
import { exportScenario, importScenario } from "./files.js";
import { list, show } from "./show.js";

export const SCENARIO: Family = {
  name: "scenario",
  summary: "Prepare battles in secret. /force, /unit and /battle take the option scenario",
  commands: [list, show, create, edit, remove, importScenario, exportScenario],
};
