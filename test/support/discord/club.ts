import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import type { Config } from "../../../bot/config.js";
import { type Parts, serve } from "../../../bot/discord/bot.js";
import { TIMING, type Timing } from "../../../bot/discord/timing.js";
import { Store } from "../../../bot/store/store.js";
import { COMMANDS, FAMILIES } from "../../../commands/catalogue.js";
import { inThread } from "../in-thread.js";
import { Discord } from "./discord.js";
import { BotProcess } from "./process.js";

/** Patience is long, so that a busy machine defers nothing by chance. */
const BRISK: Timing = {
  ...TIMING,
  patience: 20_000,
  progress: 0,
  trackerDelay: 2,
  trackerRest: 2,
  retry: 5,
  tick: 10,
};

export type Setup = Partial<Omit<Parts, "timing">> & { timing?: Partial<Timing>; config?: Partial<Config> };

/** Waits until the assertions hold. */
export function eventually<T>(assertions: () => T | Promise<T>) {
  return vi.waitFor(assertions, { timeout: 15_000, interval: 4 });
}

export function texts(messages: readonly { text: string }[]) {
  return messages.map(({ text }) => text);
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "referee-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server with a channel, a GM and two players, but no bot yet. It is cleared away when the test ends. */
export async function emptyClub() {
  const database = join(temporaryFolder(), "referee.db");
  const discord = await Discord.open();
  discord.firstResponseMs = 30_000;
  const server = discord.server();
  const table = discord.channel("table", server);
  const stops: (() => Promise<unknown>)[] = [];
  onTestFinished(async () => {
    for (const stop of stops) await stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
  });

  /** A bot in this process, on the club's database. */
  const launch = ({ timing, config, ...parts }: Setup = {}) => {
    const [stopping, store, logs] = [
      new AbortController(),
      parts.store ?? new Store(database),
      [] as string[],
    ];
    let announce = (_line: string) => {};
    const ready = new Promise<string>((resolve) => {
      announce = resolve;
    });
    const log = pino({ level: "trace" }, { write: (line) => logs.push(line) });
    const ended = serve(
      {
        token: discord.token,
        databasePath: database,
        logLevel: "trace",
        requestsPerSecond: 10_000,
        ...config,
        apiUrl: `${discord.origin}/api`,
      },
      {
        families: FAMILIES,
        commands: parts.families?.flatMap(({ commands }) => commands) ?? COMMANDS,
        jobs: inThread,
        now: Date.now,
        ...parts,
        store,
        log,
        announce,
        timing: { ...BRISK, ...timing },
      },
      stopping.signal,
    ).finally(() => store.close());
    const stop = () => {
      stopping.abort();
      return ended.catch(() => {});
    };
    stops.push(stop);
    return { store, logs, ended, stop, ready: Promise.race([ready, ended]).catch((error) => error) };
  };

  return {
    discord,
    server,
    table,
    database,
    gm: discord.member("gm", table, { manages: true }),
    ann: discord.member("ann", table),
    bob: discord.member("bob", table),
    launch,
    async start(setup?: Setup) {
      const bot = launch(setup);
      const ready = await bot.ready;
      if (ready instanceof Error) throw ready;
      return bot;
    },
    /** The built program, as a child process. */
    spawn(options?: ConstructorParameters<typeof BotProcess>[2], path = database) {
      const bot = new BotProcess(discord, path, options);
      stops.push(() => bot.stop("SIGKILL"));
      return bot;
    },
  };
}

/** A club whose bot is running. */
export async function openClub(setup?: Setup) {
  const club = await emptyClub();
  return { ...club, bot: await club.start(setup) };
}
