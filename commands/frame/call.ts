import type { Campaign } from "../../engine/campaign/campaign.js";
import type { DiceCup } from "../../engine/campaign/dice-cup.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import type { Library, Shipped } from "../../engine/campaign/library.js";
import type { Log, LogRow } from "../../engine/campaign/log.js";
import type { Dice } from "../../engine/core/dice.js";
import type { Outcome } from "../../engine/encounter/encounter.js";
import type { Field } from "../../engine/encounter/play.js";
import type { Viewer } from "../../engine/view/viewer.js";
import type { Command, Family } from "./command.js";
import type { JobRunner } from "./jobs.js";
import type { Request } from "./request.js";

export interface CampaignListing {
  id: number;
  name: string;
  /** Its channels, each with the rank of its claim. */
  channels: Record<string, number>;
}

/** The files that come with the program, by paths such as `docs/gms/gm.md`. */
export interface Bundle {
  text(path: string): string;
  bytes(path: string): Uint8Array;
  list(folder: string): string[];
}

/** What commands need from the program around them. */
export interface Host {
  commands: readonly Command[];
  families: readonly Family[];
  shipped: Shipped;
  bundle: Bundle;
  jobs: JobRunner;
  /** Set where a command keeps no other table waiting, and so has the larger budget. */
  unhurried?: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  campaignsOf(server: string): CampaignListing[];
  /** The bytes that each campaign of a server takes on the disk, and the most that they may take together. */
  storageOf(server: string): { quota?: number; campaigns: { id: number; bytes: number }[] };
  /** Another campaign of the server, for commands that move a channel between two. */
  peek(listing: Pick<CampaignListing, "id">): Pick<Stored, "state" | "log">;
}

/** A campaign as it was last committed. */
export interface Stored {
  /** Unset until its first row. */
  id?: number;
  state: Campaign;
  secret: string;
  log: Log;
  blob(hash: string): Uint8Array;
  /** The bytes that each of its blobs takes on the disk, by hash. */
  blobs(): Map<string, number>;
}

/** What a campaign that was played elsewhere begins with. */
export interface Past {
  state: Campaign;
  /** Oldest first and numbered from 1, as `RowBatches` packs them. */
  history: Uint8Array[];
  rows: number;
  /** Deflated, by hash. */
  blobs: Map<string, Uint8Array>;
}

/** What options, suggestions and slow preparations may read. They must change nothing. */
export interface Look {
  request: Request;
  channel: string;
  viewer: Viewer;
  state: Campaign;
  library: Library;
  host: Host;
  campaign: Omit<Stored, "secret">;
  /** For slow work that rolls dice: see `DiceCup.keyAt`. The command names the scope in its row. */
  diceKey(scope: string, moment: number): string;
}

/** A command in progress. `state` is a draft: all that is done to it commits together, or not at all. */
export interface Call extends Look {
  /** While set, as `secret:true` sets it, events are the GM's alone, and dice move nobody else's. */
  secret: boolean;
  /** For rolls outside a round. */
  dice: Dice;
  cup: DiceCup;
  emit(event: GameEvent): void;
  /** Stores bytes with the row, and returns the hash by which `campaign.blob` finds them. */
  stash(bytes: Uint8Array): string;
  /** Records the edits so far, and returns how many changes the row has. No undo reverses those kept. */
  mark(options?: { keep: true }): number;
  /** Ends a fight, and passes its result on to whatever it was part of. */
  endFight(field: Field, outcome: Outcome): void;
  /** What the command knows better about its own row. */
  row: Partial<Omit<LogRow, "number" | "at" | "kept" | "changes">>;
  /** Set to delete the campaign, with its history. */
  erase?: boolean;
}
