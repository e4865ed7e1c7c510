import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import type { Log, LogFilter, LogRow } from "../../engine/campaign/log.js";
import { FORMAT } from "../../engine/campaign/upgrades.js";
import type { Database } from "./database.js";
import { log } from "./schema.js";

const { placeholder } = sql;
const LARGEST_PAGE = 256;

function rowOf({ number, channel, status, body }: typeof log.$inferSelect): LogRow {
  return { ...JSON.parse(body), number, channel, status };
}

/** The rows of every campaign. Writes belong inside the store's transaction. */
export class CampaignLog {
  readonly #database: Database;
  readonly #insert;
  readonly #byRequest;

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
    const wanted = and(
      eq(log.campaign, campaign),
      gt(log.number, after),
      lt(log.number, before),
      channel === undefined ? undefined : eq(log.channel, channel),
      status === undefined ? undefined : eq(log.status, status),
      rounds ? eq(log.played, true) : undefined,
    );
    return this.#database
      .select()
      .from(log)
      .where(wanted)
      .orderBy(desc(log.number))
      .limit(size)
      .all()
      .map(rowOf);
  }
}
