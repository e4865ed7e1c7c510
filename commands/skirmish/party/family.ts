import { refuse } from "../../../engine/core/refusal.js";
import type { Play } from "../../../engine/encounter/play.js";
import { exit, rest, STEP_LIMIT, travel } from "../../../engine/encounter/travel.js";
import type { Call } from "../../frame/call.js";
import { command, type Family } from "../../frame/command.js";
import { required } from "../../frame/option.js";
import { amount } from "../../options/basic.js";
import { rolledWithin } from "../../options/rolled.js";
import { playOf, runningField } from "../encounter/find-fight.js";
import { checkMayRest } from "../encounter/without-gm.js";
import { away, join } from "./attendance.js";
import { order } from "./order.js";

function atPeace(call: Call): Play {
  if (runningField(call))
    refuse("The party is in a fight. Finish it first, or call it off with /encounter end.");
  return playOf(call);
}

const travelling = command({
  name: "party travel",
  summary: "Walk so many steps; effects tick, and the party stops if somebody is near death",
  who: "gm",
  options: { steps: required(amount, "How many steps, up to 100,000; dice work") },
  examples: ["/encounter end", "/party travel steps:20"],
  run: (call, { steps }) => travel(atPeace(call), rolledWithin(call, "steps", steps, 1, STEP_LIMIT)),
});

const resting = command({
  name: "party rest",
  summary: "Rest: hp, mp and uses come back, most effects end, and skills may grow",
  who: "gm",
  shared: true,
  options: {},
  examples: ["/encounter end", "/party rest"],
  run(call) {
    checkMayRest(call);
    rest(atPeace(call));
  },
});

const leaving = command({
  name: "party exit",
  summary: "Leave the dungeon: its area's effects end, and all that a rest would end",
  who: "gm",
  options: {},
  examples: ["/encounter end", "/party exit"],
  run: (call) => exit(atPeace(call)),
});

export const PARTY: Family = {
  name: "party",
  summary: "Marching order, attendance, and time outside fights",
  commands: [order, join, away, travelling, resting, leaving],
};
