import type { BattleRecord } from "../../../../engine/campaign/battles.js";
import { refuse } from "../../../../engine/core/refusal.js";
import { channelMention } from "../../../frame/markup.js";

export function checkNotWaiting({ name, melee }: BattleRecord): void {
  if (melee)
    refuse(
      `${name} waits for the melee in ${channelMention(melee.channel)}. It goes on when that encounter ends.`,
    );
}
