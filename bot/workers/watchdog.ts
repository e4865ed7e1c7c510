const LABEL_BYTES = 512;

/**
 * Tells the pool what a worker is inside of, through memory that they share. A thread that is stuck can send no
 * message, and a message for every call of a script would cost more than the call.
 */
export class Watchdog {
  /** The worker's own, for the job in hand. */
  static current = new Watchdog();
  readonly memory: SharedArrayBuffer;
  /** The number of the call that is running, or 0. */
  readonly #running: Int32Array;
  readonly #label: Buffer;
  #calls = 0;
  #written = "";

  constructor(memory = new SharedArrayBuffer(4 + LABEL_BYTES)) {
    this.memory = memory;
    this.#running = new Int32Array(memory, 0, 1);
    this.#label = Buffer.from(memory, 4);
  }

  enter(label: string): void {
    if (label !== this.#written) this.#label.writeUInt16LE(this.#label.write(label, 2), 0);
    this.#written = label;
    Atomics.store(this.#running, 0, (this.#calls++ % 1e9) + 1);
  }

  leave(): void {
    Atomics.store(this.#running, 0, 0);
  }

  /** Calls `stuck` once one call has lasted so long. It counts looks, so a process that was asleep is not blamed. */
  watch(seconds: number, stuck: (label: string) => void): NodeJS.Timeout {
    let [seen, looks] = [0, 0];
    return setInterval(() => {
      const running = Atomics.load(this.#running, 0);
      [seen, looks] = [running, running > 0 && running === seen ? looks + 1 : 0];
      if (looks === 10) stuck(this.#label.toString("utf8", 2, 2 + this.#label.readUInt16LE(0)));
    }, seconds * 100);
  }
}
