import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { LogRow } from "../../engine/campaign/log.js";

export const campaigns = sqliteTable(
  "campaigns",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    server: text().notNull(),
    /** Seeds the dice. It is never shown or exported. */
    secret: text().notNull(),
    /** These two repeat what is in the state, so that a campaign can be found without loading it. */
    name: text().notNull(),
    wakeAt: integer("wake_at"),
    /** What its blobs take, with its rows up to its snapshot. */
    bytes: integer().notNull().default(0),
  },
  (table) => [index("campaigns_server").on(table.server), index("campaigns_wake_at").on(table.wakeAt)],
);

const ofCampaign = () =>
  integer()
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });

/** Repeats each campaign's channels. */
export const links = sqliteTable(
  "links",
  { campaign: ofCampaign(), channel: text().notNull(), rank: integer().notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.channel] })],
);

export const log = sqliteTable(
  "log",
  {
    campaign: ofCampaign(),
    number: integer().notNull(),
    format: integer().notNull(),
    /** The interaction's id, so that it applies once. */
    request: text(),
    channel: text().notNull(),
    status: text().$type<LogRow["status"]>().notNull(),
    played: integer({ mode: "boolean" }).notNull(),
    /** The rest of the row, as JSON. */
    body: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaign, table.number] }),
    uniqueIndex("log_request").on(table.request),
    index("log_channel").on(table.campaign, table.channel, table.number, table.status, table.played),
  ],
);

/** Each campaign's newest snapshot: its state after the row with this number. */
export const snapshots = sqliteTable("snapshots", {
  campaign: ofCampaign().primaryKey(),
  number: integer().notNull(),
  format: integer().notNull(),
  state: text().notNull(),
});

/** Deflated, under the SHA-256 of the bytes before that. */
export const blobs = sqliteTable(
  "blobs",
  { campaign: ofCampaign(), hash: text().notNull(), bytes: blob({ mode: "buffer" }).notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.hash] })],
);

/** Public messages that are committed but not known to be delivered. */
export const owed = sqliteTable("owed", {
  id: integer().primaryKey(),
  campaign: ofCampaign(),
  channel: text().notNull(),
  nonce: text().notNull(),
  /** For a reply, what the front end needs to ask whether it arrived. */
  receipt: text(),
  /** In V8's serialisation, which keeps bytes and which every later Node reads. */
  post: blob({ mode: "buffer" }).notNull(),
});

/** A row outlives its campaign, until its message has been taken down. */
export const trackers = sqliteTable(
  "trackers",
  {
    campaign: integer().notNull(),
    channel: text().notNull(),
    server: text().notNull(),
    /** The number of the row that last stirred it; 0 once it is drawn. */
    dirty: integer().notNull(),
    /** How many messages it has had. */
    posts: integer().notNull().default(0),
    shown: text({ mode: "json" }).$type<Shown>(),
  },
  (table) => [primaryKey({ columns: [table.campaign, table.channel] })],
);

/** A tracker's message as it now stands in its channel. */
export interface Shown {
  id: string;
  fight: number;
  /** A hash of all that it shows. */
  digest: string;
  state: "loose" | "pinned" | "over";
  /** It is a card, which no plain message can replace. */
  card?: boolean;
}

/** The private threads that have been opened for posts. */
export const threads = sqliteTable(
  "threads",
  {
    campaign: ofCampaign(),
    key: text().notNull(),
    id: text().notNull(),
    members: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaign, table.key] })],
);
