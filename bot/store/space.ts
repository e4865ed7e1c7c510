import { eq, sql } from "drizzle-orm";
import { megabytes } from "../../commands/wording/storage.js";
import { Refusal } from "../../engine/core/refusal.js";
import type { Database } from "./database.js";
import { campaigns, snapshots } from "./schema.js";

const { placeholder } = sql;

/** An ordinary command adds less than this. It may go a tenth past a limit, so that a game in hand can be finished. */
const SMALL = 16_384;

export function exceeds(used: number, added: number, limit: number): boolean {
  return added > 0 && used + added > limit * (added < SMALL ? 1.1 : 1);
}

export class OverQuota extends Refusal {
  constructor(quota: number) {
    super(
      `That would take this server past the ${megabytes(quota)} that the referee's host allows it, so nothing was changed. ` +
        "A GM can make room with /campaign storage.",
    );
  }
}

/** Keeps count of what each campaign takes on the disk. Rows are counted when a snapshot passes them. */
export class Space {
  readonly #add;
  readonly #ofServer;

  constructor(database: Database) {
    this.#add = database
      .update(campaigns)
      .set({ bytes: sql`${campaigns.bytes} + ${placeholder("bytes")}` })
      .where(eq(campaigns.id, placeholder("campaign")))
      .prepare();
    this.#ofServer = database
      .select({ id: campaigns.id, bytes: sql<number>`${campaigns.bytes} + octet_length(${snapshots.state})` })
      .from(campaigns)
      .innerJoin(snapshots, eq(snapshots.campaign, campaigns.id))
      .where(eq(campaigns.server, placeholder("server")))
      .prepare();
  }

  add(campaign: number, bytes: number): void {
    if (bytes !== 0) this.#add.run({ campaign, bytes });
  }

  ofServer(server: string): { id: number; bytes: number }[] {
    return this.#ofServer.all({ server });
  }

  usedBy(server: string): number {
    return this.ofServer(server).reduce((sum, { bytes }) => sum + bytes, 0);
  }
}
