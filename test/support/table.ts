import { readShipped } from "../../bot/bundle.js";
import { Session, type SessionOptions } from "../../bot/session/session.js";
import { Store } from "../../bot/store/store.js";
import { readLine } from "../../commands/frame/line.js";
import { lines, plainText } from "../../commands/frame/markup.js";
import type { Button, Form, Picker } from "../../commands/frame/message.js";
import type { Request } from "../../commands/frame/request.js";
import { newCampaign } from "../../engine/campaign/campaign.js";
import { Refusal } from "../../engine/core/refusal.js";
import { inThread } from "./in-thread.js";

const shipped = readShipped();

/** A table in memory, driven by terminal lines. `files` are what `file:` options can name. */
export class Table {
  readonly session: Session;
  readonly files = new Map<string, Uint8Array | string>();
  now = Date.UTC(2030, 0, 1);
  server = "server";

  constructor({ path = ":memory:", ...options }: Partial<SessionOptions> & { path?: string } = {}) {
    this.session = new Session({
      store: options.store ?? new Store(path),
      jobs: inThread,
      seed: "test",
      shipped,
      now: () => this.now,
      onFault: (error) => {
        throw error;
      },
      ...options,
    });
  }

  /** The server's first campaign. */
  get state() {
    const [listing] = this.session.host.campaignsOf(this.server);
    return (listing && this.session.campaign(listing.id)?.state) ?? newCampaign();
  }

  /** That campaign as a command gets it. */
  get stored() {
    const { host, store } = this.session;
    const [{ id }] = host.campaignsOf(this.server);
    return { ...this.session.campaign(id), log: store.log.of(id), blob: (hash) => store.blob(id, hash) };
  }

  /** A channel written `parent/thread` is a thread. */
  request(command: string, options: Record<string, string>, speaker = "gm", where = "table"): Request {
    const [channel = where, parent] = where.split("/").reverse();
    const uploads = Object.entries(options).flatMap(([option, name]) => {
      const content = this.files.get(name);
      return content === undefined ? [] : [[option, { name, read: async () => Buffer.from(content) }]];
    });
    return {
      command,
      options,
      uploads: Object.fromEntries(uploads),
      speaker: { id: speaker, name: speaker, roles: [], managesServer: speaker === "gm" },
      place: { server: this.server, channel, parent },
    };
  }

  async send(request: Request) {
    const answer = await this.session.handle(request);
    if (!answer) throw new Error("That request came before.");
    return { ...answer, text: plainText(lines(answer.public?.text, answer.private?.text)) };
  }

  /** One line, refused or not. */
  async try(text: string) {
    const line = readLine(text, this.session.host.commands);
    if (!line) throw new Error(`No command in: ${text}`);
    return this.send(this.request(line.command.name, line.options, line.speaker, line.channel));
  }

  /** Lines that must all be accepted. Answers the last. */
  async say(first: string, ...rest: string[]): ReturnType<Table["send"]> {
    const answer = await this.try(first);
    if (!answer.ok) throw new Error(`${first}\nwas refused: ${answer.text}`);
    const [next, ...more] = rest;
    return next === undefined ? answer : this.say(next, ...more);
  }

  /** A line that must be refused, in private, and change nothing. Answers the refusal's text. */
  async refusal(text: string) {
    const before = JSON.stringify(this.state);
    const answer = await this.try(text).catch((error) => {
      if (error instanceof Refusal) return { ok: false, public: undefined, text: error.message };
      throw error;
    });
    if (answer.ok || answer.public) throw new Error(`${text}\nwas not refused: ${answer.text}`);
    if (JSON.stringify(this.state) !== before)
      throw new Error(`${text}\nwas refused, but changed the campaign.`);
    return answer.text;
  }

  /** Presses a button, or picks a value from a picker. */
  press(speaker: string, press: Button | Picker, value = "", where = "table") {
    const options = { ...press.options, ...("option" in press ? { [press.option]: value } : {}) };
    return this.send({
      ...this.request(press.command, options, speaker, where),
      pressed: { stamp: press.stamp, ask: press.ask },
    });
  }

  /** Sends a form. An input that is not given keeps what it was filled in with, and "" empties it. */
  submit(speaker: string, form: Form, values: Record<string, string> = {}, where = "table") {
    const entered = form.inputs
      .map(({ option, value }) => [option, values[option] ?? value])
      .filter(([, value]) => value);
    return this.send({
      ...this.request(form.command, { ...form.options, ...Object.fromEntries(entered) }, speaker, where),
      pressed: { stamp: form.stamp, filled: form.inputs.map(({ option }) => option) },
    });
  }

  suggest(command: string, option: string, text = "", speaker = "gm", others: Record<string, string> = {}) {
    return this.session.suggest(this.request(command, { ...others, [option]: text }, speaker), option);
  }

  tracker(channel = "table") {
    const [listing] = this.session.host.campaignsOf(this.server);
    const tracker = listing && this.session.tracker(listing.id, channel);
    return tracker && { ...tracker.message, text: plainText(tracker.message.text) };
  }
}

/** A table at which Brenna (of @ann) faces three orcs, with more lines said after that. */
export async function skirmish(...more: string[]) {
  const table = new Table();
  await table.say(
    "@ann /character create name:Brenna hardiness:16 agility:20 charisma:10 kit:fighter",
    "/encounter add monster:orc count:3",
    ...more,
  );
  return table;
}
