import { listed } from "../../engine/core/names.js";
import type { SeenEncounter, SeenEntry, SeenWait } from "../../engine/view/encounter.js";
import { bold, lines, small, struck, time } from "../frame/markup.js";
import type { Card } from "../frame/message.js";
import { conditionWords, healthBar, reserveWords } from "./health.js";
import { briefIntentLines, intentLines } from "./intents.js";
import { effectTag, orderWords } from "./orders.js";
import { counted, dotted, percent } from "./phrases.js";
import { OUTCOME_ACCENTS, OUTCOME_TITLES } from "./summary.js";

/** More entries than this are left to the tracker. */
const GLANCE_LIMIT = 12;

function isLive({ round, outcome }: SeenEncounter): boolean {
  return round > 0 && !outcome;
}

function markOf({ side, status, awaited, order, hidden }: SeenEntry, live: boolean): string {
  if (status !== "standing") return { dead: "💀", downed: "🩸", fled: "💨" }[status];
  if (hidden) return "👁️";
  if (side !== "character") return { ally: "🔹", foe: "🔸", neutral: "▫️" }[side];
  return !live ? "🔹" : awaited ? "⏳" : order ? "✅" : "💤";
}

function entryLines(entry: SeenEntry, seen: SeenEncounter): string[] {
  const live = isLive(seen);
  // Its share of the blows is worth knowing only where there are foes, and they show no intents.
  const guessing = seen.intents.length + seen.plans.length === 0 && !seen.searching && !seen.foeless;
  const { name, side, status, health, inactive, order, share } = entry;
  const mark = markOf(entry, live);
  if (status === "dead" || status === "fled") return [`${mark} ${struck(name)} ${conditionWords(entry)}`];
  const state = [bold(name), !entry.group && healthBar(health), conditionWords(entry)]
    .filter(Boolean)
    .join(" ");
  const notes = dotted(
    entry.hidden ? "unseen" : false,
    side === "neutral" && "neutral",
    entry.surprise && "has surprise",
    inactive > 0 && `inactive (${counted(inactive, "round")})`,
    entry.effects.map(effectTag),
    live && order && orderWords(order, seen.searching),
  );
  const head = dotted(
    `${mark} ${state}`,
    reserveWords(entry),
    live && guessing && share !== undefined && share < 1 && `🎯 ${percent(share)}`,
  );
  return notes ? [head, small(notes)] : [head];
}

export function waitWords({ wait, held, due, awaited, unopposed, foeless }: SeenWait): string {
  const until = due === undefined ? "" : ` The round is played ${time(due)}.`;
  if (unopposed) return "Nobody stands against them yet: press Join.";
  if (foeless) return "No foe is in sight. The next move is the GM’s.";
  if (wait === "players") return `Waiting for ${listed(awaited)}${held ? ", then for the GM" : ""}.${until}`;
  return `${wait === "go" ? "Nobody needs to declare: press Go." : "Waiting for the GM to press Go."}${until}`;
}

function titleOf({ draft, outcome, round }: SeenEncounter): string {
  if (draft !== undefined) return `📝 Draft: ${draft}`;
  if (outcome) return OUTCOME_TITLES[outcome];
  return round === 0 ? "👁️ Not yet known to the players" : `⚔️ Round ${round}`;
}

export function trackerCard(seen: SeenEncounter, footnote?: string): Card {
  const live = isLive(seen);
  const side = (title: string, entries: SeenEntry[]): string[] =>
    entries.length === 0 ? [] : [bold(title), ...entries.flatMap((entry) => entryLines(entry, seen))];
  const texts = [
    lines(
      side("Party", seen.party),
      !seen.outcome && seen.distance > 0 && `↕️ Distance ${seen.distance}${seen.distanceHeld ? ", held" : ""}`,
    ),
    lines(
      side("Against them", seen.foes),
      seen.outcome ? [] : seen.events.map(({ name, place }) => small(`🌋 ${name}, before turn ${place}`)),
    ),
    live ? lines(intentLines(seen), waitWords(seen)) : "",
  ];
  return {
    title: titleOf(seen),
    accent: live ? "fight" : seen.outcome ? OUTCOME_ACCENTS[seen.outcome] : "gm",
    sections: texts.filter(Boolean).map((text, at) => ({ text, ruled: at > 0 })),
    footnote,
  };
}

/** The state of the fight in small print, under a round. */
export function glance(seen: SeenEncounter): [state: string, wait: string] {
  const side = (entries: SeenEntry[]): string => {
    const shown = entries.filter(({ status }) => status === "standing" || status === "downed");
    if (shown.length > GLANCE_LIMIT) return `${shown.length} entries: see the tracker`;
    return dotted(shown.map((entry) => `${entry.name} ${conditionWords(entry)}`.trim()));
  };
  const [party, foes] = [side(seen.party), side(seen.foes)];
  const far = seen.distance > 0 ? `, at distance ${seen.distance}` : "";
  const state = lines(
    party !== "" && small(`🔹 ${party}`),
    foes !== "" && small(`🔸 ${foes}`),
    briefIntentLines(seen),
  );
  return [state, small(`Round ${seen.round}${far}. ${waitWords(seen)}`)];
}
