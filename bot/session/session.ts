import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { setAside } from "../../commands/campaign/set-aside.js";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import { refusal } from "../../commands/frame/answer.js";
import type { Host, Stored } from "../../commands/frame/call.js";
import { campaignAt } from "../../commands/frame/campaign-lookup.js";
import type { Command } from "../../commands/frame/command.js";
import type { JobRunner } from "../../commands/frame/jobs.js";
import { NeedsWorker } from "../../commands/frame/large-work.js";
import type { Suggestion } from "../../commands/frame/option.js";
import { REFEREE, type Request } from "../../commands/frame/request.js";
import { giveWay, thenGiveWay } from "../../commands/frame/slices.js";
import type { Performed } from "../../commands/run/perform.js";
import { perform, prepare } from "../../commands/run/perform.js";
import { suggest } from "../../commands/run/suggest.js";
import { type Tracker, trackerOf } from "../../commands/skirmish/encounter/tracker.js";
import { newCampaign, revived } from "../../engine/campaign/campaign.js";
import type { Shipped } from "../../engine/campaign/library.js";
import { Refusal, refuse, TryLater } from "../../engine/core/refusal.js";
import { viewerOf } from "../../engine/view/viewer.js";
import { bundle } from "../bundle.js";
import { SHIPPED } from "../shipped.js";
import { sqliteCode } from "../store/database.js";
import { OverQuota } from "../store/space.js";
import type { Loaded, Store } from "../store/store.js";
import { bringIn, remove } from "../store/transit.js";
import { Alarms } from "./alarms.js";
import { apologyFor } from "./apology.js";
import type { CommitOptions, Handled, Submission } from "./committer.js";
import { Committer } from "./committer.js";
import type { Lent } from "./in-worker.js";
import { inWorker, suggestInWorker } from "./in-worker.js";
import { OpenCampaigns } from "./open-campaigns.js";
import { Typing } from "./typing.js";

/** A deadline that fails so often, through no fault of the moment, is set aside. */
const RINGS_TRIED = 3;
/** Changes and events. Making such a row and storing it each take long, and other tables are served around both. */
const LARGE_ROW = 2000;
const REMEMBERED_REQUESTS = 10_000;

export interface SessionOptions extends CommitOptions {
  store: Store;
  jobs: JobRunner;
  /** The servers whose deadlines this front end rings, where a file is shared. All, if unset. */
  serves?(server: string): boolean;
  /** Takes the place of each campaign's dice secret. */
  seed?: string;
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

/**
 * Serves both front ends. A command commits only on the state that its rule saw, so a campaign's
 * writes come one at a time without a lock, and reads always see committed state.
 */
export class Session {
  readonly store: Store;
  readonly host: Host;
  readonly #options: SessionOptions;
  readonly #typing = new Typing();
  readonly #alarms: Alarms;
  readonly #commands: Map<string, Command>;
  readonly #open: OpenCampaigns;
  readonly #committer: Committer;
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
      unhurried: options.unhurried,
      now,
      campaignsOf: (id) => store.directory.campaignsOf(id),
      storageOf: (id) => ({ quota: options.quota, campaigns: store.space.ofServer(id) }),
      peek: ({ id }) => this.#open.peek(id),
    };
    this.#options = options;
    this.#open = new OpenCampaigns(store);
    this.#committer = new Committer(store, this.#open, options);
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
      const current = (): Loaded => {
        const now = this.#campaignFor(command, request);
        if (campaign.id !== undefined && now.id !== campaign.id) {
          refuse("This channel changed campaigns while that was being worked out. Try again.");
        }
        return now;
      };
      return await this.#flushed(
        await this.#carryOut({ command, request, current, receipt }, campaign),
        request,
      );
    } catch (error) {
      return this.#failed(error, request);
    }
  }

  /** They come at once, unless they are of a battle so large that it takes a worker. */
  suggest(request: Request, option: string): Suggestion[] | Promise<Suggestion[]> {
    try {
      const command = this.command(request);
      return suggest(command, request, option, this.#stored(this.#campaignFor(command, request)), this.host);
    } catch (error) {
      if (error instanceof NeedsWorker) return this.#suggestSlowly(request, option);
      this.#failed(error, request);
      return [];
    }
  }

  async #suggestSlowly(request: Request, option: string): Promise<Suggestion[]> {
    const lent = this.#lent(request, () => this.#campaignFor(this.command(request), request));
    try {
      return (
        (await this.#typing.newest(request.speaker.id, () => suggestInWorker(request, option, lent))) ?? []
      );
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
    return this.#alarms.sound(async (id, server, times) => {
      const asked = { options: {}, speaker: REFEREE };
      try {
        for (const key of Object.keys(this.campaign(id)?.state.clocks ?? {})) {
          const clock = this.campaign(id)?.state.clocks[key];
          if (!clock || (clock.remindAt ?? clock.due) > this.host.now() || muted?.(clock.channel)) continue;
          const place = { server, channel: clock.channel, parent: clock.parent };
          const request = { ...asked, command: clock.rings, place };
          hear(await this.#flushed(await this.#ring(id, request, times + 1 >= RINGS_TRIED), request));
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
    return this.#open.get(id);
  }

  async #ring(id: number, request: Request, last: boolean): Promise<Handled> {
    const current = (): Loaded => this.campaign(id) ?? refuse("The campaign is gone.");
    try {
      return await this.#carryOut({ command: this.command(request), request, current }, current());
    } catch (error) {
      const failed = this.#failed(error, request);
      if (!last || error instanceof TryLater || sqliteCode(error)) return failed;
      const asked = { ...request, command: setAside.name, options: { rings: request.command } };
      return this.#run({ command: setAside, request: asked, current }, current());
    }
  }

  /** Nobody hears an answer until all that it may tell of is on the disk. */
  async #flushed(handled: Handled, request: Request): Promise<Handled> {
    // The change has been made, so a fault here must not be told as if it had not.
    await this.store.flusher.flush().catch((error) => this.#options.onFault(error, request));
    return handled;
  }

  async #carryOut(submission: Submission, campaign: Loaded): Promise<Handled> {
    try {
      return await this.#onLoop(submission, campaign);
    } catch (error) {
      if (!(error instanceof NeedsWorker)) throw error;
    }
    const { request, current } = submission;
    return inWorker(request, this.#lent(request, current), (on, performed) =>
      this.#withRoom(request, (again) => {
        if (again && current().head !== on.head)
          throw new TryLater("The referee had to make room first, and nothing was changed. Try again.");
        return this.#committer.commit(submission, on, performed);
      }),
    );
  }

  async #onLoop(submission: Submission, campaign: Loaded): Promise<Handled> {
    const { command, request, current } = submission;
    const preparing =
      command.prepare && prepare(command, request, this.#stored(campaign), this.#hostFor(request));
    const prepared = preparing && (await thenGiveWay(preparing));
    const past = preparing && command.founds?.(prepared);
    const arriving = past && (await bringIn(this.store, campaign, { ...past, state: revived(past.state) }));
    try {
      return await this.#withRoom(request, (again) => {
        const on = preparing || again ? current() : campaign;
        return this.#run(submission, arriving ?? on, prepared);
      });
    } catch (error) {
      if (arriving) await remove(this.store, arriving.id);
      throw error;
    }
  }

  /** At the server's quota, it frees what it can and writes once more. */
  async #withRoom({ place }: Request, write: (again: boolean) => Promise<Handled>): Promise<Handled> {
    try {
      return await write(false);
    } catch (error) {
      if (!(error instanceof OverQuota) || !(await this.#open.sweep(this.host.campaignsOf(place.server))))
        throw error;
      return write(true);
    }
  }

  /** It waits for nothing until it has committed, unless its row is so large that others should have a turn first. */
  async #run(submission: Submission, campaign: Loaded, prepared?: unknown): Promise<Handled> {
    const { command, request, current } = submission;
    const attempt = (on: Loaded): Performed =>
      perform(command, request, this.#stored(on), this.host, prepared);
    const performed = attempt(campaign);
    const { changes = [], events = [] } = performed.row ?? {};
    if (changes.length + events.length < LARGE_ROW || campaign.arriving)
      return this.#committer.commit(submission, campaign, performed);
    await giveWay();
    const now = current();
    const handled = await (now.id === campaign.id && now.head === campaign.head
      ? this.#committer.commit(submission, campaign, performed)
      : this.#committer.commit(submission, now, attempt(now)));
    await giveWay();
    return handled;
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
        size: 0,
        tail: 0,
        arriving: false,
      }
    );
  }

  #lent(request: Request, current: () => Loaded): Lent {
    return { store: this.store, host: this.#hostFor(request), seed: this.#options.seed, current };
  }

  #hostFor({ place }: Request): Host {
    return { ...this.host, jobs: this.host.jobs.of?.(place.server) ?? this.host.jobs };
  }

  #stored(campaign: Loaded): Stored {
    return this.#open.stored(campaign, this.#options.seed ?? campaign.secret);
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
