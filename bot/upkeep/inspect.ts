import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inArray, not } from "drizzle-orm";
import { NeededBlobs } from "../../engine/campaign/blobs.js";
import { hashOf } from "../../engine/core/hash.js";
import { rootCause } from "../store/database.js";
import { campaigns } from "../store/schema.js";
import { Store } from "../store/store.js";
import { IN_TRANSIT } from "../store/transit.js";
import { copyDatabase } from "./copy.js";

export interface Inspection {
  campaigns: { id: number; server: string }[];
  rows: number;
  damage: string[];
  /** A user who types a hash looks the same as a lost blob, so these stop no backup. */
  doubts: string[];
}

export function problemOf({ id, server }: Inspection["campaigns"][number], cause: string): string {
  return `Campaign ${id} of server ${server}: ${cause.replace(/\.$/, "")}.`;
}

/** Reads all of every campaign. It works on a temporary copy, since opening one can upgrade it. */
export function inspect(path: string): Inspection {
  const folder = mkdtempSync(join(tmpdir(), "referee-check-"));
  let store: Store | undefined;
  try {
    copyDatabase(path, join(folder, "copy.db"));
    store = new Store(join(folder, "copy.db"));
    const all = store.database
      .select({ id: campaigns.id, server: campaigns.server })
      .from(campaigns)
      .where(not(inArray(campaigns.server, Object.values(IN_TRANSIT))))
      .all();
    const found: Inspection = { campaigns: all, rows: 0, damage: [], doubts: [] };
    for (const campaign of all) {
      try {
        const { rows, lacking } = readWhole(store, campaign.id);
        found.rows += rows;
        if (lacking)
          found.doubts.push(
            problemOf(campaign, `it names a picture or table that is not stored, ${lacking}`),
          );
      } catch (error) {
        found.damage.push(problemOf(campaign, rootCause(error)));
      }
    }
    return found;
  } finally {
    store?.close();
    rmSync(folder, { recursive: true });
  }
}

function readWhole(store: Store, id: number): { rows: number; lacking?: string } {
  const loaded = store.load(id);
  if (!loaded) throw new Error("it has no snapshot");
  const [needed, held] = [new NeededBlobs(loaded.state), store.blobs.sizes(id)];
  let rows = 0;
  try {
    for (const row of store.log.of(id).rows()) {
      needed.addRow(row);
      rows++;
    }
  } catch {
    // The parser's message would quote what a user wrote.
    throw new Error("a row of its history cannot be read");
  }
  for (const hash of held.keys()) {
    const bytes = store.blob(id, hash);
    if (hashOf(bytes) !== hash) throw new Error("a stored picture or table has changed");
  }
  for (const hash of needed.hashes) if (held.has(hash)) needed.addBytes(store.blob(id, hash));
  return { rows, lacking: [...needed.hashes].find((hash) => !held.has(hash)) };
}
