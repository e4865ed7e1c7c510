import {
  type IIdentifyThrottler,
  type SessionInfo,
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
import { backOff } from "./api-errors.js";
import { BAD_TOKEN } from "./application.js";
import type { Interaction } from "./inbound/interaction.js";
import { faultOf } from "./log.js";
import type { Services } from "./services.js";
import { pause } from "./timing.js";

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

/** What is known of one shard's connection. */
interface Line {
  session: SessionInfo | null;
  /** How often it has closed since it was last ready. */
  closings: number;
  closed: boolean;
  /** Counts its tries. The library can begin two at once, and only the later may go on. */
  tries: number;
  fault?: unknown;
}

/**
 * The connection that interactions come by. Once begun, it resumes and reconnects by itself. It is the layer beneath
 * discord.js's `Client`, which would keep every server, channel and role in memory: interactions bring all that is read.
 */
export class GatewayClient {
  readonly #services: Services;
  readonly #manager: WebSocketManager;
  readonly #lines = new Map<number, Line>();
  readonly #ready = new Set<number>();

  constructor(services: Services, config: Config, listener: Listener) {
    const { rest, log } = services;
    this.#services = services;
    this.#manager = new WebSocketManager({
      token: tokenOf(config),
      intents: GatewayIntentBits.Guilds,
      rest,
      shardIds: config.shards?.ids ?? null,
      shardCount: config.shards?.count ?? null,
      buildIdentifyThrottler: () => throttler(services),
      // A shard asks for its session before each connection, and the library has no other place to make it wait.
      retrieveSessionInfo: (shard) =>
        this.#line(shard).closed ? this.#backOff(shard) : this.#line(shard).session,
      updateSessionInfo: (shard, session) => {
        this.#line(shard).session = session;
      },
    });
    this.#manager.on(WebSocketShardEvents.Dispatch, ({ data }) => {
      if (data.t === GatewayDispatchEvents.InteractionCreate) listener.interaction(data.d as Interaction);
    });
    this.#manager.on(WebSocketShardEvents.Closed, ({ code, shardId: shard }) => {
      const [line, cause] = [this.#line(shard), FINAL[code]];
      line.closed = true;
      line.closings++;
      if (cause) listener.death(new Refusal(cause));
      else log.debug({ shard, code }, "Reconnecting");
    });
    this.#manager.on(WebSocketShardEvents.Ready, ({ shardId }) => this.#connected(shardId, "Logged in"));
    this.#manager.on(WebSocketShardEvents.Resumed, ({ shardId }) => this.#connected(shardId, "Resumed"));
    this.#manager.on(WebSocketShardEvents.Error, ({ error, shardId }) => {
      this.#line(shardId).fault = error;
    });
  }

  /** Returns when every shard is ready. It rejects only if none has begun to connect, and may then be called again. */
  async connect(): Promise<{ shards: number[]; of: number }> {
    const { closing, timing } = this.#services;
    await this.#manager.connect().catch((error) => {
      // The library reports a shard's first failure, but the shard goes on trying.
      if (this.#lines.size === 0) throw error;
    });
    const shards = await this.#manager.getShardIds();
    while (this.#ready.size < shards.length && !closing.aborted) await pause(timing.tick, closing);
    return { shards, of: await this.#manager.getShardCount() };
  }

  async close(): Promise<void> {
    await this.#manager.destroy();
  }

  #line(shard: number): Line {
    const line = this.#lines.get(shard) ?? { session: null, closings: 0, closed: false, tries: 0 };
    this.#lines.set(shard, line);
    return line;
  }

  #connected(shard: number, how: string): void {
    Object.assign(this.#line(shard), { closings: 0, fault: undefined });
    this.#ready.add(shard);
    this.#services.log.info({ shard }, how);
  }

  /** Discord often closes a healthy connection, so the first try comes at once. After a shutdown none comes. */
  async #backOff(shard: number): Promise<SessionInfo | null> {
    const { log, timing, closing } = this.#services;
    const line = this.#line(shard);
    const attempt = ++line.tries;
    if (line.closings > 1) {
      const wait = backOff(line.closings - 1, timing.retry);
      const fault = line.fault && faultOf(line.fault);
      log.warn({ shard, fault, retryInSeconds: Math.ceil(wait / 1000) }, "The gateway cannot be reached");
      await pause(wait, closing);
    }
    if (closing.aborted || attempt < line.tries) return new Promise(() => {});
    line.closed = false;
    return line.session;
  }
}
