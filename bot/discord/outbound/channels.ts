import { type APIMessage, type APITextChannel, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import { bold, channelMention } from "../../../commands/frame/markup.js";
import { listed } from "../../../engine/core/names.js";
import { type ApiError, apiErrorOf, Foreseen } from "../api-errors.js";
import { type Interaction, parentOf } from "../inbound/interaction.js";
import { FOR_THREADS, lacking, type Permission } from "../permissions.js";
import type { Payload } from "../render/payload.js";
import type { Services } from "../services.js";
import { withFallback } from "./fallback.js";
import { FleetingButtons } from "./fleeting.js";
import { Notices } from "./notices.js";

/** How long what was learned of permissions is believed. Discord bans an address that is refused too often. */
const BELIEVED_MS = 10 * 60_000;

export interface Address {
  server: string;
  channel: string;
}

interface Known {
  server?: string;
  parent?: string;
  /** As the last interaction there stated them. */
  rights?: { granted: bigint; locked: boolean; until: number };
  refused: Partial<Record<Deed | "any", { apiError: ApiError; until: number }>>;
}

export const WITHOUT_THREADS =
  "My report still gives each commander theirs, and /battle settings threads:false has them called to it.";

/** What the bot does in a channel, and what the table loses if it cannot. */
const DEEDS = {
  post: "Replies still work, but there is no tracker, and a round that a deadline brings waits for the next command.",
  edit: "Replies still work, but the tracker stands still.",
  pin: "The tracker is not pinned, but works all the same.",
  thread: `Private threads cannot be kept there. ${WITHOUT_THREADS}`,
};

type Deed = keyof typeof DEEDS;

/** The bot's own requests to channels: only to the right server's, and never those that it knows would fail. */
export class Channels {
  readonly notices = new Notices();
  readonly fleeting: FleetingButtons;
  readonly #services: Services;
  readonly #known = new LRUCache<string, Known>({ max: 20_000 });

  constructor(services: Services) {
    this.#services = services;
    this.fleeting = new FleetingButtons(services);
  }

  learn({ guild_id: server, channel, app_permissions }: Interaction): void {
    if (!channel) return;
    const locked = "thread_metadata" in channel && channel.thread_metadata?.locked === true;
    const rights = { granted: BigInt(app_permissions), locked, until: Date.now() + BELIEVED_MS };
    const old = this.#known.get(channel.id);
    const same = old?.rights?.granted === rights.granted && old.rights.locked === locked;
    this.#known.set(channel.id, {
      server,
      parent: parentOf(channel),
      rights,
      refused: same ? old.refused : {},
    });
  }

  isGone(channel: string): boolean {
    return this.#known.get(channel)?.refused.any?.apiError === "channel-gone";
  }

  /** Whether a deed is worth trying. If not, the GM is to be told why. */
  allows(address: Address, deed: Deed, payload?: Payload): boolean {
    return this.#obstacle(address, deed, payload) === undefined;
  }

  send(address: Address, wanted: Payload, nonce: string): Promise<APIMessage> {
    return this.write(address, "post", wanted, async (payload) => {
      const request = { body: { ...payload.body, nonce, enforce_nonce: true }, files: payload.files };
      const sent = (await this.#services.rest.post(
        Routes.channelMessages(address.channel),
        request,
      )) as APIMessage;
      this.fleeting.note(address.channel, sent.id, payload);
      return sent;
    });
  }

  /** Attempts a request that carries a message, in the best form of it that the channel takes. */
  write<T>(
    address: Address,
    deed: Deed,
    wanted: Payload,
    request: (payload: Payload) => Promise<T>,
  ): Promise<T> {
    const granted = this.#known.get(address.channel)?.rights?.granted;
    // A card's portraits are not worth its words.
    const barred =
      wanted.files.length > 0 && granted !== undefined && lacking(["Attach Files"], granted).length > 0;
    return withFallback(this.#services.log, (barred && wanted.plain?.()) || wanted, (payload) =>
      this.attempt(address, deed, () => request(payload), payload),
    );
  }

  /** The channel itself or, for a thread, the one that it belongs to. */
  async trunkOf(address: Address): Promise<Address> {
    const { parent } = await this.attempt(address, "edit", () => this.#find(address));
    return { server: address.server, channel: parent ?? address.channel };
  }

  async attempt<T>(address: Address, deed: Deed, request: () => Promise<T>, payload?: Payload): Promise<T> {
    const obstacle = this.#obstacle(address, deed, payload);
    if (obstacle) throw new Foreseen(obstacle);
    try {
      // An imported campaign can name any channel at all.
      if ((await this.#find(address)).server !== address.server) throw new Foreseen("channel-gone");
      return await request();
    } catch (error) {
      if (!(error instanceof Foreseen)) this.#remember(address, deed, apiErrorOf(error), payload);
      throw error;
    }
  }

  async #find({ channel }: Address): Promise<Known> {
    const known = this.#known.get(channel);
    if (known?.server) return known;
    if (!/^\d+$/.test(channel)) throw new Foreseen("channel-gone");
    const found = (await this.#services.rest.get(Routes.channel(channel))) as APITextChannel;
    const learned = {
      refused: {},
      ...this.#known.get(channel),
      server: found.guild_id,
      parent: parentOf(found),
    };
    this.#known.set(channel, learned);
    return learned;
  }

  #needs({ channel }: Address, deed: Deed, payload?: Payload): Permission[] {
    const needs: Record<Deed, Permission[]> = {
      post: [this.#known.get(channel)?.parent ? "Send Messages in Threads" : "Send Messages"],
      edit: [],
      pin: ["Pin Messages", "Read Message History"],
      thread: FOR_THREADS,
    };
    const all: Permission[] = ["View Channel", ...needs[deed]];
    if (payload?.body.embeds?.length) all.push("Embed Links");
    if (payload?.files.length) all.push("Attach Files");
    return all;
  }

  #obstacle(address: Address, deed: Deed, payload?: Payload): ApiError | undefined {
    const { rights, refused } = this.#known.get(address.channel) ?? {};
    const refusal = [refused?.any, refused?.[deed]].find((past) => past && past.until > Date.now());
    if (refusal || !rights || rights.until < Date.now()) return refusal?.apiError;
    const missing = lacking(this.#needs(address, deed, payload), rights.granted);
    if (missing.length === 0) return undefined;
    this.#tell(address, `lacks ${listed(missing.map(bold))} in`, deed);
    return "forbidden";
  }

  #remember(address: Address, deed: Deed, apiError: ApiError, payload?: Payload): void {
    if (apiError === "forbidden") {
      this.#tell(
        address,
        `needs ${listed(this.#needs(address, deed, payload).map(bold))}, and was refused in`,
        deed,
      );
    } else if (apiError === "locked") this.#tell(address, "cannot write in the locked thread", deed);
    else if (apiError !== "channel-gone") return;
    const known = this.#known.get(address.channel) ?? { refused: {} };
    known.refused[apiError === "forbidden" ? deed : "any"] = { apiError, until: Date.now() + BELIEVED_MS };
    this.#known.set(address.channel, known);
    this.#services.log.warn(
      { server: address.server, channel: address.channel, deed, apiError },
      "A channel is closed to the bot",
    );
  }

  #tell({ server, channel }: Address, what: string, deed: Deed): void {
    this.notices.raise(server, `The referee ${what} ${channelMention(channel)}. ${DEEDS[deed]}`);
  }
}
