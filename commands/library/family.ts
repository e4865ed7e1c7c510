import type { Family } from "../frame/command.js";
import { define } from "./define.js";
import { exportLibrary, template } from "./export.js";
import { importLibrary } from "./import.js";
import { list } from "./list.js";
import { remove } from "./remove.js";
import { portrait, show } from "./show.js";

export const LIBRARY: Family = {
  name: "library",
  summary: "The campaign's monsters, gear, effects, abilities and modules",
  commands: [list, show, define, portrait, remove, importLibrary, exportLibrary, template],
};
