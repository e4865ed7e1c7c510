import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import { type Answer, refusal } from "../../commands/frame/answer.js";
import type { Host, Stored } from "../../commands/frame/call.js";
import { campaignAt } from "../../commands/frame/campaign-lookup.js";
import type { Command } from "../../commands/frame/command.js";
import type { JobRunner } from "../../commands/frame/jobs.js";
import type { Suggestion } from "../../commands/frame/option.js";
import { REFEREE, type Request } from "../../commands/frame/request.js";
import { perform, prepare } from "../../commands/run/perform.js";
import { suggest } from "../../commands/run/suggest.js";
import { stirredTrackers, type Tracker, trackerOf } from "../../commands/skirmish/encounter/tracker.js";
import { newCampaign, revived } from "../../engine/campaign/campaign.js";
import type { Shipped } from "../../engine/campaign/library.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { viewerOf } from "../../engine/view/viewer.js";
import { bundle } from "../bundle.js";
import { SHIPPED } from "../shipped.js";
import type { Owed } from "../store/pending-messages.js";
import type { Loaded, Store } from "../store/store.js";
import type { TrackerPlace } from "../store/trackers.js";
import { Alarms } from "./alarms.js";
import { apologyFor } from "./apology.js";

const CACHED_CAMPAIGNS = 2000;
const REMEMBERED_REQUESTS = 10_000;

export interface SessionOptions {
  store: Store;
  jobs: JobRunner;
  /** Hears of faults that are not the user's. */
  onFault(error: unknown, request: Request): void;
  /** The servers whose deadlines this front end rings, where a file is shared. All, if unset. */
  serves?(server: string): boolean;
  /** Takes the place of each campaign's dice secret. */
  seed?: string;
  /** The front end says everything at once and keeps no tracker, so nothing is recorded as owed. */
  prompt?: boolean;
  now?: () => number;
  commands?: readonly Command[];
  shipped?: Shipped;
}

interface Ringing {
  /** Campaigns at one call. */
  most?: number;
  /** Channels whose clocks are to wait. */
  muted?(channel: string): boolean;
}

/** An answer whose changes are safely on disk. */
export interface Handled extends Answer {
  /** The answer's public message, then its posts. Each is owed until the front end settles it. */
  owed: Owed[];
  trackers: TrackerPlace[];
}

/**
 * Serves both front ends. A command's rule and its commit run in one synchronous step, so a campaign's
 * writes come one at a time without a lock, and reads always see committed state.
 */
export class Session {
  readonly store: Store;
  readonly host: Host;
  readonly #options: SessionOptions;
  readonly #alarms: Alarms;
  readonly #commands: Map<string, Command>;
  readonly #cache = new LRUCache<number, Loaded>({ max: CACHED_CAMPAIGNS });
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_REQUESTS });

  constructor(options: SessionOptions) {
    const { store, jobs, now = Date.now, commands = COMMANDS, shipped = SHIPPED } = options;
    this.store = store;
    this.host = {
      commands,
      families: FAMILIES,
      shipped,
      bundle,
      jobs,
      now,
      campaignsOf: (id) => store.directory.campaignsOf(id),
      peek: ({ id }) => ({ state: this.campaign(id)?.state ?? newCampaign(), log: store.log.of(id) }),
    };
    this.#options = options;
    this.#alarms = new Alarms(store.directory, options.serves ?? (() => true), now);
    this.#commands = new Map(commands.map((command) => [command.name, command]));
  }

  /** Never rejects. Answers nothing to a request that has come before. A `receipt` is kept with the reply. */
  async handle(request: Request, receipt?: string): Promise<Handled | undefined> {
    try {
      if (request.id !== undefined) {
        if (this.#seen.has(request.id) || this.store.log.has(request.id)) return undefined;
        this.#seen.set(request.id, true);
      }
      const command = this.command(request);
      const campaign = this.#campaignFor(command, request);
      const preparing = prepare(command, request, this.#stored(campaign), this.host);
      if (!preparing) return this.#run(command, request, campaign, undefined, receipt);
      const prepared = await preparing;
      const current = this.#campaignFor(command, request);
      if (campaign.id !== undefined && current.id !== campaign.id) {
        refuse("This channel changed campaigns while that was being worked out. Try again.");
      }
      return this.#run(command, request, current, prepared, receipt);
    } catch (error) {
      return this.#failed(error, request);
    }
  }

  suggest(request: Request, option: string): Suggestion[] {
    try {
      const command = this.command(request);
      return suggest(command, request, option, this.#stored(this.#campaignFor(command, request)), this.host);
    } catch (error) {
      this.#failed(error, request);
      return [];
    }
  }

  /** Whether the speaker is a GM of any campaign of the server. */
  isGm({ speaker, place }: Request): boolean {
    return this.host.campaignsOf(place.server).some(({ id }) => {
      try {
        const loaded = this.campaign(id);
        return loaded !== undefined && viewerOf(loaded.state, speaker.id, speaker.roles).gm;
      } catch {
        // A campaign that cannot be opened has no GM to speak of.
        return false;
      }
    });
  }

  /** Rings every clock whose reminder or deadline has come. `nextWake` says when to call again. */
  async wake(): Promise<Handled[]> {
    const rung: Handled[] = [];
    await this.ring((handled) => rung.push(handled));
    return rung;
  }

  /** As `wake`, but each answer is heard at once, and a slow campaign holds up no other. */
  ring(hear: (handled: Handled) => void, { most, muted }: Ringing = {}): Promise<void> {
    return this.#alarms.sound(async (id, server) => {
      const asked = { options: {}, speaker: REFEREE };
      try {
        for (const key of Object.keys(this.campaign(id)?.state.clocks ?? {})) {
          const clock = this.campaign(id)?.state.clocks[key];
          if (!clock || (clock.remindAt ?? clock.due) > this.host.now() || muted?.(clock.channel)) continue;
          const place = { server, channel: clock.channel, parent: clock.parent };
          const request = { ...asked, command: clock.rings, place };
          hear(await this.#ring(id, request).catch((error) => this.#failed(error, request)));
        }
      } catch (error) {
        this.#options.onFault(error, { ...asked, command: "deadline", place: { server, channel: "" } });
      }
    }, most);
  }

  nextWake(): number | undefined {
    return this.#alarms.next();
  }

  command({ command }: Request): Command {
    return this.#commands.get(command) ?? refuse("The referee has no such command. /help lists them.");
  }

  tracker(campaign: number, channel: string): Tracker | undefined {
    const loaded = this.campaign(campaign);
    return loaded && trackerOf(loaded.state, channel);
  }

  campaign(id: number): Loaded | undefined {
    if (this.store.changedElsewhere()) this.#cache.clear();
    const loaded = this.#cache.get(id) ?? this.store.load(id);
    this.#cache.set(id, loaded);
    return loaded;
  }

  async #ring(id: number, request: Request): Promise<Handled> {
    const command = this.command(request);
    const current = (): Loaded => this.campaign(id) ?? refuse("The campaign is gone.");
    const prepared = await prepare(command, request, this.#stored(current()), this.host);
    return this.#run(command, request, current(), prepared);
  }

  #run(command: Command, request: Request, found: Loaded, prepared?: unknown, receipt?: string): Handled {
    const past = request.pressed?.ask ? undefined : command.founds?.(prepared);
    const campaign = past ? { ...found, state: revived(past.state), head: past.history.length } : found;
    const { answer, state, row, blobs, erase } = perform(
      command,
      request,
      this.#stored(campaign),
      this.host,
      prepared,
    );
    if (erase && campaign.id !== undefined) {
      this.#cache.delete(campaign.id);
      return { ...answer, owed: [], trackers: this.store.erase(campaign.id) };
    }
    if (!row || erase) {
      const { id, server } = campaign;
      const kept = id !== undefined && !this.#options.prompt;
      const owed = kept
        ? answer.posts.map((post) => this.store.pending.owe({ ...post, campaign: id, server }))
        : [];
      return { ...answer, owed, trackers: [] };
    }
    const told = answer.public ? [{ channel: request.place.channel, message: answer.public, receipt }] : [];
    // The other channels of a campaign from elsewhere are not this server's to draw in.
    const isHere = (channel: string): boolean => !past || channel === request.place.channel;
    const owing = this.#options.prompt
      ? { posts: [], trackers: [] }
      : { posts: [...told, ...answer.posts], trackers: stirredTrackers(found.state, state).filter(isHere) };
    try {
      const committed = this.store.commit(campaign, {
        row,
        state,
        blobs,
        past,
        request: request.id,
        ...owing,
      });
      this.#cache.set(committed.campaign.id, committed.campaign);
      return { ...answer, owed: committed.owed, trackers: committed.trackers };
    } catch (error) {
      // Another process may have written first; the next command reads the file again.
      if (campaign.id !== undefined) this.#cache.delete(campaign.id);
      throw error;
    }
  }

  #campaignFor(command: Command, request: Request): Loaded {
    const { server } = request.place;
    const listings = this.host.campaignsOf(server);
    const chosen = command.campaign?.(request, listings, this.host) ?? campaignAt(request.place, listings);
    const loaded = chosen === "new" ? undefined : this.campaign(chosen.id);
    return (
      loaded ?? {
        server,
        secret: this.#options.seed ?? randomBytes(32).toString("hex"),
        state: newCampaign(),
        head: 0,
      }
    );
  }

  #stored({ id, state, secret }: Loaded): Stored {
    // No campaign has the id 0, so a new one reads as empty.
    const [log, blob] = [this.store.log.of(id ?? 0), (hash: string) => this.store.blob(id ?? 0, hash)];
    return {
      id,
      state,
      secret: this.#options.seed ?? secret,
      log,
      blob,
      blobs: () => this.store.blobsOf(id ?? 0),
    };
  }

  #failed(error: unknown, request: Request): Handled {
    if (!(error instanceof Refusal)) this.#options.onFault(error, request);
    return {
      ...refusal(error instanceof Refusal ? error.message : apologyFor(error), request),
      owed: [],
      trackers: [],
    };
  }
}
