import type { Battle, BattleOutcome } from "../../../engine/battle/battle.js";
import { listed } from "../../../engine/core/names.js";
import { type BattleStanding, standingOf } from "../../../engine/view/battle-staff.js";
import { bold, bullet, lines } from "../../frame/markup.js";
import type { Card } from "../../frame/message.js";
import { dotted, figure } from "../../wording/phrases.js";
import { clock } from "./things.js";

const REASONS: Record<BattleOutcome["why"], string> = {
  objective: "the objective is won",
  "no-enemies": "no enemy remains",
  "time-limit": "time is up",
  broken: "the enemy is broken",
  withdrawn: "the enemy has withdrawn",
};

/** By the share of the winners who died. */
const COSTS: [below: number, words: string][] = [
  [0.05, "It was cheaply won"],
  [0.15, "It was won at a fair price"],
  [0.3, "It was dearly won"],
  [Infinity, "It was a ruinous victory"],
];

type Strength = BattleStanding["forces"][number];

function shareDead(forces: readonly Strength[]): number {
  const sum = (key: Exclude<keyof Strength, "name">): number =>
    forces.reduce((total, one) => total + one[key], 0);
  return sum("dead") / (sum("number") + sum("dead") + sum("fled") + sum("captured") || 1);
}

function costWords(battle: Battle, winners: readonly number[]): string {
  const dead = shareDead(standingOf(battle).forces.filter((_, at) => winners.includes(at + 1)));
  return `${COSTS.find(([below]) => dead < below)?.[1]}: ${Math.round(dead * 100)}% of the winners died.`;
}

export function outcomeWords(battle: Battle): string {
  const { outcome, forces, full } = battle;
  if (!outcome) return "🏁 The GM has ended the battle.";
  const { winners, why, points } = outcome;
  const names = listed(winners.map((number) => bold(forces[number]?.plan.name ?? "")));
  const verdict = names
    ? `Victory for ${names}${points ? " on points" : ""}`
    : full
      ? "A draw"
      : "Nobody wins";
  const reason =
    !names && (why === "broken" || why === "withdrawn") ? "no army holds the field" : REASONS[why];
  return lines(
    `🏁 ${verdict}: ${reason}.${names && full ? ` ${costWords(battle, winners)}` : ""}`,
    points &&
      `Points: ${forces
        .slice(1)
        .map(({ number, plan }) => `${plan.name} ${points[number] ?? 0}`)
        .join(", ")}.`,
  );
}

/** "41 dead · 120 fled". */
export function fatesWords(force: Pick<Strength, "dead" | "fled" | "captured">): string[] {
  return (["dead", "fled", "captured"] as const).flatMap((fate) =>
    force[fate] > 0 ? `${figure(force[fate])} ${fate}` : [],
  );
}

/** A battle's end, for everybody. */
export function closingCard(battle: Battle): Card {
  const forces = standingOf(battle).forces.map((force) =>
    bullet(dotted(`${bold(force.name)}: ${figure(force.number)} left`, fatesWords(force))),
  );
  return {
    title: `${battle.rules.name} is over, at ${clock(battle.second)}`,
    accent: "gold",
    sections: [{ text: outcomeWords(battle) }, { text: lines(forces), ruled: true }],
  };
}
