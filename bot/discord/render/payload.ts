import { type APIMessageTopLevelComponent, MessageFlags } from "discord.js";
import type { JobRunner } from "../../../commands/frame/jobs.js";
import { lines, plainText, small } from "../../../commands/frame/markup.js";
import { type Attachment, buttonsOf, type Message } from "../../../commands/frame/message.js";
import type { Logger } from "../log.js";
import { type Contents, drawCard, withoutControls } from "./card.js";
import { controlsOf } from "./controls.js";
import { altOf, type MadeFile, MOST_FILES, makeFile } from "./files.js";
import { fit } from "./fit.js";
import type { CommandIds } from "./markdown.js";

/** What Discord takes in a server that has not been boosted. */
const USUAL_FILE_LIMIT = 10 * 2 ** 20;
const MOST_PINGS = 100;

/** A message as Discord takes it. */
export interface Payload {
  body: {
    content?: string;
    embeds?: { description: string }[];
    flags?: MessageFlags;
    components: APIMessageTopLevelComponent[];
    attachments: { id: string; filename: string; description?: string }[];
    allowed_mentions: { parse: []; users: string[] };
  };
  files: { name: string; data: Uint8Array }[];
  fleeting?: boolean;
  /** Only a card has this: the same message in the plain form. */
  plain?: () => Payload;
  /** Only a message with files has this: its words, and a note on what is missing. */
  withoutFiles?: () => Payload;
}

export type Pack = (message: Message, where?: { server?: string; fileLimit?: number }) => Promise<Payload>;

/** Packing never fails: a file that cannot be sent leaves a note, and the words still go out. */
export function packer(jobs: JobRunner, log: Logger, ids: CommandIds): Pack {
  return async (message, { server, fileLimit = USUAL_FILE_LIMIT } = {}) => {
    // Pictures take their turns with the server's other jobs.
    const runner = (server && jobs.of?.(server)) || jobs;
    const make = (file: Attachment): Promise<MadeFile | string> => makeFile(file, fileLimit, runner, log);
    const made = await Promise.all((message.files ?? []).map(make));
    const portraits = new Map<Attachment, MadeFile>();
    for (const portrait of new Set(message.card?.sections.flatMap(({ portrait }) => portrait ?? []))) {
      const face = await make(portrait);
      if (typeof face !== "string") portraits.set(portrait, face);
    }
    const contents = {
      message,
      files: made.filter((file) => typeof file !== "string"),
      portraits,
      notes: made.filter((file) => typeof file === "string"),
      pinged: [...new Set(message.ping)].filter((user) => /^\d+$/.test(user)).slice(0, MOST_PINGS),
    };
    return asBest(contents, ids);
  };
}

/** Discord never lets a card become a plain message again. */
export function isCard({ flags }: { flags?: MessageFlags }): boolean {
  return ((flags ?? 0) & MessageFlags.IsComponentsV2) !== 0;
}

/** Every part is stated, so that an edit leaves nothing of the old message, and can make a card of it. */
export function asEdit({ body, files }: Payload): { body: object; files: Payload["files"] } {
  return { body: { content: null, embeds: [], ...body }, files };
}

/** The edit that takes a message's buttons and lists off, and leaves the rest. */
export function asStripped({ flags, components }: Pick<Payload["body"], "flags" | "components">): object {
  return { flags, components: withoutControls(components), allowed_mentions: { parse: [] } };
}

function asBest(contents: Contents, ids: CommandIds): Payload {
  const { card } = contents.message;
  const drawn = card && drawCard(card, contents, ids);
  if (!drawn) return asPlain(contents, ids);
  const body = { flags: MessageFlags.IsComponentsV2, components: drawn.components };
  return {
    ...payloadOf(body, drawn.files, contents),
    plain: () => asPlain(contents, ids),
    withoutFiles: drawn.files.length > 0 ? () => asBest(unsent(contents, contents.files), ids) : undefined,
  };
}

function unsent(contents: Contents, files: MadeFile[]): Contents {
  const notes = files.map(
    ({ name }) => `${name} could not be sent: its upload to Discord did not get through.`,
  );
  return { ...contents, files: [], portraits: new Map(), notes: [...contents.notes, ...notes] };
}

function asPlain(contents: Contents, ids: CommandIds): Payload {
  const { message, files: ready, pinged } = contents;
  const { rows, notes } = controlsOf({ buttons: buttonsOf(message), picker: message.picker });
  const worded = (room: number): string =>
    lines(
      message.text || undefined,
      [
        ...contents.notes,
        ...ready.slice(room).map(({ name }) => `No room for ${name}: a message holds ${MOST_FILES} files.`),
        ...notes,
      ].map(small),
    );
  let fitted = fit(worded(MOST_FILES), pinged, ids);
  let files = ready.slice(0, MOST_FILES);
  if (fitted.abridged) {
    const text = worded(MOST_FILES - 1);
    fitted = fit(text, pinged, ids);
    const whole = { name: "message.txt", alt: "The whole message", bytes: Buffer.from(plainText(text)) };
    files = [...ready.slice(0, MOST_FILES - 1), whole];
  }
  const empty = fitted.content.trim() === "" && fitted.more.length + files.length + rows.length === 0;
  const body = {
    content: empty ? "Done." : fitted.content,
    embeds: fitted.more.map((description) => ({ description })),
    components: rows,
  };
  const withoutFiles = (): Payload => payloadOf(asPlain(unsent(contents, files), ids).body, [], contents);
  return { ...payloadOf(body, files, contents), withoutFiles: files.length > 0 ? withoutFiles : undefined };
}

function payloadOf(
  body: Omit<Payload["body"], "attachments" | "allowed_mentions">,
  files: MadeFile[],
  { message, pinged }: Contents,
): Payload {
  return {
    body: {
      ...body,
      attachments: files.map((file, at) => ({ id: `${at}`, filename: file.name, description: altOf(file) })),
      allowed_mentions: { parse: [], users: pinged },
    },
    files: files.map(({ name, bytes }) => ({ name, data: bytes })),
    fleeting: message.fleeting,
  };
}
