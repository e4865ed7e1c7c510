import type { Look } from "../frame/call.js";
import { optional } from "../frame/option.js";
import type { Request } from "../frame/request.js";
import { file } from "./basic.js";

const PORTRAIT_LIMIT = 10 * 1024 * 1024;

declare module "../frame/jobs.js" {
  interface Jobs {
    /** A small square JPEG. */
    "read-portrait": { input: Uint8Array; output: Uint8Array };
  }
}

export const PORTRAIT = optional(file, "A picture of up to 10 MB; a square is cut from it");

/** The slow part of a command that may be given a portrait. */
export const withPortrait = {
  slowIf: ({ uploads }: Request): boolean => uploads?.portrait !== undefined,
  async prepare({ host, request }: Look): Promise<Uint8Array | undefined> {
    const upload = request.uploads?.portrait;
    return upload && host.jobs.run("read-portrait", await upload.read(PORTRAIT_LIMIT));
  },
};
