import { getPriority, setPriority } from "node:os";
import { JOBS } from "./job-table.js";
import { doTask, type JobResult, type JobTask } from "./task.js";

// Linux gives each thread a priority of its own, so commands come before jobs when the cores are all busy.
if (process.platform === "linux") setPriority(Math.min(getPriority() + 5, 19));

/** What each thread of the pool runs. */
export default function work(task: JobTask): Promise<JobResult> {
  return doTask(JOBS, task);
}
