import type { JobCall } from "./jobs.js";
import { heading, lines, small } from "./markup.js";

/** A command that a button or a picker runs. Its name, options and stamp must fit in 95 characters. */
export interface Press {
  command: string;
  options?: Record<string, string>;
  /** The command refuses the press when this is no longer current. */
  stamp?: string;
  /** The press opens a form that asks for these options, and the command runs when that is sent. */
  ask?: string[];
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
  /** How many can be picked at once, if more than one. Their values are joined by `PICKED`. */
  most?: number;
}

export const PICKED = "; ";

/** One thing that a form asks for. What is entered becomes the option of that name. */
export interface FormInput {
  option: string;
  label: string;
  hint?: string;
  kind: "line" | "paragraph" | "choice" | "file";
  required: boolean;
  /** What it is filled in with. */
  value?: string;
  /** At most 25. */
  choices?: Picker["choices"];
  /** The most characters. */
  max?: number;
}

export const FORM_LIMIT = 5;

/** Sending it runs its command, with its own options and those entered. */
export interface Form extends Press {
  title: string;
  inputs: FormInput[];
}

/** A file: its bytes, or a job that answers with them and is run as the message is sent. */
export type Attachment = { name: string; alt?: string } & ({ bytes: Uint8Array } | { job: JobCall });

export interface CardSection {
  text: string;
  /** Beside the text: a button or a small picture, not both. */
  button?: Button;
  portrait?: Attachment;
  /** A line is drawn above it. */
  ruled?: boolean;
}

/** A message's structure. Its pictures stand below the sections, then the footnote, then the picker and buttons. */
export interface Card {
  title?: string;
  accent?: "fight" | "good" | "bad" | "gold" | "gm" | "place";
  sections: CardSection[];
  footnote?: string;
}

export interface Message {
  /** In the markup of `markup.ts`, of any length: the front end makes it fit. */
  text: string;
  /** The same words with their structure. A front end that cannot draw it shows `text`. */
  card?: Card;
  files?: Attachment[];
  /** Rows of up to five. */
  buttons?: Button[][];
  picker?: Picker;
  /** The only users whom it may notify. */
  ping?: string[];
  /** After a press, it takes the place of the message pressed, if the same people can see both. */
  replaces?: boolean;
  /** Its buttons are for this moment, and may be taken off once the channel has a newer message like it. */
  fleeting?: boolean;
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
  /** For the speaker to fill in. It is the whole answer, of a command that changed nothing. */
  form?: Form;
  /** For other channels. */
  posts?: Post[];
  /** For programs; only what the speaker may know. */
  data?: Record<string, unknown>;
}

/** A card, with the plain text that it reads as. */
export function carded(card: Card, rest: Omit<Message, "text" | "card"> = {}): Message {
  const { title, sections, footnote } = card;
  const text = lines(
    title && heading(title),
    sections.map(({ text }) => text),
    footnote && small(footnote),
  );
  return { ...rest, text, card };
}

/** Rows of the buttons that are there, less any row that has none. */
export function buttonRows(...rows: (Button | false | undefined)[][]): Button[][] {
  return rows.map((row) => row.filter((button) => !!button)).filter(({ length }) => length > 0);
}

/** Every button of a message, in rows: those beside its sections, then its own. */
export function buttonsOf({ card, buttons = [] }: Message): Button[][] {
  const beside = card?.sections.flatMap(({ button }) => button ?? []) ?? [];
  return [...(beside.length > 0 ? [beside] : []), ...buttons];
}

/** Several messages as one; nothing if none says anything. If any is a card, they are all its sections. */
export function joined(...parts: (string | Message | undefined)[]): Message | undefined {
  const messages = parts.flatMap((part) => (part ? [typeof part === "string" ? { text: part } : part] : []));
  if (messages.length === 0) return undefined;
  const whole: Message = Object.assign({}, ...messages, {
    text: messages.flatMap(({ text }) => text || []).join("\n"),
  });
  if (!whole.card) return whole;
  const said = messages.filter(({ text }) => text);
  const [title, footnote] = [said[0]?.card?.title, said.at(-1)?.card?.footnote];
  const sections = said.flatMap(({ card, text }, at): CardSection[] => {
    if (!card) return [{ text }];
    const above = at > 0 && card.title ? [{ text: heading(card.title), ruled: true }] : [];
    const below = at < said.length - 1 && card.footnote ? [{ text: small(card.footnote) }] : [];
    return [...above, ...card.sections, ...below];
  });
  const accent = messages.findLast(({ card }) => card?.accent)?.card?.accent;
  return { ...whole, card: { title, accent, sections, footnote } };
}
