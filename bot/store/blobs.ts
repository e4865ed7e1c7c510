import { deflateSync, inflateSync } from "node:zlib";
import { and, eq, sql } from "drizzle-orm";
import { PRICE, spend } from "../../engine/core/budget.js";
import type { Database } from "./database.js";
import { blobs } from "./schema.js";

const { placeholder } = sql;

export function packBlob(bytes: Uint8Array): Uint8Array {
  // Workers pack rasters and pictures themselves. Packing megabytes a second time would hold up every table.
  const sample = bytes.subarray(bytes.length >> 1, (bytes.length >> 1) + 4096);
  const dense = bytes.length > 65_536 && deflateSync(sample, { level: 1 }).length > 0.9 * sample.length;
  return deflateSync(bytes, { level: dense ? 0 : 1, chunkSize: 1 << 18 });
}

export function unpackBlob(packed: Uint8Array): Uint8Array {
  const bytes = inflateSync(packed, { chunkSize: Math.max(packed.length, 1 << 14) });
  spend(bytes.length * PRICE.byteFetched);
  return bytes;
}

/** Every campaign's pictures, maps and armies, by hash. */
export class Blobs {
  readonly #insert;
  readonly #read;
  readonly #sizes;
  readonly #remove;

  constructor(database: Database) {
    const [campaign, hash] = [placeholder("campaign"), placeholder("hash")];
    const one = and(eq(blobs.campaign, campaign), eq(blobs.hash, hash));
    this.#insert = database
      .insert(blobs)
      .values({ campaign, hash, bytes: placeholder("bytes") })
      .onConflictDoNothing()
      .prepare();
    this.#read = database.select({ bytes: blobs.bytes }).from(blobs).where(one).prepare();
    this.#sizes = database
      .select({ hash: blobs.hash, size: sql<number>`length(${blobs.bytes})` })
      .from(blobs)
      .where(eq(blobs.campaign, campaign))
      .prepare();
    this.#remove = database.delete(blobs).where(one).prepare();
  }

  /** Returns the bytes that it added, which are none if the campaign had it. */
  keep(campaign: number, hash: string, packed: Uint8Array): number {
    return this.#insert.run({ campaign, hash, bytes: packed }).changes * packed.length;
  }

  read(campaign: number, hash: string): Uint8Array {
    return unpackBlob(this.packed(campaign, hash));
  }

  packed(campaign: number, hash: string): Uint8Array {
    const found = this.#read.get({ campaign, hash });
    if (!found) throw new Error(`Campaign ${campaign} has no blob ${hash}.`);
    return found.bytes;
  }

  /** The bytes that each takes on the disk, by hash. */
  sizes(campaign: number): Map<string, number> {
    return new Map(this.#sizes.all({ campaign }).map(({ hash, size }) => [hash, size]));
  }

  remove(campaign: number, hash: string): void {
    this.#remove.run({ campaign, hash });
  }
}
