import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { Refusal } from "../../engine/core/refusal.js";
import { ROOT } from "../bundle.js";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const MIGRATIONS = { migrationsFolder: join(ROOT, "migrations") };
/** SQLite waits for a lock on the event loop, so it must give up well within Discord's three seconds. */
const LOCK_WAIT_MS = 500;

/** Opens a database, making or migrating it as needed. Refuses in one line if it cannot be written. */
export function openDatabase(path: string): Database {
  let client: Sqlite.Database | undefined;
  try {
    if (path !== ":memory:" && !existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      // It will hold every GM's secrets. SQLite gives its other files the same mode.
      writeFileSync(path, "", { flag: "a", mode: 0o600 });
    }
    client = new Sqlite(path);
    checkOurs(client);
    client.pragma("journal_mode = WAL");
    // A commit outlasts a kill at once, and a power cut once `Flusher` has synced it.
    client.pragma("synchronous = NORMAL");
    // On macOS a plain fsync leaves the data in the drive's cache, which Node's own goes past. Others ignore these.
    client.pragma("fullfsync = ON");
    client.pragma("checkpoint_fullfsync = ON");
    // What users delete must not linger in free pages.
    client.pragma("secure_delete = ON");
    const database = drizzle(client);
    // A migration that rebuilds a table would otherwise delete the rows that refer to it.
    client.pragma("foreign_keys = OFF");
    migrate(database, MIGRATIONS);
    client.pragma("foreign_keys = ON");
    checkNotNewer(client);
    // A read-only file opens without complaint; only a write finds out.
    client.pragma("user_version = 0");
    client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return database;
  } catch (error) {
    client?.close();
    throw new Refusal(`Cannot use the database at ${path}: ${rootCause(error)}.`);
  }
}

/** SQLite's own name for what went wrong, such as `SQLITE_FULL`, if the error is its. */
export function sqliteCode(error: unknown): string | undefined {
  if (error instanceof Sqlite.SqliteError) return error.code.split("_", 2).join("_");
  return error instanceof Error ? sqliteCode(error.cause) : undefined;
}

function checkOurs(client: Sqlite.Database): void {
  const tables = client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  // The table of migrations is made first, so a start that was cut short can have left it alone.
  const foreign = tables.some((name) => name !== "__drizzle_migrations") && !tables.includes("snapshots");
  if (foreign) throw new Error("it belongs to another program");
}

function checkNotNewer(client: Sqlite.Database): void {
  const applied = client.prepare("select count(*) from __drizzle_migrations").pluck().get();
  if (Number(applied) > readMigrationFiles(MIGRATIONS).length) {
    throw new Error("a newer ace-referee wrote it, so upgrade the bot");
  }
}

export function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message;
}
