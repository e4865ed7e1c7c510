import { InteractionResponseType, InteractionType, Routes } from "discord.js";
import { lines } from "../../commands/frame/markup.js";
import { joined, type Message } from "../../commands/frame/message.js";
import type { Request } from "../../commands/frame/request.js";
import { Refusal } from "../../engine/core/refusal.js";
import type { Handled, Session } from "../session/session.js";
import { together } from "../store/database.js";
import { Allowance } from "./allowance.js";
import { Backlog } from "./backlog.js";
import { Channels } from "./channels.js";
import { clipped } from "./controls.js";
import { Easel } from "./easel.js";
import { type Interaction, requestOf } from "./interaction.js";
import { faultOf } from "./log.js";
import { Outbox } from "./outbox.js";
import { Responder, receiptOf } from "./responder.js";
import type { Services } from "./services.js";
import { within } from "./timing.js";
import { troubleOf } from "./trouble.js";
import { Turnstile } from "./turnstile.js";

const BLOCKED = "The server's AutoMod blocked the referee's message. The command itself was carried out.";
const DELAYED = "Done. Discord is not taking the message yet: it will follow in the channel.";
const UNSENT = "The command was carried out, but Discord would not take the answer.";
const RESTARTING = "The referee is restarting, and nothing was changed. Try again in a moment.";
/** So that a backlog of deadlines leaves time for people. */
const RINGS_AT_ONCE = 25;

/** Where interactions and deadlines come in, and from where all that follows is sent out. */
export class Desk {
  readonly #services: Services;
  readonly #session: Session;
  readonly #channels: Channels;
  readonly #outbox: Outbox;
  readonly #easel: Easel;
  readonly #allowance = new Allowance();
  readonly #backlog = new Backlog();
  readonly #turnstile = new Turnstile((work) => this.#together(work));
  readonly #inHand = new Set<Promise<void>>();

  constructor(services: Services, session: Session) {
    this.#services = services;
    this.#session = session;
    this.#channels = new Channels(services);
    this.#outbox = new Outbox(services, this.#channels);
    this.#easel = new Easel(services, session, this.#channels);
  }

  /** Takes up what the last run left undone. */
  resume(serves: (server: string) => boolean): void {
    const { debts, trackers } = this.#services.store;
    for (const owed of debts.owed()) if (serves(owed.server)) void this.#outbox.send(owed);
    for (const place of trackers.dirty())
      if (serves(place.server)) this.#easel.stir(place, { resumed: true });
  }

  receive(interaction: Interaction): void {
    const typing = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const responded = this.#backlog.join();
    if (!responded) {
      this.#services.log.warn({ server: interaction.guild_id }, "Overloaded: an interaction was ignored");
      return;
    }
    this.#track(
      (typing ? this.#suggest(interaction) : this.#serve(interaction, responded)).finally(responded),
    );
  }

  ringDeadlines(): void {
    const hear = ({ owed, trackers }: Handled): void => {
      for (const letter of owed) void this.#outbox.send(letter);
      for (const place of trackers) this.#easel.stir(place);
    };
    // Nobody should die in rounds that nobody can see.
    const muted = (channel: string): boolean => this.#channels.isGone(channel);
    this.#track(this.#session.ring(hear, { most: RINGS_AT_ONCE, muted }));
  }

  async idle(): Promise<void> {
    await Promise.all(this.#inHand);
    await Promise.all([this.#outbox.idle(), this.#easel.idle()]);
  }

  #together(work: () => void): void {
    try {
      together(this.#services.store.database, work);
    } catch (error) {
      this.#services.log.error(
        { fault: faultOf(error) },
        "Changes were made, but may not outlast a power cut",
      );
    }
  }

  #track(work: Promise<void>): void {
    const tracked = work
      .catch((error) => this.#services.log.error({ fault: faultOf(error) }, "A task failed"))
      .finally(() => this.#inHand.delete(tracked));
    this.#inHand.add(tracked);
  }

  async #suggest(interaction: Interaction): Promise<void> {
    const choices: { name: string; value: string | number }[] = [];
    try {
      const { focused = "", ...request } = requestOf(interaction, 0);
      this.#allowance.admit(request, false);
      const integer = this.#session.command(request).options[focused]?.kind.type === "integer";
      for (const { label, value } of this.#session.suggest(request, focused)) {
        if (value.length <= 100)
          choices.push({ name: clipped(label ?? value, 100), value: integer ? Number(value) : value });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const body = { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } };
    await this.#services.rest
      .post(Routes.interactionCallback(interaction.id, interaction.token), { body, auth: false })
      .catch((error) =>
        this.#services.log.debug({ fault: faultOf(error) }, "Suggestions were not delivered"),
      );
  }

  async #serve(interaction: Interaction, responded: () => void): Promise<void> {
    const { timing, closing, log } = this.#services;
    const responder = new Responder(this.#services, interaction, responded);
    const start = performance.now();
    try {
      if (closing.aborted) throw new Refusal(RESTARTING);
      this.#channels.learn(interaction);
      const request = {
        ...requestOf(interaction, timing.download),
        progress: responder.progress.bind(responder),
      };
      const done = this.#allowance.admit(request, this.#session.command(request).prepare !== undefined);
      const handled = await this.#turnstile.pass(request.place.server, async () =>
        responder.lost ? undefined : this.#session.handle(request, receiptOf(interaction)),
      );
      done();
      if (!handled) return;
      await this.#answer(request, handled, responder);
      const milliseconds = Math.round(performance.now() - start);
      log.debug({ ...request.place, command: request.command, ok: handled.ok, milliseconds }, "Answered");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.#confide(responder, { text: error.message, replaces: false });
    } finally {
      await responder.finish();
    }
  }

  async #answer(request: Request, handled: Handled, responder: Responder): Promise<void> {
    const { place, id = "" } = request;
    const messages = [handled.public, handled.private, ...handled.posts.map(({ message }) => message)];
    for (const file of messages.flatMap((message) => message?.files ?? [])) {
      if ("job" in file) this.#allowance.charge(request);
    }
    const backlog = this.#outbox.release(place.channel, responder);
    const reply =
      handled.owed.find(({ receipt }) => receipt) ??
      (handled.public && { ...place, campaign: 0, nonce: id, message: handled.public });
    const delivery = reply && this.#outbox.send(reply, responder);
    for (const letter of handled.owed) if (letter !== reply) void this.#outbox.send(letter);

    const sending = Promise.all([delivery, ...backlog]);
    const sent = await (reply || backlog.length > 0
      ? within(this.#services.timing.patience * 2, sending)
      : sending);
    for (const tracker of handled.trackers) {
      this.#easel.stir(tracker);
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
    if (aside) await this.#confide(responder, handled.ok ? aside : { ...aside, replaces: false });
  }

  /** What cannot be said in private is not said at all. */
  async #confide(responder: Responder, message: Message): Promise<void> {
    try {
      await responder.say(message, "private");
    } catch (error) {
      const trouble = troubleOf(error);
      this.#services.log.warn({ trouble, fault: faultOf(error) }, "A private answer was not delivered");
      if (trouble !== "blocked" && trouble !== "refused") return;
      await responder.say({ text: trouble === "blocked" ? BLOCKED : UNSENT }, "private").catch(() => {});
    }
  }
}
