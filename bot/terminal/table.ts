import { type Answer, refusal } from "../../commands/frame/answer.js";
import { campaignAt } from "../../commands/frame/campaign-lookup.js";
import { addressOf, readLine } from "../../commands/frame/line.js";
import { bullet, code, lines } from "../../commands/frame/markup.js";
import type { Attachment, Message, Post } from "../../commands/frame/message.js";
import type { Request } from "../../commands/frame/request.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { apologyFor } from "../session/apology.js";
import type { Session } from "../session/session.js";
import type { Loaded } from "../store/store.js";
import { save } from "./files.js";
import type { OpenForm } from "./forms.js";
import { filledRequest, formText } from "./forms.js";
import { type Key, Keypad, keysOf } from "./keypad.js";
import { GM_SEAT, requestFrom, SERVER, seatOf, type TerminalUser, typedRequest } from "./seat.js";

const POSTS_KEPT = 50;

const BRENNA = "/character create name:Brenna hardiness:18 agility:20 charisma:12 kit:fighter";

/** What the words `demo` and `venture` type. */
const OPENINGS = new Map([
  ["demo", [BRENNA, "/encounter add monster:Hireling name:Tam", "/encounter add monster:Goblin count:3"]],
  ["venture", [BRENNA, "/adventure start"]],
]);

/** The table's own words, beside the commands. */
export const WORDS = ["buttons", "demo", "fill", "quit", "venture"];

export interface Heard extends Post {
  as: "public" | "private" | "post" | "tracker" | "typed";
}

/** All that one line came to, as its speaker may know it. */
export interface Said extends Pick<Answer, "ok" | "events" | "data" | "form"> {
  heard: Heard[];
  /** Where its attachments were written. */
  files: string[];
  keys: Key[];
}

export interface TableOptions {
  out: string;
  scriptFolder?: string;
  /** Shows the tracker whenever it has changed. */
  tracking?: boolean;
  progress?: Request["progress"];
  onFault(error: unknown): void;
}

/** Turns lines into requests, and answers into what the speaker hears. */
export class TerminalTable {
  readonly session: Session;
  readonly #options: TableOptions;
  readonly #keypad = new Keypad();
  /** Posts in private threads, for members who were not speaking when they came. */
  readonly #unread = new Map<string, Post[]>();
  /** By speaker. */
  readonly #forms = new Map<string, OpenForm>();
  #tracker?: string;

  constructor(session: Session, options: TableOptions) {
    this.session = session;
    this.#options = options;
  }

  /** Nothing for a blank line or a comment. Deadlines that have come are rung first. */
  async say(text: string, usual = GM_SEAT): Promise<Said | undefined> {
    const { rest, ...address } = addressOf(text);
    if (!address.speaker && /^(#|$)/.test(rest)) return undefined;
    const seat = seatOf(address, usual);
    const said = await this.#catchUp(seat);
    await this.#obey(rest, seat, said).catch((error) => this.#hear(refusal(this.#excuse(error)), seat, said));
    return this.#finish(said, seat);
  }

  /** What has happened with nothing typed. */
  async news(seat: TerminalUser): Promise<Said> {
    return this.#finish(await this.#catchUp(seat), seat);
  }

  /** The campaign that is played at a seat, if it has begun. */
  campaign(seat: TerminalUser): Loaded | undefined {
    try {
      const listing = campaignAt(requestFrom(seat, "").place, this.session.host.campaignsOf(SERVER));
      return listing === "new" ? undefined : this.session.campaign(listing.id);
    } catch (error) {
      // The speaker hears why with the next command that needs a campaign.
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  async #catchUp(seat: TerminalUser): Promise<Said> {
    const said: Said = { ok: true, heard: [], events: [], data: {}, files: [], keys: [] };
    for (const post of this.#unread.get(seat.speaker) ?? []) said.heard.push({ ...post, as: "post" });
    this.#unread.delete(seat.speaker);
    // A reminder and its deadline may both have passed, and are rung one after the other.
    for (let rung = await this.session.wake(); rung.length > 0; rung = await this.session.wake()) {
      for (const answer of rung)
        this.#hear({ ...answer, ok: true, private: undefined, data: {} }, seat, said);
    }
    return said;
  }

  async #obey(text: string, seat: TerminalUser, said: Said): Promise<void> {
    const note = (as: Heard["as"], text: string): unknown =>
      said.heard.push({ as, channel: seat.channel, message: { text } });
    const [, ask, opened] = /^form ([\w,-]*) ?(\/.+)/i.exec(text) ?? [];
    if (/^\d+([ ,]+\d+)*$/.test(text)) {
      const key = this.#keypad.key(seat.speaker, text.split(/[ ,]+/).map(Number));
      const there = { ...seat, channel: key.channel };
      note("typed", key.line);
      await this.#send(
        { ...requestFrom(there, key.command, key.options), pressed: { stamp: key.stamp, ask: key.ask } },
        there,
        said,
      );
      if (key.picker && said.ok) this.#keypad.answer(seat.speaker);
    } else if (/^\/?fill( |$)/i.test(text)) {
      await this.#fill(text.replace(/^\S+/, ""), seat.speaker, said);
    } else if (/^\/?buttons$/i.test(text)) {
      const listed = this.#keypad
        .keysFor(seat.speaker)
        .map(({ label, line }, at) => bullet(`${at + 1} ${label}: ${code(line)}`));
      note("private", lines(listed) || "No buttons have been offered yet.");
    } else if (/^\/?(demo|venture)$/i.test(text)) {
      for (const line of OPENINGS.get(text.replace("/", "").toLowerCase()) ?? []) {
        if (!said.ok) return;
        note("typed", line);
        await this.#obey(line, seat, said);
      }
    } else {
      const line = readLine(`@${seat.speaker} ${opened ?? text}`, this.session.host.commands);
      const pressed = opened ? { ask: ask?.split(",").filter(Boolean) } : undefined;
      if (line)
        await this.#send({ ...typedRequest(seat, line, this.#options.scriptFolder), pressed }, seat, said);
    }
  }

  /** A form that is refused stays open. */
  async #fill(text: string, speaker: string, said: Said): Promise<void> {
    const open = this.#forms.get(speaker) ?? refuse("No form is open. A button opens one.");
    const seat = { speaker, channel: open.channel };
    const command = this.session.command(requestFrom(seat, open.form.command));
    await this.#send(filledRequest(seat, open.form, command, text, this.#options.scriptFolder), seat, said);
    if (said.ok && !said.form) this.#forms.delete(speaker);
  }

  async #send(request: Request, seat: TerminalUser, said: Said): Promise<void> {
    const answer = await this.session.handle({ ...request, progress: this.#options.progress });
    if (answer) this.#hear(answer, seat, said);
  }

  #hear(answer: Answer, { speaker, channel }: TerminalUser, said: Said): void {
    said.ok &&= answer.ok;
    said.events = said.events.concat(answer.events);
    said.data = answer.data;
    if (answer.public) said.heard.push({ as: "public", channel, message: answer.public });
    if (answer.private) said.heard.push({ as: "private", channel, message: answer.private });
    if (answer.form) {
      said.form = answer.form;
      said.heard.push({ as: "private", channel, message: { text: formText(answer.form) } });
      this.#forms.set(speaker, { form: answer.form, channel });
    }
    for (const post of answer.posts) {
      for (const reader of new Set(post.thread?.members ?? [speaker])) {
        if (reader === speaker) said.heard.push({ ...post, as: "post" });
        else this.#unread.set(reader, [...(this.#unread.get(reader) ?? []), post].slice(-POSTS_KEPT));
      }
    }
  }

  async #finish(said: Said, seat: TerminalUser): Promise<Said> {
    const tracker = this.#options.tracking && this.#changedTracker(seat);
    if (tracker) said.heard.push({ as: "tracker", channel: seat.channel, message: tracker });
    const [shared, own]: [Key[], Key[]] = [[], []];
    const newest = new Map(
      said.heard.filter(({ message }) => message.fleeting).map(({ channel, message }) => [channel, message]),
    );
    for (const { as, thread, channel, message } of [...said.heard]) {
      const outdated = message.fleeting && newest.get(channel) !== message;
      if (!outdated) (as === "private" || thread ? own : shared).push(...keysOf(message, channel));
      for (const file of message.files ?? []) {
        try {
          said.files.push(save(this.#options.out, file.name, await this.#bytesOf(file)));
        } catch (error) {
          said.ok = false;
          said.heard.push({ as: "private", channel, message: { text: this.#excuse(error) } });
        }
      }
    }
    return { ...said, keys: this.#keypad.offer(seat.speaker, shared, own) };
  }

  #changedTracker(seat: TerminalUser): Message | undefined {
    const id = this.campaign(seat)?.id;
    const tracker =
      id === undefined ? undefined : this.session.tracker(id, requestFrom(seat, "").place.channel);
    const changed = tracker?.message.text !== this.#tracker;
    this.#tracker = tracker?.message.text;
    return changed && !tracker?.over ? tracker?.message : undefined;
  }

  async #bytesOf(file: Attachment): Promise<Uint8Array> {
    if ("bytes" in file) return file.bytes;
    const { name, input } = file.job;
    return (await this.session.host.jobs.run(name, input)) as Uint8Array;
  }

  #excuse(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    this.#options.onFault(error);
    return apologyFor(error);
  }
}
