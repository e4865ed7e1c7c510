import type { Campaign } from "../../engine/campaign/campaign.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { type LogRow, logOf } from "../../engine/campaign/log.js";
import { first } from "../../engine/campaign/undo.js";
import { tableOf } from "../../engine/core/json.js";
import type { Answer } from "../frame/answer.js";
import type { Host, Stored } from "../frame/call.js";
import type { Command } from "../frame/command.js";
import type { Request, Speaker } from "../frame/request.js";
import { perform, prepare } from "./perform.js";

/** A campaign on which commands are played, each seeing all that went before, with nothing committed. */
export class Rehearsal {
  readonly rows: LogRow[] = [];
  readonly blobs = new Map<string, Uint8Array>();
  /** The number of the last real row. */
  readonly head: number;
  #state: Campaign;
  readonly #real: Stored;
  readonly #host: Host;

  constructor(real: Stored, host: Host, gm: Speaker) {
    this.#real = real;
    this.#host = host;
    this.head = first(real.log.rows())?.number ?? 0;
    // The command that asks for the rehearsal takes an empty chair itself.
    const gms = Object.assign(tableOf(), { users: [gm.id] });
    this.#state = hasGm(real.state) ? real.state : { ...real.state, gms };
  }

  /** Throws the command's refusal. */
  async play(command: Command, request: Request): Promise<Answer> {
    const stored: Stored = {
      ...this.#real,
      state: this.#state,
      log: logOf(this.rows, this.#real.log),
      blob: (hash) => this.blobs.get(hash) ?? this.#real.blob(hash),
    };
    const prepared = await prepare(command, request, stored, this.#host);
    const { answer, state, row, blobs } = perform(command, request, stored, this.#host, prepared);
    this.#state = state;
    if (row) this.rows.push({ ...row, number: this.head + this.rows.length + 1 });
    for (const [hash, bytes] of blobs) this.blobs.set(hash, bytes);
    return answer;
  }
}
