import { and, eq } from "drizzle-orm";
import type { Database } from "./database.js";
import { threads } from "./schema.js";

export type ThreadRow = typeof threads.$inferSelect;

/** The private threads that have been opened, and who has been let into each. */
export class Threads {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(campaign: number, key: string): ThreadRow | undefined {
    const where = and(eq(threads.campaign, campaign), eq(threads.key, key));
    return this.#database.select().from(threads).where(where).get();
  }

  keep(row: ThreadRow): void {
    this.#database
      .insert(threads)
      .values(row)
      .onConflictDoUpdate({ target: [threads.campaign, threads.key], set: row })
      .run();
  }
}
