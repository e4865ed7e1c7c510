import type { Discord } from "./discord.js";
import {
  checkChoices,
  checkCommands,
  checkDeferral,
  checkMessage,
  checkModal,
  type Definition,
} from "./limits.js";
import {
  ApiError,
  type Body,
  Channel,
  type Exchange,
  FLAG,
  KIND,
  Message,
  PERMISSION,
  type Sent,
  snowflake,
} from "./world.js";

const TOKEN_MS = 15 * 60_000;

export type Handler = (
  discord: Discord,
  ids: string[],
  // biome-ignore lint/suspicious/noExplicitAny: whatever the bot sent
  body: any,
  files: Sent[],
  query: URLSearchParams,
) => unknown;

function need(channel: Channel, permission: bigint) {
  if ((channel.granted & permission) !== permission) throw new ApiError(403, 50_013, "Missing Permissions");
}

function channelOf(discord: Discord, id = "") {
  const channel = discord.channels.get(id);
  if (!channel || channel.deleted || channel.parent?.deleted)
    throw new ApiError(404, 10_003, "Unknown Channel");
  if (!(channel.granted & PERMISSION.view)) throw new ApiError(403, 50_001, "Missing Access");
  return channel;
}

function awake(channel: Channel) {
  if (channel.locked) throw new ApiError(403, 160_005, "Thread is locked");
  if (channel.archived) throw new ApiError(400, 50_083, "Thread is archived");
  return channel;
}

function messageOf(discord: Discord, [channel, id]: string[]) {
  const message = awake(channelOf(discord, channel)).messages.findLast((message) => message.id === id);
  if (!message || message.onlyFor) throw new ApiError(404, 10_008, "Unknown Message");
  return message;
}

function edit(message: Message, body: Body, files: Sent[]) {
  checkMessage(body, files, message);
  message.write(body, files).edits++;
  return message;
}

function pin(pinned: boolean): Handler {
  return (discord, ids) => {
    const message = messageOf(discord, ids);
    need(message.channel, PERMISSION.pin | PERMISSION.history);
    if (pinned && message.channel.pins.length + message.channel.otherPins >= 250)
      throw new ApiError(400, 30_003);
    message.pinned = pinned;
    if (pinned)
      message.channel.pinNotices.push({
        id: snowflake(),
        type: 6,
        message_reference: { message_id: message.id },
      });
  };
}

function answeredBy(discord: Discord, [application, token = ""]: string[]) {
  const exchange = discord.exchanges.get(token);
  if (application !== discord.application || exchange?.took === undefined)
    throw new ApiError(404, 10_015, "Unknown Webhook");
  if (exchange.expired || performance.now() - exchange.at > TOKEN_MS) throw new ApiError(401, 50_027);
  return exchange;
}

function originalOf(discord: Discord, ids: string[]) {
  const { original } = answeredBy(discord, ids);
  if (!original || original.deleted) throw new ApiError(404, 10_008, "Unknown Message");
  return original;
}

function reply(exchange: Exchange, body: Body, files: Sent[]) {
  const onlyFor = (body.flags ?? 0) & FLAG.ephemeral ? exchange.user : undefined;
  const message = new Message(exchange.channel, onlyFor).write(body, files).post(["users"]);
  exchange.all.push(message);
  return message;
}

/** As Discord hands definitions back: with fields of its own, and without those that are false or empty. */
function stored({ required, autocomplete, options, ...rest }: Definition): Definition {
  const kept = options?.length ? options.map(stored) : undefined;
  return { ...rest, required: required || undefined, autocomplete: autocomplete || undefined, options: kept };
}

/** Under the names that Discord's OpenAPI description gives them. */
export const ROUTES: Record<string, Handler> = {
  "GET /gateway/bot": (discord) => ({
    url: discord.socketUrl,
    shards: discord.advisedShards,
    session_start_limit: {
      total: 1000,
      remaining: discord.logInsLeft,
      reset_after: discord.logInsResetMs,
      max_concurrency: 16,
    },
  }),
  "GET /applications/@me": (discord) => ({ id: discord.application, name: "Referee", ...discord.settings }),
  "GET /applications/{application_id}/commands": (discord) => discord.commands,
  "PUT /applications/{application_id}/commands": (discord, _, commands: Definition[]) => {
    checkCommands(commands);
    discord.commands = commands
      .map((command) => ({ ...stored(command), id: snowflake(), nsfw: false }))
      .reverse();
    return discord.commands;
  },

  "POST /interactions/{interaction_id}/{interaction_token}/callback": (
    discord,
    [id, token = ""],
    { type, data = {} },
    files,
    query,
  ) => {
    const exchange = discord.exchanges.get(token);
    if (exchange?.took !== undefined)
      throw new ApiError(400, 40_060, "Interaction has already been acknowledged.");
    const took = performance.now() - (exchange?.at ?? 0);
    if (!exchange || exchange.id !== id || exchange.expired || took > discord.firstResponseMs) {
      throw new ApiError(404, 10_062, "Unknown interaction");
    }
    const updates = exchange.pressed ? [6, 7] : [];
    const allowed = { 2: [4, 5, 9], 3: [4, 5, 9, ...updates], 4: [8], 5: [4, 5, ...updates] }[exchange.type];
    if (!allowed?.includes(type)) throw new ApiError(400, 50_035, `No response of type ${type} here`);
    if (type === 8) {
      checkChoices(data.choices);
      exchange.suggestions = data.choices;
    }
    if (type === 9) {
      checkModal(data);
      exchange.modal = data;
      exchange.channel.forms.set(exchange.user, exchange);
    }
    if (type === 5) checkDeferral(data);
    if (type === 4) checkMessage(data, files);
    if (type === 4 || type === 5)
      exchange.original = Object.assign(reply(exchange, data, files), { loading: type === 5 });
    if (exchange.pressed && (type === 6 || type === 7)) {
      exchange.original = type === 7 ? edit(exchange.pressed, data, files) : exchange.pressed;
      exchange.all.push(exchange.pressed);
    }
    Object.assign(exchange, { took, deferred: type === 5 || type === 6 }).acknowledge();
    if (query.get("with_response") === "true")
      return { interaction: { id }, resource: { type, message: exchange.original } };
  },
  "POST /webhooks/{webhook_id}/{webhook_token}": (discord, ids, body, files) => {
    const exchange = answeredBy(discord, ids);
    checkMessage(body, files);
    // The first follow-up after a deferral fills the placeholder, whatever flags it has.
    return exchange.original?.loading ? exchange.original.write(body, files) : reply(exchange, body, files);
  },
  "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original": originalOf,
  "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original": (discord, ids, body, files) =>
    edit(originalOf(discord, ids), body, files),
  "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": (discord, ids, body, files) => {
    const message = answeredBy(discord, ids).messages.find(({ id }) => id === ids[2]);
    if (!message) throw new ApiError(404, 10_008, "Unknown Message");
    return edit(message, body, files);
  },
  "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original": (discord, ids) =>
    originalOf(discord, ids).delete(),

  "GET /channels/{channel_id}": (discord, [id]) => channelOf(discord, id),
  "PATCH /channels/{channel_id}": (discord, [id], changes) => {
    const channel = channelOf(discord, id);
    return Object.assign(changes.archived === false ? channel : awake(channel), changes);
  },
  "GET /channels/{channel_id}/messages": (discord, [id]) => {
    const { open, pinNotices } = channelOf(discord, id);
    return [...open, ...pinNotices];
  },
  "POST /channels/{channel_id}/messages": (discord, [id], body: Body, files) => {
    const channel = channelOf(discord, id);
    if (channel.kind === KIND.forum)
      throw new ApiError(400, 50_008, "Cannot send messages in a non-text channel");
    if (channel.locked) awake(channel);
    need(channel, channel.parent ? PERMISSION.sendInThreads : PERMISSION.send);
    if (body.embeds?.length) need(channel, PERMISSION.embed);
    if (files.length > 0) need(channel, PERMISSION.attach);
    checkMessage(body, files);
    const earlier = body.enforce_nonce ? discord.nonces.get(`${body.nonce}`) : undefined;
    const message = earlier ?? new Message(channel, undefined, snowflake(Date.now() - discord.backdateMs));
    if (!earlier) message.write(body, files).post(["users", "roles", "everyone"]);
    discord.nonces.set(`${body.nonce}`, message);
    return message;
  },
  "PATCH /channels/{channel_id}/messages/{message_id}": (discord, ids, body, files) =>
    edit(messageOf(discord, ids), body, files),
  "DELETE /channels/{channel_id}/messages/{message_id}": (discord, ids) => {
    const { pinNotices } = channelOf(discord, ids[0]);
    const notice = pinNotices.findIndex(({ id }) => id === ids[1]);
    if (notice < 0) messageOf(discord, ids).delete();
    else pinNotices.splice(notice, 1);
  },
  "PUT /channels/{channel_id}/messages/pins/{message_id}": pin(true),
  "DELETE /channels/{channel_id}/messages/pins/{message_id}": pin(false),

  "POST /channels/{channel_id}/threads": (discord, [id], { name, type, invitable = true }) => {
    const parent = channelOf(discord, id);
    if (parent.kind !== KIND.text)
      throw new ApiError(400, 50_024, "Cannot execute action on this channel type");
    need(parent, PERMISSION.privateThreads);
    const thread = Object.assign(new Channel(parent.server, name, type, parent), { invitable });
    discord.channels.set(thread.id, thread);
    return thread;
  },
  "PUT /channels/{channel_id}/thread-members/{user_id}": (discord, [id, user = ""]) => {
    const thread = awake(channelOf(discord, id));
    if (!discord.names.has(user)) throw new ApiError(404, 10_007, "Unknown Member");
    if (!thread.invitable || thread.parent?.hiddenFrom.has(user))
      throw new ApiError(403, 50_001, "Missing Access");
    thread.members.add(user);
  },
  "DELETE /channels/{channel_id}/thread-members/{user_id}": (discord, [id, user = ""]) => {
    awake(channelOf(discord, id)).members.delete(user);
  },
};
