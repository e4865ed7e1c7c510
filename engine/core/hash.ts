import { createHash } from "node:crypto";

/** The name under which a blob is stored. */
export function hashOf(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}
