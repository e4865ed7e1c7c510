import type { Family } from "../frame/command.js";
import { editRoom, move, show } from "./gm.js";
import { end, list, remove, start } from "./start.js";

export const ADVENTURE: Family = {
  name: "adventure",
  summary: "Explore, with a GM or without one",
  commands: [start, list, show, end, editRoom, move, remove],
};
