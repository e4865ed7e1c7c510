import { byName } from "../../core/names.js";
import { type Battle, record } from "../battle.js";
import type { Force, StrategyChoice } from "../force.js";
import { moduleOf } from "../kit.js";
import type { Strategy } from "../modules/strategy.js";
import type { Stance } from "../setup/scenario.js";
import { deploy } from "./deployment.js";
import { surveyLine } from "./line.js";
import { factorsOf, meritOf } from "./merit.js";
import { goalOf } from "./sectors.js";
import { waitsForTrigger, watchTrigger } from "./trigger.js";

const CHOICES_KEPT = 10;
const SURVEY_INTERVAL = 10;

function admits(stance: Stance, { labels }: Strategy): boolean {
  return stance === "free" || (stance !== "kill" && stance !== "static" && labels.includes(stance));
}

/** One second of a force's mind. */
export function command(battle: Battle, force: Force): void {
  if (force.number === 0 || force.units.length === 0) return;
  const opening = moduleOf(battle, "strategy", force.opening);
  force.opening = undefined;
  if (opening) setStrategy(battle, force, opening);
  else if (--force.reviewCounter <= 0) review(battle, force);
  watchTrigger(battle, force);
  if (battle.full && battle.second % SURVEY_INTERVAL === 1) surveyLine(battle, force);
}

function review(battle: Battle, force: Force): void {
  force.goal = goalOf(battle, force);
  const admissible = Object.values(battle.modules)
    .filter((module): module is Strategy => module.kind === "strategy" && admits(force.plan.stance, module))
    .sort(byName);
  if (admissible.length === 0) {
    adopt(battle, force, undefined, { why: "stance", factors: {}, merits: [] });
    return;
  }
  const factors = factorsOf(battle, force);
  const merits = admissible
    .map((strategy) => meritOf(battle, force, strategy, factors))
    .sort((a, b) => b.merit - a.merit);
  adopt(
    battle,
    force,
    admissible.find(({ name }) => name === merits[0]?.strategy),
    { why: "merit", factors, merits },
  );
}

/** One set by hand holds until the next review. */
export function setStrategy(battle: Battle, force: Force, strategy: Strategy): void {
  force.goal = goalOf(battle, force);
  force.strategy = undefined;
  adopt(battle, force, strategy, { why: "by-hand", factors: {}, merits: [] });
}

function adopt(
  battle: Battle,
  force: Force,
  strategy: Strategy | undefined,
  reasons: Omit<StrategyChoice, "second" | "strategy">,
): void {
  const changed = strategy?.name !== force.strategy?.name;
  force.strategy = strategy;
  force.choices = [
    ...force.choices.slice(1 - CHOICES_KEPT),
    { second: battle.second, strategy: strategy?.name, ...reasons },
  ];
  // A strategy that moves no unit is no news.
  if (changed && force.units.some(({ automatic }) => automatic))
    record(battle, { type: "strategy", force: force.number, name: strategy?.name });
  if (changed && strategy) deploy(battle, force, strategy);
  // A force on the defensive has chosen to wait, and gives that longer to pay.
  force.reviewInterval = force.plan.review * (waitsForTrigger(force) && reasons.why === "merit" ? 1.5 : 1);
  force.reviewCounter = Math.ceil(force.reviewInterval);
  force.scripted =
    (strategy?.script && battle.turn.hooks.strategy?.(battle, strategy.script, force, strategy)) ?? false;
}
