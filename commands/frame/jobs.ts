/**
 * Long work, done off the event loop by `bot/workers`. Each feature adds its own jobs, with `declare module`.
 * Inputs and results cross threads, so they are plain data.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it in
export interface Jobs {}

export type JobName = keyof Jobs;

export type JobCall = { [Name in JobName]: { name: Name; input: Jobs[Name]["input"] } }[JobName];

export interface JobRunner {
  /** A job that refuses rejects with its `Refusal`. `progress` hears of the share done, from 0 to 1. */
  run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]["input"],
    progress?: (share: number) => void,
  ): Promise<Jobs[Name]["output"]>;
  /** The same runner for one server's jobs, where servers take turns. */
  of?(server: string): JobRunner;
  /** Stops every job, and refuses any more. */
  close?(): Promise<void>;
}
