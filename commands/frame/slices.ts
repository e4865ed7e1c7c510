const SLICE_MS = 8;
/** A command takes several turns of the event loop from its arrival to its answer, and a sync of the disk. */
const ANSWER_MS = 50;
const LONG_WORK_MS = 500;

/** Lets other commands take a step. */
export function pause(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}

/** Between two long steps, lets those who waited for the first be answered. */
export function giveWay(): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ANSWER_MS));
}

/** Long work tends to have a large result, which holds the event loop as it is received and again as it is used. */
export async function thenGiveWay<Result>(work: Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await work;
  if (performance.now() - began > LONG_WORK_MS) await giveWay();
  return result;
}

/** Gives a loop its items, and lets other commands be answered whenever the loop has run for a while. */
export async function* inSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  await pause();
  let since = performance.now();
  for (const item of items) {
    const held = performance.now() - since;
    if (held > SLICE_MS) {
      await (held > ANSWER_MS ? giveWay() : pause());
      since = performance.now();
    }
    yield item;
  }
}
