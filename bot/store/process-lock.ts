import { realpathSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { refuse } from "../../engine/core/refusal.js";
import { rootCause, sqliteCode } from "./database.js";

/**
 * Makes this the only bot on a database, since two would both send what is owed. The lock is the system's,
 * on a file beside it, so it ends with the process however that ends. Answers what gives it up.
 */
export function lockProcess(path: string): () => void {
  if (path === ":memory:") return () => {};
  try {
    const lock = new Sqlite(`${realpathSync(path)}-lock`, { timeout: 1000 });
    lock.exec("pragma journal_mode = MEMORY; begin exclusive");
    return () => lock.close();
  } catch (error) {
    return refuse(
      sqliteCode(error) === "SQLITE_BUSY"
        ? `A bot is running on ${path}. Stop it first.`
        : `Cannot lock the database at ${path}: ${rootCause(error)}.`,
    );
  }
}
