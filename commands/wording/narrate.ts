import { same } from "../../engine/core/json.js";
import type { SeenBlow } from "../../engine/view/encounter-events.js";
import type { SeenEvent } from "../../engine/view/events.js";
import { bold, emphasised, italic, lines, userMention } from "../frame/markup.js";
import { ADVENTURE_TELLERS } from "./adventure.js";
import { failAlike, flurryWords } from "./blow.js";
import { ENCOUNTER_TELLERS, isShared, type Shared, sharedWords, type Tellers } from "./encounter.js";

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
  said: ({ name, text }) => lines(name && bold(name), emphasised(text)),
  ...ENCOUNTER_TELLERS,
  ...ADVENTURE_TELLERS,
};

/** Whether an event can be told in the same breath as an earlier one. */
function goesWith(first: SeenEvent, event: SeenEvent): boolean {
  if (first.type === "blow" && event.type === "blow") return failAlike(first, event);
  const gist = ({ who, side, group, members, ...rest }: Shared): unknown => rest;
  return isShared(first) && isShared(event) && same(gist(first), gist(event));
}

function passageWords(first: SeenEvent, rest: readonly SeenEvent[]): string {
  if (rest.length > 0 && first.type === "blow") return flurryWords(first, rest as SeenBlow[]);
  if (isShared(first)) return sharedWords(first, rest as Shared[]);
  return (TELLERS[first.type] as (event: SeenEvent) => string)(first);
}

/** One event, or several that are told together. */
export interface ToldEvent {
  event: SeenEvent;
  words: string;
}

export function passagesOf(events: readonly SeenEvent[]): ToldEvent[] {
  const runs: { event: SeenEvent; rest: SeenEvent[] }[] = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last && goesWith(last.event, event)) last.rest.push(event);
    else runs.push({ event, rest: [] });
  }
  const passages: ToldEvent[] = [];
  for (const { event, rest } of runs) {
    const [words, last] = [passageWords(event, rest), passages.at(-1)];
    // A ruling with no reason to give shares a line with what it does.
    const follows = last?.event.type === "ruling" && !last.event.reason && event.type !== "round";
    if (follows) Object.assign(last, { event, words: `${last.words}: ${words}` });
    else passages.push({ event, words });
  }
  return passages;
}

/** Events in plain words, with every roll, in the order in which they happened. */
export function narrate(events: readonly SeenEvent[]): string {
  return lines(passagesOf(events).map(({ words }) => words)).trimEnd();
}
