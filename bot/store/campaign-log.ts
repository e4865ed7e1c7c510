import { and, desc, eq, gt, lt, max, sql } from "drizzle-orm";
import type { Log, LogFilter, LogRow } from "../../engine/campaign/log.js";
import { first } from "../../engine/campaign/undo.js";
import { FORMAT } from "../../engine/campaign/upgrades.js";
import { PRICE, spend } from "../../engine/core/budget.js";
import type { Database } from "./database.js";
import { log } from "./schema.js";

const { placeholder } = sql;
const LARGEST_PAGE = 256;
/** A larger row is paid for before it is fetched, and fetched only if the reader comes to it. */
const LARGEST_IN_PAGE = 16_384;

type Row = Pick<typeof log.$inferSelect, "number" | "channel" | "status"> & {
  size: number;
  body: string | null;
};

interface PageQuery {
  all(values: Record<string, unknown>): Row[];
}

/** Building a query costs more than running it, so each shape of filter is built once. */
function pageQuery(database: Database, { channel, status, rounds }: LogFilter): PageQuery {
  const wanted = and(
    eq(log.campaign, placeholder("campaign")),
    gt(log.number, placeholder("after")),
    lt(log.number, placeholder("before")),
    channel === undefined ? undefined : eq(log.channel, placeholder("channel")),
    status === undefined ? undefined : eq(log.status, placeholder("status")),
    rounds ? eq(log.played, true) : undefined,
  );
  // Left to itself, SQLite takes the primary key, and reads every row to learn its channel.
  const source = channel === undefined ? sql`${log}` : sql`${log} indexed by log_channel`;
  return database
    .select({
      number: sql<number>`${log.number}`,
      channel: sql<string>`${log.channel}`,
      status: sql<LogRow["status"]>`${log.status}`,
      size: sql<number>`octet_length(${log.body})`,
      body: sql<string | null>`iif(octet_length(${log.body}) > ${LARGEST_IN_PAGE}, null, ${log.body})`,
    })
    .from(source)
    .where(wanted)
    .orderBy(desc(log.number))
    .limit(placeholder("size"))
    .offset(placeholder("skip"))
    .prepare();
}

/** The rows of every campaign. Writes belong inside the store's transaction. */
export class CampaignLog {
  readonly #database: Database;
  readonly #insert;
  readonly #byRequest;
  readonly #body;
  readonly #brief;
  readonly #newest;
  readonly #bytesAfter;
  readonly #pages = new Map<string, PageQuery>();

  constructor(database: Database) {
    this.#database = database;
    this.#insert = database
      .insert(log)
      .values({
        campaign: placeholder("campaign"),
        number: placeholder("number"),
        format: placeholder("format"),
        request: placeholder("request"),
        channel: placeholder("channel"),
        status: placeholder("status"),
        played: placeholder("played"),
        body: placeholder("body"),
      })
      .prepare();
    this.#byRequest = database
      .select({ number: log.number })
      .from(log)
      .where(eq(log.request, placeholder("request")))
      .prepare();
    const ofCampaign = eq(log.campaign, placeholder("campaign"));
    this.#body = database
      .select({ body: log.body })
      .from(log)
      .where(and(ofCampaign, eq(log.number, placeholder("number"))))
      .prepare();
    this.#brief = database
      .select({
        body: sql<string>`json_set(${log.body}, '$.kept', json('[]'), '$.changes', json('[]'), '$.touched', json('[]'))`,
      })
      .from(log)
      .where(and(ofCampaign, eq(log.number, placeholder("number"))))
      .prepare();
    this.#newest = database
      .select({ number: max(log.number) })
      .from(log)
      .where(ofCampaign)
      .prepare();
    this.#bytesAfter = database
      .select({ bytes: sql<number>`total(octet_length(${log.body}))` })
      .from(log)
      .where(and(ofCampaign, gt(log.number, placeholder("after"))))
      .prepare();
  }

  has(request: string): boolean {
    return this.#byRequest.get({ request }) !== undefined;
  }

  bytesAfter(campaign: number, after: number): number {
    return this.#bytesAfter.get({ campaign, after })?.bytes ?? 0;
  }

  /** Returns the bytes that it added. */
  append(
    campaign: number,
    { number, channel, status, ...rest }: LogRow,
    request?: string,
    format = FORMAT,
  ): number {
    const [played, body] = [rest.round !== undefined, JSON.stringify(rest)];
    this.#insert.run({ campaign, number, format, request: request ?? null, channel, status, played, body });
    return Buffer.byteLength(body);
  }

  restate(campaign: number, number: number, status: LogRow["status"]): void {
    this.#database
      .update(log)
      .set({ status })
      .where(and(eq(log.campaign, campaign), eq(log.number, number)))
      .run();
  }

  of(campaign: number): Log {
    return {
      rows: (filter = {}) => this.#rows(campaign, filter),
      row: (number) => first(this.#rows(campaign, { after: number - 1 }, number + 1)),
    };
  }

  *#rows(campaign: number, filter: LogFilter, before = Number.MAX_SAFE_INTEGER): Generator<LogRow> {
    const { channel, status, rounds, brief, after = 0 } = filter;
    const shape = [channel !== undefined, status !== undefined, rounds === true].join();
    const query = this.#pages.get(shape) ?? pageQuery(this.#database, filter);
    this.#pages.set(shape, query);
    // No index finds a status in every channel, so the search may pass over all the rows in its range.
    if (status !== undefined && channel === undefined)
      spend(Math.max((this.#newest.get({ campaign })?.number ?? 0) - after, 0) * PRICE.rowPassed);
    // Most readers want the newest row or two, so pages start small.
    for (let [size, skip] = [2, filter.skip ?? 0]; ; [size, skip] = [Math.min(size * 4, LARGEST_PAGE), 0]) {
      const page = query.all({ campaign, channel, status, after, before, size, skip });
      for (const { size: bytes, body, ...columns } of page) {
        const skims = brief && body === null;
        spend(PRICE.rowRead + bytes * (skims ? PRICE.byteSkimmed : PRICE.byteRead));
        const text =
          body ?? (skims ? this.#brief : this.#body).get({ campaign, number: columns.number })?.body;
        // A reader that waits between rows can see its campaign deleted.
        if (text === undefined) return;
        if (skims) spend(text.length * PRICE.byteRead);
        yield Object.assign(JSON.parse(text), columns);
      }
      if (page.length < size) return;
      before = page.at(-1)?.number ?? 0;
    }
  }
}
