import { closeSync, fdatasync, openSync } from "node:fs";
import { promisify } from "node:util";
import type { Database } from "./database.js";

/**
 * Puts commits on the disk without holding up the event loop, by syncing SQLite's write-ahead log from outside.
 * Those that arrive during one sync share the next.
 */
export class Flusher {
  /** Unset for a database in memory. */
  readonly #path: string | undefined;
  #dirty = false;
  #last: Promise<void> = Promise.resolve();
  #queued = false;

  constructor({ $client }: Database) {
    const file = $client.prepare("select file from pragma_database_list").pluck().get();
    this.#path = file ? `${file}-wal` : undefined;
  }

  /** Notes a write that must outlast a power cut before anybody hears of it. */
  note(): void {
    this.#dirty = true;
  }

  /** Returns when every write noted so far is on the disk. */
  flush(): Promise<void> {
    const path = this.#path;
    if (path && this.#dirty && !this.#queued) {
      const sync = (): Promise<void> => this.#sync(path);
      this.#queued = true;
      this.#last = this.#last.then(sync, sync);
    }
    return this.#last;
  }

  async #sync(path: string): Promise<void> {
    [this.#dirty, this.#queued] = [false, false];
    let file: number | undefined;
    try {
      // SQLite keeps no lock on this file, so closing it drops none.
      file = openSync(path, "r+");
      await promisify(fdatasync)(file);
    } catch (error) {
      this.#dirty = true;
      throw error;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
}
