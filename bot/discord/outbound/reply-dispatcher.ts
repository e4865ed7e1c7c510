import { lines } from "../../../commands/frame/markup.js";
import { type Form, joined, type Message } from "../../../commands/frame/message.js";
import type { Request } from "../../../commands/frame/request.js";
import type { Handled } from "../../session/committer.js";
import type { Session } from "../../session/session.js";
import { apiErrorOf } from "../api-errors.js";
import { faultOf } from "../log.js";
import { modalOf, offerOf } from "../render/modal.js";
import type { Services } from "../services.js";
import { within } from "../timing.js";
import { TrackerScheduler } from "../tracker/scheduler.js";
import type { Channels } from "./channels.js";
import { Outbox } from "./outbox.js";
import type { Responder } from "./responder.js";

const BLOCKED = "The server's AutoMod blocked the referee's message. The command itself was carried out.";
const DELAYED = "Done. Discord is not taking the message yet: it will follow in the channel.";
const NO_FORM = "Discord would not show the form. Type the command instead.";
const UNSENT = "The command was carried out, but Discord would not take the answer.";

/** Says all that follows from a command once it is committed: in public, in private and on the trackers. */
export class ReplyDispatcher {
  readonly #services: Services;
  readonly #session: Session;
  readonly #channels: Channels;
  readonly #outbox: Outbox;
  readonly #scheduler: TrackerScheduler;

  constructor(services: Services, session: Session, channels: Channels) {
    this.#services = services;
    this.#session = session;
    this.#channels = channels;
    this.#outbox = new Outbox(services, channels);
    this.#scheduler = new TrackerScheduler(services, session, channels);
  }

  /** Takes up what the last run left undone. */
  resume(serves: (server: string) => boolean): void {
    const { pending, trackers } = this.#services.store;
    for (const owed of pending.owed()) if (serves(owed.server)) void this.#outbox.send(owed);
    for (const place of trackers.dirty())
      if (serves(place.server)) this.#scheduler.stir(place, { resumed: true });
  }

  /** For what nobody asked for, such as a deadline's round. */
  announce({ owed, trackers }: Handled): void {
    for (const letter of owed) void this.#outbox.send(letter);
    for (const place of trackers) this.#scheduler.stir(place);
  }

  async answer(request: Request, handled: Handled, responder: Responder): Promise<void> {
    if (handled.form) return this.ask(responder, handled.form);
    const { place, id = "" } = request;
    const released = this.#outbox.release(place.channel, responder);
    const reply =
      handled.owed.find(({ receipt }) => receipt) ??
      (handled.public && { ...place, campaign: 0, nonce: id, message: handled.public });
    const delivery = reply && this.#outbox.send(reply, responder);
    for (const letter of handled.owed) if (letter !== reply) void this.#outbox.send(letter);

    const sending = Promise.all([delivery, ...released]);
    const sent = await (reply || released.length > 0
      ? within(this.#services.timing.patience * 2, sending)
      : sending);
    for (const tracker of handled.trackers) {
      this.#scheduler.stir(tracker);
      // Asked now, the GM hears of a missing permission with this very answer.
      if (this.#channels.allows(tracker, "post")) this.#channels.allows(tracker, "pin");
    }
    const mishap = sent
      ? sent[0] && (sent[0] === "blocked" ? BLOCKED : UNSENT)
      : responder.deferred && DELAYED;
    const told = this.#channels.notices.has(place.server) && this.#session.isGm(request);
    const notices = told ? lines(this.#channels.notices.take(place.server)) : undefined;
    const aside =
      joined(handled.private, mishap || undefined, notices) ?? (reply ? undefined : { text: "Done." });
    if (aside) await this.confide(responder, handled.ok ? aside : { ...aside, replaces: false });
  }

  /** Shows a form or, where Discord no longer allows that, a button that opens it. */
  async ask(responder: Responder, form: Form): Promise<void> {
    const modal = modalOf(form);
    try {
      if (await responder.show(modal)) return;
    } catch (error) {
      this.#services.log.warn({ apiError: apiErrorOf(error), fault: faultOf(error) }, "A form was not shown");
      return this.confide(responder, { text: NO_FORM, replaces: false });
    }
    await this.confide(responder, offerOf(form));
  }

  /** Never falls back to a public message. */
  async confide(responder: Responder, message: Message): Promise<void> {
    try {
      await responder.say(message, "private");
    } catch (error) {
      const apiError = apiErrorOf(error);
      this.#services.log.warn({ apiError, fault: faultOf(error) }, "A private answer was not delivered");
      if (apiError !== "blocked" && apiError !== "refused") return;
      await responder.say({ text: apiError === "blocked" ? BLOCKED : UNSENT }, "private").catch(() => {});
    }
  }

  async idle(): Promise<void> {
    await Promise.all([this.#outbox.idle(), this.#scheduler.idle()]);
  }
}
