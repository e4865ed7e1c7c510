import { InteractionResponseType, InteractionType, Routes } from "discord.js";
import { isSlow } from "../../../commands/frame/command.js";
import { Refusal } from "../../../engine/core/refusal.js";
import type { Session } from "../../session/session.js";
import { RESTARTING } from "../../workers/pool.js";
import { faultOf } from "../log.js";
import { Channels } from "../outbound/channels.js";
import { ReplyDispatcher } from "../outbound/reply-dispatcher.js";
import { Responder, receiptOf } from "../outbound/responder.js";
import { clipped } from "../render/controls.js";
import { offeredForm } from "../render/modal.js";
import type { Services } from "../services.js";
import { Backlog } from "./backlog.js";
import { FairQueue } from "./fair-queue.js";
import { type Interaction, requestOf } from "./interaction.js";
import { RateLimit } from "./rate-limit.js";

const BUSY =
  "The referee has more to do than it can keep up with, and nothing was changed. Try again in a moment.";
/** So that a backlog of deadlines leaves time for people. */
const RINGS_AT_ONCE = 25;

/** Where interactions and deadlines come in, and wait their turn. */
export class InteractionRouter {
  readonly #services: Services;
  readonly #session: Session;
  readonly #channels: Channels;
  readonly #dispatcher: ReplyDispatcher;
  readonly #rateLimit = new RateLimit();
  readonly #backlog = new Backlog();
  readonly #queue = new FairQueue();
  readonly #inHand = new Set<Promise<void>>();

  constructor(services: Services, session: Session) {
    this.#services = services;
    this.#session = session;
    this.#channels = new Channels(services);
    this.#dispatcher = new ReplyDispatcher(services, session, this.#channels);
  }

  resume(serves: (server: string) => boolean): void {
    this.#dispatcher.resume(serves);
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
    // Nobody should die in rounds that nobody can see.
    const muted = (channel: string): boolean => this.#channels.isGone(channel);
    this.#track(
      this.#session.ring((handled) => this.#dispatcher.announce(handled), { most: RINGS_AT_ONCE, muted }),
    );
  }

  async idle(): Promise<void> {
    await Promise.all(this.#inHand);
    await this.#dispatcher.idle();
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
      this.#rateLimit.admit(request, false);
      const integer = this.#session.command(request).options[focused]?.kind.type === "integer";
      for (const { label, value } of await this.#session.suggest(request, focused)) {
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
    const responder = new Responder(this.#services, this.#channels.fleeting, interaction, responded);
    const start = performance.now();
    try {
      if (closing.aborted) throw new Refusal(RESTARTING);
      if (this.#queue.jammed()) {
        log.warn({ server: interaction.guild_id }, "Overloaded: a command was turned away");
        throw new Refusal(BUSY);
      }
      this.#channels.learn(interaction);
      const request = {
        ...requestOf(interaction, timing.download),
        progress: responder.progress.bind(responder),
      };
      const form = offeredForm(request);
      if (form) return await this.#dispatcher.ask(responder, form);
      const done = this.#rateLimit.admit(request, isSlow(this.#session.command(request), request));
      const handled = await this.#queue.pass(request.place.server, async () =>
        responder.lost ? undefined : this.#session.handle(request, receiptOf(interaction)),
      );
      done();
      if (!handled) return;
      const messages = [handled.public, handled.private, ...handled.posts.map(({ message }) => message)];
      for (const file of messages.flatMap((message) => message?.files ?? [])) {
        if ("job" in file) this.#rateLimit.charge(request);
      }
      await this.#dispatcher.answer(request, handled, responder);
      const milliseconds = Math.round(performance.now() - start);
      log.debug({ ...request.place, command: request.command, ok: handled.ok, milliseconds }, "Answered");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.#dispatcher.confide(responder, { text: error.message, replaces: false });
    } finally {
      await responder.finish();
    }
  }
}
