import { type MessageFlags, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import { LoadGauge } from "../load.js";
import { faultOf } from "../log.js";
import { asStripped, type Payload } from "../render/payload.js";
import type { Services } from "../services.js";
import { pause } from "../timing.js";

/** The part of the bot's requests that this may use, and the most that it makes in a second. */
const SHARE = 0.1;
const MOST_PER_SECOND = 10;
/** An interaction's token lasts fifteen minutes. */
const TOKEN_MS = 14 * 60_000;

interface Standing {
  channel: string;
  id: string;
  /** As JSON, which is compact and has a length. */
  components: string;
  flags?: MessageFlags;
  /** For a reply. Its edit then needs no permission, and takes nothing from the tracker's ration of edits. */
  receipt?: string;
  at: number;
}

function bounded(characters: number): LRUCache<string, Standing> {
  return new LRUCache({ maxSize: characters, sizeCalculation: ({ components }) => components.length + 500 });
}

/**
 * Takes the buttons off a fleeting message once its channel has a newer one. It is a courtesy: one that is
 * forgotten, in a rush or at a restart, keeps buttons that say they are out of date.
 */
export class FleetingButtons {
  readonly #services: Services;
  readonly #load = new LoadGauge();
  /** By channel. */
  readonly #newest = bounded(2 ** 22);
  /** By message. */
  readonly #outdated = bounded(2 ** 20);
  #sweeping = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Whether to ask Discord which message a reply became. In a rush its buttons would be left anyway. */
  wants({ fleeting }: Payload): boolean {
    return fleeting === true && !this.#load.isBusy();
  }

  /** Hears of a public message that has been sent. */
  note(channel: string, id: string, { fleeting, body }: Payload, receipt?: string): void {
    if (!fleeting) return;
    const earlier = this.#newest.get(channel);
    this.#newest.set(channel, {
      channel,
      id,
      components: JSON.stringify(body.components),
      flags: body.flags,
      receipt,
      at: Date.now(),
    });
    if (!earlier || earlier.id === id || !earlier.components.includes('"custom_id"')) return;
    this.#outdated.set(earlier.id, earlier);
    if (!this.#sweeping) void this.#sweep();
  }

  /** For a message that is written over: taking off its buttons would bring back its old words. */
  forget(channel: string, id: string): void {
    this.#outdated.delete(id);
    if (this.#newest.peek(channel)?.id === id) this.#newest.delete(channel);
  }

  async #sweep(): Promise<void> {
    const { rest, closing, log } = this.#services;
    this.#sweeping = true;
    while (this.#outdated.size > 0 && !closing.aborted) {
      await pause(1000 / Math.min(rest.options.globalRequestsPerSecond * SHARE, MOST_PER_SECOND), closing);
      const next = closing.aborted || this.#load.isBusy() ? undefined : this.#outdated.pop();
      if (next)
        await this.#strip(next).catch((error) =>
          log.debug({ fault: faultOf(error) }, "Old buttons were left"),
        );
    }
    this.#sweeping = false;
  }

  #strip({ channel, id, components, flags, receipt, at }: Standing): Promise<unknown> {
    const { rest } = this.#services;
    const body = asStripped({ flags, components: JSON.parse(components) });
    return receipt && Date.now() - at < TOKEN_MS
      ? rest.patch(`/webhooks/${receipt}/messages/${id}`, { body, auth: false })
      : rest.patch(Routes.channelMessage(channel, id), { body });
  }
}
