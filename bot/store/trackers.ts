import { and, eq, gt, sql } from "drizzle-orm";
import type { Database } from "./database.js";
import { trackers } from "./schema.js";

const { placeholder } = sql;

export type TrackerRow = typeof trackers.$inferSelect;
export type TrackerPlace = Pick<TrackerRow, "campaign" | "channel" | "server">;

const PLACE = { campaign: trackers.campaign, channel: trackers.channel, server: trackers.server };

/** Each channel's tracker: whether it must be drawn again, and the message that it was last drawn in. */
export class Trackers {
  readonly #database: Database;
  readonly #stir;
  readonly #at;
  readonly #record;
  readonly #remove;

  constructor(database: Database) {
    this.#database = database;
    const [campaign, channel, dirty] = [
      placeholder("campaign"),
      placeholder("channel"),
      placeholder("dirty"),
    ];
    const here = and(eq(trackers.campaign, campaign), eq(trackers.channel, channel));
    this.#stir = database
      .insert(trackers)
      .values({ campaign, channel, dirty, server: placeholder("server") })
      .onConflictDoUpdate({
        target: [trackers.campaign, trackers.channel],
        set: { dirty: sql`excluded.dirty` },
      })
      .prepare();
    this.#at = database.select().from(trackers).where(here).prepare();
    this.#record = database
      .update(trackers)
      .set({
        dirty: sql`iif(${trackers.dirty} = ${dirty}, 0, ${trackers.dirty})`,
        posts: sql`${placeholder("posts")}`,
        shown: sql`${placeholder("shown")}`,
      })
      .where(here)
      .prepare();
    this.#remove = database.delete(trackers).where(here).prepare();
  }

  stir(place: TrackerPlace, row: number): void {
    this.#stir.run({ ...place, dirty: row });
  }

  stirAll(campaign: number): TrackerPlace[] {
    return this.#database
      .update(trackers)
      .set({ dirty: Number.MAX_SAFE_INTEGER })
      .where(eq(trackers.campaign, campaign))
      .returning(PLACE)
      .all();
  }

  dirty(): TrackerPlace[] {
    return this.#database.select(PLACE).from(trackers).where(gt(trackers.dirty, 0)).all();
  }

  at({ campaign, channel }: TrackerPlace): TrackerRow | undefined {
    return this.#at.get({ campaign, channel });
  }

  isShownIn(channel: string, message: string): boolean {
    const rows = this.#database.select().from(trackers).where(eq(trackers.channel, channel)).all();
    return rows.some(({ shown }) => shown?.id === message);
  }

  /** Notes what the channel now shows. Once `drawn`, it is clean, unless it was stirred again meanwhile. */
  record(row: TrackerRow, { drawn = false } = {}): void {
    const shown = row.shown && JSON.stringify(row.shown);
    this.#record.run({ ...row, shown, dirty: drawn ? row.dirty : 0 });
  }

  remove({ campaign, channel }: TrackerPlace): void {
    this.#remove.run({ campaign, channel });
  }
}
