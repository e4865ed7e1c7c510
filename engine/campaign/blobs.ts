import type { Campaign } from "./campaign.js";
import type { LogRow } from "./log.js";

const HASH_LENGTH = 64;

const isHex = (byte = 0): boolean => (byte >= 48 && byte <= 57) || (byte >= 97 && byte <= 102);

/** Every run of exactly 64 hex digits. It looks at one byte in 64 of a picture, which has none. */
export function hashesIn(bytes: Uint8Array): string[] {
  const hashes: string[] = [];
  for (let at = HASH_LENGTH - 1; at < bytes.length; at += HASH_LENGTH) {
    if (!isHex(bytes[at])) continue;
    let from = at;
    while (isHex(bytes[from - 1])) from--;
    while (isHex(bytes[at])) at++;
    if (at - from === HASH_LENGTH) hashes.push(String.fromCharCode(...bytes.subarray(from, at)));
  }
  return hashes;
}

/**
 * The blobs that a campaign needs, whatever table or feature they belong to: those whose hashes stand in its state, in
 * an event, in a change that can still be undone or redone, or in another such blob.
 */
export class NeededBlobs {
  /** Some may be no blob's: a user can type a hash too. */
  readonly hashes = new Set<string>();
  readonly #redoable = new Set<number | undefined>();
  #undoStopped = false;

  constructor(state: Campaign) {
    this.addValue(state);
  }

  /** Rows must come newest first. */
  addRow({ number, status, of, changes, events }: LogRow): void {
    this.#undoStopped ||= status === "upgrade";
    if (status === "redoable") this.#redoable.add(of);
    const reachable = status === "live" || status === "redoable" || this.#redoable.has(number);
    this.addValue(reachable && !this.#undoStopped ? [changes, events] : events);
  }

  addValue(value: unknown): void {
    this.addBytes(Buffer.from(JSON.stringify(value)));
  }

  /** A loop over `hashes` goes on to those that this adds. */
  addBytes(bytes: Uint8Array): void {
    for (const hash of hashesIn(bytes)) this.hashes.add(hash);
  }
}
