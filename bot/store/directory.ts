import { asc, eq, lte, sql } from "drizzle-orm";
import type { CampaignListing } from "../../commands/frame/call.js";
import type { Campaign } from "../../engine/campaign/campaign.js";
import { tableOf } from "../../engine/core/json.js";
import type { Database } from "./database.js";
import { campaigns, links } from "./schema.js";

/** Finds campaigns without loading them: by server, by channel, and by their next deadline. */
export class Directory {
  readonly #database: Database;
  readonly #ofServer;
  readonly #due;

  constructor(database: Database) {
    this.#database = database;
    this.#ofServer = database
      .select({ id: campaigns.id, name: campaigns.name, channel: links.channel, rank: links.rank })
      .from(campaigns)
      .leftJoin(links, eq(links.campaign, campaigns.id))
      .where(eq(campaigns.server, sql.placeholder("server")))
      .orderBy(asc(campaigns.id))
      .prepare();
    this.#due = database
      .select({ id: campaigns.id, server: campaigns.server, wakeAt: sql<number>`${campaigns.wakeAt}` })
      .from(campaigns)
      .where(lte(campaigns.wakeAt, sql.placeholder("time")))
      .orderBy(asc(campaigns.wakeAt))
      .prepare();
  }

  campaignsOf(server: string): CampaignListing[] {
    const found = new Map<number, CampaignListing>();
    for (const { id, name, channel, rank } of this.#ofServer.all({ server })) {
      const listing = found.get(id) ?? { id, name, channels: tableOf<number>() };
      if (channel !== null && rank !== null) listing.channels[channel] = rank;
      found.set(id, listing);
    }
    return [...found.values()];
  }

  /** The campaigns with a reminder or deadline by then, soonest first. */
  dueBy(time: number): { id: number; server: string; wakeAt: number }[] {
    return this.#due.all({ time });
  }

  /** Brings the listing into step with a new state. An untouched table is the very same object. */
  follow(campaign: number, after: Campaign, before?: Campaign): void {
    if (after.about !== before?.about || after.clocks !== before.clocks) {
      const times = Object.values(after.clocks).map(({ due, remindAt }) => remindAt ?? due);
      const wakeAt = times.length > 0 ? Math.min(...times) : null;
      this.#database
        .update(campaigns)
        .set({ name: after.about.name, wakeAt })
        .where(eq(campaigns.id, campaign))
        .run();
    }
    if (after.channels === before?.channels) return;
    this.#database.delete(links).where(eq(links.campaign, campaign)).run();
    for (const [channel, rank] of Object.entries(after.channels)) {
      this.#database.insert(links).values({ campaign, channel, rank }).run();
    }
  }
}
