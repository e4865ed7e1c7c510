import { createHash } from "node:crypto";
import { deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { z } from "zod";
import { checkFormat, FORMAT } from "../../../engine/campaign/upgrades.js";
import { faultsOf } from "../../../engine/core/fields.js";
import type { Table } from "../../../engine/core/json.js";
import { shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Past } from "../../frame/call.js";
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
export interface Archive extends Past {
  from: Home;
  /** The format of its state and rows. */
  stored: number;
}

export function damaged(cause: string): never {
  return refuse(
    `That campaign file is damaged or was edited, and nothing was imported: ${shorten(tidy(cause), 300)}.`,
  );
}

function sha256(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** The same however an editor lays the file out, or orders its keys. */
export function checksumOf(campaign: unknown): string {
  const inOrder = (_: string, value: unknown): unknown =>
    isRecord(value)
      ? Object.entries(value)
          .filter(([, member]) => member !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return sha256(JSON.stringify(campaign, inOrder));
}

export function writeArchive({ from, state, history, blobs: all }: Omit<Archive, "stored">): Uint8Array {
  // Without its history, a campaign has no use for the pictures and turns that only an undo could bring back.
  const blobs = history.length > 0 ? all : namedIn(JSON.stringify(state), all);
  const packed = [...blobs].map(([hash, bytes]) => [hash, deflateSync(bytes).toString("base64")]);
  const campaign = { from, stored: FORMAT, state, history, blobs: Object.fromEntries(packed) };
  const bytes = encode(
    JSON.stringify({ ...headingOf("campaign"), checksum: checksumOf(campaign), campaign }),
  );
  const unpacked = [...blobs.values()].reduce((sum, blob) => sum + blob.length, 0);
  if (bytes.length > UNPACKED_LIMIT || unpacked > BLOB_LIMIT) {
    refuse("This campaign is too large to be read back from one file. Try history:false.");
  }
  return bytes.length > PLAIN_LIMIT ? gzipSync(bytes) : bytes;
}

/** The blobs whose hashes stand in a text, or in one of those blobs. */
function namedIn(text: string, all: Archive["blobs"]): Archive["blobs"] {
  const [named, texts] = [new Map<string, Uint8Array>(), [text]];
  for (const one of texts) {
    for (const [hash] of one.matchAll(/[0-9a-f]{64}/g)) {
      const blob = named.has(hash) ? undefined : all.get(hash);
      if (!blob) continue;
      named.set(hash, blob);
      texts.push(Buffer.from(blob).toString("latin1"));
    }
  }
  return named;
}

/** Pictures pack very well, so they may unpack to more than the rest. */
const BLOB_LIMIT = 4 * UNPACKED_LIMIT;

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
    return sha256(blob) === hash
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
