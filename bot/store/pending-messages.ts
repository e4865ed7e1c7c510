import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { and, asc, eq, sql } from "drizzle-orm";
import type { Post } from "../../commands/frame/message.js";
import type { Database } from "./database.js";
import { campaigns, owed } from "./schema.js";

const { placeholder } = sql;

export interface Owed extends Post {
  id: number;
  campaign: number;
  server: string;
  /** Lets Discord drop a second sending. */
  nonce: string;
  /** For a reply, what the front end needs to ask whether it arrived. */
  receipt?: string;
}

/** The public messages that channels are still owed. Each commits with the row that caused it. */
export class PendingMessages {
  readonly #database: Database;
  readonly #owe;
  readonly #settle;
  readonly #delivered = new Set<Pick<Owed, "id" | "nonce">>();

  constructor(database: Database) {
    this.#database = database;
    this.#owe = database
      .insert(owed)
      .values({
        campaign: placeholder("campaign"),
        channel: placeholder("channel"),
        nonce: placeholder("nonce"),
        receipt: placeholder("receipt"),
        post: placeholder("post"),
      })
      .prepare();
    // An id is used again once its row is gone, so the nonce must agree too.
    this.#settle = database
      .delete(owed)
      .where(and(eq(owed.id, placeholder("id")), eq(owed.nonce, placeholder("nonce"))))
      .prepare();
  }

  owe(pending: Omit<Owed, "id" | "nonce">): Owed {
    const { campaign, channel, receipt = null, message, thread } = pending;
    const nonce = randomUUID().replaceAll("-", "").slice(-25);
    const post = serialize({ message, thread });
    const { lastInsertRowid } = this.#owe.run({ campaign, channel, nonce, receipt, post });
    return { ...pending, id: Number(lastInsertRowid), nonce };
  }

  /** All, or one channel's; oldest first. */
  owed(channel?: string): Owed[] {
    return this.#database
      .select({ row: owed, server: campaigns.server })
      .from(owed)
      .innerJoin(campaigns, eq(campaigns.id, owed.campaign))
      .where(channel === undefined ? undefined : eq(owed.channel, channel))
      .orderBy(asc(owed.id))
      .all()
      .map(({ row: { post, receipt, ...row }, server }) => ({
        ...row,
        ...deserialize(post),
        server,
        receipt: receipt ?? undefined,
      }));
  }

  /** If the write fails, it is made with the next one. */
  settle(...pending: Pick<Owed, "id" | "nonce">[]): void {
    for (const { id, nonce } of pending) this.#delivered.add({ id, nonce });
    this.#database.transaction(() => {
      for (const pending of this.#delivered) this.#settle.run(pending);
    });
    this.#delivered.clear();
  }
}
