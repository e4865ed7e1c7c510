import { RateLimitError } from "discord.js";
import { channelMention } from "../../../commands/frame/markup.js";
import type { Session } from "../../session/session.js";
import type { TrackerPlace } from "../../store/trackers.js";
import { apiErrorOf, backOff } from "../api-errors.js";
import { LoadGauge } from "../load.js";
import { faultOf } from "../log.js";
import type { Channels } from "../outbound/channels.js";
import type { Services } from "../services.js";
import { pause } from "../timing.js";
import { TrackerMessage } from "./message.js";

/** The part of the bot's requests that trackers may use. The rest is kept for messages that people wait for. */
const SHARE = 0.6;
/** Where Discord allows more, the processor is the limit: a tracker costs as much of it as a round. */
const MOST_PER_SECOND = 100;
/** While the processor is busy, trackers give way to replies. */
const WHILE_BUSY = 10;

/** Says when trackers are drawn: off the reply's path, a burst of changes as one, and each in its turn. */
export class TrackerScheduler {
  readonly #services: Services;
  readonly #session: Session;
  readonly #channels: Channels;
  readonly #trackerMessage: TrackerMessage;
  readonly #stirred = new Set<string>();
  readonly #drawing = new Map<string, Promise<void>>();
  #lastTurn: Promise<void> = Promise.resolve();
  readonly #load = new LoadGauge();

  constructor(services: Services, session: Session, channels: Channels) {
    this.#services = services;
    this.#session = session;
    this.#channels = channels;
    this.#trackerMessage = new TrackerMessage(services, channels);
  }

  /** `resumed` is for one left over from the last run. */
  stir(place: TrackerPlace, { resumed = false } = {}): void {
    const key = `${place.campaign} ${place.channel}`;
    this.#stirred.add(key);
    if (!this.#drawing.has(key)) this.#drawing.set(key, this.#keepUp(key, place, resumed));
  }

  async idle(): Promise<void> {
    await Promise.all(this.#drawing.values());
  }

  async #keepUp(key: string, place: TrackerPlace, resumed: boolean): Promise<void> {
    const { timing, closing, log } = this.#services;
    await pause(timing.trackerDelay, closing);
    for (let failures = 0; this.#stirred.has(key); ) {
      await this.#turn();
      this.#stirred.delete(key);
      try {
        await this.#draw(place, resumed || failures > 0);
        failures = 0;
        await pause(timing.trackerRest, closing);
      } catch (error) {
        const apiError = apiErrorOf(error);
        log.warn({ ...place, apiError, fault: faultOf(error) }, "A tracker was not drawn");
        if (apiError === "blocked") {
          this.#channels.notices.raise(
            place.server,
            `The server's AutoMod blocks the tracker in ${channelMention(place.channel)}. Rename whatever it objects to.`,
          );
        }
        if (apiError !== "passing" || closing.aborted) continue;
        this.#stirred.add(key);
        await pause(
          error instanceof RateLimitError ? error.retryAfter : backOff(++failures, timing.retry),
          closing,
        );
      }
    }
    this.#drawing.delete(key);
  }

  /** Each waits for the one before, and then for as long as the load of that moment asks. */
  #turn(): Promise<void> {
    const { rest, closing } = this.#services;
    const turn = this.#lastTurn;
    this.#lastTurn = turn.then(() => {
      const most = this.#load.isBusy() ? WHILE_BUSY : MOST_PER_SECOND;
      return pause(1000 / Math.min(rest.options.globalRequestsPerSecond * SHARE, most), closing);
    });
    return turn;
  }

  async #draw(place: TrackerPlace, unsure: boolean): Promise<void> {
    const { trackers } = this.#services.store;
    const row = trackers.at(place);
    if (!row) return;
    try {
      await this.#trackerMessage.show(row, this.#session.tracker(place.campaign, place.channel), unsure);
    } catch (error) {
      if (apiErrorOf(error) !== "channel-gone") throw error;
      return trackers.remove(place);
    }
    if (!this.#session.campaign(place.campaign)) trackers.remove(place);
  }
}
