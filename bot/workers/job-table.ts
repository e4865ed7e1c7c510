import type { JobName, Jobs } from "../../commands/frame/jobs.js";
import { MAP_JOBS } from "../pictures/jobs.js";
import { AFTERMATH_JOBS } from "./aftermath-jobs.js";
import { BATTLE_JOBS } from "./battle-jobs.js";
import { FILE_JOBS } from "./file-jobs.js";
import { SCRIPT_JOBS } from "./sandbox/jobs.js";

/** Does a job. It may refuse, and may tell `progress` the share done as often as it likes. */
export type Work<Input, Output> = (
  input: Input,
  progress: (share: number) => void,
) => Output | Promise<Output>;

export interface Job<Input = never, Output = unknown> {
  /** How long it may run before its worker is stopped. */
  seconds: number;
  /** Imports its module, so that a worker loads only what it is asked for. */
  load(): Promise<Work<Input, Output>>;
}

export const JOBS: { [Name in JobName]: Job<Jobs[Name]["input"], Jobs[Name]["output"]> } = {
  ...MAP_JOBS,
  ...BATTLE_JOBS,
  ...AFTERMATH_JOBS,
  forecast: { seconds: 60, load: async () => (await import("./forecast.js")).playOut },
  "draw-forecast": {
    seconds: 30,
    load: async () => (await import("../pictures/charts/forecast.js")).drawForecast,
  },
  ...FILE_JOBS,
  ...SCRIPT_JOBS,
};
