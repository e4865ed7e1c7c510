import type { SeenEvent } from "../../engine/view/events.js";
import { reopener } from "./form.js";
import type { Form, Message, Post } from "./message.js";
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
