import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import type { Log, LogFilter, LogRow } from "../../engine/campaign/log.js";
import { FORMAT } from "../../engine/campaign/upgrades.js";
import type { Database } from "./database.js";
import { log } from "./schema.js";

const { placeholder } = sql;
const LARGEST_PAGE = 256;

type Row = Pick<typeof log.$inferSelect, "number" | "channel" | "status" | "body">;

function rowOf({ number, channel, status, body }: Row): LogRow {
  return Object.assign(JSON.parse(body), { number, channel, status });
}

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
  return database
    .select({ number: log.number, channel: log.channel, status: log.status, body: log.body })
    .from(log)
    .where(wanted)
    .orderBy(desc(log.number))
    .limit(placeholder("size"))
    .prepare();
}

/** The rows of every campaign. Writes belong inside the store's transaction. */
export class CampaignLog {
  readonly #database: Database;
  readonly #insert;
  readonly #byRequest;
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
  }

  has(request: string): boolean {
    return this.#byRequest.get({ request }) !== undefined;
  }

  append(
    campaign: number,
    { number, channel, status, ...rest }: LogRow,
    request?: string,
    format = FORMAT,
  ): void {
    const [played, body] = [rest.round !== undefined, JSON.stringify(rest)];
    this.#insert.run({ campaign, number, format, request: request ?? null, channel, status, played, body });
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
      row: (number) => this.#page(campaign, { after: number - 1 }, number + 1, 1)[0],
    };
  }

  *#rows(campaign: number, filter: LogFilter): Generator<LogRow> {
    let before = Number.MAX_SAFE_INTEGER;
    // Most readers want the newest row or two, so pages start small.
    for (let size = 2; ; size = Math.min(size * 4, LARGEST_PAGE)) {
      const page = this.#page(campaign, filter, before, size);
      yield* page;
      if (page.length < size) return;
      before = page.at(-1)?.number ?? 0;
    }
  }

  #page(
    campaign: number,
    { channel, status, after = 0, rounds }: LogFilter,
    before: number,
    size: number,
  ): LogRow[] {
    const shape = [channel !== undefined, status !== undefined, rounds === true].join();
    const query = this.#pages.get(shape) ?? pageQuery(this.#database, { channel, status, rounds });
    this.#pages.set(shape, query);
    return query.all({ campaign, channel, status, after, before, size }).map(rowOf);
  }
}
