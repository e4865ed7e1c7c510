import type { Log, LogFilter, LogRow } from "../../engine/campaign/log.js";

export const ROWS_AT_A_TIME = 200;

/** Lets other commands be answered. */
export function pause(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}

/** Rows, oldest first, from the newest back to one that is `earliest`. A long history holds nobody else up. */
export async function rowsOf(
  log: Log,
  filter?: LogFilter,
  earliest?: (row: LogRow) => boolean,
): Promise<LogRow[]> {
  const rows: LogRow[] = [];
  for (const row of log.rows(filter)) {
    if (rows.push(row) % ROWS_AT_A_TIME === 0) await pause();
    if (earliest?.(row)) break;
  }
  return rows.reverse();
}
