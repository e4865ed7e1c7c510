import type { LogRow } from "../../engine/campaign/log.js";
import { refuse } from "../../engine/core/refusal.js";
import { channelMention, code } from "../frame/markup.js";
export function refuseObstacle({ speaker, line, channel }: LogRow, here: string): never {
  const where = channel === here ? "" : ` in ${channelMention(channel)}`;
  return refuse(
    `That would overwrite a later change: ${code(line)} by ${speaker.name}${where}. Undo that first${where && ", there"}.`,
  );
}

/** Whether a row belongs in a telling: it happened, and was not taken back. A redo's row repeats the one that it restores. */
export function stands({ status, of }: Pick<LogRow, "status" | "of">): boolean {
  return status === "live" || (status === "fixed" && of === undefined);
}
