import type { Campaign } from "../../engine/campaign/campaign.js";
import { keyOf } from "../../engine/campaign/entries.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import { seeEvent, seeEvents } from "../../engine/view/events.js";
import { newcomerOf } from "../../engine/view/met.js";
import { TABLE } from "../../engine/view/viewer.js";
import { callToExplore } from "../adventure/controls.js";
import { admit } from "../frame/access.js";
import type { Answer } from "../frame/answer.js";
import type { Call, Host, Stored } from "../frame/call.js";
import type { Command } from "../frame/command.js";
import { formOf } from "../frame/form.js";
import type { Reply } from "../frame/message.js";
import { joined } from "../frame/message.js";
import type { Request } from "../frame/request.js";
import { fightPicture } from "../map/fight-picture.js";
import { callToArms } from "../skirmish/encounter/buttons.js";
import { deedCall } from "../skirmish/encounter/deeds.js";
import { narrate } from "../wording/narrate.js";
import { portraitFile, portraitOf } from "../wording/portraits.js";
import type { Telling } from "../wording/story.js";
import { story } from "../wording/story.js";

function tellingOf(call: Call, events: readonly GameEvent[], before: Campaign, after: Campaign): Telling {
  const blows = events.flatMap((event) => (event.type === "blow" ? [event.attacker, event.defender] : []));
  return {
    inline: after.settings.arithmetic === "inline",
    characters: new Set(blows.flatMap(({ name, side }) => (side === "character" ? name : []))),
    faceOf(event) {
      if (event.type === "said")
        return { portrait: portraitFile(call, event.portrait, event.name ?? "the narrator") };
      const who = newcomerOf(event, after, call.channel);
      if (!who || before.met[keyOf(who.monster)]) return undefined;
      const face = { text: who.monster.text, portrait: portraitFile(call, portraitOf(after, who), who.name) };
      return face.text || face.portrait ? face : undefined;
    },
  };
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
  const told = joined(
    reply.public,
    story(seeEvents(events, TABLE, after), tellingOf(call, events, before, after)),
  );
  const aside = narrate(seeEvents(unheard, call.viewer, after));
  const played = call.row.round !== undefined;
  return {
    ok: true,
    public: joined(
      told,
      deedCall(call.channel, before, after),
      told && (callToExplore(call, events, before, after) ?? callToArms(call.channel, before, after, played)),
      told && fightPicture(call, before, after),
    ),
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
