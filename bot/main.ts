#!/usr/bin/env node
import { parseArgs } from "node:util";
import { listed } from "../engine/core/names.js";
import { Refusal, refuse } from "../engine/core/refusal.js";
import { bundle } from "./bundle.js";
import { type Config, readConfig } from "./config.js";
import type { CHORES } from "./upkeep/chores.js";

const FLAGS = {
  db: { type: "string" },
  seed: { type: "string" },
  json: { type: "boolean" },
  out: { type: "string" },
  server: { type: "string" },
  shards: { type: "string" },
  discord: { type: "string" },
  user: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

interface Verb {
  /** Its one argument, if it takes any, and its flags, as the usage shows them. Nothing else is accepted. */
  takes: string;
  does: string;
  /** Answers the exit code. Each imports its own code, so that none waits for another's. */
  run(config: Config, argument: string | undefined, flags: Flags): Promise<number>;
}

function chore(name: keyof typeof CHORES, takes: string, does: string): Verb {
  return {
    takes: `${takes} [--db PATH]`.trim(),
    does,
    run: async (config, file, flags) =>
      (await import("./upkeep/chores.js")).CHORES[name](config, file, flags),
  };
}

const VERBS: Record<string, Verb> = {
  bot: {
    takes: "[--db PATH]",
    does: "Connects to Discord, registers the commands if they changed, and prints the invite link.",
    async run(config) {
      await (await import("./discord/bot.js")).runBot(config);
      return 0;
    },
  },
  play: {
    takes: "[FILE] [--db PATH] [--seed TEXT] [--json] [--out DIR]",
    does: "The terminal table: a prompt, or the lines of a file or a pipe.",
    async run({ databasePath }, file, flags) {
      const { play } = await import("./terminal/play.js");
      return play({ ...flags, databasePath, file, welcome: process.argv.length === 2 });
    },
  },
  backup: chore("backup", "[FILE]", "Copies the database, safely even while the bot runs."),
  restore: chore("restore", "FILE", "Puts a backup in the database's place, and sets aside what was there."),
  check: {
    takes: "[--db PATH] [--discord CHANNEL]",
    does: "Verifies the configuration, the database and every campaign in it; or tries the token in a channel.",
    async run(config, _, flags) {
      if (flags.discord)
        return (await import("./discord/check/check.js")).checkDiscord(config, flags.discord);
      return (await import("./upkeep/chores.js")).CHORES.check(config);
    },
  },
  compact: chore("compact", "", "Gives back the space that nothing can reach, with the bot stopped."),
  move: chore("move", "FILE --server ID | --shards RANGE", "Takes servers' campaigns to another database."),
  forget: chore(
    "forget",
    "--server ID | --user ID",
    "Deletes a server's campaigns, or a user's id and name.",
  ),
};

function usage(): string {
  return [
    "Usage:",
    "  referee",
    "      The bot if DISCORD_TOKEN is set, else the terminal table.",
    ...Object.entries(VERBS).map(
      ([name, { takes, does }]) => `  ${`referee ${name} ${takes}`.trim()}\n      ${does}`,
    ),
    "  referee --help | --version",
    "",
    "Environment, also read from .env: DISCORD_TOKEN, DATABASE_PATH, DISCORD_API_URL, LOG_LEVEL,",
    "DISCORD_SHARDS, DISCORD_REQUESTS_PER_SECOND, SERVER_QUOTA_MB.",
  ].join("\n");
}

function readArguments(): { values: Flags; positionals: string[] } {
  try {
    return parseArgs({ options: FLAGS, allowPositionals: true });
  } catch (error) {
    return refuse(`${(error as Error).message.split(/\.\s/)[0]}. See referee --help.`);
  }
}

async function main(): Promise<number> {
  const { values: flags, positionals } = readArguments();
  if (flags.help || flags.version || positionals[0] === "help") {
    console.log(flags.version ? JSON.parse(bundle.text("package.json")).version : usage());
    return 0;
  }
  const config = readConfig();
  const [name = config.token ? "bot" : "play", ...given] = positionals;
  const verb =
    (Object.hasOwn(VERBS, name) && VERBS[name]) ||
    refuse(
      `There is no “referee ${name}”. Choose ${listed(Object.keys(VERBS), "or")}, or see referee --help.`,
    );
  const unwanted = [
    ...Object.keys(flags).flatMap((flag) => (verb.takes.includes(`--${flag}`) ? [] : `--${flag}`)),
    ...given.slice(/^\[?[A-Z]/.test(verb.takes) ? 1 : 0),
  ];
  if (unwanted.length > 0)
    refuse(`referee ${name} does not take ${listed(unwanted, "or")}. See referee --help.`);
  const empty = Object.entries(flags).find(([, value]) => value === "");
  if (empty) refuse(`--${empty[0]} needs a value.`);
  return verb.run({ ...config, databasePath: flags.db ?? config.databasePath }, given[0], flags);
}

try {
  process.exitCode = await main();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
