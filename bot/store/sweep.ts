import { inSlices } from "../../commands/frame/slices.js";
import { NeededBlobs } from "../../engine/campaign/blobs.js";
import { isOvertaken } from "../../engine/campaign/undo.js";
import type { Loaded, Store } from "./store.js";

/**
 * Deletes the blobs that a campaign no longer needs, and returns the bytes given back. Commands go on meanwhile, so
 * before each deletion it reads the rows that have come since.
 */
export async function sweep(store: Store, { id, state, head }: Required<Loaded>): Promise<number> {
  const [log, held, needed] = [store.log.of(id), store.blobs.sizes(id), new NeededBlobs(state)];
  if (held.size === 0) return 0;
  for await (const row of inSlices(log.rows())) {
    // The row may have been redone since its page was read.
    if (row.status === "redoable" && isOvertaken(log, row) && log.row(row.number)?.status === row.status) {
      // Saying so makes sure that nothing revives it.
      store.log.restate(id, row.number, "fixed");
      row.status = "fixed";
    }
    needed.addRow(row);
  }

  const read = new Set<string>();
  const readOnce = (hash: string): void => {
    if (held.has(hash) && !read.has(hash)) needed.addBytes(store.blobs.read(id, hash));
    read.add(hash);
  };
  for await (const hash of inSlices(needed.hashes)) readOnce(hash);

  let freed = 0;
  for await (const [hash, size] of inSlices(held)) {
    if (needed.hashes.has(hash)) continue;
    store.database.transaction(
      () => {
        const newer = [...log.rows({ after: head })];
        if (newer[0]) {
          head = newer[0].number;
          needed.addValue(newer);
          for (const [added, bytes] of store.blobs.sizes(id)) if (!held.has(added)) held.set(added, bytes);
          for (const named of needed.hashes) readOnce(named);
        }
        if (needed.hashes.has(hash)) return;
        store.blobs.remove(id, hash);
        store.space.add(id, -size);
        freed += size;
      },
      { behavior: "immediate" },
    );
  }
  return freed;
}
