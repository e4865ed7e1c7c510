import { type BlowOutcome, breakpoints, INACTIVE_BONUS, isHit } from "../../engine/encounter/attack/blow.js";
import type { SeenBlow } from "../../engine/view/encounter-events.js";
import { bold, lines, small } from "../frame/markup.js";
import { dotted, figure, groupBy } from "./phrases.js";

const OUTCOME_WORDS: Record<BlowOutcome, string> = {
  miss: "a miss",
  "too-slow": "too slow under the load",
  dodged: "dodged",
  parried: "parried",
  blocked: "blocked",
  light: "a light hit",
  medium: "a medium hit",
  serious: "a serious hit",
  critical: "a critical hit",
};

export function outcomeWords(outcome: BlowOutcome): string {
  return OUTCOME_WORDS[outcome];
}

export interface Step {
  change: number;
  why: string;
}

/** What was added to the roll and taken from it, as far down the ladder as the blow went. */
export function stepsOf({ ladder, totals }: SeenBlow): Step[] {
  const { range = 0, cover = 0 } = ladder;
  const rungs: Step[][] = [
    [
      { change: ladder.offence + range + cover, why: "offence" },
      { change: -range, why: "range" },
      { change: -cover, why: "cover" },
      { change: Math.max(-ladder.natural, 0), why: "easy mark" },
      { change: ladder.inactive ? INACTIVE_BONUS : 0, why: "off guard" },
    ],
    [{ change: -ladder.encumbrance, why: "load" }],
    [{ change: -Math.max(ladder.natural, 0), why: "dodge" }],
    [{ change: -ladder.defence, why: ladder.guard === "blocked" ? "block" : "parry" }],
  ];
  return rungs.slice(0, totals.length).flatMap((rung) => rung.filter(({ change }) => change !== 0));
}

function rollWords(blow: SeenBlow): string {
  const steps = stepsOf(blow).map(
    ({ change, why }) =>
      ` ${change < 0 ? "−" : "+"} ${Math.abs(change)}${why === "offence" ? "" : ` ${why}`}`,
  );
  return `${blow.roll}${steps.join("")}${steps.length > 0 ? ` = ${figure(blow.totals.at(-1) ?? 0)}` : ""}`;
}

function needWords({ ladder }: SeenBlow): string {
  return `, needing ${breakpoints(ladder.armour, ladder.size).light}`;
}

export function fallWords(name: string, group: boolean, fallen: number, left: number): string {
  if (!group) return `💀 ${name} falls.`;
  if (left === 0) return `💀 ${["The last one falls", "Both fall"][fallen - 1] ?? `All ${fallen} fall`}.`;
  return `💀 ${fallen === 1 ? "One falls" : `${fallen} fall`}, ${left} left.`;
}

function resultWords({ outcome, damage, reducedBy }: SeenBlow): string {
  const words = OUTCOME_WORDS[outcome];
  if (outcome === "critical") return `${bold(words)}!`;
  if (!isHit(outcome)) return `${words}.`;
  if (damage > 0) return `${words} for ${bold(`${damage}`)}.`;
  return `${words}, but ${reducedBy ? "too weak to wound" : "the armour holds"}.`;
}

/** What made a blow other than it would have been. */
export function twistsOf({ guarded, ladder, outcome }: SeenBlow): string[] {
  const felt = isHit(outcome)
    ? [ladder.resisted && "resisted", ladder.weak && "a weakness", ladder.braced && "braced for"]
    : [];
  return [guarded && `meant for ${guarded}`, ...felt].filter((twist) => typeof twist === "string");
}

/** Names stand out only where a blow lands, so that a round can be taken in at a glance. */
export function strokeWords(blow: SeenBlow): string {
  const { attacker, defender, verb, outcome } = blow;
  const name = isHit(outcome) ? bold : (text: string): string => text;
  const opening = blow.surprise ? "Out of nowhere, " : blow.parting ? "In parting, " : "";
  return `${opening}${name(attacker)} ${verb} ${name(defender)}${blow.with ? ` (${blow.with})` : ""}: ${resultWords(blow)}`;
}

/** A blow with any fall, and its arithmetic under it. */
export function blowWords(blow: SeenBlow): string {
  const { defender, outcome, health } = blow;
  const fall = blow.downed
    ? ` 🩸 ${defender} is down.`
    : blow.killed
      ? ` ${fallWords(defender, blow.group, 1, health.count)}`
      : "";
  const notes = dotted(
    blow.missedBy
      ? `could not hit: ${blow.missedBy}`
      : blow.surprise
        ? "by surprise"
        : `🎲 ${rollWords(blow)}${isHit(outcome) ? "" : needWords(blow)}`,
    blow.reducedBy && isHit(outcome) && `weakened by ${blow.reducedBy}`,
    twistsOf(blow),
    blow.given && "real dice",
    blow.amended && "amended by the GM",
  );
  return lines(`${strokeWords(blow)}${fall}`, small(notes));
}

/** Whether a blow came to nothing, with nothing more to be said of it. */
function isPlainFailure(blow: SeenBlow): boolean {
  return (
    !isHit(blow.outcome) &&
    !(blow.with || blow.guarded || blow.parting || blow.missedBy || blow.given || blow.amended)
  );
}

/** Whether two blows can share a line: a mob's misses would otherwise bury the hits. */
export function failAlike(a: SeenBlow, b: SeenBlow): boolean {
  return isPlainFailure(a) && isPlainFailure(b) && a.attacker === b.attacker;
}

/** One attacker's run of failed blows, by defender. */
export function flurryWords(first: SeenBlow, rest: readonly SeenBlow[]): string {
  const byDefender = groupBy([first, ...rest], ({ defender }) => defender);
  return lines(
    [...byDefender].flatMap(([defender, blows]) => [
      `${first.attacker} ${blows[0].verb} ${defender}: ${blows.map(({ outcome }) => OUTCOME_WORDS[outcome]).join(", ")}.`,
      small(`🎲 ${dotted(blows.map(rollWords))}${needWords(blows[0])}`),
    ]),
  );
}
