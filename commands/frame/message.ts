import type { JobCall } from "./jobs.js";

/** A command that a button or a picker runs. Its name, options and stamp must fit in 95 characters. */
export interface Press {
  command: string;
  options?: Record<string, string>;
  /** The command refuses the press when this is no longer current. */
  stamp?: string;
}

export interface Button extends Press {
  label: string;
  tone?: "primary" | "good" | "danger";
}

/** A list whose choice becomes one more option of its command. */
export interface Picker extends Press {
  option: string;
  prompt: string;
  /** A front end shows up to 100, and says how to type the rest. */
  choices: { label: string; value: string; hint?: string }[];
}

/** A file: its bytes, or a job that answers with them and is run as the message is sent. */
export type Attachment = { name: string; alt?: string } & ({ bytes: Uint8Array } | { job: JobCall });

export interface Message {
  /** In the markup of `markup.ts`, of any length: the front end makes it fit. */
  text: string;
  files?: Attachment[];
  /** Rows of up to five. */
  buttons?: Button[][];
  picker?: Picker;
  /** The only users whom it may notify. */
  ping?: string[];
  /** After a press, it takes the place of the message pressed, if the same people can see both. */
  replaces?: boolean;
}

/** A thread that only its members can read. The first post with a new key opens it. */
export interface PrivateThread {
  /** Unique in the campaign. */
  key: string;
  name: string;
  /** Users. Whoever was listed before and no longer is, is put out before the post. */
  members: string[];
}

/** A message for all who can read a channel or, with `thread`, only for the members of a thread beside it. */
export interface Post {
  channel: string;
  thread?: PrivateThread;
  message: Message;
}

/** What a command says, beyond the narration of its events. */
export interface Reply {
  /** For the channel, before the narration. */
  public?: string | Message;
  /** For the speaker alone. */
  private?: string | Message;
  /** For the speaker alone, unless a round follows, which is answer enough. */
  confirm?: string;
  /** For other channels. */
  posts?: Post[];
  /** For programs; only what the speaker may know. */
  data?: Record<string, unknown>;
}

/** Several messages as one; nothing if none says anything. */
export function joined(...parts: (string | Message | undefined)[]): Message | undefined {
  const messages = parts.flatMap((part) => (part ? [typeof part === "string" ? { text: part } : part] : []));
  if (messages.length === 0) return undefined;
  const text = messages.flatMap(({ text }) => text || []).join("\n");
  return Object.assign({}, ...messages, { text });
}
