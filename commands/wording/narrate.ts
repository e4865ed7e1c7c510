import type { SeenEvent } from "../../engine/view/events.js";
import { bold, italic, userMention } from "../frame/markup.js";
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
  return events.map((event) => (TELLERS[event.type] as (event: SeenEvent) => string)(event)).join("\n");
}
