import { commandersOf } from "../../../engine/campaign/battles.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { Change } from "../../../engine/core/changes.js";
import { bold, lines } from "../../frame/markup.js";
import type { Message } from "../../frame/message.js";
import { sitterWords } from "../wording/things.js";
import { tableButtons } from "./buttons.js";

/** What the channel is told when a turn is undone or redone. Every older Ready button is stale by then. */
export function turnUnwound(state: Campaign, verb: string, changes: readonly Change[]): Message | undefined {
  const change = changes.find(({ path }) => path[0] === "battles" && path[2] === "turn");
  const record = state.battles[change?.path[1] ?? ""];
  // A battle that takes the place of a finished one changes the count of turns too.
  if (!record || change?.after !== Number(change?.before) + 1) return undefined;
  const commanders = commandersOf(record);
  return {
    text: lines(
      `${verb} turn ${change.after} of ${bold(record.name)}.`,
      commanders.length > 0 &&
        !record.over &&
        `${commanders.map(sitterWords).join(", ")}: turn ${record.turn + 1} is next. Press My report, check your orders, and say again that you are ready.`,
    ),
    buttons: tableButtons(state, record),
    ping: commanders.flatMap(({ users }) => users),
  };
}
