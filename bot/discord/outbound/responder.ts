import {
  InteractionResponseType as Answer,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Message } from "../../../commands/frame/message.js";
import { apiErrorOf, Foreseen } from "../api-errors.js";
import type { Interaction } from "../inbound/interaction.js";
import { asEdit, isCard, type Payload } from "../render/payload.js";
import type { Services } from "../services.js";
import { within } from "../timing.js";
import { withFallback } from "./fallback.js";
import type { FleetingButtons } from "./fleeting.js";

/** More than this might not be uploaded within the three seconds. */
const QUICK_BYTES = 2 ** 18;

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
  readonly #fleeting: FleetingButtons;
  readonly #interaction: Interaction;
  readonly #responded: () => void;
  readonly #deadline: number;
  readonly #timer: NodeJS.Timeout;
  #state: "open" | "thinking" | "answered" | "lost" = "open";
  #last: Promise<unknown> = Promise.resolve();
  #progress = { text: "", at: Number.NEGATIVE_INFINITY };

  /** `responded` hears when the first response has arrived, or failed to. */
  constructor(
    services: Services,
    fleeting: FleetingButtons,
    interaction: Interaction,
    responded: () => void,
  ) {
    this.#responded = responded;
    this.#services = services;
    this.#fleeting = fleeting;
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
      const flags = audience === "private" ? MessageFlags.Ephemeral : 0;
      const replaced = this.#state === "open" ? this.#replaced(message, audience) : undefined;
      if (replaced) return this.#replace(replaced, message, flags);
      const packing = this.#pack(message);
      if (this.#state === "open") return this.#answer(packing, flags);
      if (this.#state === "answered") return this.#add(await packing, flags);
      // The first follow-up would take the placeholder's place, and its privacy with it.
      await this.#edit(await (flags ? packing : this.#services.pack({ text: "Done." })));
      this.#state = "answered";
      if (!flags) await this.#add(await packing, flags);
    });
  }

  /** Returns false if it cannot be shown: a modal must be the first response, and cannot answer another. */
  show(modal: APIModalInteractionResponseCallbackData): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.#state !== "open" || this.#interaction.type === InteractionType.ModalSubmit) return false;
      await this.#callBack(Answer.Modal, { body: modal });
      return true;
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

  #inTurn<T>(step: () => Promise<T>): Promise<T> {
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
    await this.#callBack(Answer.DeferredChannelMessageWithSource, {
      body: { flags: MessageFlags.Ephemeral },
    });
    this.#state = "thinking";
    if (this.#progress.text) this.progress(this.#progress.text);
  }

  async #showProgress(): Promise<void> {
    if (this.#state === "thinking")
      await this.#edit(await this.#services.pack({ text: this.#progress.text }));
  }

  #pack(message: Message): Promise<Payload> {
    const { guild_id: server, attachment_size_limit: fileLimit } = this.#interaction;
    return this.#services.pack(message, { server, fileLimit });
  }

  /** A private picker has done its job once it is picked from. The tracker is never written over. */
  #replaced({ replaces }: Message, audience: Visibility): APIMessage | undefined {
    const { message, type, data } = this.#interaction;
    if (!message) return undefined;
    const picked = type === InteractionType.MessageComponent && data.component_type !== ComponentType.Button;
    const wanted =
      (message.flags ?? 0) & MessageFlags.Ephemeral
        ? audience === "private" && (replaces ?? picked)
        : audience === "public" &&
          replaces &&
          !this.#services.store.trackers.isShownIn(message.channel_id, message.id);
    return wanted ? message : undefined;
  }

  /** The payload, if it can be the first response. */
  async #inTime(packing: Promise<Payload>): Promise<Payload | undefined> {
    const payload = await within(this.#deadline - performance.now(), packing);
    return payload && payload.files.reduce((sum, { data }) => sum + data.length, 0) <= QUICK_BYTES
      ? payload
      : undefined;
  }

  async #answer(packing: Promise<Payload>, flags: number): Promise<void> {
    const payload = await this.#inTime(packing);
    if (payload) return this.#add(payload, flags);
    await this.#callBack(Answer.DeferredChannelMessageWithSource, { body: { flags } });
    try {
      await this.#edit(await packing);
    } catch (error) {
      await this.#withdraw();
      throw error;
    }
  }

  /** Only a card can take a card's place. So plain words are drawn as one, and what cannot be is a new message. */
  async #replace(old: APIMessage, message: Message, flags: number): Promise<void> {
    const card = message.card ?? (isCard(old) ? { sections: [{ text: message.text }] } : undefined);
    const packing = this.#pack({ ...message, card });
    this.#fleeting.forget(old.channel_id, old.id);
    if (!(await this.#inTime(packing))) await this.#callBack(Answer.DeferredMessageUpdate);
    await this.#send(await packing, (payload) => {
      if (isCard(old) && !isCard(payload.body)) return this.#post(payload, flags);
      if (this.#state !== "open") return this.#patch(payload);
      return this.#callBack(Answer.UpdateMessage, asEdit(payload), this.#fleeting.wants(payload));
    });
  }

  /** Left standing, a public placeholder would be filled by the next follow-up, however private. */
  async #withdraw(): Promise<void> {
    this.#state = "lost";
    await this.#edit(await this.#services.pack({ text: "…" }));
    this.#state = "answered";
    await this.#services.rest.delete(this.#original, { auth: false });
  }

  /** `echoed` asks Discord for the message that it makes. */
  async #callBack(
    type: Answer,
    { body: data, files }: { body?: object; files?: RawFile[] } = {},
    echoed = false,
  ): Promise<APIMessage | undefined> {
    const { id, token } = this.#interaction;
    const query = echoed ? new URLSearchParams({ with_response: "true" }) : undefined;
    const request = { body: { type, data }, files, query, auth: false };
    const post = (): Promise<unknown> =>
      this.#services.rest.post(Routes.interactionCallback(id, token), request);
    let result: unknown;
    try {
      // discord.js does not try again when a kept connection turns out to be closed. Only one callback can count.
      result = await post().catch((error) =>
        error?.code === "UND_ERR_SOCKET" ? post() : Promise.reject(error),
      );
    } catch (error) {
      const apiError = apiErrorOf(error);
      if (apiError === "token-gone" || apiError === "passing") this.#state = "lost";
      if (apiError !== "answered") throw error;
    } finally {
      this.#responded();
    }
    this.#state = "answered";
    return (result as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.resource?.message;
  }

  #edit(payload: Payload): Promise<void> {
    return this.#send(payload, (form) => this.#patch(form));
  }

  #add(payload: Payload, flags: number): Promise<void> {
    return this.#send(payload, (form) => this.#post(form, flags));
  }

  #send(wanted: Payload, request: (payload: Payload) => Promise<APIMessage | undefined>): Promise<void> {
    return withFallback(this.#services.log, wanted, async (payload) => {
      const sent = await request(payload);
      if (sent && !((sent.flags ?? 0) & MessageFlags.Ephemeral))
        this.#fleeting.note(sent.channel_id, sent.id, payload, receiptOf(this.#interaction));
    });
  }

  #patch(payload: Payload): Promise<APIMessage> {
    return this.#services.rest.patch(this.#original, {
      ...asEdit(payload),
      auth: false,
    }) as Promise<APIMessage>;
  }

  /** A new message: the first response, or a follow-up. */
  #post(payload: Payload, flags: number): Promise<APIMessage | undefined> {
    const { body, files } = payload;
    const request = { body: { ...body, flags: (body.flags ?? 0) | flags }, files };
    if (this.#state === "open")
      return this.#callBack(
        Answer.ChannelMessageWithSource,
        request,
        !flags && this.#fleeting.wants(payload),
      );
    const route = `/webhooks/${receiptOf(this.#interaction)}` as const;
    return this.#services.rest.post(route, { ...request, auth: false }) as Promise<APIMessage>;
  }
}
