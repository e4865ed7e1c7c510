import type { Prospect, Tally } from "../../engine/encounter/forecast/forecast.js";
import type { FileJobs } from "../campaign/transfer/jobs.js";
import type { MapJobs } from "../map/jobs.js";
import type { Outlook } from "../skirmish/forecast/wording.js";
import type { AftermathJobs } from "../war/battle/after/jobs.js";
import type { BattleJobs } from "../war/jobs/jobs.js";
import type { ScriptJobs } from "../war/script/jobs.js";

/** Long work, done off the event loop by `bot/workers`. Inputs and results cross threads, so they are plain data. */
export interface Jobs extends AftermathJobs, BattleJobs, FileJobs, MapJobs, ScriptJobs {
  forecast: { input: { prospect: Prospect; fights: number }; output: Tally };
  "draw-forecast": { input: Outlook; output: Uint8Array };
}

export type JobName = keyof Jobs;

export type JobCall = { [Name in JobName]: { name: Name; input: Jobs[Name]["input"] } }[JobName];

export interface JobRunner {
  /** A job that refuses rejects with its `Refusal`. `progress` hears of the share done, from 0 to 1. */
  run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]["input"],
    progress?: (share: number) => void,
  ): Promise<Jobs[Name]["output"]>;
}
