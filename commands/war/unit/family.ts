import type { Family } from "../../frame/command.js";
import { add, copy, edit, remove } from "./edit.js";
import { cure, effect } from "./effects.js";
import { exportUnits, importUnits } from "./files.js";
import { heroes } from "./heroes.js";
import { list, show } from "./show.js";

export const UNIT: Family = {
  name: "unit",
  summary: "The units of a battle or a scenario",
  commands: [list, show, add, copy, edit, remove, heroes, effect, cure, importUnits, exportUnits],
};
