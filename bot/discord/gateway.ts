import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type IIdentifyThrottler,
  Options,
  type REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
  SimpleIdentifyThrottler,
} from "discord.js";
import { Refusal } from "../../engine/core/refusal.js";
import type { Config } from "../config.js";
import type { Interaction } from "./interaction.js";
import { faultOf } from "./log.js";
import type { Services } from "./services.js";
import { pause } from "./timing.js";

export const BAD_TOKEN =
  "Discord refused the token. Copy a new one from your application's Bot page into DISCORD_TOKEN.";

/** After any of these the client is dead, though it still says that it is ready. */
const FINAL: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: "Discord refused the shards (4010). Check DISCORD_SHARDS.",
  [GatewayCloseCodes.ShardingRequired]:
    "The bot has outgrown its shards (4011). Start it again without DISCORD_SHARDS, or with a greater count.",
  [GatewayCloseCodes.InvalidAPIVersion]:
    "Discord no longer speaks this API version (4012). Upgrade ace-referee.",
  [GatewayCloseCodes.InvalidIntents]: "Discord refused the intents as invalid (4013). Upgrade ace-referee.",
  [GatewayCloseCodes.DisallowedIntents]: "Discord does not allow this application the Guilds intent (4014).",
};

/** Interactions bring all that the bot reads, so nothing is cached that discord.js can do without. */
const UNCACHED = Object.fromEntries(
  [
    "GuildEmojiManager",
    "GuildMemberManager",
    "GuildMessageManager",
    "GuildScheduledEventManager",
    "GuildStickerManager",
    "MessageManager",
    "PresenceManager",
    "StageInstanceManager",
    "ThreadMemberManager",
    "UserManager",
    "VoiceStateManager",
  ].map((manager) => [manager, 0]),
);

const SPARE_LOG_INS = 10;

type Starts = RESTGetAPIGatewayBotResult["session_start_limit"];

/**
 * Discord resets a token that uses up its day's log-ins. Once half are gone, the rest are spread over what
 * is left of the day. The count is Discord's, so this holds through any loop of restarts.
 */
export function waitBeforeLogIn({ total, remaining, reset_after }: Starts): number {
  return remaining * 2 >= total ? 0 : reset_after / Math.max(remaining - SPARE_LOG_INS, 1);
}

async function startsLeft(rest: REST): Promise<Starts> {
  return ((await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult).session_start_limit;
}

async function throttler({ rest, log, timing }: Services): Promise<IIdentifyThrottler> {
  const turns = new SimpleIdentifyThrottler(
    (await startsLeft(rest).catch(() => undefined))?.max_concurrency ?? 1,
  );
  return {
    async waitForIdentify(shard, signal) {
      const wait = await startsLeft(rest).then(waitBeforeLogIn, () => timing.retry);
      if (wait > 0) {
        log.warn({ shard, seconds: Math.ceil(wait / 1000) }, "Waiting, to spare the day's log-ins");
        await pause(wait, signal);
      }
      signal.throwIfAborted();
      await turns.waitForIdentify(shard, signal);
    },
  };
}

export interface Listener {
  interaction(interaction: Interaction): void;
  /** Discord has closed the connection for good. */
  death(cause: Refusal): void;
}

/** A client that is yet to log in. From then on it resumes and reconnects by itself. */
export function gatewayClient(services: Services, { shards }: Config, listener: Listener): Client {
  const { rest, log } = services;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards?.ids ?? "auto",
    shardCount: shards?.count ?? 1,
    rest: { api: rest.options.api },
    ws: { buildIdentifyThrottler: () => throttler(services) },
    makeCache: Options.cacheWithLimits(UNCACHED),
  });
  // The client's own event is held back until every server of every shard has arrived, which can take minutes.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, listener.interaction);
  client.on(Events.ShardDisconnect, ({ code }) => {
    listener.death(new Refusal(FINAL[code] ?? `Discord closed the connection for good (${code}).`));
  });
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "Resumed"));
  client.on(Events.ShardReconnecting, (shard) => log.debug({ shard }, "Reconnecting"));
  client.on(Events.ShardError, (error, shard) =>
    log.debug({ shard, fault: faultOf(error) }, "The connection failed"),
  );
  client.on(Events.Error, (error) => log.error({ fault: faultOf(error) }, "The client failed"));
  return client;
}
