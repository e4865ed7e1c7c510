import { LRUCache } from "lru-cache";
import type { Stored } from "../../commands/frame/call.js";
import { newCampaign } from "../../engine/campaign/campaign.js";
import { PRICE, spend } from "../../engine/core/budget.js";
import type { Loaded, Store } from "../store/store.js";
import { sweep } from "../store/sweep.js";

const CACHED_CAMPAIGNS = 2000;
/** Of their states' JSON, all together. */
const CACHED_BYTES = 128 * 2 ** 20;

/** The campaigns in memory, and what a command is given of one. */
export class OpenCampaigns {
  readonly #store: Store;
  readonly #cache = new LRUCache<number, Loaded>({
    max: CACHED_CAMPAIGNS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ size }) => Math.max(size, 1),
  });
  /** The head at which each campaign was last swept. */
  readonly #swept = new LRUCache<number, number>({ max: CACHED_CAMPAIGNS });

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: number): Loaded | undefined {
    if (this.#store.changedElsewhere()) this.#cache.clear();
    const loaded = this.#cache.get(id) ?? this.#store.load(id);
    this.#cache.set(id, loaded);
    return loaded;
  }

  keep(campaign: Required<Loaded>): void {
    this.#cache.set(campaign.id, campaign);
  }

  forget(id: number): void {
    this.#cache.delete(id);
  }

  /** Another campaign than the command's own. The command pays for opening it. */
  peek(id: number): Pick<Stored, "state" | "log"> {
    const cached = this.#cache.has(id);
    const loaded = this.get(id);
    if (!cached) spend((loaded?.size ?? 0) * PRICE.byteRead);
    return { state: loaded?.state ?? newCampaign(), log: this.#store.log.of(id) };
  }

  stored({ id, state }: Loaded, secret: string): Stored {
    const { log, blobs } = this.#store;
    // No campaign has the id 0, so a new one reads as empty.
    const key = id ?? 0;
    // A command may look at one battle several times, and pays for its maps once.
    const fetched = new Map<string, Uint8Array>();
    const blob = (hash: string): Uint8Array => {
      const bytes = fetched.get(hash) ?? blobs.read(key, hash);
      fetched.set(hash, bytes);
      return bytes;
    };
    return { id, state, secret, log: log.of(key), blob, blobs: () => blobs.sizes(key) };
  }

  /** Returns whether any space was given back. */
  async sweep(campaigns: readonly { id: number }[]): Promise<boolean> {
    let freed = 0;
    for (const { id } of campaigns) {
      const loaded = this.get(id);
      if (!loaded || this.#swept.get(id) === loaded.head) continue;
      this.#swept.set(id, loaded.head);
      freed += await sweep(this.#store, { ...loaded, id });
    }
    return freed > 0;
  }
}
