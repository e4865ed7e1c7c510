import type { JobRunner } from "../../commands/frame/jobs.js";
import { JOBS } from "./job-table.js";
import { runnerOf } from "./task.js";

export const inThread: JobRunner = runnerOf(JOBS);
