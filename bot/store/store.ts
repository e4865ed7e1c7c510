import { eq, sql } from "drizzle-orm";
import type { Post } from "../../commands/frame/message.js";
import { megabytes } from "../../commands/wording/storage.js";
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
import { budgeted, STATE_CEILING, STATE_LIMIT } from "../../engine/core/budget.js";
import { apply } from "../../engine/core/changes.js";
import { sizeOf } from "../../engine/core/json.js";
import { refuse, TryLater } from "../../engine/core/refusal.js";
import { Blobs, packBlob } from "./blobs.js";
import { CampaignLog } from "./campaign-log.js";
import { type Database, openDatabase } from "./database.js";
import { Directory } from "./directory.js";
import { Flusher } from "./flusher.js";
import { type Owed, PendingMessages } from "./pending-messages.js";
import { campaigns, snapshots, trackers } from "./schema.js";
import { exceeds, OverQuota, Space } from "./space.js";
import { Threads } from "./threads.js";
import { type TrackerPlace, Trackers } from "./trackers.js";

const ROWS_BETWEEN_SNAPSHOTS = 100;
/** So that a campaign opens quickly after large rows too. */
const BYTES_BETWEEN_SNAPSHOTS = 4 * 2 ** 20;
/** No command of ordinary play adds more to the state. */
const ORDINARY_GROWTH = 100_000;

/** A campaign in memory. */
export interface Loaded {
  /** Unset until its first row. */
  id?: number;
  server: string;
  secret: string;
  state: Campaign;
  /** The number of its newest row. */
  head: number;
  /** About the length of the state's JSON, and the bytes of the rows since the snapshot. */
  size: number;
  tail: number;
  /** Its past has been imported, and its first commit is still to come. */
  arriving: boolean;
}

export interface Commit {
  row: Omit<LogRow, "number">;
  state: Campaign;
  request?: string;
  /** The bytes that the server may take, if there is a limit. */
  quota?: number;
  /** No other table waits while a large state is saved. */
  unhurried?: boolean;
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

function growthOf({ kept, changes }: Pick<LogRow, "kept" | "changes">): number {
  let growth = 0;
  for (const some of [kept, changes])
    for (const { before, after } of some) growth += sizeOf(after) - sizeOf(before);
  return growth;
}

export class Store {
  readonly database: Database;
  readonly flusher: Flusher;
  readonly log: CampaignLog;
  readonly blobs: Blobs;
  readonly space: Space;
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
    this.flusher = new Flusher(this.database);
    this.log = new CampaignLog(this.database);
    this.blobs = new Blobs(this.database);
    this.space = new Space(this.database);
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
    // What is stored must open, whichever command asks for it.
    return budgeted(() => this.#load(id), Infinity);
  }

  #load(id: number): Required<Loaded> | undefined {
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
    const loaded = {
      id,
      server,
      secret,
      state,
      head: rows.at(-1)?.number ?? number,
      size: rows.reduce((size, row) => size + growthOf(row), found.snapshots.state.length),
      tail: this.log.bytesAfter(id, number),
      arriving: false,
    };
    return format === this.#format ? loaded : this.#upgrade(loaded, format);
  }

  /** The row, its blobs and all that it leaves owing: together, or not at all. */
  commit(before: Loaded, commit: Commit): Committed {
    this.flusher.note();
    return this.#commit.immediate(before, commit);
  }

  /** Whether another process has written to the file since this was last asked. */
  changedElsewhere(): boolean {
    const seen = this.#seenVersion;
    this.#seenVersion = this.#dataVersion.get();
    return seen !== this.#seenVersion;
  }

  /** A campaign's first snapshot. It belongs inside a transaction. */
  create(blank: Loaded): Required<Loaded> {
    const { server, secret, state } = blank;
    const made = this.database.insert(campaigns).values({ server, secret, name: state.about.name }).run();
    return this.#snapshot({ ...blank, id: Number(made.lastInsertRowid) });
  }

  /** Returns the bytes that it added. It belongs inside a transaction. */
  append(campaign: number, row: LogRow, request?: string): number {
    return this.log.append(campaign, row, request, this.#format);
  }

  blob(campaign: number, hash: string): Uint8Array {
    return this.blobs.read(campaign, hash);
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

  #write(found: Loaded, commit: Commit): Committed {
    const before = found.id === undefined ? this.create(found) : { ...found, id: found.id };
    const { id, server } = before;
    if (before.arriving) this.#handOver(id, server);
    const row = { ...commit.row, number: before.head + 1 };
    const growth = growthOf(row);
    const limit = commit.unhurried || growth < ORDINARY_GROWTH ? STATE_CEILING : STATE_LIMIT;
    if (row.of === undefined && exceeds(before.size, growth, limit)) {
      refuse(
        `A campaign holds at most ${megabytes(limit)} of characters, foes, entries and markers, so nothing was changed. ` +
          "Remove some first.",
      );
    }
    const written = this.append(id, row, commit.request);
    if (row.of !== undefined) this.log.restate(id, row.of, row.status === "live" ? "fixed" : "undone");
    let stashed = 0;
    for (const [hash, bytes] of commit.blobs) stashed += this.blobs.keep(id, hash, packBlob(bytes));
    this.#checkQuota(before, written + stashed, commit.quota);
    this.space.add(id, stashed);

    const [size, tail] = [before.size + growth, before.tail + written];
    let campaign = { ...before, state: commit.state, head: row.number, size, tail, arriving: false };
    // A large row has taken long enough, so it leaves the snapshot to the next, unless that is large too.
    const heavy = before.tail > BYTES_BETWEEN_SNAPSHOTS * (written > BYTES_BETWEEN_SNAPSHOTS / 4 ? 4 : 1);
    if (row.number % ROWS_BETWEEN_SNAPSHOTS === 0 || row.status === "upgrade" || heavy)
      campaign = this.#snapshot(campaign);
    const listed = found.id !== undefined && !found.arriving;
    this.directory.follow(id, commit.state, listed ? before.state : undefined);
    const whose = { campaign: id, server };
    const trackers = commit.trackers.map((channel) => ({ ...whose, channel }));
    for (const tracker of trackers) this.trackers.stir(tracker, row.number);
    return { campaign, trackers, owed: commit.posts.map((post) => this.pending.owe({ ...post, ...whose })) };
  }

  #handOver(id: number, server: string): void {
    // Only a campaign that has begun to be deleted has no snapshot.
    if (!this.#newest.get({ id })) throw new TryLater("The bot started again during the import. Try again.");
    this.database.update(campaigns).set({ server }).where(eq(campaigns.id, id)).run();
  }

  #checkQuota({ server, tail }: Loaded, added: number, quota: number | undefined): void {
    if (quota !== undefined && exceeds(this.space.usedBy(server) + tail, added, quota))
      throw new OverQuota(quota);
  }

  #snapshot(campaign: Required<Loaded>): Required<Loaded> {
    const { id, state, head, tail } = campaign;
    const set = { number: head, format: this.#format, state: JSON.stringify(state) };
    this.space.add(id, tail);
    this.database
      .insert(snapshots)
      .values({ campaign: id, ...set })
      .onConflictDoUpdate({ target: snapshots.campaign, set })
      .run();
    return { ...campaign, size: set.state.length, tail: 0 };
  }

  #upgrade(old: Required<Loaded>, format: number): Required<Loaded> {
    const state = upgraded(old.state, format, this.#upgrades);
    if (!endsUndo(format, this.#upgrades)) {
      return this.database.transaction(() => this.#snapshot({ ...old, state }));
    }
    const row = upgradeRow(format, this.#format, Date.now());
    return this.commit(old, { row, state, blobs: new Map(), posts: [], trackers: [] }).campaign;
  }
}
