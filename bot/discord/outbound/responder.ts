import {
  InteractionResponseType as Answer,
  type APIMessage,
  ComponentType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from "discord.js";
import type { Message } from "../../../commands/frame/message.js";
import { apiErrorOf, Foreseen } from "../api-errors.js";
import type { Interaction } from "../inbound/interaction.js";
import type { Payload } from "../render/payload.js";
import type { Services } from "../services.js";
import { within } from "../timing.js";

/** More than this might not be uploaded within the three seconds. */
const QUICK_BYTES = 2 ** 19;

export type Visibility = "public" | "private";

/** Lets a later run of the bot ask whether a reply arrived. It is good for fifteen minutes. */
export function receiptOf({ application_id, token }: Interaction): string {
  return `${application_id}/${token}`;
}

/** Whether an interaction has a public reply. */
export async function hasArrived(rest: REST, receipt: string): Promise<boolean> {
  try {
    const { flags = 0 } = (await rest.get(`/webhooks/${receipt}/messages/@original`, {
      auth: false,
    })) as APIMessage;
    return (flags & (MessageFlags.Ephemeral | MessageFlags.Loading)) === 0;
  } catch (error) {
    if (apiErrorOf(error) === "passing") throw error;
    return false;
  }
}

/**
 * Answers one interaction. If nothing has been said when patience runs out, it defers in private, since
 * what comes may be a refusal or a secret, and a public placeholder would show it to all.
 */
export class Responder {
  /** It ran out of patience, so a public message is better sent through the channel. */
  deferred = false;
  readonly #services: Services;
  readonly #interaction: Interaction;
  readonly #responded: () => void;
  readonly #deadline: number;
  readonly #timer: NodeJS.Timeout;
  #state: "open" | "thinking" | "answered" | "lost" = "open";
  #last: Promise<unknown> = Promise.resolve();
  #progress = { text: "", at: Number.NEGATIVE_INFINITY };

  /** `responded` hears when the first response has arrived, or failed to. */
  constructor(services: Services, interaction: Interaction, responded: () => void) {
    this.#responded = responded;
    this.#services = services;
    this.#interaction = interaction;
    this.#deadline = performance.now() + services.timing.patience;
    this.#timer = setTimeout(() => this.#aside(() => this.#think()), services.timing.patience);
  }

  /** Discord has told the user that the bot did not respond. */
  get lost(): boolean {
    return this.#state === "lost";
  }

  /** Rejects if it was not delivered. */
  say(message: Message, audience: Visibility): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#state === "lost") throw new Foreseen("token-gone");
      const packing = this.#services.pack(message, this.#interaction.attachment_size_limit);
      const flags = audience === "private" ? MessageFlags.Ephemeral : undefined;
      if (this.#state === "open") return this.#answer(packing, flags, this.#replaces(message, audience));
      if (this.#state === "answered") return this.#followUp(await packing, flags);
      // The first follow-up would take the placeholder's place, and its privacy with it.
      await this.#edit(await (flags ? packing : this.#services.pack({ text: "Done." })));
      this.#state = "answered";
      if (!flags) await this.#followUp(await packing, flags);
    });
  }

  progress(text: string): void {
    const now = performance.now();
    const due = this.#state === "thinking" && now - this.#progress.at >= this.#services.timing.progress;
    this.#progress = { text, at: due ? now : this.#progress.at };
    if (due) this.#aside(() => this.#showProgress());
  }

  /** Takes away a placeholder that nothing has replaced. */
  finish(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#aside(async () => {
      if (this.#state !== "thinking") return;
      this.#state = "answered";
      await this.#services.rest.delete(this.#original, { auth: false });
    });
  }

  get #original(): `/${string}` {
    return `/webhooks/${receiptOf(this.#interaction)}/messages/@original`;
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#last.then(step);
    this.#last = done.catch(() => {});
    return done;
  }

  /** For steps that nobody would miss. */
  #aside(step: () => Promise<void>): Promise<void> {
    return this.#inTurn(step).catch(() => {});
  }

  async #think(): Promise<void> {
    if (this.#state !== "open") return;
    this.deferred = true;
    await this.#callBack(Answer.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.#state = "thinking";
    if (this.#progress.text) this.progress(this.#progress.text);
  }

  async #showProgress(): Promise<void> {
    if (this.#state === "thinking")
      await this.#edit(await this.#services.pack({ text: this.#progress.text }));
  }

  /** A private picker has done its job once it is picked from. The tracker is never written over. */
  #replaces({ replaces }: Message, audience: Visibility): boolean {
    const interaction = this.#interaction;
    if (interaction.type !== InteractionType.MessageComponent) return false;
    const { flags = 0, id, channel_id } = interaction.message;
    if (flags & MessageFlags.Ephemeral) {
      return audience === "private" && (replaces ?? interaction.data.component_type !== ComponentType.Button);
    }
    return (
      audience === "public" && replaces === true && !this.#services.store.trackers.isShownIn(channel_id, id)
    );
  }

  async #answer(
    packing: Promise<Payload>,
    flags: MessageFlags | undefined,
    replaces: boolean,
  ): Promise<void> {
    const payload = await within(this.#deadline - performance.now(), packing);
    if (payload && payload.files.reduce((sum, { data }) => sum + data.length, 0) <= QUICK_BYTES) {
      const data = replaces ? payload.body : { ...payload.body, flags };
      return this.#callBack(
        replaces ? Answer.UpdateMessage : Answer.ChannelMessageWithSource,
        data,
        payload.files,
      );
    }
    if (replaces) await this.#callBack(Answer.DeferredMessageUpdate);
    else await this.#callBack(Answer.DeferredChannelMessageWithSource, { flags });
    try {
      await this.#edit(await packing);
    } catch (error) {
      if (!replaces) await this.#withdraw();
      throw error;
    }
  }

  /** Left standing, a public placeholder would be filled by the next follow-up, however private. */
  async #withdraw(): Promise<void> {
    this.#state = "lost";
    await this.#edit(await this.#services.pack({ text: "…" }));
    this.#state = "answered";
    await this.#services.rest.delete(this.#original, { auth: false });
  }

  async #callBack(type: Answer, data?: object, files?: RawFile[]): Promise<void> {
    const { id, token } = this.#interaction;
    const request = { body: { type, data }, files, auth: false };
    const post = (): Promise<unknown> =>
      this.#services.rest.post(Routes.interactionCallback(id, token), request);
    try {
      // discord.js does not try again when a kept connection turns out to be closed. Only one callback can count.
      await post().catch((error) => (error?.code === "UND_ERR_SOCKET" ? post() : Promise.reject(error)));
    } catch (error) {
      const apiError = apiErrorOf(error);
      if (apiError === "token-gone" || apiError === "passing") this.#state = "lost";
      if (apiError !== "answered") throw error;
    } finally {
      this.#responded();
    }
    this.#state = "answered";
  }

  async #edit({ body, files }: Payload): Promise<void> {
    await this.#services.rest.patch(this.#original, { body, files, auth: false });
  }

  async #followUp({ body, files }: Payload, flags: MessageFlags | undefined): Promise<void> {
    const route = `/webhooks/${receiptOf(this.#interaction)}` as const;
    await this.#services.rest.post(route, { body: { ...body, flags }, files, auth: false });
  }
}
