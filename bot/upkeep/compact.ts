import { statSync } from "node:fs";
import { megabytes } from "../../commands/wording/storage.js";
import { lockProcess } from "../store/process-lock.js";
import { campaigns } from "../store/schema.js";
import { Store } from "../store/store.js";
import { sweep } from "../store/sweep.js";
import { clearLeftovers } from "../store/transit.js";
import { mustExist } from "./copy.js";

/** Deletes the blobs that nothing can reach, and hands the file's free pages back to the system. */
export async function compact(path: string): Promise<string> {
  mustExist(path);
  const release = lockProcess(path);
  let store: Store | undefined;
  try {
    store = new Store(path);
    store.scrub();
    const before = statSync(path).size;
    await clearLeftovers(store);
    for (const { id } of store.database.select({ id: campaigns.id }).from(campaigns).all()) {
      const loaded = store.load(id);
      if (loaded) await sweep(store, loaded);
    }
    store.database.$client.exec("vacuum");
    store.scrub();
    return `${path} took ${megabytes(before)}, and now takes ${megabytes(statSync(path).size)}.`;
  } finally {
    store?.close();
    release();
  }
}
