import { DefaultRestOptions, REST, type ResponseLike } from "discord.js";
import { Agent, type RequestInit } from "undici";
import { type Config, tokenOf } from "../config.js";
import { Foreseen } from "./api-errors.js";
import type { Timing } from "./timing.js";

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
    timeout: timing.request,
    makeRequest: (url, init) =>
      init.body instanceof FormData
        ? upload(url, init, init.body, timing)
        : DefaultRestOptions.makeRequest(url, init),
  }).setToken(tokenOf(config));
}

/** discord.js has one time limit for every request, however much it sends, so an upload is given its own. */
async function upload(
  url: string,
  init: RequestInit,
  form: FormData,
  { request, megabyte }: Timing,
): Promise<ResponseLike> {
  const bytes = [...form.values()].reduce((sum, part) => sum + (typeof part === "string" ? 0 : part.size), 0);
  const signal = AbortSignal.timeout(Math.ceil(request + (bytes / 2 ** 20) * megabyte));
  try {
    return await DefaultRestOptions.makeRequest(url, { ...init, signal });
  } catch (error) {
    // discord.js would try an aborted request three times more, and the line would be no faster.
    throw signal.aborted ? new Foreseen("too-large") : error;
  }
}
