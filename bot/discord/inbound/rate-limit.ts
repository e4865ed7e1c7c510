import { LRUCache } from "lru-cache";
import type { Request } from "../../../commands/frame/request.js";
import { refuse } from "../../../engine/core/refusal.js";

/** In quick commands: how many can come at once, how many a second after that, and slow ones at a time. */
const LIMITS = {
  user: { burst: 1200, perSecond: 10, slow: 2 },
  server: { burst: 3000, perSecond: 50, slow: 4 },
};
/** A forecast, an import or a picture counts as this many quick commands. */
const SLOW_COST = 20;

type Whose = keyof typeof LIMITS;

interface Account {
  whose: Whose;
  left: number;
  at: number;
  slow: number;
}

/** Keeps one user, or one server, from taking the time of all the others. */
export class RateLimit {
  readonly #accounts = new LRUCache<string, Account>({ max: 50_000 });
  readonly #now: () => number;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  /** Refuses a request that is one too many. Answers what to call when its work is done. */
  admit(request: Request, slow: boolean): () => void {
    const accounts = this.#of(request);
    const cost = slow ? SLOW_COST : 1;
    for (const { whose, left, slow: running } of accounts) {
      const [limit, who] = [LIMITS[whose], whose === "user" ? "you" : "this server"];
      if (slow && running >= limit.slow) {
        refuse(
          `Slow down: the referee is already doing ${running} long jobs for ${who}. Try again when one ends.`,
        );
      }
      if (left < cost) {
        const seconds = Math.max(2, Math.ceil((cost - left) / limit.perSecond));
        refuse(`Slow down: too many commands have come from ${who}. Try again in ${seconds} seconds.`);
      }
    }
    for (const account of accounts) account.left -= cost;
    return slow ? this.#occupy(accounts) : () => {};
  }

  /** Counts slow work that could not be foreseen, such as a picture in an answer. */
  charge(request: Request): void {
    for (const account of this.#of(request)) account.left -= SLOW_COST;
  }

  #occupy(accounts: Account[]): () => void {
    for (const account of accounts) account.slow++;
    return () => {
      for (const account of accounts) account.slow--;
    };
  }

  #of({ speaker, place }: Request): Account[] {
    return [this.#account("user", speaker.id), this.#account("server", place.server)];
  }

  #account(whose: Whose, id: string): Account {
    const [{ burst, perSecond }, now, key] = [LIMITS[whose], this.#now(), `${whose} ${id}`];
    const account = this.#accounts.get(key) ?? { whose, left: burst, at: now, slow: 0 };
    account.left = Math.min(burst, account.left + ((now - account.at) / 1000) * perSecond);
    account.at = now;
    this.#accounts.set(key, account);
    return account;
  }
}
