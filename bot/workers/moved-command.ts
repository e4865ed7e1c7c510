import { serialize } from "node:v8";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import type { Answer } from "../../commands/frame/answer.js";
import type { Host, Stored } from "../../commands/frame/call.js";
import type { Command } from "../../commands/frame/command.js";
import type { Ask, JobRunner } from "../../commands/frame/jobs.js";
import type { Attachment } from "../../commands/frame/message.js";
import type { Suggestion } from "../../commands/frame/option.js";
import { REFEREE, type Request } from "../../commands/frame/request.js";
import { type Performed, perform, prepare } from "../../commands/run/perform.js";
import { suggest } from "../../commands/run/suggest.js";
import { revived } from "../../engine/campaign/campaign.js";
import type { Log, LogFilter, LogRow } from "../../engine/campaign/log.js";
import { BUDGET, OverBudget, PRICE } from "../../engine/core/budget.js";
import { sizeOf } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import { bundle } from "../bundle.js";
import { SHIPPED } from "../shipped.js";
import { unpackBlob } from "../store/blobs.js";

/** How often a command is run on a campaign that keeps changing under it. */
const TRIES = 5;

/** A request as plain data, with the names of its files by option. */
export interface MovedRequest extends Omit<Request, "uploads" | "progress"> {
  files: Record<string, string>;
}

/** The new state is left out, since the row's changes make it. */
export type MovedResult = Omit<Performed, "state">;

/** What the session does for a command in a worker. Only the session touches the database. */
export interface SessionCalls extends Pick<Host, "now" | "campaignsOf" | "storageOf"> {
  /** The command's campaign as it now stands. Its state is JSON, and is left out if the head is the one known. */
  campaign(known?: number): { id?: number; secret: string; head: number; state?: string };
  peek(campaign: number): string;
  packedBlob(campaign: number, hash: string): Uint8Array;
  blobSizes(campaign: number): Map<string, number>;
  row(campaign: number, number: number): LogRow | undefined;
  /** Returns a cursor for `nextRow`. */
  rows(campaign: number, filter?: LogFilter): number;
  nextRow(cursor: number): LogRow | undefined;
  read(option: string, byteLimit: number): Promise<Uint8Array>;
  progress(text: string): void;
  /** Returns false, and does nothing, if the campaign has moved on from that head. */
  commit(head: number, result: MovedResult): Promise<boolean>;
}

declare module "../../commands/frame/jobs.js" {
  interface Jobs {
    "moved-command": { input: MovedRequest; output: undefined };
    "moved-suggestion": { input: MovedRequest & { option: string }; output: Suggestion[] };
    /** Another job, serialized, so that the event loop passes it on as mere bytes. */
    sealed: { input: Uint8Array; output: unknown };
  }
}

type Caller = <Name extends keyof SessionCalls>(
  name: Name,
  ...given: Parameters<SessionCalls[Name]>
) => ReturnType<SessionCalls[Name]>;

/** Runs a whole command, its `prepare` too, and hands the result to the session to commit. */
export async function runMoved(moved: MovedRequest, jobs: JobRunner, ask: Ask): Promise<undefined> {
  const call = ask as Caller;
  const command = commandOf(moved);
  const [request, host] = [requestOf(moved, call), hostOf(call, jobs)];
  let { stored, head } = fetchCampaign(call);
  const prepared = await prepare(command, request, stored, host);
  for (let tries = 0; tries < TRIES; tries++) {
    ({ stored, head } = fetchCampaign(call, { stored, head }));
    const { state: _, ...result } = perform(command, request, stored, host, prepared);
    // The row is still committed on the event loop.
    if (sizeOf(result.row) * PRICE.byteWritten > BUDGET) throw new OverBudget();
    sealJobs(result.answer);
    if (await call("commit", head, result)) return;
  }
  refuse("The campaign kept changing while that was being worked out, so nothing was changed. Try again.");
}

export function suggestMoved(
  moved: MovedRequest & { option: string },
  jobs: JobRunner,
  ask: Ask,
): Suggestion[] {
  const call = ask as Caller;
  return suggest(
    commandOf(moved),
    requestOf(moved, call),
    moved.option,
    fetchCampaign(call).stored,
    hostOf(call, jobs),
  );
}

function commandOf({ command }: MovedRequest): Command {
  return COMMANDS.find(({ name }) => name === command) as Command;
}

function sealJobs(answer: Answer): void {
  const messages = [answer.public, answer.private, ...answer.posts.map(({ message }) => message)];
  for (const file of new Set<Attachment>(messages.flatMap((message) => message?.files ?? [])))
    if ("job" in file) file.job = { name: "sealed", input: serialize(file.job) };
}

function requestOf({ files, ...request }: MovedRequest, call: Caller): Request {
  const uploads = Object.entries(files).map(([option, name]) => [
    option,
    { name, read: async (byteLimit: number) => call("read", option, byteLimit) },
  ]);
  let shown = "";
  return {
    ...request,
    // The referee is known by identity, which a copy loses.
    speaker: request.speaker.id === REFEREE.id ? REFEREE : request.speaker,
    uploads: Object.fromEntries(uploads),
    progress(text) {
      if (text !== shown) call("progress", text);
      shown = text;
    },
  };
}

function hostOf(call: Caller, jobs: JobRunner): Host {
  return {
    commands: COMMANDS,
    families: FAMILIES,
    shipped: SHIPPED,
    bundle,
    jobs,
    unhurried: true,
    now: () => call("now"),
    campaignsOf: (server) => call("campaignsOf", server),
    storageOf: (server) => call("storageOf", server),
    peek: ({ id }) => ({ state: revived(JSON.parse(call("peek", id))), log: logOver(call, id) }),
  };
}

interface Fetched {
  stored: Stored;
  head: number;
}

function fetchCampaign(call: Caller, known?: Fetched): Fetched {
  const { id, secret, head, state } = call("campaign", known?.head);
  if (state === undefined) return known as Fetched;
  // No campaign has the id 0, so a new one reads as empty.
  const key = id ?? 0;
  const blobs = new Map<string, Uint8Array>();
  const blob = (hash: string): Uint8Array => {
    const bytes = blobs.get(hash) ?? unpackBlob(call("packedBlob", key, hash));
    blobs.set(hash, bytes);
    return bytes;
  };
  const reads = { log: logOver(call, key), blob, blobs: () => call("blobSizes", key) };
  return { head, stored: { id, secret, state: revived(JSON.parse(state)), ...reads } };
}

function logOver(call: Caller, campaign: number): Log {
  return {
    row: (number) => call("row", campaign, number),
    *rows(filter) {
      const cursor = call("rows", campaign, filter);
      for (let row = call("nextRow", cursor); row; row = call("nextRow", cursor)) yield row;
    },
  };
}
