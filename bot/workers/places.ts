/** A job that runs longer than this is a long one. */
const QUICK_MILLISECONDS = 1000;

/** A job's claim on a thread. */
export interface Claim {
  /** Jobs of no server, such as pictures, share one turn. */
  server?: string;
  /** It has been seen to outrun a quick job. */
  long: boolean;
  start(): void;
  /** Stops it, so that it asks again. Jobs change nothing, so only the time is lost. */
  evict(): void;
}

/**
 * Says which jobs run. Nobody knows beforehand how long one will take, so each starts in a quick place, and moves to a
 * long place when it outstays that. A server has one long place at most. When every quick place is held by a long job
 * that cannot move and another job comes, the newest is evicted, and waits for a long place.
 */
export class Places {
  readonly #count: number;
  readonly #quick = new Map<Claim, NodeJS.Timeout | undefined>();
  readonly #long = new Set<Claim>();
  readonly #waiting: Claim[] = [];
  /** Servers with jobs in hand, by when each last had a quick place. */
  readonly #turns = new Map<string | undefined, number>();
  #turn = 0;

  /** There are so many places of each kind. */
  constructor(count: number) {
    this.#count = count;
  }

  ask(claim: Claim): void {
    this.#waiting.push(claim);
    this.#fill();
  }

  /** Its thread is up, so its time counts from now. */
  running(claim: Claim): void {
    if (!this.#quick.has(claim)) return;
    const outstay = (): void => {
      claim.long = true;
      this.#fill();
    };
    this.#quick.set(claim, setTimeout(outstay, QUICK_MILLISECONDS));
  }

  release(claim: Claim): void {
    this.#leaveQuick(claim);
    this.#long.delete(claim);
    if (this.#waiting.includes(claim)) this.#waiting.splice(this.#waiting.indexOf(claim), 1);
    if (![...this.#waiting, ...this.#quick.keys()].some(({ server }) => server === claim.server))
      this.#turns.delete(claim.server);
    this.#fill();
  }

  #leaveQuick(claim: Claim): void {
    clearTimeout(this.#quick.get(claim));
    this.#quick.delete(claim);
  }

  #start(claim: Claim): void {
    this.#waiting.splice(this.#waiting.indexOf(claim), 1);
    claim.start();
  }

  #fill(): void {
    for (const claim of [...this.#waiting, ...this.#quick.keys()]) {
      const taken = [...this.#long].some(({ server }) => server === claim.server);
      if (!claim.long || taken || this.#long.size >= this.#count) continue;
      this.#long.add(claim);
      if (this.#quick.has(claim)) this.#leaveQuick(claim);
      else this.#start(claim);
    }
    for (let next = this.#next(); next && this.#makeRoom(); next = this.#next()) {
      this.#quick.set(next, undefined);
      this.#turns.set(next.server, ++this.#turn);
      this.#start(next);
    }
  }

  /** The oldest job of the server that has gone longest without a turn. */
  #next(): Claim | undefined {
    const turn = ({ server }: Claim): number => this.#turns.get(server) ?? 0;
    return this.#waiting.filter(({ long }) => !long).sort((a, b) => turn(a) - turn(b))[0];
  }

  #makeRoom(): boolean {
    const holders = [...this.#quick.keys()];
    if (holders.length < this.#count) return true;
    const newest = holders.at(-1);
    if (!newest || !holders.every(({ long }) => long)) return false;
    this.#leaveQuick(newest);
    newest.evict();
    return true;
  }
}
