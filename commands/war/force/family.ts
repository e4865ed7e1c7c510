import type { Family } from "../../frame/command.js";
import { assign, dismiss } from "./assign.js";
import { add, edit, remove } from "./edit.js";
import { list, show, why } from "./show.js";

export const FORCE: Family = {
  name: "force",
  summary: "The sides of a battle, and who commands them",
  commands: [list, show, why, assign, dismiss, add, edit, remove],
};
