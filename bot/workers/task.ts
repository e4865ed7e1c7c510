import type { MessagePort } from "node:worker_threads";
import { Refusal } from "../../engine/core/refusal.js";
import type { Job } from "./job-table.js";
import { Watchdog } from "./watchdog.js";

/** A job on its way to a worker. Over the port go its time limit as it starts, and then its progress. */
export interface JobTask {
  name: string;
  input: unknown;
  port: MessagePort;
  watchdog: SharedArrayBuffer;
}

export type JobReport = { seconds: number } | { share: number };

/** An error loses its class between threads, so a refusal travels as a result. */
export type JobResult = { output: unknown } | { refusal: string };

export async function doTask(
  jobs: Record<string, Job>,
  { name, input, port, watchdog }: JobTask,
): Promise<JobResult> {
  const report = (message: JobReport): void => port.postMessage(message);
  let percent = -1;
  Watchdog.current = new Watchdog(watchdog);
  try {
    const job = jobs[name];
    if (!job) throw new Error(`There is no job called ${name}.`);
    report({ seconds: job.seconds });
    const work = await job.load();
    const output = await work(input as never, (share) => {
      if (Math.floor(share * 100) === percent) return;
      percent = Math.floor(share * 100);
      report({ share });
    });
    return { output };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  } finally {
    port.close();
  }
}
