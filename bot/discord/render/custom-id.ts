import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Press } from "../../../commands/frame/message.js";

const ID_LIMIT = 100;
const BY_HASH = "#";
const SLOTS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Presses too long to be written in their own ids. They do not outlast a restart. */
const remembered = new LRUCache<string, string>({
  max: 20_000,
  maxSize: 2 ** 23,
  sizeCalculation: ({ length }) => length,
});

const packed = (field: string): string => field.replace(/[%|]/g, encodeURIComponent);
const unpacked = (field: string): string => field.replace(/%25|%7C/g, decodeURIComponent);

/**
 * A button's custom id: all that it runs, so that it works after any restart. `slot` is its place in the
 * message, which keeps ids unique. A picker's last option has no value, and takes the choice.
 */
export function customId(slot: number, press: Press, picks?: string): string {
  const { command, stamp = "", options = {}, ask } = press;
  const fields = [
    ask ? `${command}?${ask.join()}` : command,
    stamp,
    ...Object.entries(options).flat(),
    ...(picks ? [picks] : []),
  ];
  const [lead, whole] = [SLOTS.charAt(slot % SLOTS.length), fields.map(packed).join("|")];
  if (lead.length + whole.length <= ID_LIMIT) return `${lead}${whole}`;
  const hash = `${BY_HASH}${createHash("sha256").update(whole).digest("base64url")}`;
  remembered.set(hash, whole);
  return `${lead}${hash}`;
}

/** Nothing if it has been forgotten. */
export function pressOf(id: string, choice = ""): Press | undefined {
  const whole = id.startsWith(BY_HASH, 1) ? remembered.get(id.slice(1)) : id.slice(1);
  if (whole === undefined) return undefined;
  const [head = "", stamp, ...rest] = whole.split("|").map(unpacked);
  const [command = "", asked] = head.split("?");
  const options = rest.flatMap((name, at) => (at % 2 === 0 ? [[name, rest[at + 1] ?? choice]] : []));
  return {
    command,
    stamp: stamp || undefined,
    ask: asked?.split(",").filter(Boolean),
    options: Object.fromEntries(options),
  };
}
