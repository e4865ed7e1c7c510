import type { LogRow } from "../campaign/log.js";
import type { Viewer } from "./viewer.js";
import { TABLE } from "./viewer.js";
/** Whose story a log tells. The GM gets the players' unless they ask for the secrets. */
export function readerFor(viewer: Viewer, secrets: boolean): Viewer {
  return secrets || !viewer.gm ? viewer : TABLE;
}

/** The referee cannot tell who may read a channel, so a player gets this one and those in which they have played. */
export function knownRows(rows: readonly LogRow[], viewer: Viewer, channel: string): readonly LogRow[] {
  if (viewer.gm) return rows;
  const played = new Set([
    channel,
    ...rows.flatMap((row) => (row.speaker.id === viewer.user ? row.channel : [])),
  ]);
  return rows.filter((row) => played.has(row.channel));
}
