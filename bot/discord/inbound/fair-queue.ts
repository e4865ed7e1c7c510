/** How long commands may run before the network gets its turn. */
const SLICE_MS = 8;
/** So many servers, with so long between one's turns, are more than the bot can serve. */
const JAM = { servers: 100, milliseconds: 750 };

/**
 * Lets commands in by turns, server by server. Without it a burst would run to its end before the first
 * answer left, and one server's burst would be every server's wait.
 */
export class FairQueue {
  /** In the order of their turns. */
  readonly #queues = new Map<string, { since: number; commands: (() => void)[] }>();
  readonly #together: (work: () => void) => void;
  #waiting = 0;

  /** A crowd is let in within one call of `together`. Nobody hears an answer until that has returned. */
  constructor(together: (work: () => void) => void) {
    this.#together = together;
  }

  /**
   * Whether to turn new commands away. Let in, they would wait until they had to be deferred, which triples their
   * requests, and the bot would never catch up. One server's burst is no jam, since the others go past it.
   */
  jammed(now = performance.now()): boolean {
    const [next] = this.#queues.values();
    return next !== undefined && this.#queues.size >= JAM.servers && now - next.since > JAM.milliseconds;
  }

  /** A server's commands keep their order. `work` must not throw. */
  pass<T>(server: string, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      const queue = this.#queues.get(server) ?? { since: performance.now(), commands: [] };
      queue.commands.push(() => resolve(work()));
      this.#queues.set(server, queue);
      if (this.#waiting++ === 0) setImmediate(() => this.#open());
    });
  }

  #open(): void {
    const crowd = this.#waiting;
    if (crowd > 1) this.#together(() => this.#letIn());
    if (this.#waiting === crowd) this.#letIn();
    if (this.#waiting > 0) setImmediate(() => this.#open());
  }

  #letIn(): void {
    const end = performance.now() + SLICE_MS;
    for (const [server, { commands }] of this.#queues) {
      const next = commands.shift();
      this.#waiting--;
      this.#queues.delete(server);
      if (commands.length > 0) this.#queues.set(server, { since: performance.now(), commands });
      next?.();
      if (performance.now() >= end) return;
    }
  }
}
