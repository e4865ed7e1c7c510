import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { counted } from "../../commands/wording/phrases.js";
import { Refusal } from "../../engine/core/refusal.js";
import { type Config, tokenOf } from "../config.js";
import { onShards } from "../shards.js";
import { rootCause } from "../store/database.js";
import { inspect, problemOf } from "./inspect.js";

interface Findings {
  facts: string[];
  problems: string[];
}

/** Changes nothing, and asks Discord nothing. */
export function check(config: Config): Findings {
  const findings: Findings = { facts: [], problems: [] };
  const { databasePath: path, token } = config;
  const attempt = (step: () => string): void => {
    try {
      findings.facts.push(step());
    } catch (error) {
      findings.problems.push(error instanceof Refusal ? error.message : `${rootCause(error)}.`);
    }
  };
  attempt(() =>
    token && tokenOf(config)
      ? "DISCORD_TOKEN is set."
      : "DISCORD_TOKEN is not set: only the terminal table can run.",
  );
  attempt(() => {
    const { campaigns, rows, damage, doubts } = inspect(path);
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    const stray = "it is on none of DISCORD_SHARDS, so take it to its shard's database with referee move";
    const strays = campaigns.filter(({ server }) => onShards(server) && !onShards(server, config.shards));
    findings.problems.push(...damage, ...doubts, ...strays.map((campaign) => problemOf(campaign, stray)));
    return `${path}: ${counted(campaigns.length, "campaign")}, with ${counted(rows, "row")} of history.`;
  });
  return findings;
}
