import type { SeenBlow } from "../../engine/view/encounter-events.js";
import type { SeenEvent } from "../../engine/view/events.js";
import { bold, italic, userMention } from "../frame/markup.js";
import { failAlike, flurryWords } from "./blow.js";
import { ENCOUNTER_TELLERS, type Tellers } from "./encounter.js";

const GM_WORDS = {
  claimed: "is now the GM of this campaign",
  added: "is now a GM too",
  removed: "is no longer a GM",
  handed: "is now the GM of this campaign",
} as const;

const TELLERS: Tellers<SeenEvent> = {
  gm: ({ user, change }) => `🎩 ${userMention(user)} ${GM_WORDS[change]}.`,
  ruling: ({ reason }) => `⚖️ ${bold("Ruling")}${reason ? `: ${italic(reason)}` : ""}`,
  note: ({ text }) => `📜 ${text}`,
  ...ENCOUNTER_TELLERS,
};

/** Events in plain words, in the order in which they happened. */
export function narrate(events: readonly SeenEvent[]): string {
  const passages: { event: SeenEvent; flurry: SeenBlow[] }[] = [];
  for (const event of events) {
    const last = passages.at(-1);
    if (event.type === "blow" && last?.event.type === "blow" && failAlike(last.event, event))
      last.flurry.push(event);
    else passages.push({ event, flurry: [] });
  }
  const told = passages.map(({ event, flurry }, at) => {
    const words =
      event.type === "blow" && flurry.length > 0
        ? flurryWords(event, flurry)
        : (TELLERS[event.type] as (event: SeenEvent) => string)(event);
    const next = passages[at + 1]?.event.type;
    // A ruling with no reason to give shares a line with what it does.
    const opens = event.type === "ruling" && !event.reason && next !== undefined && next !== "round";
    return opens ? `${words}: ` : `${words}\n`;
  });
  return told.join("").trimEnd();
}
