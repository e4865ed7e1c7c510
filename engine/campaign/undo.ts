import { apply, type Change, reversed } from "../core/changes.js";
import { refuse } from "../core/refusal.js";
import type { Campaign } from "./campaign.js";
import type { Log, LogRow } from "./log.js";

export function first<Row>(rows: Iterable<Row>, fits: (row: Row) => boolean = () => true): Row | undefined {
  for (const row of rows) if (fits(row)) return row;
  return undefined;
}

/** The newest row, perhaps without its changes. */
export function newestRow(log: Log): LogRow | undefined {
  return first(log.rows({ brief: true }));
}

/** The later live row, if any, that changed or relied on one of these things. */
export function obstacleAfter(
  log: Log,
  after: number,
  concerned: readonly string[],
  spared: (row: LogRow) => boolean = () => false,
): LogRow | undefined {
  const things = new Set(concerned);
  return first(
    log.rows({ status: "live", after }),
    (later) => !spared(later) && later.touched.some((thing) => things.has(thing)),
  );
}

export function checkNoUpgradeSince(log: Log, row: LogRow): void {
  const stop = first(log.rows({ status: "upgrade", after: row.number }));
  if (!stop) return;
  const event = stop.command === "upgrade" ? "the referee was upgraded" : "the campaign was trimmed";
  refuse(`That was before ${event}, and an undo stops there.`);
}

export function applyAll(state: Campaign, changes: readonly Change[]): void {
  for (const change of changes) {
    if (!apply(state, change))
      refuse("The campaign has changed since then, so that no longer fits. Use /rule to put things right.");
  }
}

export function reverse(state: Campaign, changes: readonly Change[]): void {
  applyAll(state, reversed(changes));
}

/** A fresh command in an undo's channel ends all redoing. */
export function isOvertaken(log: Log, { channel, number }: LogRow): boolean {
  const later = log.rows({ channel, status: "live", after: number, brief: true });
  return first(later, ({ of }) => of === undefined) !== undefined;
}

/** The channel's newest undo that can be redone, perhaps without its changes. */
export function redoable(log: Log, channel: string): LogRow | undefined {
  const undo = first(log.rows({ channel, status: "redoable", brief: true }));
  return undo && !isOvertaken(log, undo) ? undo : undefined;
}
