import { deflateSync, inflateSync } from "node:zlib";
import type { Log, LogFilter, LogRow } from "../../engine/campaign/log.js";
import { sizeOf } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import { inSlices } from "./slices.js";

/** The most JSON of events that one log may tell. */
const STORY_LIMIT = 128 * 2 ** 20;
const BATCH_CHARACTERS = 250_000;

/** Rows, oldest first, from the newest back to one that is `earliest`. A long history holds nobody else up. */
export async function rowsOf(
  log: Log,
  filter?: LogFilter,
  earliest?: (row: LogRow) => boolean,
): Promise<LogRow[]> {
  const rows: LogRow[] = [];
  let size = 0;
  for await (const row of inSlices(log.rows({ ...filter, brief: true }))) {
    // Nobody who reads a whole history replays it, and the changes are most of its weight.
    rows.push({ ...row, kept: [], changes: [], touched: [] });
    size += sizeOf(row.events) + 200;
    if (size > STORY_LIMIT)
      refuse("That story is too long for one file. /encounter log tells one fight of it.");
    if (earliest?.(row)) break;
  }
  return rows.reverse();
}

/** Packs rows for another thread. As objects, a long history would take seconds to cross. */
export class RowBatches {
  count = 0;
  characters = 0;
  readonly #batches: Uint8Array[] = [];
  #open: string[] = [];
  #sealedAt = 0;

  add(row: LogRow): void {
    const text = JSON.stringify(row);
    this.#open.push(text);
    this.count++;
    this.characters += text.length;
    if (this.characters - this.#sealedAt > BATCH_CHARACTERS) this.seal();
  }

  /** Returns every batch so far. */
  seal(): Uint8Array[] {
    if (this.#open.length > 0) this.#batches.push(deflateSync(`[${this.#open}]`, { level: 1 }));
    [this.#open, this.#sealedAt] = [[], this.characters];
    return this.#batches;
  }
}

export function rowsIn(batch: Uint8Array): LogRow[] {
  return JSON.parse(inflateSync(batch).toString());
}
