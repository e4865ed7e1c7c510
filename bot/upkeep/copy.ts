import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { rootCause } from "../store/database.js";

/** Such as `20300101-093000`, in UTC. */
export function stamp(): string {
  return new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

export function mustExist(path: string): void {
  if (!existsSync(path)) refuse(`There is no database at ${path}. Name it with --db or DATABASE_PATH.`);
}

/**
 * Copies a sound database as it stands at one moment, while others go on writing. The copy has its name
 * only once it is whole and on the disk.
 */
export function copyDatabase(from: string, to: string): void {
  mustExist(from);
  const partial = `${to}.${process.pid}.partial`;
  let source: Sqlite.Database | undefined;
  try {
    source = new Sqlite(from, { readonly: true });
    const verdict = String(source.pragma("integrity_check(1)", { simple: true }));
    if (verdict !== "ok") refuse(`The database at ${from} is damaged: ${verdict.split("\n").at(-1)}.`);
    if (!source.prepare("select 1 from sqlite_master where name = 'campaigns'").get()) {
      refuse(`${from} is not a database of the referee's.`);
    }
    mkdirSync(dirname(to), { recursive: true });
    // It holds the secrets of the dice.
    const file = openSync(partial, "w", 0o600);
    try {
      source.prepare("vacuum into ?").run(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, to);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw error instanceof Refusal
      ? error
      : new Refusal(`Cannot copy the database at ${from}: ${rootCause(error)}.`);
  } finally {
    source?.close();
  }
}
