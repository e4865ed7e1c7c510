/** How long commands may run before the network gets its turn. */
const SLICE_MS = 8;

/**
 * Lets commands in by turns, server by server. Without it a burst would run to its end before the first
 * answer left, and one server's burst would be every server's wait.
 */
export class Turnstile {
  /** In the order of their turns. */
  readonly #queues = new Map<string, (() => void)[]>();
  readonly #together: (work: () => void) => void;
  #waiting = 0;

  /** A crowd is let in within one call of `together`. Nobody hears an answer until that has returned. */
  constructor(together: (work: () => void) => void) {
    this.#together = together;
  }

  /** A server's commands keep their order. `work` must not throw. */
  pass<T>(server: string, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      const queue = this.#queues.get(server) ?? [];
      queue.push(() => resolve(work()));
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
    for (const [server, queue] of this.#queues) {
      const next = queue.shift();
      this.#waiting--;
      this.#queues.delete(server);
      if (queue.length > 0) this.#queues.set(server, queue);
      next?.();
      if (performance.now() >= end) return;
    }
  }
}
