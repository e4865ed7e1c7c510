import { type APIThreadChannel, ChannelType, Routes, ThreadAutoArchiveDuration } from "discord.js";
import { LRUCache } from "lru-cache";
import { bold, channelMention, userMention } from "../../../commands/frame/markup.js";
import type { PrivateThread } from "../../../commands/frame/message.js";
import type { ThreadRow } from "../../store/threads.js";
import { type ApiError, apiErrorOf } from "../api-errors.js";
import { clipped } from "../render/controls.js";
import type { Payload } from "../render/payload.js";
import type { Services } from "../services.js";
import { type Address, type Channels, WITHOUT_THREADS } from "./channels.js";

/** Posts that only some users may read. */
export class PrivateThreads {
  readonly #services: Services;
  readonly #channels: Channels;
  /** Threads whose members this run has let in itself. Version 1.0.0 also recorded those whom Discord refused. */
  readonly #checked = new LRUCache<string, true>({ max: 20_000 });

  constructor(services: Services, channels: Channels) {
    this.#services = services;
    this.#channels = channels;
  }

  /** Opens the thread if it has never been opened, or has been deleted. */
  async send(
    beside: Address & { campaign: number },
    thread: PrivateThread,
    payload: Payload,
    nonce: string,
  ): Promise<void> {
    const post = async (row: ThreadRow): Promise<void> => {
      const address = { server: beside.server, channel: row.id };
      await this.#channels.attempt(address, "thread", () => this.#admit(beside, row, thread));
      await this.#channels.send(address, payload, nonce);
    };
    const known = this.#services.store.threads.find(beside.campaign, thread.key);
    try {
      if (known) return await post(known);
    } catch (error) {
      if (apiErrorOf(error) !== "channel-gone") throw error;
    }
    await post({
      campaign: beside.campaign,
      key: thread.key,
      id: await this.#open(beside, thread),
      members: [],
    });
  }

  async #open(beside: Address & { campaign: number }, { key, name }: PrivateThread): Promise<string> {
    const { rest, store } = this.#services;
    const trunk = await this.#channels.trunkOf(beside);
    const body = {
      name: clipped(name, 100),
      type: ChannelType.PrivateThread,
      // It is closed once its members are in.
      invitable: true,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const open = (): Promise<unknown> => rest.post(Routes.threads(trunk.channel), { body });
    const { id } = (await this.#channels.attempt(trunk, "thread", open)) as APIThreadChannel;
    store.threads.keep({ campaign: beside.campaign, key, id, members: [] });
    // Forgotten in a power cut, it would be opened twice.
    store.flusher.note();
    await store.flusher.flush();
    return id;
  }

  /** Whoever Discord will not let in is not recorded, and so is tried again with the next post. */
  async #admit(beside: Address, row: ThreadRow, { name, members }: PrivateThread): Promise<void> {
    const { rest, store } = this.#services;
    const wanted = members.filter((user) => /^\d+$/.test(user));
    const leaving = row.members.filter((user) => !wanted.includes(user));
    const joining = wanted.filter((user) => !row.members.includes(user) || !this.#checked.has(row.id));
    if (leaving.length + joining.length === 0) return;
    const edit = (body: object): Promise<unknown> => rest.patch(Routes.channel(row.id), { body });
    // The members of an archived thread cannot be changed, and only a moderator may add to one that is not invitable.
    await edit({ archived: false });
    await excusing(edit({ invitable: true }), "forbidden");
    // Somebody who has left the server can be neither put out nor let in, and must not hold up the others.
    for (const user of leaving)
      await excusing(rest.delete(Routes.threadMembers(row.id, user)), "member-gone");
    const barred: string[] = [];
    for (const user of joining) {
      const failure = await excusing(
        rest.put(Routes.threadMembers(row.id, user)),
        "member-gone",
        "forbidden",
      );
      if (failure === "forbidden") barred.push(user);
    }
    // Or a member who mentioned an enemy would let them in.
    await excusing(edit({ invitable: false }), "forbidden");
    store.threads.keep({ ...row, members: wanted.filter((user) => !barred.includes(user)) });
    this.#checked.set(row.id, true);
    for (const user of barred) {
      this.#channels.notices.raise(
        beside.server,
        `The referee could not let ${userMention(user)} into the private thread ${bold(name)}. Check that they can see ${channelMention(beside.channel)}: it tries again with each report. ${WITHOUT_THREADS}`,
      );
    }
  }
}

/** Returns the failure, if it is one of those excused. */
async function excusing(request: Promise<unknown>, ...excused: ApiError[]): Promise<ApiError | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (!excused.includes(apiErrorOf(error))) throw error;
    return apiErrorOf(error);
  }
}
