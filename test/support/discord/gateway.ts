import type { Server as HttpServer } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { Discord } from "./discord.js";
import { snowflake } from "./world.js";

const REPLAYABLE = 5000;

interface Session {
  id: string;
  shard: [number, number];
  sequence: number;
  sent: { s: number; frame: string }[];
  socket?: WebSocket;
}

function holds({ shard: [id, count] }: Session, server: string) {
  return (BigInt(server) >> 22n) % BigInt(count) === BigInt(id);
}

/** The WebSocket side: log-ins, shards, heartbeats, and the replay of what a resumed session missed. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  /** Set to end every log-in with this close code. */
  refuseWith?: number;
  /** Set to answer every connection with a 503. */
  down = false;
  /** Connections that were asked for, taken or not. */
  knocks = 0;
  readonly #discord: Discord;
  readonly #sockets: WebSocketServer;
  #sessions: Session[] = [];

  constructor(discord: Discord, server: HttpServer) {
    this.#discord = discord;
    this.#sockets = new WebSocketServer({
      server,
      verifyClient: (_, answer) => {
        this.knocks++;
        answer(!this.down, 503);
      },
    });
    this.#sockets.on("connection", (socket) => {
      socket.on("error", () => {});
      socket.on("message", (frame) => this.#hear(socket, JSON.parse(`${frame}`)));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get sockets() {
    return this.#sockets.clients.size;
  }

  get shards() {
    return this.#sessions
      .filter(({ socket }) => socket?.readyState === 1)
      .map(({ shard }) => shard.join("/"))
      .sort();
  }

  /** To the newest session of the server's shard. With none, the event is lost, as it would be. */
  dispatch(server: string, type: string, data: unknown) {
    const session = this.#sessions.findLast((session) => holds(session, server));
    if (session) this.#send(session, type, data);
  }

  /** With a close code, or else as a cut cable would. */
  disconnect(code?: number) {
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  #send(session: Session, t: string, d: unknown) {
    const s = ++session.sequence;
    const frame = JSON.stringify({ op: 0, t, s, d });
    if (session.sent.push({ s, frame }) > REPLAYABLE * 2) session.sent.splice(0, REPLAYABLE);
    if (session.socket?.readyState === 1) session.socket.send(frame);
  }

  // biome-ignore lint/suspicious/noExplicitAny: whatever the client sent
  #hear(socket: WebSocket, { op, d }: { op: number; d: any }) {
    if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
    if (op !== 2 && op !== 6) return;
    if (d.token !== this.#discord.token) return socket.close(4004);
    if (op === 6) return this.#resume(socket, d.session_id, d.seq);
    this.identifies++;
    this.#discord.logInsLeft--;
    if (this.refuseWith) return socket.close(this.refuseWith);
    // Only Guilds: the others are privileged, or not needed.
    if (d.intents !== 1) return socket.close(4014);
    const [id, count] = d.shard ?? [0, 1];
    if (id >= count) return socket.close(4010);
    const session: Session = { id: snowflake(), shard: [id, count], sequence: 0, sent: [], socket };
    this.#sessions = [
      ...this.#sessions.filter(({ shard }) => shard[0] !== id && shard[1] === count),
      session,
    ];
    const servers = [...this.#discord.servers.keys()].filter((server) => holds(session, server));
    const { application, socketUrl } = this.#discord;
    this.#send(session, "READY", {
      user: { id: application, username: "Referee", bot: true },
      application: { id: application, flags: 0 },
      guilds: servers.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: socketUrl,
    });
    for (const id of servers) this.#send(session, "GUILD_CREATE", { id, unavailable: false, channels: [] });
  }

  #resume(socket: WebSocket, id: string, after: number) {
    const session = this.#sessions.find((session) => session.id === id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    this.resumes++;
    session.socket = socket;
    for (const { s, frame } of session.sent) if (s > after) socket.send(frame);
    this.#send(session, "RESUMED", {});
  }
}
