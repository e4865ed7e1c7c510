import type { Family } from "../frame/command.js";
import { editRoom, move } from "./edit-room.js";
import { exportAdventure } from "./files/export.js";
import { generate } from "./files/generate.js";
import { importAdventure } from "./files/import.js";
import { show } from "./show.js";
import { end, list, remove, start } from "./start.js";

export const ADVENTURE: Family = {
  name: "adventure",
  summary: "Explore, with a GM or without one",
  commands: [start, generate, list, show, end, importAdventure, exportAdventure, editRoom, move, remove],
};
