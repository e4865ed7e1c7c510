import { availableParallelism } from "node:os";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { Piscina } from "piscina";
import type { JobName, JobRunner, Jobs } from "../../commands/frame/jobs.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { SCRIPT_LIMITS, ScriptHung } from "../../engine/script/script.js";
import { ROOT } from "../bundle.js";
import type { JobReport, JobResult, JobTask } from "./task.js";
import { Watchdog } from "./watchdog.js";

const IDLE_MILLISECONDS = 60_000;

export interface PoolLimits {
  threads: number;
  /** Jobs that may wait for a thread. */
  waiting: number;
  /** The heap of each thread. */
  megabytes: number;
  /** How long one call of a script may last. */
  secondsInCall: number;
  /** The module that each thread runs. */
  filename: string;
}

const LIMITS: PoolLimits = {
  // Two even on one core, so that a picture need not wait for a long battle turn.
  threads: Math.min(Math.max(availableParallelism() - 1, 2), 4),
  waiting: 100,
  megabytes: 1024,
  secondsInCall: SCRIPT_LIMITS.secondsInCall,
  // A worker cannot load TypeScript, so this is the built file even when the source is run.
  filename: join(ROOT, "dist/bot/workers/worker.js"),
};

/** Runs jobs in worker threads, which start when the first job comes. One that dies is replaced. */
export class WorkerPool implements JobRunner {
  readonly #limits: PoolLimits;
  #piscina?: Promise<Piscina<JobTask, JobResult>>;
  #unfinished = 0;

  constructor(limits: Partial<PoolLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
  }

  async run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]["input"],
    progress?: (share: number) => void,
  ): Promise<Jobs[Name]["output"]> {
    if (this.#unfinished >= this.#limits.threads + this.#limits.waiting) {
      refuse("The referee has too much long work waiting. Try again in a minute.");
    }
    const { port1: reports, port2: port } = new MessageChannel();
    const deadline = new AbortController();
    const stopped = "and was stopped. Nothing was changed: ask for less at once.";
    let timer: NodeJS.Timeout | undefined;
    const late = (seconds: number): void =>
      deadline.abort(new Refusal(`That took more than ${seconds} seconds, ${stopped}`));
    const hear = (report: JobReport): void => {
      if ("share" in report) progress?.(report.share);
      else timer = setTimeout(late, report.seconds * 1000, report.seconds);
    };
    const [watchdog, { secondsInCall }] = [new Watchdog(), this.#limits];
    const watch = watchdog.watch(secondsInCall, (script) =>
      deadline.abort(
        new ScriptHung(`${script} hung for ${secondsInCall} seconds, and was stopped. Nothing was changed.`),
      ),
    );
    reports.on("message", hear);
    this.#unfinished++;
    try {
      const piscina = await this.#start();
      // piscina's own type for the list resolves to nothing under @types/node 20.
      const transferList = [port] as never;
      const result = await piscina.run(
        { name, input, port, watchdog: watchdog.memory },
        { transferList, signal: deadline.signal },
      );
      // The result comes by another port, and can overtake the last reports.
      for (let late = receiveMessageOnPort(reports); late; late = receiveMessageOnPort(reports))
        hear(late.message);
      return "refusal" in result ? refuse(result.refusal) : (result.output as Jobs[Name]["output"]);
    } catch (error) {
      if (deadline.signal.aborted) throw deadline.signal.reason;
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") {
        refuse(`That needed more than ${this.#limits.megabytes} MB of memory, ${stopped}`);
      }
      throw error;
    } finally {
      this.#unfinished--;
      clearTimeout(timer);
      clearInterval(watch);
      reports.close();
    }
  }

  /** Stops every thread. Jobs that are still running reject. */
  async close(): Promise<void> {
    const piscina = await this.#piscina;
    this.#piscina = undefined;
    await piscina?.destroy();
  }

  #start(): Promise<Piscina<JobTask, JobResult>> {
    const { filename, threads, megabytes } = this.#limits;
    this.#piscina ??= import("piscina").then(({ Piscina }) => {
      const piscina = new Piscina<JobTask, JobResult>({
        filename,
        // With none kept, piscina would leave its queue waiting for ever behind a thread that died.
        minThreads: 1,
        maxThreads: threads,
        idleTimeout: IDLE_MILLISECONDS,
        resourceLimits: { maxOldGenerationSizeMb: megabytes },
        // A thread that blocks between jobs never runs the finalizers that free a canvas.
        atomics: "disabled",
        recordTiming: false,
      });
      // A thread that dies while idle has failed no job, and the next job starts another.
      piscina.on("error", () => {});
      return piscina;
    });
    return this.#piscina;
  }
}
