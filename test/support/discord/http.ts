import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Discord } from "./discord.js";
import { checkSchema } from "./limits.js";
import { ROUTES } from "./routes.js";
import { ApiError, type Sent } from "./world.js";

/** What goes wrong with a request. With `after`, Discord has done as it was asked, and only its answer fails. */
export interface Fault {
  status?: number;
  code?: number;
  /** Seconds, with a 429. */
  retryAfter?: number;
  drop?: boolean;
  /** Milliseconds, or until the promise settles. */
  delay?: number | Promise<unknown>;
  after?: boolean;
  /** It befalls only requests that carry a file. */
  uploads?: boolean;
  /** How many requests it befalls; one, if unset. */
  times?: number;
}

const PATTERNS = Object.entries(ROUTES).map(([name, handle]) => ({
  route: name.split(" ")[1] ?? "",
  pattern: new RegExp(
    `^${name.replace(/\{\w+_id\}/g, "(\\d{17,19})").replace(/\{\w+_token\}/g, "([^/]+)")}$`,
  ),
  handle,
}));

async function bodyOf(request: IncomingMessage): Promise<{ body?: unknown; files: Sent[] }> {
  const [bytes, type = ""] = [await buffer(request), request.headers["content-type"]];
  if (!type.startsWith("multipart/"))
    return { body: bytes.length > 0 ? JSON.parse(`${bytes}`) : undefined, files: [] };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const parts = [...form.values()].filter((part) => typeof part !== "string");
  const files = parts.map(async (file) => ({
    name: file.name,
    bytes: Buffer.from(await file.arrayBuffer()),
  }));
  return { body: JSON.parse(`${form.get("payload_json")}`), files: await Promise.all(files) };
}

function perform(discord: Discord, request: IncomingMessage, call: string, body: unknown, files: Sent[]) {
  const found = PATTERNS.find(({ pattern }) => pattern.test(call));
  if (!found) throw new ApiError(404, 0, "404: Not Found");
  if (
    !/^\/(interactions|webhooks)/.test(found.route) &&
    request.headers.authorization !== `Bot ${discord.token}`
  ) {
    throw new ApiError(401, 0, "401: Unauthorized");
  }
  if (body !== undefined && discord.thorough) checkSchema(`${request.method}`, found.route, body);
  const query = new URLSearchParams(request.url?.split("?")[1]);
  return found.handle(discord, found.pattern.exec(call)?.slice(1) ?? [], body, files, query);
}

export async function answer(discord: Discord, request: IncomingMessage, response: ServerResponse) {
  const path = decodeURIComponent(`${request.url}`.replace(/^\/api\/v10|\?.*/g, ""));
  const call = `${request.method} ${path}`;
  const { body, files } = await bodyOf(request);
  const uploading = (files.reduce((sum, { bytes }) => sum + bytes.length, 0) / discord.uplink) * 1000;
  if (uploading > 0) {
    await sleep(uploading, undefined, { ref: false });
    if (request.socket.destroyed) return;
  }
  const fault = discord.faultFor(call, files.length > 0) ?? {};
  const wait = () => (typeof fault.delay === "number" ? sleep(fault.delay) : fault.delay);
  let [status, result]: [number, unknown] = [200, undefined];
  if (fault.delay && !fault.after) await wait();
  try {
    if (fault.after || !(fault.status || fault.drop)) {
      result = discord.downloads.get(path) ?? perform(discord, request, call, body, files);
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    [status, result] = [error.status, { code: error.code, message: error.message }];
    if ([50_035, 50_006, 40_005].includes(error.code) || (error.code === 0 && status === 404)) {
      discord.violations.push(`${call}: ${error.message}`);
    }
  }
  if (fault.status) [status, result] = [fault.status, { code: fault.code ?? 0, message: "A fault" }];
  discord.note(call, status);
  if (fault.delay && fault.after) await wait();
  if (fault.drop) return request.socket.destroy();
  if (result === undefined) return response.writeHead(204).end();
  if (result instanceof Uint8Array) return response.end(result);
  if (fault.retryAfter) response.setHeader("retry-after", fault.retryAfter);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(result));
}
