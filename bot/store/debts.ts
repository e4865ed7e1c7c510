import { randomBytes } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { and, asc, eq, gt, sql } from "drizzle-orm";
import type { Post } from "../../commands/frame/message.js";
import type { Database } from "./database.js";
import { owed, trackers } from "./schema.js";

const { placeholder } = sql;

export interface Owed extends Post {
  id: number;
  campaign: number;
  /** Lets Discord drop a second sending. */
  nonce: string;
}

export type DirtyTracker = typeof trackers.$inferSelect;

/** What channels are still owed: public messages, and fresh trackers. Both commit with the row that caused them. */
export class Debts {
  readonly #database: Database;
  readonly #owe;
  readonly #settle;
  readonly #stir;

  constructor(database: Database) {
    this.#database = database;
    const [campaign, channel] = [placeholder("campaign"), placeholder("channel")];
    this.#owe = database
      .insert(owed)
      .values({ campaign, channel, nonce: placeholder("nonce"), message: placeholder("message") })
      .prepare();
    this.#settle = database
      .delete(owed)
      .where(eq(owed.id, placeholder("id")))
      .prepare();
    this.#stir = database
      .insert(trackers)
      .values({ campaign, channel, dirty: placeholder("dirty") })
      .onConflictDoUpdate({
        target: [trackers.campaign, trackers.channel],
        set: { dirty: sql`excluded.dirty` },
      })
      .prepare();
  }

  owe(campaign: number, { channel, message }: Post): Owed {
    const nonce = randomBytes(12).toString("hex");
    const { lastInsertRowid } = this.#owe.run({ campaign, channel, nonce, message: serialize(message) });
    return { id: Number(lastInsertRowid), campaign, channel, nonce, message };
  }

  /** Oldest first. */
  owed(): Owed[] {
    const rows = this.#database.select().from(owed).orderBy(asc(owed.id)).all();
    return rows.map((row) => ({ ...row, message: deserialize(row.message) }));
  }

  settle(id: number): void {
    this.#settle.run({ id });
  }

  stir(tracker: DirtyTracker): void {
    this.#stir.run(tracker);
  }

  dirtyTrackers(): DirtyTracker[] {
    return this.#database.select().from(trackers).where(gt(trackers.dirty, 0)).all();
  }

  /** A tracker that was stirred again while it was being drawn stays dirty. */
  drawn({ campaign, channel, dirty }: DirtyTracker): void {
    this.#database
      .update(trackers)
      .set({ dirty: 0 })
      .where(and(eq(trackers.campaign, campaign), eq(trackers.channel, channel), eq(trackers.dirty, dirty)))
      .run();
  }
}
