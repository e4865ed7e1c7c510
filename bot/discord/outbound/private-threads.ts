import { type APIThreadChannel, ChannelType, Routes, ThreadAutoArchiveDuration } from "discord.js";
import type { PrivateThread } from "../../../commands/frame/message.js";
import type { ThreadRow } from "../../store/threads.js";
import { apiErrorOf } from "../api-errors.js";
import { clipped } from "../render/controls.js";
import type { Payload } from "../render/payload.js";
import type { Services } from "../services.js";
import type { Address, Channels } from "./channels.js";

/** Posts that only some users may read. */
export class PrivateThreads {
  readonly #services: Services;
  readonly #channels: Channels;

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
      await this.#channels.attempt(address, "thread", () => this.#admit(row, thread.members));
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
      invitable: false,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const open = (): Promise<unknown> => rest.post(Routes.threads(trunk.channel), { body });
    const { id } = (await this.#channels.attempt(trunk, "thread", open)) as APIThreadChannel;
    store.threads.keep({ campaign: beside.campaign, key, id, members: [] });
    return id;
  }

  async #admit(row: ThreadRow, wanted: readonly string[]): Promise<void> {
    const { rest, store } = this.#services;
    const leaving = row.members.filter((user) => !wanted.includes(user));
    const joining = wanted.filter((user) => /^\d+$/.test(user) && !row.members.includes(user));
    if (leaving.length + joining.length === 0) return;
    // The members of an archived thread cannot be changed.
    if (row.members.length > 0) await rest.patch(Routes.channel(row.id), { body: { archived: false } });
    // Somebody who has left the server can be neither put out nor let in, and must not hold up the others.
    const unless =
      (...excused: string[]) =>
      (error: unknown): void => {
        if (!excused.includes(apiErrorOf(error))) throw error;
      };
    for (const user of leaving)
      await rest.delete(Routes.threadMembers(row.id, user)).catch(unless("member-gone"));
    for (const user of joining) {
      await rest.put(Routes.threadMembers(row.id, user)).catch(unless("member-gone", "forbidden"));
    }
    store.threads.keep({ ...row, members: [...wanted].filter((user) => /^\d+$/.test(user)) });
  }
}
