import { existsSync, renameSync, rmSync } from "node:fs";
import { refuse } from "../../engine/core/refusal.js";
import { lockProcess } from "../store/process-lock.js";
import { Store } from "../store/store.js";
import { copyDatabase, stamp } from "./copy.js";
import { inspect } from "./inspect.js";

/** Puts a backup in the database's place. What was there is set aside, never deleted. */
export function restore(path: string, backup: string): string {
  const release = existsSync(path) ? lockProcess(path) : undefined;
  const [fresh, aside] = [`${path}.restoring`, `${path}.before-${stamp()}`];
  try {
    const { damage, doubts } = inspect(backup);
    if (damage.length > 0) refuse([`${backup} is damaged, so nothing was restored.`, ...damage].join("\n"));
    copyDatabase(backup, fresh);
    const store = new Store(fresh);
    // What was owed then has long been said, and each tracker's message shows a later state.
    store.database.$client.exec(`
      delete from owed;
      update trackers set dirty = 1, shown = json_set(shown, '$.digest', '') where shown ->> 'state' != 'over';
    `);
    store.close();
    // Left in place, the old write-ahead log would be played into the new file.
    for (const part of ["", "-wal", "-shm"])
      if (existsSync(path + part)) renameSync(path + part, aside + part);
    renameSync(fresh, path);
    const done = `Restored ${path} from ${backup}.${release ? ` What was there is now ${aside}.` : ""}`;
    return [...doubts, done].join("\n");
  } finally {
    if (existsSync(fresh)) rmSync(fresh);
    release?.();
  }
}
