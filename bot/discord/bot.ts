import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import type { WebSocketManager } from "@discordjs/ws";
import { type APIApplication, DefaultRestOptions, DiscordAPIError, REST, Routes } from "discord.js";
import { Agent } from "undici";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import type { Command, Family } from "../../commands/frame/command.js";
import type { JobRunner } from "../../commands/frame/jobs.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { type Config, tokenOf } from "../config.js";
import { Session } from "../session/session.js";
import { onShards } from "../shards.js";
import { lockProcess } from "../store/process-lock.js";
import { Store } from "../store/store.js";
import { WorkerPool } from "../workers/pool.js";
import { apiErrorOf, backOff } from "./api-errors.js";
import { BAD_TOKEN, gatewayFor } from "./gateway.js";
import { InteractionRouter } from "./inbound/interaction-router.js";
import { faultOf, type Logger, openLog } from "./log.js";
import { inviteLink } from "./permissions.js";
import { register } from "./registration.js";
import { packer } from "./render/payload.js";
import type { Services } from "./services.js";
import { pause, TIMING, type Timing, within } from "./timing.js";

/** What a bot is made of, beyond its configuration. */
export interface Parts {
  families: readonly Family[];
  commands: readonly Command[];
  store: Store;
  jobs: JobRunner;
  log: Logger;
  timing: Timing;
  now(): number;
  /** In place of a random secret for each new campaign's dice. */
  seed?: string;
  /** Hears the line that says the bot is ready. */
  announce(line: string): void;
}

/** Runs the bot until SIGINT or SIGTERM. Rejects with a one-line `Refusal` if it cannot start or go on. */
export async function runBot(config: Config): Promise<void> {
  tokenOf(config);
  // On a large machine V8 lets the heap grow to four times what is alive before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  const store = new Store(config.databasePath);
  const release = lockProcess(config.databasePath);
  const [jobs, stop] = [new WorkerPool(), new AbortController()];
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  const parts = {
    store,
    jobs,
    families: FAMILIES,
    commands: COMMANDS,
    log: openLog(config.logLevel),
    timing: TIMING,
  };
  try {
    await serve(config, { ...parts, now: Date.now, announce: console.log }, stop.signal);
  } finally {
    await jobs.close();
    store.close();
    release();
    // A gateway that is destroyed between two connections goes on connecting.
    setTimeout(() => process.exit(), 250).unref();
  }
}

export async function serve(config: Config, parts: Parts, stop: AbortSignal): Promise<void> {
  const { store, jobs, log, timing, now, families, commands } = parts;
  const death = new AbortController();
  const closing = AbortSignal.any([stop, death.signal]);
  const commandIds = new Map<string, string>();
  const services = {
    rest: restFor(config),
    store,
    pack: packer(jobs, log, commandIds),
    log,
    timing,
    closing,
  };
  const serves = (server: string): boolean => onShards(server, config.shards);
  const session = new Session({
    store,
    jobs,
    now,
    seed: parts.seed,
    serves,
    commands,
    onFault: (error, { command, place }) =>
      log.error({ ...place, command, fault: faultOf(error) }, "A command failed"),
  });
  const router = new InteractionRouter(services, session);
  let gateway: WebSocketManager | undefined;
  let ticker: NodeJS.Timeout | undefined;

  const start = async (): Promise<void> => {
    const application = await persist(services, "Discord cannot be reached", () => identify(services.rest));
    router.resume(serves);
    const registering = persist(services, "The commands are not registered", async () => {
      const { changed, ids } = await register(services.rest, application.id, families);
      for (const [name, id] of ids) commandIds.set(name, id);
      if (changed) log.info("Registered the commands");
    }).catch(
      (error) => closing.aborted || log.error({ fault: faultOf(error) }, "Discord refused the commands"),
    );
    const shards = await persist(services, "The log-in failed", async () => {
      const interaction = router.receive.bind(router);
      gateway = gatewayFor(services, config, { interaction, death: (cause) => death.abort(cause) });
      try {
        await gateway.connect();
      } catch (error) {
        await gateway.destroy();
        throw error;
      }
      return { shards: await gateway.getShardIds(), of: await gateway.getShardCount() };
    });
    await within(timing.farewell, registering);
    if (closing.aborted) return;
    ticker = setInterval(() => router.ringDeadlines(), timing.tick);
    log.info(shards, "Ready");
    parts.announce(`${application.name} is ready. Invite it to a server: ${inviteLink(application.id)}`);
  };
  start().catch((error) => closing.aborted || death.abort(error));

  if (!closing.aborted) await once(closing, "abort");
  clearInterval(ticker);
  await within(timing.farewell, router.idle());
  await within(timing.patience, Promise.resolve(gateway?.destroy()));
  if (death.signal.aborted) throw death.signal.reason;
  log.info("Stopped");
}

function restFor(config: Config): REST {
  return new REST({
    api: config.apiUrl ?? DefaultRestOptions.api,
    globalRequestsPerSecond: config.requestsPerSecond ?? DefaultRestOptions.globalRequestsPerSecond,
    // Without a bound, a burst opens a connection for each reply, and drowns in the handshakes.
    agent: new Agent({ connections: 96, keepAliveTimeout: 20_000 }),
    // Every interaction that is followed up leaves a queue behind.
    handlerSweepInterval: 60_000,
    // A tracker that must wait is better drawn afresh, or posted again.
    rejectOnRateLimit: ({ method, route, global }) =>
      !global && method === "PATCH" && route === "/channels/:id/messages/:id",
  }).setToken(tokenOf(config));
}

async function identify(rest: REST): Promise<APIApplication> {
  try {
    return (await rest.get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    return refuse(
      error.status === 401
        ? BAD_TOKEN
        : `Discord answered the log-in with status ${error.status}. Check DISCORD_API_URL.`,
    );
  }
}

/** Tries, ever less often, until it works, is refused, or the bot closes. */
async function persist<T>(
  { log, timing, closing }: Services,
  complaint: string,
  work: () => Promise<T>,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    closing.throwIfAborted();
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal || apiErrorOf(error) !== "passing" || closing.aborted) throw error;
      const wait = backOff(failures, timing.retry);
      log.warn({ fault: faultOf(error), retryInSeconds: Math.ceil(wait / 1000) }, complaint);
      await pause(wait, closing);
    }
  }
}
