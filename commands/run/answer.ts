import type { Campaign } from "../../engine/campaign/campaign.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import { seeEvent, seeEvents } from "../../engine/view/events.js";
import { TABLE } from "../../engine/view/viewer.js";
import type { Answer } from "../frame/answer.js";
import type { Call } from "../frame/call.js";
import type { Reply } from "../frame/message.js";
import { joined } from "../frame/message.js";
import { callToArms } from "../skirmish/encounter/buttons.js";
import { narrate } from "../wording/narrate.js";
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
    form: reply.form,
    posts: reply.posts ?? [],
    events: seeEvents(events, call.viewer, after),
    data: reply.data ?? {},
  };
}
