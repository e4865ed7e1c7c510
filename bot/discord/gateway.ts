import {
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
  WebSocketManager,
  WebSocketShardEvents,
} from "@discordjs/ws";
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from "discord.js";
import { Refusal } from "../../engine/core/refusal.js";
import { type Config, tokenOf } from "../config.js";
import type { Interaction } from "./inbound/interaction.js";
import { faultOf } from "./log.js";
import type { Services } from "./services.js";
import { pause } from "./timing.js";

export const BAD_TOKEN =
  "Discord refused the token. Copy a new one from your application's Bot page into DISCORD_TOKEN.";

/** After any of these there is no connecting again. */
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

/**
 * A gateway that is yet to connect. From then on it resumes and reconnects by itself. It is the layer beneath
 * discord.js's `Client`, which would keep every server, channel and role in memory: interactions bring all that is read.
 */
export function gatewayFor(services: Services, config: Config, listener: Listener): WebSocketManager {
  const { rest, log } = services;
  const gateway = new WebSocketManager({
    token: tokenOf(config),
    intents: GatewayIntentBits.Guilds,
    rest,
    shardIds: config.shards?.ids ?? null,
    shardCount: config.shards?.count ?? null,
    buildIdentifyThrottler: () => throttler(services),
  });
  gateway.on(WebSocketShardEvents.Dispatch, ({ data }) => {
    if (data.t === GatewayDispatchEvents.InteractionCreate) listener.interaction(data.d as Interaction);
  });
  gateway.on(WebSocketShardEvents.Closed, ({ code, shardId: shard }) => {
    const cause = FINAL[code];
    if (cause) listener.death(new Refusal(cause));
    else log.debug({ shard, code }, "Reconnecting");
  });
  gateway.on(WebSocketShardEvents.Resumed, ({ shardId: shard }) => log.info({ shard }, "Resumed"));
  gateway.on(WebSocketShardEvents.Error, ({ error, shardId: shard }) =>
    log.debug({ shard, fault: faultOf(error) }, "The connection failed"),
  );
  return gateway;
}
