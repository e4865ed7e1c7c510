import type { Outcome } from "../../engine/encounter/encounter.js";
import type { SeenEvent } from "../../engine/view/events.js";
import { bold, heading, lines } from "../frame/markup.js";
import type { Card } from "../frame/message.js";
import { conditionWords } from "./health.js";
import { counted, dotted } from "./phrases.js";

export const OUTCOME_TITLES: Record<Outcome, string> = {
  won: "🏆 Victory",
  lost: "☠️ The party has fallen",
  fled: "💨 The party has fled",
  ended: "🕊️ The fight is over",
};

export const OUTCOME_ACCENTS: Record<Outcome, Card["accent"]> = {
  won: "good",
  lost: "bad",
  fled: "bad",
  ended: "place",
};

type Ended = Extract<SeenEvent, { type: "ended" }>;

export function endingOf({ outcome, rounds, party }: Ended): { title: string; text: string } {
  const helpless = outcome === "lost" && party.some(({ status }) => status === "downed");
  const title = `${OUTCOME_TITLES[outcome]}${rounds > 0 ? ` after ${counted(rounds, "round")}` : ""}`;
  const text = lines(
    party.map(({ who, status, health, dealt, kills }) =>
      dotted(
        `${bold(who)} ${conditionWords({ status, health, group: health.count > 1 })}`,
        dealt > 0 && `dealt ${dealt}`,
        kills > 0 && `felled ${kills}`,
      ),
    ),
    helpless && "What becomes of them is for the GM to say.",
  );
  return { title, text };
}

export function summary(event: Ended): string {
  const { title, text } = endingOf(event);
  return lines(heading(title), text || undefined);
}
