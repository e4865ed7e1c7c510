import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Ask, JobName, JobRunner } from "../../commands/frame/jobs.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import type { Job } from "./job-table.js";
import { Watchdog } from "./watchdog.js";

/** A job on its way to a worker. Over the port go its time limit as it starts, and then its progress and questions. */
export interface JobTask {
  name: string;
  input: unknown;
  port: MessagePort;
  watchdog: SharedArrayBuffer;
  /** Set to 1 when the answer to a question is in the port. */
  answered: Int32Array;
}

export type JobReport = { seconds: number } | { share: number } | { question: Parameters<Ask> };

/** An error loses its class between threads, so a refusal travels as a result. */
export type JobResult = { output: unknown } | { refusal: string };

function askerOver({ port, answered }: JobTask): Ask {
  return (...question) => {
    Atomics.store(answered, 0, 0);
    port.postMessage({ question } satisfies JobReport);
    while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0);
    const answer: JobResult = receiveMessageOnPort(port)?.message;
    return "refusal" in answer ? refuse(answer.refusal) : answer.output;
  };
}

export async function doTask(jobs: Record<string, Job>, task: JobTask): Promise<JobResult> {
  const { name, input, port, watchdog } = task;
  const report = (message: JobReport): void => port.postMessage(message);
  let percent = -1;
  Watchdog.current = new Watchdog(watchdog);
  try {
    const job = jobs[name];
    if (!job) throw new Error(`There is no job called ${name}.`);
    report({ seconds: job.seconds });
    const work = await job.load();
    const output = await work(
      input as never,
      (share) => {
        if (Math.floor(share * 100) === percent) return;
        percent = Math.floor(share * 100);
        report({ share });
      },
      askerOver(task),
    );
    return { output };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  } finally {
    port.close();
  }
}

/** Runs jobs in this thread, without deadlines. Data is still copied, as it would be between threads. */
export function runnerOf(jobs: Record<JobName, Job>): JobRunner {
  return {
    async run(name, input, progress = () => {}, serve) {
      const work = await jobs[name].load();
      const ask: Ask = (question, ...given) => {
        const answer = serve?.(question, ...structuredClone(given));
        return answer instanceof Promise ? answer.then(structuredClone) : structuredClone(answer);
      };
      return structuredClone(await work(structuredClone(input) as never, progress, ask)) as never;
    },
  };
}
