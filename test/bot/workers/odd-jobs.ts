import { doTask } from "../../../bot/workers/task.js";
import { refuse } from "../../../engine/core/refusal.js";

const job = (work, seconds = 60) => ({ seconds, load: async () => work });

const JOBS = {
  double: job((number, progress) => {
    for (let step = 1; step <= 10_000; step++) progress(step / 10_000);
    return number * 2;
  }),
  nap: job((milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds, "rested"))),
  brief: job(() => "done", 1),
  refuse: job(refuse),
  throw: job((message) => {
    throw new RangeError(message);
  }),
  spin: job(() => {
    for (;;);
  }, 0.05),
  exit: job(() => process.exit(3)),
  hoard: job(() => {
    for (const hoard = []; ; ) hoard.push(new Array(10_000).fill(hoard.length));
  }),
};

export default (task) => doTask(JOBS, task);
