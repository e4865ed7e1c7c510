import type { APIAttachment } from "discord.js";
import type { Upload } from "../../../commands/frame/request.js";
import { megabytes } from "../../../commands/wording/storage.js";
import { shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";

/** A user's attachment. It is fetched only if a command reads it, and never past that command's limit. */
export function uploadOf({ filename, url, size }: APIAttachment, patienceMs: number): Upload {
  const name = tidy(filename);
  const called = shorten(name, 60);
  return {
    name,
    async read(byteLimit) {
      const check = (bytes: number): void => {
        if (bytes > byteLimit) refuse(`${called} is too large: the limit here is ${megabytes(byteLimit)}.`);
      };
      check(size);
      const signal = AbortSignal.timeout(patienceMs);
      try {
        const response = await fetch(url, { signal });
        if (!response.ok) {
          await response.body?.cancel();
          refuse(`Discord would not hand over ${called}. Attach it again.`);
        }
        const chunks: Uint8Array[] = [];
        let length = 0;
        for await (const chunk of response.body ?? []) {
          length += chunk.length;
          check(length);
          chunks.push(chunk);
        }
        return Buffer.concat(chunks);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const what = signal.aborted ? "took too long to come" : "broke off on its way";
        return refuse(`${called} ${what} from Discord. Try again.`);
      }
    },
  };
}
