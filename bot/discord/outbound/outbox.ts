import { Routes } from "discord.js";
import { channelMention } from "../../../commands/frame/markup.js";
import type { Owed } from "../../store/pending-messages.js";
import { type ApiError, apiErrorOf, backOff } from "../api-errors.js";
import { faultOf } from "../log.js";
import type { Services } from "../services.js";
import { pause, within } from "../timing.js";
import { type Channels, WITHOUT_THREADS } from "./channels.js";
import { PrivateThreads } from "./private-threads.js";
import { hasArrived, type Responder } from "./responder.js";

/** A public message on its way. One that follows from no change has no id, and is not kept on disk. */
export type Letter = Omit<Owed, "id"> & { id?: number };

/** Deliveries are recorded together. One that a kill leaves unrecorded is known again by its receipt or its nonce. */
const SETTLE_MS = 50;
const MOST_UPLOADS = 4;

/** The letters of one channel. */
interface Lane {
  last: Promise<unknown>;
  letters: number;
  /** Those of them that go through the channel, not as replies. */
  posts: number;
  /** The bot is closing, and one is left for the next run. Those behind it must not arrive first. */
  stalled?: boolean;
}

/** Delivers public messages, in order for each channel, until Discord has them or never will. */
export class Outbox {
  readonly #services: Services;
  readonly #channels: Channels;
  readonly #threads: PrivateThreads;
  readonly #lanes = new Map<string, Lane>();
  /** Channels that the bot may not post in. Their letters stay on disk, and leave with the next reply there. */
  readonly #barred = new Map<string, Set<string>>();
  readonly #delivered: Pick<Owed, "id" | "nonce">[] = [];

  constructor(services: Services, channels: Channels) {
    this.#services = services;
    this.#channels = channels;
    this.#threads = new PrivateThreads(services, channels);
  }

  /** As a reply if it can be, else through its channel. Answers what stopped it for good, if anything did. */
  send(letter: Letter, responder?: Responder): Promise<ApiError | undefined> {
    const key = letter.thread ? `${letter.campaign} ${letter.thread.key}` : letter.channel;
    const lane = this.#lanes.get(key) ?? { last: Promise.resolve(), letters: 0, posts: 0 };
    this.#lanes.set(key, lane);
    const delivery = this.#deliver(letter, lane, responder).finally(() => {
      if (--lane.letters === 0) this.#lanes.delete(key);
    });
    lane.last = Promise.all([lane.last, delivery]).then(() => {});
    return delivery;
  }

  /** Sends what could not be posted in a channel, by way of an interaction there. */
  release(channel: string, responder: Responder): Promise<unknown>[] {
    const nonces = this.#barred.get(channel);
    if (!nonces) return [];
    const letters = this.#services.store.pending.owed(channel).filter(({ nonce }) => nonces.has(nonce));
    this.#barred.delete(channel);
    return letters.map((letter) => this.send(letter, responder));
  }

  async idle(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(({ last }) => last));
    this.#settle();
  }

  async #deliver(letter: Letter, lane: Lane, responder?: Responder): Promise<ApiError | undefined> {
    const earlier = lane.last;
    if (lane.letters++ > 0) {
      // A slow reply must not make all the later ones late. A post is waited for, however long it takes.
      if (responder) await within(this.#services.timing.patience / 2, earlier);
      if (!responder || lane.posts > 0) await earlier;
    }
    const reply = (by: Responder): Promise<ApiError | undefined> =>
      this.#attempt(letter, () => by.say(letter.message, "public"));
    const direct = responder && !responder.deferred;
    let apiError = direct ? await reply(responder) : "passing";
    if (apiError && apiError !== "blocked") {
      lane.posts++;
      await earlier;
      apiError = lane.stalled
        ? "passing"
        : await this.#post(letter, apiError === "passing" && !responder?.deferred);
      lane.posts--;
      if (apiError === "passing") {
        lane.stalled = true;
        return apiError;
      }
    }
    if (responder && !direct && isBarred(apiError) && !(await reply(responder))) apiError = undefined;
    this.#conclude(letter, apiError);
    return apiError;
  }

  async #post(letter: Letter, mayHaveArrived: boolean): Promise<ApiError | undefined> {
    const { rest, pack, timing, closing } = this.#services;
    const { receipt, thread, nonce } = letter;
    let payload = await pack(letter.message, { server: letter.server });
    for (let failures = 1, uploads = 0; ; failures++) {
      const apiError = await this.#attempt(letter, async () => {
        if (mayHaveArrived && receipt && (await hasArrived(rest, receipt))) return;
        if (thread) await this.#threads.send(letter, thread, payload, nonce);
        else await this.#channels.send(letter, payload, nonce);
      });
      if (apiError !== "passing") return apiError;
      // In an outage the files are worth waiting for. If only they fail, they must not block the channel.
      const answering = (): Promise<boolean> =>
        rest.get(Routes.channel(letter.channel)).then(
          () => true,
          () => false,
        );
      if (payload.withoutFiles && (await answering()) && ++uploads >= MOST_UPLOADS)
        payload = payload.withoutFiles();
      await pause(backOff(failures, timing.retry), closing);
      if (closing.aborted) return apiError;
    }
  }

  async #attempt({ server, channel }: Letter, request: () => Promise<void>): Promise<ApiError | undefined> {
    try {
      await request();
      return undefined;
    } catch (error) {
      const apiError = apiErrorOf(error);
      this.#services.log.warn(
        { server, channel, apiError, fault: faultOf(error) },
        "A message was not delivered",
      );
      return apiError;
    }
  }

  #conclude({ id, nonce, server, channel, thread }: Letter, apiError: ApiError | undefined): void {
    if (apiError === "blocked" || apiError === "refused") {
      const who = apiError === "blocked" ? "The server's AutoMod" : "Discord";
      const what = thread ? "a private thread beside" : "a message in";
      this.#channels.notices.raise(
        server,
        `${who} would not allow ${what} ${channelMention(channel)}. ${thread && apiError === "refused" ? WITHOUT_THREADS : "The game went on all the same: /campaign history has what happened."}`,
      );
    }
    if (id === undefined) return;
    if (isBarred(apiError) && !thread) {
      this.#barred.set(channel, (this.#barred.get(channel) ?? new Set<string>()).add(nonce));
      return;
    }
    if (this.#delivered.push({ id, nonce }) === 1) setTimeout(() => this.#settle(), SETTLE_MS);
  }

  #settle(): void {
    if (this.#delivered.length === 0) return;
    try {
      this.#services.store.pending.settle(...this.#delivered.splice(0));
    } catch (error) {
      this.#services.log.error({ fault: faultOf(error) }, "A delivery could not be recorded");
    }
  }
}

function isBarred(apiError: ApiError | undefined): boolean {
  return apiError === "forbidden" || apiError === "locked";
}
