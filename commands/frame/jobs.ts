import type { Prospect, Tally } from "../../engine/encounter/forecast/forecast.js";
import type { Outlook } from "../forecast/wording.js";
import type { Haul } from "../formats/library/haul.js";
import type { LibraryFile } from "../formats/library/read.js";
import type { LibraryExport } from "../formats/library/write.js";
import type { MapJobs } from "../map/jobs.js";

/** Long work, done off the event loop by `bot/workers`. Inputs and results cross threads, so they are plain data. */
export interface Jobs extends MapJobs {
  forecast: { input: { prospect: Prospect; fights: number }; output: Tally };
  "draw-forecast": { input: Outlook; output: Uint8Array };
  "read-library": { input: LibraryFile; output: Haul };
  "write-library": { input: LibraryExport; output: Uint8Array };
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
