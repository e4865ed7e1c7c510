import type { JobRunner } from "../../../commands/frame/jobs.js";
import type { Attachment } from "../../../commands/frame/message.js";
import { megabytes } from "../../../commands/wording/storage.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { faultOf, type Logger } from "../log.js";
import { clipped } from "./controls.js";

export const MOST_FILES = 10;

export interface MadeFile {
  name: string;
  alt?: string;
  bytes: Uint8Array;
}

export function altOf({ alt = "" }: MadeFile): string | undefined {
  return clipped(alt, 1024) || undefined;
}

/** An attachment with its bytes, or a note on why it cannot be sent. */
export async function makeFile(
  file: Attachment,
  limit: number,
  jobs: JobRunner,
  log: Logger,
): Promise<MadeFile | string> {
  try {
    const bytes: Uint8Array = "bytes" in file ? file.bytes : await drawn(jobs, file);
    if (bytes.length <= limit) return { name: file.name, alt: file.alt, bytes };
    return `${file.name} has ${megabytes(bytes.length)}, and Discord takes ${megabytes(limit)} here.`;
  } catch (error) {
    if (error instanceof Refusal) return `${file.name} could not be made. ${error.message}`;
    log.error({ fault: faultOf(error) }, "An attachment could not be made");
    return `${file.name} could not be made. Ask for it again.`;
  }
}

async function drawn(jobs: JobRunner, { job }: Extract<Attachment, { job: unknown }>): Promise<Uint8Array> {
  const { name, input } = job;
  const output: unknown = await jobs.run(name, input);
  if (output instanceof Uint8Array) return output;
  throw new TypeError(`The job ${name} answered with no bytes.`);
}
