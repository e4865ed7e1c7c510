import type { Host } from "../../commands/frame/call.js";
import type { Ask } from "../../commands/frame/jobs.js";
import type { Suggestion } from "../../commands/frame/option.js";
import type { Request, Upload } from "../../commands/frame/request.js";
import type { Performed } from "../../commands/run/perform.js";
import { type Campaign, TABLE_RULES } from "../../engine/campaign/campaign.js";
import type { LogRow } from "../../engine/campaign/log.js";
import { apply } from "../../engine/core/changes.js";
import { refuse } from "../../engine/core/refusal.js";
import { Transaction } from "../../engine/core/transaction.js";
import { ScriptHung } from "../../engine/script/script.js";
import { viewerOf } from "../../engine/view/viewer.js";
import type { Loaded, Store } from "../store/store.js";
import type { MovedResult, SessionCalls } from "../workers/moved-command.js";

/** What the session lends to one command that runs in a worker. */
export interface Lent {
  store: Store;
  host: Host;
  seed?: string;
  /** The command's campaign as it now stands. */
  current(): Loaded;
}

/** The state that a row leaves. Like a draft's, it shares every untouched record with the old one. */
function stateAfter(state: Campaign, row: MovedResult["row"]): Campaign {
  const transaction = new Transaction(state, TABLE_RULES);
  for (const change of row ? [...row.kept, ...row.changes] : [])
    if (!apply(transaction.draft, change))
      throw new Error("A worker's row does not fit the state before it.");
  return transaction.finish();
}

type Reads = Omit<SessionCalls, "read" | "progress" | "commit">;

function readsFor({ store, host, seed, current }: Lent): Reads {
  const cursors: Iterator<LogRow, undefined>[] = [];
  return {
    now: host.now,
    campaignsOf: host.campaignsOf,
    storageOf: host.storageOf,
    campaign(known) {
      const { id, secret, head, state } = current();
      return {
        id,
        secret: seed ?? secret,
        head,
        state: head === known ? undefined : JSON.stringify(state),
      };
    },
    peek: (id) => JSON.stringify(host.peek({ id }).state),
    packedBlob: (id, hash) => store.blobs.packed(id, hash),
    blobSizes: (id) => store.blobs.sizes(id),
    row: (id, number) => store.log.of(id).row(number),
    rows: (id, filter) => cursors.push(store.log.of(id).rows(filter)[Symbol.iterator]()) - 1,
    nextRow: (cursor) => cursors[cursor]?.next().value,
  };
}

function serving(calls: Reads): Ask {
  return (name, ...given) => Reflect.apply(calls[name as keyof Reads], calls, given);
}

export function suggestInWorker(
  { uploads: _, progress: __, ...plain }: Request,
  option: string,
  lent: Lent,
): Promise<Suggestion[]> {
  return lent.host.jobs.run(
    "moved-suggestion",
    { ...plain, files: {}, option },
    undefined,
    serving(readsFor(lent)),
  );
}

/** Runs a command in a worker, answers its questions, and commits what it comes to. */
export async function inWorker<Result>(
  request: Request,
  lent: Lent,
  commit: (campaign: Loaded, performed: Performed) => Promise<Result>,
): Promise<Result> {
  const { host, current } = lent;
  const { uploads = {}, progress, ...plain } = request;
  let committed: Promise<Result> | undefined;
  const calls: SessionCalls = {
    ...readsFor(lent),
    read: (option, byteLimit) => (uploads[option] as Upload).read(byteLimit),
    progress: (text) => progress?.(text),
    async commit(head, result) {
      // A job that gives up its place is started again, perhaps just after it has committed.
      if (committed) return true;
      const campaign = current();
      if (result.row && campaign.head !== head) return false;
      committed = commit(campaign, { ...result, state: stateAfter(campaign.state, result.row) });
      await committed.catch(() => {});
      return true;
    },
  };
  const files = Object.fromEntries(Object.entries(uploads).map(([option, { name }]) => [option, name]));
  try {
    await host.jobs.run("moved-command", { ...plain, files }, undefined, serving(calls));
  } catch (error) {
    // Once it has committed, what becomes of its worker is no news.
    if (committed) return committed;
    // The command cannot catch this itself, since its worker was stopped. A script's name is the GM's secret.
    if (
      error instanceof ScriptHung &&
      !viewerOf(current().state, request.speaker.id, request.speaker.roles).gm
    )
      refuse("A script hung, so nothing was changed. The GM can see which with /battle advance.");
    throw error;
  }
  return committed as Promise<Result>;
}
