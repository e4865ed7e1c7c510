import type { Family } from "../../frame/command.js";
import { amend } from "./amend.js";
import { grant, identifying, note } from "./grant.js";
import { damage, heal, revive } from "./health.js";
import { set } from "./set.js";
import { strike } from "./strike.js";

export const RULE: Family = {
  name: "rule",
  summary: "Overrule the referee",
  commands: [damage, heal, set, strike, amend, revive, grant, identifying, note],
};
