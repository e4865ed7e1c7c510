import { JOBS } from "../../bot/workers/job-table.js";
import { runnerOf } from "../../bot/workers/task.js";

/** Runs jobs without a worker. */
export const inThread = runnerOf(JOBS);
