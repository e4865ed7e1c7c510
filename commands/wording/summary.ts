import type { Outcome } from "../../engine/encounter/encounter.js";
import type { SeenEvent } from "../../engine/view/events.js";
import { bold, heading, lines } from "../frame/markup.js";
import { conditionWords } from "./health.js";
import { counted, dotted } from "./phrases.js";

export const OUTCOME_TITLES: Record<Outcome, string> = {
  won: "🏆 Victory",
  lost: "☠️ The party has fallen",
  fled: "💨 The party has fled",
  ended: "🕊️ The fight is over",
};

export function summary({ outcome, rounds, party }: Extract<SeenEvent, { type: "ended" }>): string {
  const helpless = outcome === "lost" && party.some(({ status }) => status === "downed");
  return lines(
    heading(`${OUTCOME_TITLES[outcome]}${rounds > 0 ? ` after ${counted(rounds, "round")}` : ""}`),
    party.map(({ who, status, health, dealt, kills }) =>
      dotted(
        `${bold(who)} ${conditionWords({ status, health, group: health.count > 1 })}`,
        dealt > 0 && `dealt ${dealt}`,
        kills > 0 && `felled ${kills}`,
      ),
    ),
    helpless && "What becomes of them is for the GM to say.",
  );
}
