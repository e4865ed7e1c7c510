import type { BattleRecord } from "../../../engine/campaign/battles.js";
import { refuse } from "../../../engine/core/refusal.js";
import { commanderFor } from "../../../engine/view/battle-access.js";
import { isGm } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { joined, type Message, type Post, type Reply } from "../../frame/message.js";

/** The channel's battle, or its parent's. Elsewhere, as in a private thread, the one that the speaker fights in. */
export function battleNear(look: Look): BattleRecord | undefined {
  const { battles } = look.campaign.state;
  const { channel, parent } = look.request.place;
  if (battles[channel]) return battles[channel];
  const all = Object.values(battles).sort((a, b) => Number(a.over) - Number(b.over) || b.id - a.id);
  const beside = all.filter((one) => parent !== undefined && [one.channel, one.parent].includes(parent));
  const own = (some: BattleRecord[]): BattleRecord[] => some.filter((one) => commanderFor(look.viewer, one));
  const [near, rival] = own(beside).length > 0 ? own(beside) : beside.length > 0 ? beside : own(all);
  if (near && rival && !rival.over)
    refuse(`That could be for ${near.name} or ${rival.name}. Say it in the battle's own channel.`);
  return near;
}

export function battleHere(look: Look): BattleRecord {
  const advice = isGm(look) ? "Begin one with" : "The GM begins one with";
  return battleNear(look) ?? refuse(`There is no battle here. ${advice} /battle start.`);
}

export function runningBattle(look: Look): BattleRecord {
  const record = battleHere(look);
  if (record.over) refuse(`${record.name} is over. /battle map and /battle history still show it.`);
  return record;
}

/** For the battle's own channel, wherever the command was given. */
export function announced(
  { channel }: Look,
  record: BattleRecord,
  words: string | Message,
  posts: Post[] = [],
): Reply {
  if (channel === record.channel) return { public: words, posts };
  return { posts: [{ channel: record.channel, message: joined(words) as Message }, ...posts] };
}

/** For a private thread beside the battle; nothing if it has no threads, or this one no readers. */
export function confided(
  record: BattleRecord,
  seat: string,
  title: string,
  members: string[],
  message: Message,
): Post[] {
  if (!record.threads || members.length === 0) return [];
  const thread = { key: `battle ${record.id} ${seat}`, name: `${record.name}: ${title}`, members };
  return [{ channel: record.channel, thread, message }];
}
