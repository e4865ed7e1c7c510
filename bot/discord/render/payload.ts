import type { JobRunner } from "../../../commands/frame/jobs.js";
import { lines, plainText, small } from "../../../commands/frame/markup.js";
import type { Attachment, Message } from "../../../commands/frame/message.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { faultOf, type Logger } from "../log.js";
import { clipped, controlsOf, type Row } from "./controls.js";
import { fit } from "./fit.js";

/** What Discord takes in a server that has not been boosted. */
const USUAL_FILE_LIMIT = 10 * 2 ** 20;
const MOST_FILES = 10;
const MOST_PINGS = 100;

/** A message as Discord takes it. Every part is stated, so that an edit leaves nothing of the old one. */
export interface Payload {
  body: {
    content: string;
    embeds: { description: string }[];
    components: Row[];
    attachments: { id: string; filename: string; description?: string }[];
    allowed_mentions: { parse: []; users: string[] };
  };
  files: { name: string; data: Uint8Array }[];
}

export type Pack = (message: Message, fileLimit?: number) => Promise<Payload>;

type Made = { name: string; alt?: string; bytes: Uint8Array };

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toPrecision(3))} MB`;
}

/** Packing never fails: a file that cannot be sent leaves a note, and the words still go out. */
export function packer(jobs: JobRunner, log: Logger): Pack {
  const make = async (file: Attachment, limit: number): Promise<Made | string> => {
    try {
      const bytes: Uint8Array = "bytes" in file ? file.bytes : await drawn(jobs, file);
      if (bytes.length <= limit) return { name: file.name, alt: file.alt, bytes };
      return `${file.name} has ${megabytes(bytes.length)}, and Discord takes ${megabytes(limit)} here.`;
    } catch (error) {
      if (error instanceof Refusal) return `${file.name} could not be made. ${error.message}`;
      log.error({ fault: faultOf(error) }, "An attachment could not be made");
      return `${file.name} could not be made. Ask for it again.`;
    }
  };

  return async (message, fileLimit = USUAL_FILE_LIMIT) => {
    const made = await Promise.all((message.files ?? []).map((file) => make(file, fileLimit)));
    const ready = made.filter((file) => typeof file !== "string");
    const { rows, notes } = controlsOf(message);
    const users = [...new Set(message.ping)].filter((user) => /^\d+$/.test(user)).slice(0, MOST_PINGS);
    const worded = (room: number): string =>
      lines(
        message.text || undefined,
        [
          ...made.filter((file) => typeof file === "string"),
          ...ready.slice(room).map(({ name }) => `No room for ${name}: a message holds ${MOST_FILES} files.`),
          ...notes,
        ].map(small),
      );
    let fitted = fit(worded(MOST_FILES), users);
    let files = ready.slice(0, MOST_FILES);
    if (fitted.abridged) {
      const text = worded(MOST_FILES - 1);
      fitted = fit(text, users);
      const whole = { name: "message.txt", alt: "The whole message", bytes: Buffer.from(plainText(text)) };
      files = [...ready.slice(0, MOST_FILES - 1), whole];
    }
    const empty = fitted.content.trim() === "" && fitted.more.length + files.length + rows.length === 0;
    return {
      body: {
        content: empty ? "Done." : fitted.content,
        embeds: fitted.more.map((description) => ({ description })),
        components: rows,
        attachments: files.map(({ name, alt }, at) => ({
          id: `${at}`,
          filename: name,
          description: alt ? clipped(alt, 1024) : undefined,
        })),
        allowed_mentions: { parse: [], users },
      },
      files: files.map(({ name, bytes }) => ({ name, data: bytes })),
    };
  };
}

async function drawn(jobs: JobRunner, { job }: Extract<Attachment, { job: unknown }>): Promise<Uint8Array> {
  const { name, input } = job;
  const output: unknown = await jobs.run(name, input);
  if (output instanceof Uint8Array) return output;
  throw new TypeError(`The job ${name} answered with no bytes.`);
}
