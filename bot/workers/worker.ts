import { JOBS } from "./job-table.js";
import { doTask, type Result, type Task } from "./task.js";

/** What each thread of the pool runs. */
export default function work(task: Task): Promise<Result> {
  return doTask(JOBS, task);
}
