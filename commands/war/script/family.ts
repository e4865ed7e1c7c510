import type { Family } from "../../frame/command.js";
import { attach, detach } from "./attach.js";
import { install, remove } from "./install.js";
import { log } from "./log.js";
import { project } from "./project.js";
import { run } from "./run.js";
import { list, show } from "./show.js";
import { tryScript } from "./try.js";

export const SCRIPT: Family = {
  name: "script",
  summary: "Scripts that replace the rules of battles and maps, and files of commands",
  commands: [install, list, show, tryScript, attach, detach, log, remove, project, run],
};
