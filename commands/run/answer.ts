import type { Campaign } from "../../engine/campaign/campaign.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import { seeEvent, seeEvents } from "../../engine/view/events.js";
import { TABLE } from "../../engine/view/viewer.js";
import { admit } from "../frame/access.js";
import type { Answer } from "../frame/answer.js";
import type { Call, Host, Stored } from "../frame/call.js";
import type { Command } from "../frame/command.js";
import { formOf } from "../frame/form.js";
import type { Reply } from "../frame/message.js";
import { joined } from "../frame/message.js";
import type { Request } from "../frame/request.js";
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

/** The answer to a press that asks for a form. Like a suggestion, a form is made from what the speaker may know. */
export function formAnswer(command: Command, request: Request, stored: Stored, host: Host): Answer {
  const form = formOf(command, admit(command, request, stored, host, false), request.pressed?.ask ?? []);
  return { ok: true, form, posts: [], events: [], data: {} };
}
