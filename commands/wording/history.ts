import type { LogRow } from "../../engine/campaign/log.js";
import { refuse } from "../../engine/core/refusal.js";
import { channelMention, code } from "../frame/markup.js";
export function refuseObstacle({ speaker, line, channel }: LogRow, here: string): never {
  const where = channel === here ? "" : ` in ${channelMention(channel)}`;
  return refuse(
    `That would overwrite a later change: ${code(line)} by ${speaker.name}${where}. Undo that first${where && ", there"}.`,
  );
}
