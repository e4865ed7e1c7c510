import { JOBS } from "./job-table.js";
import { doTask, type JobResult, type JobTask } from "./task.js";

/** What each thread of the pool runs. */
export default function work(task: JobTask): Promise<JobResult> {
  return doTask(JOBS, task);
}
