import { shorten } from "../../engine/core/names.js";
import type { SeenEncounter, SeenIntent, SeenPlan } from "../../engine/view/encounter.js";
import { bold } from "../frame/markup.js";
import { dotted, groupBy, times } from "./phrases.js";

const IF_CHARGED = ", if charged";

type Intentions = Pick<SeenEncounter, "intents" | "plans" | "windUps">;

/** For each foe, "Orc → Brenna ×2, Aldo". */
function aimsOf(intents: readonly SeenIntent[]): string[] {
  const byFoe = groupBy(
    intents,
    ({ attacker, with: means, ifCharged }) => `${attacker}\n${means}\n${ifCharged}`,
  );
  return [...byFoe.values()].map((some) => {
    const [{ attacker, with: means, ifCharged }] = some;
    const defenders = some.map(({ defender, blows }) => times(defender, blows)).join(", ");
    return `${means ? `${attacker} (${means})` : attacker} → ${defenders}${ifCharged ? IF_CHARGED : ""}`;
  });
}

function planWords({ who, name, windsUp, ifCharged }: SeenPlan): string {
  return `${who} will ${windsUp ? "wind up" : "use"} ${name}${ifCharged ? IF_CHARGED : ""}`;
}

function windUpWords({ who, name }: Intentions["windUps"][number]): string {
  return `⚠️ ${who}’s ${bold(name)} comes this round. Defend to brace; a stun or heavy wounds break it.`;
}

/** Those who are after one defender, "Orc ×2, Ogre’s overhead smash"; empty if nobody is. */
export function threatWords(intents: readonly SeenIntent[], name: string): string {
  return intents
    .filter(({ defender }) => defender === name)
    .map(({ attacker, blows, with: means, ifCharged }) => {
      const threat = times(means ? `${attacker}’s ${means}` : attacker, blows);
      return ifCharged ? `${threat} (if charged)` : threat;
    })
    .join(", ");
}

/** A line for each foe, and one for each wind-up. */
export function intentLines({ intents, plans, windUps }: Intentions): string[] {
  const aims = [...aimsOf(intents), ...plans.map(planWords)];
  return [...aims.map((aim) => `🎯 ${aim}`), ...windUps.map(windUpWords)];
}

/** The same at a glance: the intents on one line, by defender if those are fewer, and the wind-ups on another. */
export function briefIntentLines({ intents, plans, windUps, party }: SeenEncounter): string[] {
  const byFoe = aimsOf(intents);
  const byDefender = party.flatMap(({ name }) => {
    const threats = threatWords(intents, name);
    return threats ? `${threats} → ${name}` : [];
  });
  const all = shorten(
    dotted(byDefender.length < byFoe.length ? byDefender : byFoe, plans.map(planWords)),
    500,
  );
  return [all && `🎯 ${all}`, windUps.map(windUpWords).join(" ")].filter(Boolean);
}
