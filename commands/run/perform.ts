import { type Campaign, TABLE_RULES } from "../../engine/campaign/campaign.js";
import { DiceCup } from "../../engine/campaign/dice-cup.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { Library } from "../../engine/campaign/library.js";
import type { LogRow } from "../../engine/campaign/log.js";
import { logOf } from "../../engine/campaign/log.js";
import { newestRow } from "../../engine/campaign/undo.js";
import { BUDGET, budgeted, LARGE_BUDGET, PRICE, spend, stepsLeft } from "../../engine/core/budget.js";
import { thingOf } from "../../engine/core/changes.js";
import { hashOf } from "../../engine/core/hash.js";
import { sizeOf, tableOf } from "../../engine/core/json.js";
import { tidy } from "../../engine/core/names.js";
import { Transaction } from "../../engine/core/transaction.js";
import { noteMet } from "../../engine/view/met.js";
import { admit, claimsChair, isGm, writes } from "../frame/access.js";
import type { Answer } from "../frame/answer.js";
import type { Call, Host, Stored } from "../frame/call.js";
import type { Command, DryRun } from "../frame/command.js";
import { isSlow } from "../frame/command.js";
import type { Request, Speaker } from "../frame/request.js";
import { lineOf, readOptions } from "../frame/values.js";
import { checkShares } from "../skirmish/character/shares.js";
import { afterCommand } from "./after-command.js";
import { answerTo, formAnswer } from "./answer.js";
import { endFight } from "./end-fight.js";

/** What a command came to, for the host to commit and only then to say. */
export interface Performed {
  answer: Answer;
  state: Campaign;
  /** Unset if nothing happened that the campaign must remember. */
  row?: Omit<LogRow, "number">;
  blobs: Map<string, Uint8Array>;
  erase: boolean;
}

export function budgetOf({ unhurried }: Host): number {
  return unhurried ? LARGE_BUDGET : BUDGET;
}

/** A command's slow part, if it has one. */
export function prepare(
  command: Command,
  request: Request,
  stored: Stored,
  host: Host,
): Promise<unknown> | undefined {
  if (!isSlow(command, request)) return undefined;
  return budgeted(() => {
    const look = admit(command, request, stored, host);
    return command.prepare?.(look, readOptions(command, look), () => dryRunOn(stored, host, request.speaker));
  }, budgetOf(host));
}

/** Runs a command on a draft of the campaign, within the budget. It has no effect on anything; a refusal is thrown. */
export function perform(
  command: Command,
  request: Request,
  stored: Stored,
  host: Host,
  prepared?: unknown,
): Performed {
  return budgeted(() => runOnDraft(command, request, stored, host, prepared), budgetOf(host));
}

function runOnDraft(
  command: Command,
  request: Request,
  stored: Stored,
  host: Host,
  prepared?: unknown,
): Performed {
  if (request.pressed?.ask) {
    const answer = formAnswer(command, request, stored, host);
    return { answer, state: stored.state, blobs: new Map(), erase: false };
  }
  const look = admit(command, request, stored, host);
  const transaction = new Transaction(look.state, TABLE_RULES);
  const state = transaction.draft;
  const events: GameEvent[] = [];
  const blobs = new Map<string, Uint8Array>();
  const cup = new DiceCup(stored.secret, state.counters);
  const [open, secret] = [cup.fresh("open"), cup.fresh("secret")];
  const call: Call = {
    ...look,
    state,
    library: new Library(state.library, host.shipped),
    campaign: { ...look.campaign, blob: (hash) => blobs.get(hash) ?? stored.blob(hash) },
    secret: false,
    dice: { roll: (...address) => (call.secret ? secret : open).roll(...address) },
    cup,
    emit: (event) => {
      spend(PRICE.event);
      events.push(call.secret ? { ...event, secret: true } : event);
    },
    stash: (bytes) => {
      spend(bytes.length * PRICE.byteStashed);
      const hash = hashOf(bytes);
      blobs.set(hash, bytes);
      return hash;
    },
    mark: (options) => transaction.mark(options),
    endFight: (field, outcome) => endFight(call, field, outcome),
    row: {},
  };

  if (claimsChair(command, stored, request)) {
    state.gms.users = [request.speaker.id];
    call.emit({ type: "gm", user: request.speaker.id, change: "claimed" });
    transaction.mark({ keep: true });
  }
  const options = readOptions(command, call);
  call.secret = options.secret === true;
  const reply = command.run(call, options, prepared) ?? {};
  call.secret = false;
  if (!writes(command)) {
    // It may have copied a shipped entry to read it, which nobody needs to keep.
    transaction.mark();
    if (
      transaction.changes.some(({ path }) => path[0] !== "library") ||
      transaction.kept.length + events.length > 0
    )
      throw new Error(`/${command.name} changes the campaign, so it needs "writes".`);
    return {
      answer: answerTo(call, reply, [], look.state, look.state),
      state: stored.state,
      blobs,
      erase: false,
    };
  }
  afterCommand(call);
  checkShares(call, transaction.changes);
  noteMet(state, events, call.channel);
  let next = transaction.finish();

  const { changes, kept } = transaction;
  const happened = changes.length + kept.length + events.length > 0;
  const { channel, parent } = request.place;
  const linked = next.channels[channel] ?? next.channels[parent ?? channel];
  if (happened && !linked && !command.campaign && call.row.of === undefined) {
    // A campaign follows its table into a new channel.
    state.channels[parent ?? channel] = 1;
    transaction.mark({ keep: true });
    next = transaction.finish();
  }
  // An undo or a redo was paid for by the row that it repeats.
  if (call.row.of === undefined) {
    const written = [changes, kept, call.row.events ?? events];
    spend(sizeOf(written, stepsLeft() / PRICE.byteWritten) * PRICE.byteWritten);
  }
  const answer = answerTo(call, reply, events, stored.state, next);
  const row: Performed["row"] = {
    at: host.now(),
    channel,
    speaker: { id: request.speaker.id, name: tidy(request.speaker.name) },
    command: command.name,
    line: lineOf(look.request),
    status: changes.length > 0 ? "live" : "fixed",
    open: answer.public !== undefined || !isGm(call),
    kept,
    changes,
    touched: [...new Set([...changes.map(thingOf), ...call.library.reliedOn])],
    scopes: [...cup.rolled],
    events,
    ...call.row,
  };
  return {
    answer,
    state: next,
    row: happened || call.row.status ? row : undefined,
    blobs,
    erase: call.erase === true,
  };
}

function dryRunOn(real: Stored, host: Host, gm: Speaker): DryRun {
  const rows: LogRow[] = [];
  const blobs = new Map<string, Uint8Array>();
  const head = newestRow(real.log)?.number ?? 0;
  // The command that asks for the dry run makes its speaker the GM, if there is none.
  const gms = Object.assign(tableOf(), { users: [gm.id] });
  const stored: Stored = {
    ...real,
    state: hasGm(real.state) ? real.state : { ...real.state, gms },
    log: logOf(rows, real.log),
    blob: (hash) => blobs.get(hash) ?? real.blob(hash),
  };
  return {
    rows,
    blobs,
    head,
    async play(command, request) {
      const done = perform(command, request, stored, host, await prepare(command, request, stored, host));
      stored.state = done.state;
      if (done.row) rows.push({ ...done.row, number: head + rows.length + 1 });
      for (const [hash, bytes] of done.blobs) blobs.set(hash, bytes);
      return done.answer;
    },
  };
}
