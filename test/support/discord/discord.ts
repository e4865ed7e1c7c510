import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { LRUCache } from "lru-cache";
import { Gateway } from "./gateway.js";
import { answer, type Fault } from "./http.js";
import type { Definition } from "./limits.js";
import { Member } from "./member.js";
import { Channel, type Exchange, KIND, type Message, Server, snowflake } from "./world.js";

/** Discord on loopback, over HTTP and WebSocket. It refuses what Discord would. */
export class Discord {
  token = "loopback.bot-token.never-logged";
  readonly application = snowflake();
  /** As they are registered. */
  commands: Definition[] = [];
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  /** Of users and channels, by id. */
  readonly names = new Map<string, string>();
  readonly exchanges = new LRUCache<string, Exchange>({ max: 20_000 });
  readonly nonces = new LRUCache<string, Message>({ max: 20_000, ttl: 120_000 });
  readonly downloads = new Map<string, Uint8Array>();
  /** Requests that broke a limit. A test ends by checking that there are none. */
  readonly violations: string[] = [];
  readonly requests: { call: string; status: number }[] = [];
  /** Fields of the application that its owner has set. */
  settings: { interactions_endpoint_url?: string; bot_require_code_grant?: boolean } = {};
  /** How many bytes a second the bot's line carries up. */
  uplink = Infinity;
  advisedShards = 1;
  logInsLeft = 1000;
  logInsResetMs = 86_400_000;
  firstResponseMs = 3000;
  /** How old the bot's channel messages are at birth. */
  backdateMs = 0;
  /** Benchmarks turn off the OpenAPI check, which is slow. */
  thorough = true;
  readonly #http = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    answer(this, request, response).catch((error) => {
      if (!request.socket.destroyed) this.violations.push(`${error.stack}`);
      response.destroy();
    });
  });
  readonly gateway = new Gateway(this, this.#http);
  #faults: { match: RegExp; fault: Fault; left: number }[] = [];

  static async open() {
    const discord = new Discord();
    await once(discord.#http.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    return discord;
  }

  get origin() {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  get socketUrl() {
    return this.origin.replace("http", "ws");
  }

  /** `shard` is which of two, or of any even count, it falls on. */
  server(shard = 0) {
    const server = new Server(snowflake(Date.UTC(2024, 0) + this.servers.size * 2 + shard), this.names);
    this.servers.set(server.id, server);
    this.gateway.dispatch(server.id, "GUILD_CREATE", { id: server.id, unavailable: false, channels: [] });
    return server;
  }

  /** A channel of a server, or a thread or forum post of a channel. */
  channel(name: string, within: Server | Channel, kind?: number) {
    const channel =
      within instanceof Server
        ? new Channel(within, name, kind)
        : new Channel(within.server, name, kind ?? KIND.thread, within);
    this.channels.set(channel.id, channel);
    this.names.set(channel.id, name);
    return channel;
  }

  member(name: string, channel: Channel, { manages = false } = {}) {
    const id = snowflake();
    this.names.set(id, name);
    return new Member(this, { id, name, manages, roles: [] }, channel);
  }

  /** Makes the next requests that match `METHOD /path` go wrong. Answers what ends it early. */
  fail(match: RegExp, fault: Fault) {
    const entry = { match, fault, left: fault.times ?? 1 };
    this.#faults.push(entry);
    return () => {
      entry.left = 0;
    };
  }

  faultFor(call: string, upload: boolean) {
    const entry = this.#faults.find(
      ({ match, fault, left }) => left > 0 && (upload || !fault.uploads) && match.test(call),
    );
    if (entry) entry.left--;
    return entry?.fault;
  }

  note(call: string, status: number) {
    this.requests.push({ call, status });
  }

  count(match: RegExp) {
    return this.requests.filter(({ call }) => match.test(call)).length;
  }

  async close() {
    this.gateway.disconnect();
    this.#http.close().closeAllConnections();
    await once(this.#http, "close");
  }
}
