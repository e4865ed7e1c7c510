import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import type { APIApplication } from "discord.js";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import type { Command, Family } from "../../commands/frame/command.js";
import type { JobRunner } from "../../commands/frame/jobs.js";
import { Refusal } from "../../engine/core/refusal.js";
import { type Config, tokenOf } from "../config.js";
import { Session } from "../session/session.js";
import { onShards } from "../shards.js";
import { lockProcess } from "../store/process-lock.js";
import { Store } from "../store/store.js";
import { clearLeftovers } from "../store/transit.js";
import { WorkerPool } from "../workers/pool.js";
import { apiErrorOf, backOff, reasonOf } from "./api-errors.js";
import { identify, inviteProblem } from "./application.js";
import { GatewayClient } from "./gateway.js";
import { InteractionRouter } from "./inbound/interaction-router.js";
import { faultOf, type Logger, openLog } from "./log.js";
import { inviteLink } from "./permissions.js";
import { register } from "./registration.js";
import { packer } from "./render/payload.js";
import { restFor } from "./rest.js";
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
  /** Hears the line that says the bot is ready, or why it is not. */
  announce(line: string): void;
}

/** Runs the bot until SIGINT or SIGTERM. Rejects with a one-line `Refusal` if it cannot start or go on. */
export async function runBot(config: Config): Promise<void> {
  tokenOf(config);
  // On a large machine V8 lets the heap grow to four times what is alive before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  const store = new Store(config.databasePath);
  const release = lockProcess(config.databasePath);
  await clearLeftovers(store);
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
    // A request or a handshake that hangs must not keep the process alive.
    setTimeout(() => process.exit(), 250).unref();
  }
}

export async function serve(config: Config, parts: Parts, stop: AbortSignal): Promise<void> {
  const { store, jobs, log, timing, now, families, commands } = parts;
  const death = new AbortController();
  const closing = AbortSignal.any([stop, death.signal]);
  const commandIds = new Map<string, string>();
  const services = {
    rest: restFor(config, timing),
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
    quota: config.quota,
    serves,
    commands,
    onFault: (error, { command, place }) =>
      log.error({ ...place, command, fault: faultOf(error) }, "A command failed"),
  });
  const router = new InteractionRouter(services, session);
  const gateway = new GatewayClient(services, config, {
    interaction: (interaction) => router.receive(interaction),
    death: (cause) => death.abort(cause),
  });
  let ticker: NodeJS.Timeout | undefined;

  /** Returns the problem, if Discord refuses. The commands that it had before still work. */
  const registerWith = async ({ id }: APIApplication): Promise<string | undefined> => {
    const slow = setTimeout(
      () => log.warn("Waiting for Discord to take the commands"),
      timing.farewell,
    ).unref();
    try {
      const { changed, ids } = await persist(services, "The commands are not registered", () =>
        register(services.rest, id, families),
      );
      for (const [name, id] of ids) commandIds.set(name, id);
      if (changed) log.info("Registered the commands");
      return undefined;
    } catch (error) {
      if (!closing.aborted) log.error({ fault: faultOf(error) }, "Discord refused the commands");
      return `Discord refused its commands (${reasonOf(error)}). Servers have only those of an earlier start, if any. Start it again to retry.`;
    } finally {
      clearTimeout(slow);
    }
  };

  const start = async (): Promise<void> => {
    const application = await persist(services, "Discord cannot be reached", () => identify(services.rest));
    router.resume(serves);
    const registering = registerWith(application);
    const shards = await persist(services, "The log-in failed", () => gateway.connect());
    closing.throwIfAborted();
    ticker = setInterval(() => router.ringDeadlines(), timing.tick);
    const problem = (await registering) ?? inviteProblem(application);
    closing.throwIfAborted();
    if (problem) return parts.announce(`${application.name} is connected, but ${problem}`);
    log.info(shards, "Ready");
    parts.announce(`${application.name} is ready. Invite it to a server: ${inviteLink(application.id)}`);
  };
  start().catch((error) => closing.aborted || death.abort(error));

  if (!closing.aborted) await once(closing, "abort");
  clearInterval(ticker);
  await within(timing.farewell, router.idle());
  // Whoever still waits for a job is told of the restart, in the place of its progress.
  await jobs.close?.();
  await within(timing.patience * 2, router.idle());
  await within(timing.patience, gateway.close());
  if (death.signal.aborted) throw death.signal.reason;
  log.info("Stopped");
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
