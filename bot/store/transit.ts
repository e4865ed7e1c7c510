import { eq, inArray } from "drizzle-orm";
import type { Past } from "../../commands/frame/call.js";
import { rowsIn } from "../../commands/frame/log-rows.js";
import { inSlices, pause } from "../../commands/frame/slices.js";
import { campaigns } from "./schema.js";
import type { Loaded, Store } from "./store.js";
import type { TrackerPlace } from "./trackers.js";

/**
 * A whole campaign is too much to write or delete in one step. On its way in or out it has one of these for a server,
 * so no command finds it, and it comes or goes for its table at one moment.
 */
export const IN_TRANSIT = { arriving: "(arriving)", leaving: "(leaving)" };

const BYTES_AT_A_TIME = 2 ** 20;

/** Writes an imported campaign's past. Its first commit then gives it to its server. */
export async function bringIn(store: Store, blank: Loaded, past: Past): Promise<Required<Loaded>> {
  const arriving = { ...blank, state: past.state, head: past.rows, arriving: true };
  const made = store.database.transaction(() => store.create({ ...arriving, server: IN_TRANSIT.arriving }));
  const write = (work: () => number): void =>
    store.database.transaction(() => store.space.add(made.id, work()));
  try {
    for await (const batch of inSlices(past.history))
      write(() => rowsIn(batch).reduce((sum, row) => sum + store.append(made.id, row), 0));
    for await (const [hash, packed] of inSlices(past.blobs))
      write(() => store.blobs.keep(made.id, hash, packed));
    await pause();
  } catch (error) {
    await remove(store, made.id);
    throw error;
  }
  return { ...made, server: blank.server };
}

/** Takes a campaign from its server at once. Returns the trackers that are now to be taken down. */
export function detach(store: Store, id: number): TrackerPlace[] {
  store.flusher.note();
  return store.database.transaction(() => {
    const set = { server: IN_TRANSIT.leaving, wakeAt: null };
    store.database.update(campaigns).set(set).where(eq(campaigns.id, id)).run();
    store.database.$client.prepare("delete from snapshots where campaign = ?").run(id);
    store.database.$client.prepare("delete from owed where campaign = ?").run(id);
    return store.trackers.stirAll(id);
  });
}

/** Deletes a campaign that no server has, a little at a time. */
export async function remove(store: Store, id: number): Promise<void> {
  const client = store.database.$client;
  for (const [table, column] of [
    ["log", "body"],
    ["blobs", "bytes"],
  ]) {
    const next = client.prepare<[number], { row: number; size: number }>(
      `select rowid as row, octet_length(${column}) as size from ${table} where campaign = ? limit 500`,
    );
    const drop = client.prepare(`delete from ${table} where rowid = ?`);
    const dropSome = client.transaction(() => {
      let bytes = 0;
      for (const { row, size } of next.all(id))
        if (bytes < BYTES_AT_A_TIME) bytes += drop.run(row).changes * size;
    });
    for (; next.get(id); await pause()) dropSome();
  }
  store.database.delete(campaigns).where(eq(campaigns.id, id)).run();
  store.scrub();
}

/** Finishes deleting what a stop or a kill left on its way. */
export async function clearLeftovers(store: Store): Promise<void> {
  const where = inArray(campaigns.server, Object.values(IN_TRANSIT));
  for (const { id } of store.database.select({ id: campaigns.id }).from(campaigns).where(where).all()) {
    detach(store, id);
    await remove(store, id);
  }
}
