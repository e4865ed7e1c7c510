/** How long the bot waits for things, in milliseconds. */
export const TIMING = {
  /** For an answer, before it defers. Discord allows three seconds, journeys included. */
  patience: 1500,
  /** Between two reports of progress. */
  progress: 1500,
  /** For Discord to answer a request; and more for each megabyte that goes with it, as on a line of 0.5 Mbit/s. */
  request: 15_000,
  megabyte: 16_000,
  download: 20_000,
  /** After a change, for more changes, before a tracker is drawn; and then before it is drawn again. */
  trackerDelay: 250,
  trackerRest: 1200,
  /** After a first failure. It doubles with each further one. */
  retry: 1000,
  /** Between two looks at the deadlines. */
  tick: 250,
  /** For work in hand, at shutdown. */
  farewell: 10_000,
};

export type Timing = typeof TIMING;

/** The promise's value, or nothing if it takes longer. */
export function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.max(0, milliseconds));
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** A signal walks all its listeners to add one, and a thousand trackers pause at a time. So each signal has one. */
const sleepers = new WeakMap<AbortSignal, Set<() => void>>();

function sleepersOf(signal: AbortSignal): Set<() => void> {
  const known = sleepers.get(signal);
  if (known) return known;
  const all = new Set<() => void>();
  sleepers.set(signal, all);
  signal.addEventListener("abort", () => {
    for (const wake of all) wake();
  });
  return all;
}

/** Ends early, without complaint, at the signal. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const all = sleepersOf(signal);
    const wake = (): void => {
      clearTimeout(timer);
      all.delete(wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    all.add(wake);
  });
}
