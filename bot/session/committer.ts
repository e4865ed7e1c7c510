import { setAside } from "../../commands/campaign/set-aside.js";
import type { Answer } from "../../commands/frame/answer.js";
import type { Command } from "../../commands/frame/command.js";
import type { Request } from "../../commands/frame/request.js";
import type { Performed } from "../../commands/run/perform.js";
import { stirredTrackers } from "../../commands/skirmish/encounter/tracker.js";
import { newCampaign } from "../../engine/campaign/campaign.js";
import { Refusal } from "../../engine/core/refusal.js";
import type { Owed } from "../store/pending-messages.js";
import type { Loaded, Store } from "../store/store.js";
import type { TrackerPlace } from "../store/trackers.js";
import { detach, remove } from "../store/transit.js";
import type { OpenCampaigns } from "./open-campaigns.js";

/** An answer whose changes are committed. */
export interface Handled extends Answer {
  /** The answer's public message, then its posts. Each is owed until the front end settles it. */
  owed: Owed[];
  trackers: TrackerPlace[];
}

/** A request with its command. */
export interface Submission {
  command: Command;
  request: Request;
  /** Finds the campaign again, after anything that waits. */
  current(): Loaded;
  receipt?: string;
}

export interface CommitOptions {
  /** Hears of faults that are not the user's. */
  onFault(error: unknown, request: Request): void;
  /** The front end says everything at once and keeps no tracker, so nothing is recorded as owed. */
  prompt?: boolean;
  /** It serves one table, which can wait for itself, so commands have the larger limits. */
  unhurried?: boolean;
  /** The bytes that each server may store. Unset, there is no limit. */
  quota?: number;
}

/** Stores what a command came to, with all that it leaves owing. */
export class Committer {
  readonly #store: Store;
  readonly #open: OpenCampaigns;
  readonly #options: CommitOptions;

  constructor(store: Store, open: OpenCampaigns, options: CommitOptions) {
    this.#store = store;
    this.#open = open;
    this.#options = options;
  }

  async commit(
    { command, request, receipt }: Submission,
    campaign: Loaded,
    { answer, state, row, blobs, erase }: Performed,
  ): Promise<Handled> {
    // What is left to do is only tidying, so a fault in it must not be told as if nothing had changed.
    const tidy = (work: Promise<unknown>): Promise<unknown> =>
      work.catch((error) => this.#options.onFault(error, request));
    if (erase && campaign.id !== undefined) {
      this.#open.forget(campaign.id);
      const trackers = detach(this.#store, campaign.id);
      await tidy(remove(this.#store, campaign.id));
      return { ...answer, owed: [], trackers };
    }
    if (!row || erase) {
      const { id, server } = campaign;
      const kept = id !== undefined && !this.#options.prompt;
      const owed = kept
        ? answer.posts.map((post) => this.#store.pending.owe({ ...post, campaign: id, server }))
        : [];
      return { ...answer, owed, trackers: [] };
    }
    const told = answer.public ? [{ channel: request.place.channel, message: answer.public, receipt }] : [];
    // The other channels of a campaign from elsewhere are not this server's to draw in.
    const isHere = (channel: string): boolean => !campaign.arriving || channel === request.place.channel;
    const before = campaign.arriving ? newCampaign() : campaign.state;
    const owing = this.#options.prompt
      ? { posts: [], trackers: [] }
      : { posts: [...told, ...answer.posts], trackers: stirredTrackers(before, state).filter(isHere) };
    try {
      const committed = this.#store.commit(campaign, {
        row,
        state,
        blobs,
        // The ways out of a full server must stay open.
        quota: command === setAside || row.status === "upgrade" ? undefined : this.#options.quota,
        unhurried: this.#options.unhurried,
        request: request.id,
        ...owing,
      });
      this.#open.keep(committed.campaign);
      if (row.status === "upgrade") await tidy(this.#open.sweep([committed.campaign]));
      return { ...answer, owed: committed.owed, trackers: committed.trackers };
    } catch (error) {
      // Another process may have written first; the next command reads the file again.
      if (campaign.id !== undefined && !(error instanceof Refusal)) this.#open.forget(campaign.id);
      throw error;
    }
  }
}
