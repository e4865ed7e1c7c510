import type { Change } from "../core/changes.js";
import type { Amendment } from "../encounter/encounter.js";
import type { GameEvent } from "./events.js";

/** One command's whole result: the unit of storage, of history and of undo. */
export interface LogRow {
  number: number;
  /** Milliseconds since 1970. */
  at: number;
  channel: string;
  speaker: { id: string; name: string };
  /** The command's name, and the whole of it as it would be typed. */
  command: string;
  line: string;
  /**
   * A `live` row can be undone, and is then `undone`. An undo's own row is `redoable` until it is redone.
   * A `fixed` row is only history. No undo passes an `upgrade`, which also marks a trim.
   */
  status: "live" | "undone" | "redoable" | "fixed" | "upgrade";
  /** For an undo, the row that it took back; for a redo, that undo. */
  of?: number;
  /** The players were told something. */
  open: boolean;
  /** Applied first, and never reversed. */
  kept: Change[];
  changes: Change[];
  /** The records that it changed or relied on. */
  touched: string[];
  /** The dice scopes that it rolled in. */
  scopes: string[];
  events: GameEvent[];
  /** If it played a round: where that round's changes begin, and what was amended in it. */
  round?: PlayedRound;
}

export interface PlayedRound {
  from: number;
  encounter: number;
  number: number;
  /** The epoch of its dice, which an amendment must roll again. */
  epoch: number;
  amendments: Amendment[];
}

export interface LogFilter {
  channel?: string;
  status?: LogRow["status"];
  /** Only rows with a greater number. */
  after?: number;
  /** Only rows that played a round. */
  rounds?: boolean;
  /** The reader needs no changes, so a large row may come without them. */
  brief?: boolean;
  /** Leaves out so many of the newest that fit, without reading them. */
  skip?: number;
}

export interface Log {
  /** Newest first, read only as far as it is iterated. */
  rows(filter?: LogFilter): Iterable<LogRow>;
  row(number: number): LogRow | undefined;
}

/** Rows that are only in memory, oldest first, following those of a stored log if there is one. */
export function logOf(history: readonly LogRow[], earlier?: Log): Log {
  return {
    row: (wanted) => history.find(({ number }) => number === wanted) ?? earlier?.row(wanted),
    *rows(filter = {}) {
      const { channel, status, after = 0, rounds, skip = 0 } = filter;
      const fits = (row: LogRow): boolean =>
        (channel ?? row.channel) === row.channel &&
        (status ?? row.status) === row.status &&
        row.number > after;
      const own = history.filter((row) => fits(row) && (!rounds || row.round)).reverse();
      yield* own.slice(skip);
      yield* earlier?.rows({ ...filter, skip: Math.max(skip - own.length, 0) }) ?? [];
    },
  };
}
