import { capital } from "../../engine/core/names.js";
import { breakpoints, HITS, isHit, sidesOf } from "../../engine/encounter/attack/blow.js";
import type { SeenBlow } from "../../engine/view/encounter-events.js";
import type { SeenEvent } from "../../engine/view/events.js";
import { bold, heading, lines, small } from "../frame/markup.js";
import { stepsOf } from "./blow.js";
import { narrate } from "./narrate.js";
import { dotted, figure, signed } from "./phrases.js";

function rollLines(blow: SeenBlow): string[] {
  const { ladder, roll, totals, missedBy, surprise } = blow;
  if (missedBy) return [`It could not hit: ${missedBy}.`];
  if (surprise) return ["A first blow by surprise is always a light hit."];
  const steps = stepsOf(blow).map(({ change, why }) => `${signed(change)} ${why}`);
  const points = breakpoints(ladder.armour, ladder.size);
  const undefended =
    (ladder.inactive || ladder.helpless) && totals.length === 2 && (totals[1] ?? 0) >= points.light;
  return [
    `${blow.given ? "Real dice" : "Rolled"} ${[roll, ...steps].join(", ")}: total ${figure(totals.at(-1) ?? roll)}${undefended ? ", against no defence" : ""}.`,
    `Against armour ${ladder.armour}${ladder.size < 0 ? ` and size ${figure(ladder.size)}` : ""}: ${dotted(HITS.map((hit) => `${hit} ${points[hit]}`))}.`,
  ];
}

function woundLines({ outcome, die, damage, ladder, reducedBy }: SeenBlow): string[] {
  if (outcome === "critical") return ["A critical fells outright."];
  if (die === undefined || !isHit(outcome)) return [];
  const [sides, bonus] = [sidesOf(ladder.damage), Math.max(ladder.damage, 0)];
  const level = HITS.indexOf(outcome) * (sides + bonus);
  const steps = [
    `${die} on a d${sides}`,
    bonus > 0 && `+${bonus} damage`,
    level > 0 && `+${level} for a ${outcome} hit`,
    ladder.armour > 0 && `−${ladder.armour} armour`,
    ladder.weak && "doubled by a weakness",
    ladder.resisted && "halved by a resistance",
    ladder.braced && "halved by bracing",
  ];
  return [
    `Wound: ${steps.filter(Boolean).join(", ")}${reducedBy ? `, quartered by ${reducedBy}` : ""}: ${damage}.`,
  ];
}

function amendmentLines({ amended }: SeenBlow): string[] {
  if (!amended) return [];
  const { roll, die, bonus, outcome, retargeted, reason } = amended;
  const changes = dotted(
    roll !== undefined && `roll ${roll}`,
    die !== undefined && `die ${die}`,
    bonus !== undefined && `offence ${signed(bonus)}`,
    outcome,
    retargeted && "another target",
  );
  return [`⚖️ Amended by the GM: ${changes}${reason ? ` (${reason})` : ""}.`];
}

/** Every blow step by step, under its number, with the other rolls between. */
export function whyText(
  title: string,
  events: readonly SeenEvent[],
  wanted: (event: SeenEvent) => boolean,
): string {
  let number = 0;
  const told = events.flatMap((event) => {
    if (event.type === "blow") number++;
    if (!wanted(event)) return [];
    if (event.type !== "blow")
      return ["save", "morale", "ability", "change", "hindered", "shield", "ruling"].includes(event.type)
        ? [narrate([event])]
        : [];
    const { attacker, defender, outcome } = event;
    const working = [...rollLines(event), ...woundLines(event), ...amendmentLines(event)];
    return [
      `${bold(`${number})`)} ${attacker} at ${defender}${event.guarded ? `, guarding ${event.guarded}` : ""}: ${bold(outcome.replace("-", " "))}`,
      ...working.map(small),
    ];
  });
  return lines(heading(capital(title)), told.length > 0 ? told : "No dice were rolled.");
}
