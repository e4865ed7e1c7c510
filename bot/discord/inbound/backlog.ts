/** Discord takes no first response later than this. */
const TOO_LATE_MS = 3000;
/** Fewer may only mean that a few requests hang. */
const CROWD = 200;

/**
 * The interactions that have had no response yet. Once a crowd of them is already too late, taking on more
 * would make every answer late for good, and change games behind "The application did not respond".
 */
export class Backlog {
  readonly #waiting = new Set<{ since: number }>();

  /** Answers what to call at the first response; nothing, if the interaction is to be ignored. */
  join(now = performance.now()): (() => void) | undefined {
    const [oldest] = this.#waiting;
    if (oldest && this.#waiting.size >= CROWD && now - oldest.since > TOO_LATE_MS) return undefined;
    const entry = { since: now };
    this.#waiting.add(entry);
    return () => this.#waiting.delete(entry);
  }
}
