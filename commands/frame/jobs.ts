/**
 * Long work, done off the event loop by `bot/workers`. Each feature adds its own jobs, with `declare module`.
 * Inputs and results cross threads, so they are plain data.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it in
export interface Jobs {}

export type JobName = keyof Jobs;

export type JobCall = { [Name in JobName]: { name: Name; input: Jobs[Name]["input"] } }[JobName];

/** A job's question to whoever started it. In a worker it blocks until the answer comes, a promised one too. */
export type Ask = (name: string, ...given: unknown[]) => unknown;

export interface JobRunner {
  /** A job that refuses rejects with its `Refusal`. `progress` hears of the share done, from 0 to 1, and `serve` answers its questions. */
  run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]["input"],
    progress?: (share: number) => void,
    serve?: Ask,
  ): Promise<Jobs[Name]["output"]>;
  /** The same runner for one server's jobs, where servers take turns. */
  of?(server: string): JobRunner;
  /** Stops every job, and refuses any more. */
  close?(): Promise<void>;
}
