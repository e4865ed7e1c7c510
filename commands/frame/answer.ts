import type { SeenEvent } from "../../engine/view/events.js";
import type { Button, Form, Message, Post } from "./message.js";
import type { Request } from "./request.js";

/** All that follows from a request, for a front end to say. Private text must never be said in public. */
export interface Answer {
  /** False for a refusal, which changed nothing. */
  ok: boolean;
  public?: Message;
  private?: Message;
  /** Set only if nothing else is said. */
  form?: Form;
  posts: Post[];
  /** As the speaker may know them. */
  events: SeenEvent[];
  data: Record<string, unknown>;
}

export function refusal(text: string, request?: Request): Answer {
  const again = request && reopener(request);
  return {
    ok: false,
    private: again ? { text, buttons: [[again]] } : { text },
    posts: [],
    events: [],
    data: {},
  };
}

/** Opens a form that was refused, with what was typed in it. A file must be chosen again, and a password typed. */
function reopener({ command, options, uploads = {}, pressed }: Request): Button | undefined {
  if (!pressed?.filled) return undefined;
  const typed = Object.entries(options).filter(([name]) => name !== "password" && !(name in uploads));
  return {
    label: "Open the form again",
    command,
    options: Object.fromEntries(typed),
    stamp: pressed.stamp,
    ask: pressed.filled,
  };
}
