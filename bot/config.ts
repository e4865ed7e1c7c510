import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decode } from "../commands/formats/text.js";
import { listed } from "../engine/core/names.js";
import { refuse } from "../engine/core/refusal.js";
import { readShards, type Shards } from "./shards.js";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

export interface Config {
  token?: string;
  databasePath: string;
  /** Takes the place of `https://discord.com/api`. It has no slash at its end. */
  apiUrl?: string;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Unset, this process takes as many as Discord advises. */
  shards?: Shards;
  requestsPerSecond?: number;
  /** The bytes that each server may store. */
  quota?: number;
}

type Variables = Record<string, string | undefined>;

/** The environment wins over the file. An empty variable means the default. */
export function readConfig(environment: Variables = process.env, file = ".env"): Config {
  const variables = { ...variablesIn(file), ...environment };
  const given = (name: string): string | undefined => variables[name]?.trim() || undefined;
  const level = given("LOG_LEVEL")?.toLowerCase() ?? "info";
  const apiUrl = given("DISCORD_API_URL")?.replace(/\/+$/, "");
  if (apiUrl && !(URL.canParse(apiUrl) && /^https?:\/\//i.test(apiUrl))) {
    refuse("DISCORD_API_URL must be an address such as http://127.0.0.1:8080/api, or be left empty.");
  }
  const [shards, rate] = [given("DISCORD_SHARDS"), given("DISCORD_REQUESTS_PER_SECOND")];
  if (rate && !/^[1-9]\d*$/.test(rate)) {
    refuse(`DISCORD_REQUESTS_PER_SECOND must be a whole number from 1, not “${rate}”.`);
  }
  const quota = given("SERVER_QUOTA_MB") ?? "1024";
  if (!/^\d+$/.test(quota))
    refuse(`SERVER_QUOTA_MB must be a whole number, or 0 for no limit, not “${quota}”.`);
  return {
    quota: Number(quota) * 2 ** 20 || undefined,
    token: given("DISCORD_TOKEN"),
    databasePath: given("DATABASE_PATH") ?? "referee.db",
    apiUrl,
    shards: shards ? readShards(shards, "DISCORD_SHARDS") : undefined,
    requestsPerSecond: rate ? Number(rate) : undefined,
    logLevel:
      LOG_LEVELS.find((known) => known === level) ??
      refuse(`LOG_LEVEL must be ${listed(LOG_LEVELS, "or")}, not “${level}”.`),
  };
}

export function tokenOf({ token }: Config): string {
  const bare =
    token?.replace(/^Bot\s+/i, "") ??
    refuse("Set DISCORD_TOKEN to the token on your application's Bot page.");
  return /^[!-~]+$/.test(bare)
    ? bare
    : refuse("DISCORD_TOKEN is not a token: it has a space or an odd character in it.");
}

function variablesIn(file: string): Variables {
  try {
    return parse(decode(readFileSync(file)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A folder of that name is somebody's Python environment.
    return code === "ENOENT" || code === "EISDIR" ? {} : refuse(`Cannot read ${file}: ${message}.`);
  }
}
