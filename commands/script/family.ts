import type { Family } from "../frame/command.js";
import { install, remove } from "./install.js";
import { project } from "./project.js";
import { run } from "./run.js";
import { list, show } from "./show.js";

export const SCRIPT: Family = {
  name: "script",
  summary: "Scripts that replace the rules of battles and maps, and files of commands",
  commands: [install, list, show, remove, project, run],
};
