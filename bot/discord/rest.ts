import { DefaultRestOptions, REST, type RESTOptions } from "discord.js";
import { Agent } from "undici";
import { type Config, tokenOf } from "../config.js";
import { Foreseen } from "./api-errors.js";
import type { Timing } from "./timing.js";

/** The longest wait that a timer takes. */
const NEVER_MS = 2 ** 31 - 1;

export function restFor(config: Config, timing: Timing): REST {
  return new REST({
    api: config.apiUrl ?? DefaultRestOptions.api,
    globalRequestsPerSecond: config.requestsPerSecond ?? DefaultRestOptions.globalRequestsPerSecond,
    // Without a bound, a burst opens a connection for each reply, and drowns in the handshakes.
    agent: new Agent({ connections: 96, keepAliveTimeout: 20_000 }),
    // Every interaction that is followed up leaves a queue behind.
    handlerSweepInterval: 60_000,
    // A tracker that must wait is better drawn afresh, or posted again.
    rejectOnRateLimit: ({ method, route, global }) =>
      !global && method === "PATCH" && route === "/channels/:id/messages/:id",
    // discord.js has one limit for every request, however much it uploads.
    timeout: NEVER_MS,
    makeRequest: timedBySize(timing),
  }).setToken(tokenOf(config));
}

function timedBySize({ request, megabyte }: Timing): RESTOptions["makeRequest"] {
  return async (url, init) => {
    const parts = init.body instanceof FormData ? [...init.body.values()] : [];
    const bytes = parts.reduce((sum, part) => sum + (typeof part === "string" ? 0 : part.size), 0);
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), request + (bytes / 2 ** 20) * megabyte);
    try {
      return await DefaultRestOptions.makeRequest(url, { ...init, signal: limit.signal });
    } catch (error) {
      // discord.js would try an aborted request three times more, and the line would be no faster.
      throw bytes > 0 && limit.signal.aborted ? new Foreseen("too-large") : error;
    } finally {
      clearTimeout(timer);
    }
  };
}
