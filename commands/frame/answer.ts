import type { Campaign } from "../../engine/campaign/campaign.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import { type SeenEvent, seeEvent, seeEvents } from "../../engine/view/events.js";
import { TABLE } from "../../engine/view/viewer.js";
import { callToArms } from "../skirmish/encounter/buttons.js";
import { narrate } from "../wording/narrate.js";
import type { Call } from "./call.js";
import { joined, type Message, type Post, type Reply } from "./message.js";

/** All that follows from a request, for a front end to say. Private text must never be said in public. */
export interface Answer {
  /** False for a refusal, which changed nothing. */
  ok: boolean;
  public?: Message;
  private?: Message;
  posts: Post[];
  /** As the speaker may know them. */
  events: SeenEvent[];
  data: Record<string, unknown>;
}

export function refusal(text: string): Answer {
  return { ok: false, private: { text }, posts: [], events: [], data: {} };
}

/** Words the events for each audience: the channel hears its share, and the speaker whatever more is theirs. */
export function answerTo(
  call: Call,
  reply: Reply,
  events: GameEvent[],
  before: Campaign,
  after: Campaign,
): Answer {
  const unheard = events.filter((event) => !seeEvent(event, TABLE, after));
  const told = joined(reply.public, narrate(seeEvents(events, TABLE, after)));
  const aside = narrate(seeEvents(unheard, call.viewer, after));
  const played = call.row.round !== undefined;
  return {
    ok: true,
    public: told && joined(told, callToArms(call.channel, before, after, played)),
    private: joined(aside, reply.private, played ? undefined : reply.confirm),
    posts: reply.posts ?? [],
    events: seeEvents(events, call.viewer, after),
    data: reply.data ?? {},
  };
}
