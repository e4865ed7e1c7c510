import type { Rules } from "../../../engine/battle/setup/scenario.js";
import { RULESETS, WEATHERS } from "../../../engine/battle/setup/scenario.js";
import { longestTurnOf } from "../../../engine/battle/turn-length.js";
import type { BattleRecord } from "../../../engine/campaign/battles.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { lengthWords } from "../../../engine/map/measures.js";
import { requireGm } from "../../frame/access.js";
import { bold, bullet, lines } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { length, lengthOf } from "../../map/options.js";
import { choice, flag, integer, text } from "../../options/basic.js";
import { duration, durationWords } from "../../options/duration.js";
import { type Bench, editing, patchOf } from "../access/editing.js";
import { STARTED } from "../access/examples.js";
import { type LoadedBattle, loadBattle } from "../access/load-battle.js";

const WEEK = 604_800;
const CARRIED = {
  none: [],
  all: ["orders", "reports", "dispatches"],
  orders: ["orders"],
  reports: ["reports"],
  dispatches: ["dispatches"],
  "orders and dispatches": ["orders", "dispatches"],
} as const;

export const mode = optional(
  choice(["controlled", "experiment"]),
  "In an experiment, anybody may see and change anything",
);
export const rules = optional(
  choice(RULESETS),
  "energion leaves out all of our rules: routs, fronts, ground and points",
);
export const turn = optional(duration(1, 3600), "Battle time in a turn: 1s to 1h");
export const deadline = optional(
  duration(10, 4 * WEEK, { orNone: true }),
  "Real time that a turn waits for orders, or none",
);

export function termsOf({
  battle,
  record,
  measures,
}: LoadedBattle & Partial<Pick<Bench, "record">>): string[] {
  const { rules } = battle;
  // A scenario kept from release 1.0.0 is begun under the full rules.
  const full = battle.full || (battle.legacy && record !== undefined && "plan" in record);
  const { couriers, start, weather } = rules;
  return [
    `mode ${bold(rules.mode)}`,
    `rules ${bold(full ? "full" : "Energion’s alone")}`,
    `turn ${bold(durationWords(rules.turn))}`,
    `shortest turn ${bold(durationWords(rules.shortestTurn))}`,
    `longest turn ${bold(durationWords(longestTurnOf(battle)))}`,
    `time limit ${bold(durationWords(rules.timeLimit))}`,
    `sight limit ${bold(lengthWords(rules.sightLimit, measures))}`,
    ...(start ? [`start ${bold(start)}`] : []),
    ...(weather ? [`weather ${bold(weather)}`] : []),
    `couriers ${bold(couriers ? `for ${listed(couriers.carry)}, at ${couriers.speed} m/s` : "none")}`,
    ...(record && "turn" in record
      ? [
          `deadline ${bold(record.deadline ? durationWords(record.deadline) : "none")}`,
          `threads ${bold(record.threads ? "on" : "off")}`,
        ]
      : []),
  ];
}

export const settings = editing({
  name: "battle settings",
  summary: "See or change the turn's length, the deadline, the weather and the couriers",
  options: {
    turn,
    "shortest-turn": optional(duration(1, 3600), "How long a turn runs before news can stop it"),
    "longest-turn": optional(duration(1, 3600), "How long a turn runs on while orders are being carried out"),
    deadline,
    mode,
    rules,
    start: optional(text(5), "The time of day at which it begins, such as 05:30; or none"),
    weather: optional(choice(WEATHERS), "It bears on sight"),
    "time-limit": optional(duration(1, WEEK), "Battle time at which it ends"),
    "sight-limit": optional(length, "The farthest that anybody sees"),
    couriers: optional(
      choice(Object.keys(CARRIED) as (keyof typeof CARRIED)[]),
      "What must travel by courier",
    ),
    "courier-speed": optional(integer(1, 1000), "Metres a second"),
    threads: optional(flag, "Whether reports go to private threads"),
  },
  examples: [STARTED, "/battle settings turn:2m deadline:1 day couriers:orders"],
  change(bench, { turn, mode, deadline, threads, ...given }) {
    const { battle, record, look, measures } = bench;
    const sight = given["sight-limit"];
    const patch = patchOf({
      turn,
      mode,
      shortestTurn: given["shortest-turn"],
      longestTurn: given["longest-turn"],
      ruleset: given.rules,
      start: given.start,
      weather: given.weather,
      timeLimit: given["time-limit"],
      sightLimit: sight && lengthOf(sight, measures, "sight-limit", 0, 1e6),
    });
    if (given.rules && "turn" in record)
      refuse("A battle keeps the rules that it began with. Give rules to /battle start, or to a scenario.");
    const [carry, speed] = [given.couriers && CARRIED[given.couriers], given["courier-speed"]];
    if (speed && !(carry ?? battle.rules.couriers?.carry)?.length)
      refuse("No couriers ride in this battle. Give couriers too.");
    if (carry || speed)
      patch.couriers =
        carry?.length === 0
          ? undefined
          : ({ ...battle.rules.couriers, ...patchOf({ carry, speed }) } as Rules["couriers"]);
    const pace = patchOf({ deadline, threads });
    const changed = Object.keys(patch).length + Object.keys(pace).length > 0;
    if (changed) requireGm(look, "change a battle's settings");
    if ("plan" in record && Object.keys(pace).length > 0)
      refuse("deadline and threads are not part of a scenario. Give them to /battle start.");
    const before = termsOf(bench);
    return {
      edits: Object.keys(patch).length > 0 ? [{ do: "rules", patch }] : [],
      besides(call) {
        if (!changed || "plan" in record) return undefined;
        const now = Object.assign(call.state.battles[record.channel] as BattleRecord, pace);
        const news = termsOf({ ...loadBattle(call, now), record: now }).filter(
          (term) => !before.includes(term),
        );
        return news.length > 0 ? `⚙️ ${record.name} now has ${listed(news)}.` : undefined;
      },
      told: (after) => lines(bold(record.name), termsOf(after).map(bullet)),
    };
  },
});
