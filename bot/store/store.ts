import { deflateSync, inflateSync } from "node:zlib";
import { and, eq, sql } from "drizzle-orm";
import type { Past } from "../../commands/frame/call.js";
import type { Post } from "../../commands/frame/message.js";
import { type Campaign, revived } from "../../engine/campaign/campaign.js";
import type { LogRow } from "../../engine/campaign/log.js";
import {
  checkFormat,
  endsUndo,
  UPGRADES,
  type Upgrade,
  upgraded,
  upgradeRow,
} from "../../engine/campaign/upgrades.js";
import { apply } from "../../engine/core/changes.js";
import { CampaignLog } from "./campaign-log.js";
import { type Database, openDatabase } from "./database.js";
import { Directory } from "./directory.js";
import { type Owed, PendingMessages } from "./pending-messages.js";
import { blobs, campaigns, snapshots, trackers } from "./schema.js";
import { Threads } from "./threads.js";
import { type TrackerPlace, Trackers } from "./trackers.js";

const ROWS_BETWEEN_SNAPSHOTS = 100;

/** A campaign in memory. */
export interface Loaded {
  /** Unset until its first row. */
  id?: number;
  server: string;
  secret: string;
  state: Campaign;
  /** The number of its newest row. */
  head: number;
}

export interface Commit {
  row: Omit<LogRow, "number">;
  state: Campaign;
  request?: string;
  /** For the first row of an imported campaign: all that came before. */
  past?: Past;
  blobs: ReadonlyMap<string, Uint8Array>;
  posts: readonly (Post & Pick<Owed, "receipt">)[];
  /** Channels whose trackers must be drawn again. */
  trackers: readonly string[];
}

export interface Committed {
  campaign: Required<Loaded>;
  owed: Owed[];
  trackers: TrackerPlace[];
}

export class Store {
  readonly database: Database;
  readonly log: CampaignLog;
  readonly pending: PendingMessages;
  readonly directory: Directory;
  readonly trackers: Trackers;
  readonly threads: Threads;
  readonly #newest;
  readonly #commit;
  readonly #dataVersion;
  #seenVersion: unknown;
  readonly #upgrades: readonly Upgrade[];
  readonly #format: number;

  constructor(path: string, upgrades: readonly Upgrade[] = UPGRADES) {
    this.database = openDatabase(path);
    this.log = new CampaignLog(this.database);
    this.pending = new PendingMessages(this.database);
    this.directory = new Directory(this.database);
    this.trackers = new Trackers(this.database);
    this.threads = new Threads(this.database);
    this.#newest = this.database
      .select()
      .from(campaigns)
      .innerJoin(snapshots, eq(snapshots.campaign, campaigns.id))
      .where(eq(campaigns.id, sql.placeholder("id")))
      .prepare();
    this.#commit = this.database.$client.transaction(this.#write.bind(this));
    this.#dataVersion = this.database.$client.prepare("pragma data_version").pluck();
    this.#seenVersion = this.#dataVersion.get();
    this.#upgrades = upgrades;
    this.#format = upgrades.length + 1;
  }

  /** The newest snapshot with the changes since. No command is run again, since rules change. */
  load(id: number): Required<Loaded> | undefined {
    const found = this.#newest.get({ id });
    if (!found) return undefined;
    const { format, number } = found.snapshots;
    checkFormat(format, this.#upgrades);
    const state = revived(JSON.parse(found.snapshots.state));
    const rows = [...this.log.of(id).rows({ after: number })].reverse();
    for (const row of rows) {
      const whole = [...row.kept, ...row.changes].every((change) => apply(state, change));
      if (!whole) throw new Error(`Row ${row.number} of campaign ${id} does not fit the state before it.`);
    }
    const { server, secret } = found.campaigns;
    const loaded = { id, server, secret, state, head: rows.at(-1)?.number ?? number };
    return format === this.#format ? loaded : this.#upgrade(loaded, format);
  }

  /** The row, its blobs and all that it leaves owing: together, or not at all. */
  commit(before: Loaded, commit: Commit): Committed {
    return this.#commit.immediate(before, commit);
  }

  /** Whether another process has written to the file since this was last asked. */
  changedElsewhere(): boolean {
    const seen = this.#seenVersion;
    this.#seenVersion = this.#dataVersion.get();
    return seen !== this.#seenVersion;
  }

  /** A campaign's first snapshot. It belongs inside a transaction. */
  create({ server, secret, state, head }: Loaded): number {
    const made = this.database.insert(campaigns).values({ server, secret, name: state.about.name }).run();
    const id = Number(made.lastInsertRowid);
    this.#snapshot({ id, state, head });
    this.directory.follow(id, state);
    return id;
  }

  keepBlob(campaign: number, hash: string, bytes: Uint8Array): void {
    // Workers pack rasters and pictures themselves. Packing megabytes a second time would hold up every table.
    const sample = bytes.subarray(bytes.length >> 1, (bytes.length >> 1) + 4096);
    const dense = bytes.length > 65_536 && deflateSync(sample, { level: 1 }).length > 0.9 * sample.length;
    const packed = deflateSync(bytes, { level: dense ? 0 : 1, chunkSize: 1 << 18 });
    this.database.insert(blobs).values({ campaign, hash, bytes: packed }).onConflictDoNothing().run();
  }

  blob(campaign: number, hash: string): Uint8Array {
    const where = and(eq(blobs.campaign, campaign), eq(blobs.hash, hash));
    const found = this.database.select({ bytes: blobs.bytes }).from(blobs).where(where).get();
    if (!found) throw new Error(`Campaign ${campaign} has no blob ${hash}.`);
    return inflateSync(found.bytes);
  }

  blobsOf(campaign: number): string[] {
    const found = this.database
      .select({ hash: blobs.hash })
      .from(blobs)
      .where(eq(blobs.campaign, campaign))
      .all();
    return found.map(({ hash }) => hash).sort();
  }

  /** Answers the trackers that are now to be taken down. */
  erase(id: number): TrackerPlace[] {
    const orphans = this.database.transaction(() => {
      this.database.delete(campaigns).where(eq(campaigns.id, id)).run();
      return this.trackers.stirAll(id);
    });
    this.scrub();
    return orphans;
  }

  /** Deletes campaigns whose channels are no longer this database's concern. */
  drop(ids: readonly number[]): void {
    this.database.transaction(() => {
      for (const id of ids) {
        this.database.delete(campaigns).where(eq(campaigns.id, id)).run();
        this.database.delete(trackers).where(eq(trackers.campaign, id)).run();
      }
    });
    this.scrub();
  }

  /** Empties the write-ahead log, which still holds old copies of what was deleted. */
  scrub(): void {
    this.database.$client.pragma("wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    this.database.$client.close();
  }

  #write(before: Loaded, commit: Commit): Committed {
    const id = before.id ?? this.create(before);
    for (const old of commit.past?.history ?? []) this.log.append(id, old, undefined, this.#format);
    for (const [hash, bytes] of commit.past?.blobs ?? []) this.keepBlob(id, hash, bytes);
    const row = { ...commit.row, number: before.head + 1 };
    const campaign = { ...before, id, state: commit.state, head: row.number };
    this.log.append(id, row, commit.request, this.#format);
    if (row.of !== undefined) this.log.restate(id, row.of, row.status === "live" ? "fixed" : "undone");
    if (row.number % ROWS_BETWEEN_SNAPSHOTS === 0 || row.status === "upgrade") this.#snapshot(campaign);
    for (const [hash, bytes] of commit.blobs) this.keepBlob(id, hash, bytes);
    this.directory.follow(id, commit.state, before.state);
    const whose = { campaign: id, server: before.server };
    const trackers = commit.trackers.map((channel) => ({ ...whose, channel }));
    for (const tracker of trackers) this.trackers.stir(tracker, row.number);
    return { campaign, trackers, owed: commit.posts.map((post) => this.pending.owe({ ...post, ...whose })) };
  }

  #snapshot({ id, state, head }: Pick<Required<Loaded>, "id" | "state" | "head">): void {
    const set = { number: head, format: this.#format, state: JSON.stringify(state) };
    this.database
      .insert(snapshots)
      .values({ campaign: id, ...set })
      .onConflictDoUpdate({ target: snapshots.campaign, set })
      .run();
  }

  #upgrade(old: Required<Loaded>, format: number): Required<Loaded> {
    const state = upgraded(old.state, format, this.#upgrades);
    if (!endsUndo(format, this.#upgrades)) {
      this.#snapshot({ ...old, state });
      return { ...old, state };
    }
    const row = upgradeRow(format, this.#format, Date.now());
    return this.commit(old, { row, state, blobs: new Map(), posts: [], trackers: [] }).campaign;
  }
}
