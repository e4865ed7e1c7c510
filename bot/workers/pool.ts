import { availableParallelism } from "node:os";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { Piscina } from "piscina";
import type { Ask, JobName, JobRunner, Jobs } from "../../commands/frame/jobs.js";
import { Refusal, refuse, TryLater } from "../../engine/core/refusal.js";
import { SCRIPT_LIMITS, ScriptHung } from "../../engine/script/script.js";
import { ROOT } from "../bundle.js";
import type { Claim } from "./places.js";
import { Places } from "./places.js";
import type { JobReport, JobResult, JobTask } from "./task.js";
import { Watchdog } from "./watchdog.js";

const IDLE_MILLISECONDS = 60_000;
/** So that one server cannot fill the queue. Its commands on a large battle are all jobs. */
const JOBS_OF_A_SERVER = 32;
export const RESTARTING = "The referee is restarting, and nothing was changed. Try again in a moment.";

class Evicted extends Error {}

export interface PoolLimits {
  /** For quick jobs. There are as many again for long ones. */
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
  readonly #places: Places;
  /** What stops each unfinished job, with its server. */
  readonly #unfinished = new Map<(reason: Error) => void, string | undefined>();
  #closed = false;

  constructor(limits: Partial<PoolLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
    this.#places = new Places(this.#limits.threads);
  }

  of(server: string): JobRunner {
    return { run: (name, input, progress, serve) => this.run(name, input, progress, serve, server) };
  }

  async run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]["input"],
    progress?: (share: number) => void,
    serve?: Ask,
    server?: string,
  ): Promise<Jobs[Name]["output"]> {
    const own = [...this.#unfinished.values()].filter((other) => server !== undefined && other === server);
    if (
      own.length >= JOBS_OF_A_SERVER ||
      this.#unfinished.size >= this.#limits.threads + this.#limits.waiting
    )
      throw new TryLater("The referee has too much long work waiting. Try again in a minute.");
    for (let long = false; !this.#closed; long = true) {
      const attempt = new AbortController();
      const claim: Claim = { server, long, start: () => {}, evict: () => attempt.abort(new Evicted()) };
      const stop = (reason: Error): void => {
        attempt.abort(reason);
        claim.start();
      };
      this.#unfinished.set(stop, server);
      try {
        await new Promise<void>((start) => this.#places.ask(Object.assign(claim, { start })));
        return await this.#attempt(name, input, { progress, serve }, claim, attempt);
      } catch (error) {
        if (!(error instanceof Evicted)) throw error;
      } finally {
        this.#unfinished.delete(stop);
        this.#places.release(claim);
      }
    }
    throw new TryLater(RESTARTING);
  }

  async #attempt<Name extends JobName>(
    name: Name,
    input: Jobs[Name]["input"],
    { progress, serve }: { progress?: (share: number) => void; serve?: Ask },
    claim: Claim,
    deadline: AbortController,
  ): Promise<Jobs[Name]["output"]> {
    const { port1: reports, port2: port } = new MessageChannel();
    const stopped = "and was stopped. Nothing was changed: ask for less at once.";
    let timer: NodeJS.Timeout | undefined;
    const late = (seconds: number): void =>
      deadline.abort(new Refusal(`That took more than ${seconds} seconds, ${stopped}`));
    const answered = new Int32Array(new SharedArrayBuffer(4));
    const answer = async (question: Parameters<Ask>): Promise<void> => {
      try {
        reports.postMessage({ output: await serve?.(...question) } satisfies JobResult);
      } catch (error) {
        if (!(error instanceof Refusal)) return deadline.abort(error);
        reports.postMessage({ refusal: error.message } satisfies JobResult);
      }
      Atomics.store(answered, 0, 1);
      Atomics.notify(answered, 0);
    };
    const hear = (report: JobReport): void => {
      if ("share" in report) progress?.(report.share);
      else if ("question" in report) void answer(report.question);
      else {
        timer = setTimeout(late, report.seconds * 1000, report.seconds);
        this.#places.running(claim);
      }
    };
    const [watchdog, { secondsInCall }] = [new Watchdog(), this.#limits];
    const watch = watchdog.watch(secondsInCall, (script) =>
      deadline.abort(
        new ScriptHung(`${script} hung for ${secondsInCall} seconds, and was stopped. Nothing was changed.`),
      ),
    );
    reports.on("message", hear);
    try {
      deadline.signal.throwIfAborted();
      const piscina = await this.#start();
      // piscina's own type for the list resolves to nothing under @types/node 20.
      const transferList = [port] as never;
      const result = await piscina.run(
        { name, input, port, watchdog: watchdog.memory, answered },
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
      clearTimeout(timer);
      clearInterval(watch);
      reports.close();
    }
  }

  /** Stops every thread. Unfinished jobs, and any more, are refused. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const stop of this.#unfinished.keys()) stop(new TryLater(RESTARTING));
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
        maxThreads: 2 * threads,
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
