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
      if (this.#queues.size === 0) setImmediate(() => this.#letIn());
      this.#queues.set(server, queue);
    });
  }

  #letIn(): void {
    const end = performance.now() + SLICE_MS;
    for (const [server, { commands }] of this.#queues) {
      const next = commands.shift();
      this.#queues.delete(server);
      if (commands.length > 0) this.#queues.set(server, { since: performance.now(), commands });
      next?.();
      if (performance.now() >= end) break;
    }
    if (this.#queues.size > 0) setImmediate(() => this.#letIn());
  }
}
