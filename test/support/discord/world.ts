import { type Component, type Modal, TYPE, within } from "./components.js";
import { shownText } from "./screen.js";

const EPOCH = 1_420_070_400_000n;
let count = 0;

/** An id as Discord makes them: its top bits are the time. */
export function snowflake(at = Date.now()) {
  return `${((BigInt(at) - EPOCH) << 22n) | BigInt(count++ % 2 ** 22)}`;
}

/** From Discord's documentation, not from discord.js, so that the two check each other. */
export const PERMISSION = {
  manageServer: 1n << 5n,
  view: 1n << 10n,
  send: 1n << 11n,
  embed: 1n << 14n,
  attach: 1n << 15n,
  history: 1n << 16n,
  privateThreads: 1n << 36n,
  sendInThreads: 1n << 38n,
  pin: 1n << 51n,
};
export const FLAG = { ephemeral: 1 << 6, loading: 1 << 7, card: 1 << 15 };
export const KIND = { text: 0, thread: 11, privateThread: 12, forum: 15 };

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message = `Error ${code}`,
  ) {
    super(message);
  }
}

export interface Sent {
  name: string;
  alt?: string;
  bytes: Buffer;
}

export interface Body {
  content?: string | null;
  embeds?: { title?: string; description?: string; fields?: { name: string; value: string }[] }[];
  components?: Component[];
  attachments?: { id: string; filename: string; description?: string }[];
  allowed_mentions?: { parse?: string[]; users?: string[] };
  flags?: number;
  nonce?: string;
  enforce_nonce?: boolean;
}

export class Channel {
  readonly id = snowflake();
  messages: Message[] = [];
  /** What the bot may not do here. A thread follows its parent. */
  denied = 0n;
  archived = false;
  locked = false;
  deleted = false;
  /** Pins that others have made. A channel holds 250. */
  otherPins = 0;
  /** By user: the exchange whose form they have open here. */
  readonly forms = new Map<string, Exchange>();
  /** Of a private thread. */
  readonly members = new Set<string>();
  /** Of a private thread. If not, only a moderator can add a member, and the bot is none. */
  invitable = true;
  /** Users who cannot see the channel, and so cannot be added to its threads. */
  readonly hiddenFrom = new Set<string>();
  /** Discord's own lines that say that the bot pinned a message. They are kept apart from the messages. */
  pinNotices: { id: string; type: 6; message_reference: { message_id: string } }[] = [];

  constructor(
    readonly server: Server,
    readonly name: string,
    readonly kind = KIND.text,
    readonly parent?: Channel,
  ) {}

  get granted(): bigint {
    return this.server.granted & ~(this.parent ?? this).denied;
  }

  get pins() {
    return this.messages.filter(({ pinned }) => pinned);
  }

  /** What everybody can read. */
  get open() {
    return this.messages.filter(({ onlyFor }) => !onlyFor);
  }

  toJSON() {
    const thread = this.parent && { thread_metadata: { archived: this.archived, locked: this.locked } };
    const parent_id = this.parent?.id ?? this.server.category;
    return { id: this.id, type: this.kind, name: this.name, guild_id: this.server.id, parent_id, ...thread };
  }
}

export class Server {
  readonly category = snowflake();
  /** What the invite link asked for. */
  granted = Object.values(PERMISSION).reduce((all, flag) => all | flag) & ~PERMISSION.manageServer;
  /** AutoMod blocks any message that matches. */
  autoMod?: RegExp;
  fileLimit = 10 * 2 ** 20;

  constructor(
    readonly id: string,
    readonly names: Map<string, string>,
  ) {}
}

export class Message {
  body: Body = {};
  files: Sent[] = [];
  pinned = false;
  edits = 0;
  /** The users whom it notified; `everyone` and roles too. */
  pinged: string[] = [];
  loading = false;

  constructor(
    readonly channel: Channel,
    /** The one user who sees it, if it is ephemeral. */
    readonly onlyFor?: string,
    readonly id = snowflake(),
  ) {}

  get markdown() {
    const descriptions = (this.body.embeds ?? []).map(({ description }) => description);
    return [this.#content, ...descriptions].filter(Boolean).join("\n");
  }

  /** The words in which a mention notifies. */
  get #content() {
    return (
      this.body.content ||
      within(this.body.components)
        .flatMap(({ content }) => content ?? [])
        .join("\n")
    );
  }

  /** It is made of Components V2, which no edit can undo. */
  get isCard() {
    return ((this.body.flags ?? 0) & FLAG.card) !== 0;
  }

  /** The texts of a card that have a button or a portrait beside them. */
  get sections() {
    return within(this.body.components).flatMap(({ components = [], accessory }) => {
      if (!accessory) return [];
      const text = shownText(components.map(({ content }) => content).join("\n"), this.channel.server.names);
      return { text, button: accessory.label, portrait: this.fileAt(accessory.media?.url), accessory };
    });
  }

  fileAt(url?: string) {
    return this.files.find(({ name }) => url === `attachment://${name}`);
  }

  /** As it reads on the screen. */
  get text() {
    return shownText(this.markdown, this.channel.server.names);
  }

  get controls() {
    return within(this.body.components).filter(({ type }) => type === TYPE.button || type === TYPE.select);
  }

  get buttons() {
    return this.controls.flatMap(({ label }) => label ?? []);
  }

  get choices() {
    return this.controls.flatMap(({ options = [] }) => options.map(({ label }) => label));
  }

  /** An edit leaves whatever it does not mention. */
  write(body: Body, files: Sent[]) {
    if (this.channel.server.autoMod?.test(JSON.stringify(body))) throw new ApiError(400, 200_000);
    if (files.some(({ bytes }) => bytes.length > this.channel.server.fileLimit))
      throw new ApiError(413, 40_005);
    const alts = body.attachments?.map(({ description }) => description) ?? [];
    const added = files.map((file, at) => ({ ...file, alt: alts[at] }));
    this.files = body.attachments ? added : [...this.files, ...added];
    this.body = { ...this.body, ...body, flags: (this.body.flags ?? 0) | (body.flags ?? 0) };
    this.loading = false;
    return this;
  }

  /** `byDefault` is what Discord parses when the bot does not say. */
  post(byDefault: string[]) {
    const { allowed_mentions: { parse = [], users = [] } = { parse: byDefault } } = this.body;
    this.pinged = [...this.#content.matchAll(/<@(&?)!?(\d+)>|@everyone|@here/g)].flatMap(([, role, id]) => {
      if (!id) return parse.includes("everyone") ? "everyone" : [];
      return parse.includes(role ? "roles" : "users") || (!role && users.includes(id)) ? id : [];
    });
    this.channel.messages.push(this);
    if (!this.onlyFor) this.channel.archived = false;
    return this;
  }

  get deleted() {
    return !this.channel.messages.includes(this);
  }

  delete() {
    this.channel.messages = this.channel.messages.filter((message) => message !== this);
  }

  toJSON() {
    const flags =
      (this.onlyFor ? FLAG.ephemeral : 0) | (this.loading ? FLAG.loading : 0) | (this.isCard ? FLAG.card : 0);
    const { content, embeds = [], components = [] } = this.body;
    return {
      id: this.id,
      channel_id: this.channel.id,
      type: 0,
      content: content ?? "",
      embeds,
      components,
      flags,
      pinned: this.pinned,
    };
  }
}

/** One interaction, and all that came of it. */
export class Exchange {
  readonly id = snowflake();
  readonly token = `interaction-token-${this.id}`;
  readonly at = performance.now();
  /** Milliseconds until its first response. */
  took?: number;
  deferred = false;
  original?: Message;
  /** The name of the command, if one was typed. */
  command?: string;
  /** The form that it opened. */
  modal?: Modal;
  readonly all: Message[] = [];
  suggestions: { name: string; value: string | number }[] = [];
  /** Set to make Discord treat it as too old. */
  expired = false;
  /** Has the gateway send its event again. */
  repeat = () => {};
  acknowledge = () => {};
  readonly answered = new Promise<Exchange>((resolve) => {
    this.acknowledge = () => resolve(this);
  });

  constructor(
    readonly user: string,
    readonly channel: Channel,
    readonly type: number,
    readonly pressed?: Message,
  ) {}

  get messages() {
    return this.all.filter(({ deleted, loading }) => !deleted && !loading);
  }

  get public() {
    return this.messages.find(({ onlyFor }) => !onlyFor);
  }

  get private() {
    return this.messages.find(({ onlyFor }) => onlyFor);
  }

  get text() {
    return this.messages.map(({ text }) => text).join("\n");
  }
}
