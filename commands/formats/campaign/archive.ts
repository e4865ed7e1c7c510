import { deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { z } from "zod";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { LogRow } from "../../../engine/campaign/log.js";
import { checkFormat, FORMAT } from "../../../engine/campaign/upgrades.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { hashOf } from "../../../engine/core/hash.js";
import type { Table } from "../../../engine/core/json.js";
import { shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { rowsIn } from "../../frame/log-rows.js";
import { isRecord, readJson } from "../data.js";
import { checkLimit, MEGABYTE, UNPACKED_LIMIT } from "../limits.js";
import { headingOf, isOurs } from "../ours.js";
import { decode, encode, startsWith } from "../text.js";

/** Up to this size a campaign is plain JSON, which people can read. */
const PLAIN_LIMIT = MEGABYTE;
const GZIP = "\x1f\x8b";

/** Where a campaign was exported, or is to be imported, and by whom. */
export interface Home {
  server: string;
  channel: string;
  user: string;
}

/** All of a campaign but its dice secret. */
export interface Archive {
  from: Home;
  state: Campaign;
  /** Oldest first, numbered from 1. */
  history: LogRow[];
  blobs: Map<string, Uint8Array>;
  /** The format of its state and rows. */
  stored: number;
}

/** A campaign on its way to a file. Its history is newest first, as `RowBatches` packs it. */
export interface Leaving extends Omit<Archive, "stored" | "history"> {
  history: Uint8Array[];
}

export function damaged(cause: string): never {
  return refuse(
    `That campaign file is damaged or was edited, and nothing was imported: ${shorten(tidy(cause), 300)}.`,
  );
}

/** The same however an editor lays the file out, or orders its keys. */
export function checksumOf(campaign: unknown): string {
  const inOrder = (_: string, value: unknown): unknown =>
    isRecord(value)
      ? Object.entries(value)
          .filter(([, member]) => member !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return hashOf(JSON.stringify(campaign, inOrder));
}

export function writeArchive({ from, state, history: batches, blobs }: Leaving): Uint8Array {
  const history = batches.flatMap(rowsIn).reverse();
  const packed = [...blobs].map(([hash, bytes]) => [hash, deflateSync(bytes).toString("base64")]);
  const campaign = { from, stored: FORMAT, state, history, blobs: Object.fromEntries(packed) };
  const bytes = encode(
    JSON.stringify({ ...headingOf("campaign"), checksum: checksumOf(campaign), campaign }),
  );
  if (bytes.length > UNPACKED_LIMIT)
    refuse("This campaign is too large to be read back from one file. Try history:false.");
  return bytes.length > PLAIN_LIMIT ? gzipSync(bytes) : bytes;
}

/** Pictures pack very well, so they may unpack to more than the rest. */
export const BLOB_LIMIT = 4 * UNPACKED_LIMIT;

export function extensionOf(archive: Uint8Array): string {
  return startsWith(archive, GZIP) ? "json.gz" : "json";
}

const id = z.string().min(1).max(200);

const envelope = z.object({
  from: z.object({ server: id, channel: id, user: id }),
  stored: z.int().min(1),
  state: z.record(z.string(), z.unknown()),
  history: z.array(z.unknown()),
  blobs: z.record(z.string(), z.base64()),
});

/** Unpacks a file and checks that it is whole. What it holds is still to be judged. */
export function readArchive(bytes: Uint8Array): Archive {
  const text = decode(startsWith(bytes, GZIP) ? unpacked(gunzipSync, bytes, UNPACKED_LIMIT) : bytes);
  const data = readJson(text, Infinity);
  if (!isOurs(data, "campaign")) {
    if (data === undefined && text.slice(0, 200).includes(headingOf("campaign").format))
      damaged("it is cut short, or is no longer JSON");
    refuse("That is not a campaign file. /campaign export makes one.");
  }
  const { checksum, campaign } = data as Table<unknown>;
  const { data: parts, error } = envelope.safeParse(campaign);
  if (error) damaged(faultsOf(error)[0] ?? "");
  checkFormat(parts.stored);
  const whole = JSON.stringify(campaign);
  if (checksum !== checksumOf(campaign)) damaged("its checksum does not match");
  // No command writes this key, and assigning it would change an object's prototype.
  if (/[{,]"__proto__":|"path":\[(?:"(?:[^"\\]|\\.)*",)*"__proto__"/.test(whole))
    damaged("it has a forbidden key");
  let room = BLOB_LIMIT;
  const blobs = Object.entries(parts.blobs).map(([hash, packed]) => {
    const blob = unpacked(inflateSync, Buffer.from(packed, "base64"), room);
    room -= blob.length;
    return hashOf(blob) === hash
      ? ([hash, blob] as const)
      : damaged("a picture or a battle is not what its hash says");
  });
  return { ...(parts as unknown as Archive), blobs: new Map(blobs) };
}

function unpacked(unpack: typeof gunzipSync, bytes: Uint8Array, limit: number): Uint8Array {
  try {
    return unpack(bytes, { maxOutputLength: Math.max(limit, 1) });
  } catch (error) {
    const whole = unpack === gunzipSync ? UNPACKED_LIMIT : BLOB_LIMIT;
    checkLimit(error instanceof RangeError ? Infinity : 0, whole / MEGABYTE, "MB when unpacked");
    return damaged("it cannot be unpacked");
  }
}
