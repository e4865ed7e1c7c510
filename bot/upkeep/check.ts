import { createHash } from "node:crypto";
import { accessSync, constants, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { eq, sql } from "drizzle-orm";
import { counted } from "../../commands/formats/limits.js";
import { Refusal } from "../../engine/core/refusal.js";
import { type Config, tokenOf } from "../config.js";
import { onShards } from "../shards.js";
import { rootCause } from "../store/database.js";
import { blobs, campaigns, log } from "../store/schema.js";
import { Store } from "../store/store.js";
import { copyDatabase } from "./backup.js";

interface Findings {
  facts: string[];
  problems: string[];
}

/** Changes nothing, and asks Discord nothing. Campaigns are opened in a copy, since opening can upgrade them. */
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
  const folder = mkdtempSync(join(tmpdir(), "referee-check-"));
  attempt(() => {
    copyDatabase(path, join(folder, "copy.db"));
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    const store = new Store(join(folder, "copy.db"));
    try {
      return `${path}: ${inspect(store, config, findings.problems)}`;
    } finally {
      store.close();
    }
  });
  rmSync(folder, { recursive: true });
  return findings;
}

function inspect(store: Store, { shards }: Config, problems: string[]): string {
  const { database } = store;
  const all = database.select({ id: campaigns.id, server: campaigns.server }).from(campaigns).all();
  let rows = 0;
  for (const { id, server } of all) {
    try {
      if (!store.load(id)) throw new Error("it has no snapshot");
      const tally = { rows: sql<number>`count(*)`, sound: sql<number>`total(json_valid(${log.body}))` };
      const [found = { rows: 0, sound: 0 }] = database
        .select(tally)
        .from(log)
        .where(eq(log.campaign, id))
        .all();
      if (found.sound < found.rows) throw new Error("a row of its history cannot be read");
      rows += found.rows;
      for (const { hash } of database
        .select({ hash: blobs.hash })
        .from(blobs)
        .where(eq(blobs.campaign, id))
        .all()) {
        if (createHash("sha256").update(store.blob(id, hash)).digest("hex") !== hash) {
          throw new Error("a stored picture or table has changed");
        }
      }
      if (onShards(server) && !onShards(server, shards)) {
        throw new Error(
          "it is on none of DISCORD_SHARDS, so take it to its shard's database with referee move",
        );
      }
    } catch (error) {
      problems.push(`Campaign ${id} of server ${server}: ${rootCause(error).replace(/\.$/, "")}.`);
    }
  }
  return `${counted(all.length, "campaign")}, with ${counted(rows, "row")} of history.`;
}
