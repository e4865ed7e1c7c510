import { LRUCache } from "lru-cache";
import type { Directory } from "../store/directory.js";

const FIRST_REST_MS = 2000;
const LONGEST_REST_MS = 15 * 60_000;

/** The last ringing of a campaign's alarm. */
interface Rung {
  wakeAt: number;
  times: number;
  restsUntil: number;
}

/** Says which campaigns to wake. One whose alarm is still set after ringing has failed, and rests ever longer. */
export class Alarms {
  readonly #directory: Directory;
  readonly #serves: (server: string) => boolean;
  readonly #now: () => number;
  readonly #rung = new LRUCache<number, Rung>({ max: 20_000 });
  readonly #ringing = new Set<number>();

  constructor(directory: Directory, serves: (server: string) => boolean, now: () => number) {
    this.#directory = directory;
    this.#serves = serves;
    this.#now = now;
  }

  /** `times` is how often this same alarm has rung before. */
  async sound(
    ring: (campaign: number, server: string, times: number) => Promise<void>,
    most?: number,
  ): Promise<void> {
    const now = this.#now();
    const due = this.#set(now).filter(({ at }) => at <= now);
    await Promise.all(
      due.slice(0, most).map(async ({ id, server, wakeAt, times }) => {
        this.#ringing.add(id);
        await ring(id, server, times).finally(() => this.#ringing.delete(id));
        const rest = Math.min(FIRST_REST_MS * 2 ** times, LONGEST_REST_MS);
        this.#rung.set(id, { wakeAt, times: times + 1, restsUntil: this.#now() + rest });
      }),
    );
  }

  /** When the next one is to ring. */
  next(): number | undefined {
    return this.#set(Number.MAX_SAFE_INTEGER).sort((a, b) => a.at - b.at)[0]?.at;
  }

  #set(by: number): { id: number; server: string; wakeAt: number; at: number; times: number }[] {
    return this.#directory
      .dueBy(by)
      .filter(({ id, server }) => this.#serves(server) && !this.#ringing.has(id))
      .map((alarm) => {
        const rung = this.#rung.get(alarm.id);
        return rung?.wakeAt === alarm.wakeAt
          ? { ...alarm, at: rung.restsUntil, times: rung.times }
          : { ...alarm, at: alarm.wakeAt, times: 0 };
      });
  }
}
