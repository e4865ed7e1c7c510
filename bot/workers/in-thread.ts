import type { JobRunner } from "../../commands/frame/jobs.js";
import { JOBS, type Job } from "./job-table.js";

/** The pool's jobs without its threads or deadlines. Data is still copied, as it would be between threads. */
export const inThread: JobRunner = {
  async run(name, input, progress = () => {}) {
    const job: Job = JOBS[name];
    const work = await job.load();
    return structuredClone(await work(structuredClone(input) as never, progress)) as never;
  },
};
