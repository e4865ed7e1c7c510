import {
  type APIMessage,
  type APITextChannel,
  type APIThreadChannel,
  ChannelType,
  MessageType,
  type REST,
  Routes,
} from "discord.js";
import type { Message } from "../../../commands/frame/message.js";
import { parentOf } from "../inbound/interaction.js";
import { FOR_THREADS, type Permission } from "../permissions.js";
import { asEdit, asStripped, type Pack } from "../render/payload.js";
import { SAMPLES } from "./samples.js";

/** Something that the bot does, tried once. It throws what Discord answered. */
export interface DiscordTrial {
  what: string;
  needs: Permission[];
  run(): Promise<unknown>;
}

/** The trials for a channel. Each removes what it posted, and none falls back to a lesser form. */
export function trialsIn(channel: APITextChannel, rest: REST, pack: Pack): DiscordTrial[] {
  const send: Permission = parentOf(channel) ? "Send Messages in Threads" : "Send Messages";

  const posting = async (
    message: Message,
    then?: (sent: APIMessage) => Promise<unknown>,
    where = channel.id,
  ): Promise<void> => {
    const { body, files } = await pack(message);
    const sent = (await rest.post(Routes.channelMessages(where), { body, files })) as APIMessage;
    try {
      if (sent.embeds.length < (body.embeds?.length ?? 0))
        throw new Error("its embeds were dropped, for want of Embed Links");
      await then?.(sent);
    } finally {
      await rest.delete(Routes.channelMessage(where, sent.id));
    }
  };
  const edit = async ({ id }: APIMessage, message: Message): Promise<unknown> =>
    rest.patch(Routes.channelMessage(channel.id, id), asEdit(await pack(message)));
  const strip = async ({ id }: APIMessage): Promise<unknown> =>
    rest.patch(Routes.channelMessage(channel.id, id), {
      body: asStripped((await pack(SAMPLES.pictured)).body),
    });
  const pin = async ({ id }: APIMessage): Promise<void> => {
    await rest.put(Routes.channelMessagesPin(channel.id, id));
    await rest.delete(Routes.channelMessagesPin(channel.id, id));
    // Discord tells of a pin in a message of its own.
    const query = new URLSearchParams({ after: id });
    for (const later of (await rest.get(Routes.channelMessages(channel.id), { query })) as APIMessage[]) {
      if (later.type === MessageType.ChannelPinnedMessage && later.message_reference?.message_id === id)
        await rest.delete(Routes.channelMessage(channel.id, later.id));
    }
  };
  const thread = async (): Promise<void> => {
    const body = { name: "The referee's check", type: ChannelType.PrivateThread, invitable: true };
    const { id } = (await rest.post(Routes.threads(parentOf(channel) ?? channel.id), {
      body,
    })) as APIThreadChannel;
    try {
      await rest.patch(Routes.channel(id), { body: { invitable: false } });
      await posting(SAMPLES.card, undefined, id);
    } finally {
      // Only a moderator can delete a thread.
      await rest.patch(Routes.channel(id), { body: { archived: true } });
    }
  };

  const attach: Permission[] = [send, "Attach Files"];
  return [
    { what: "Words with buttons and a list", needs: [send], run: () => posting(SAMPLES.words) },
    { what: "A long message, in embeds", needs: [send, "Embed Links"], run: () => posting(SAMPLES.long) },
    { what: "A picture and a file", needs: attach, run: () => posting(SAMPLES.files) },
    { what: "A card", needs: [send], run: () => posting(SAMPLES.card) },
    {
      what: "A card with a portrait, a picture and a file",
      needs: attach,
      run: () => posting(SAMPLES.pictured),
    },
    {
      what: "Editing words into a card",
      needs: [send],
      run: () => posting(SAMPLES.words, (sent) => edit(sent, SAMPLES.card)),
    },
    { what: "Taking a card's buttons off", needs: attach, run: () => posting(SAMPLES.pictured, strip) },
    {
      what: "Pinning a tracker",
      needs: [send, "Pin Messages", "Read Message History"],
      run: () => posting(SAMPLES.card, pin),
    },
    { what: "A private thread (left empty and archived)", needs: FOR_THREADS, run: thread },
  ];
}
