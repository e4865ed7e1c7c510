import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { WorkerPool } from "../../../bot/workers/pool.js";
import { Refusal, TryLater } from "../../../engine/core/refusal.js";

const folder = mkdtempSync(join(tmpdir(), "referee-pool-"));
const filename = join(folder, "worker.mjs");
buildSync({
  entryPoints: ["test/bot/workers/odd-jobs.ts"],
  outfile: filename,
  bundle: true,
  format: "esm",
  platform: "node",
});
const pool = new WorkerPool({ filename, threads: 1, waiting: 2, megabytes: 32 });
afterAll(async () => {
  await pool.close();
  rmSync(folder, { recursive: true });
});

test("a job answers, and reports its progress once for each percent", async () => {
  const shares = [];
  expect(await pool.run("double", 21, (share) => shares.push(share))).toBe(42);
  expect(shares).toHaveLength(101);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test("a refusal is still a refusal after crossing threads, and a fault is not", async () => {
  await expect(pool.run("refuse", "Too steep.")).rejects.toStrictEqual(new Refusal("Too steep."));
  await expect(pool.run("throw", "A bug.")).rejects.toStrictEqual(new RangeError("A bug."));
});

test.each([
  ["spin", /took more than 0.05 seconds/],
  ["exit", /exited with code: 3/],
  ["hoard", /more than 32 MB/],
])("a worker lost to %s fails its own job, and not the one behind it", async (name, why) => {
  const [lost, next] = await Promise.allSettled([pool.run(name), pool.run("double", 4)]);
  expect(lost.reason.message).toMatch(why);
  expect(next.value).toBe(8);
});

test("waiting does not count toward a job's deadline, and the queue is bounded", async () => {
  const jobs = [pool.run("nap", 1200), pool.run("brief"), pool.run("brief")];
  await expect(pool.run("brief")).rejects.toThrow(/too much long work/);
  expect(await Promise.all(jobs)).toEqual(["rested", "done", "done"]);
});

test("one server cannot fill the queue", async () => {
  const crowded = new WorkerPool({ filename, threads: 1 });
  const ends = await Promise.allSettled([
    ...Array.from({ length: 110 }, () => crowded.of("hog").run("double", 1)),
    crowded.of("other").run("double", 4),
  ]);
  await crowded.close();
  expect(ends.filter(({ value }) => value === 2)).toHaveLength(32);
  expect(ends.at(-1).value).toBe(8);
});

test("a long job that is evicted for a quick one starts again, and still answers", async () => {
  const crowded = new WorkerPool({ filename, threads: 1 });
  const order = [];
  const run = (server, name, input) =>
    crowded
      .of(server)
      .run(name, input)
      .then((output) => order.push(output));
  const naps = [run("hog", "nap", 4000), run("hog", "nap", 1500)];
  await new Promise((wake) => setTimeout(wake, 1600));
  await Promise.all([...naps, run("other", "double", 4)]);
  await crowded.close();
  expect(order).toEqual([8, "rested", "rested"]);
});

test("closing tells running, waiting and later jobs that the referee is restarting", async () => {
  const closing = new WorkerPool({ filename, threads: 1 });
  await closing.run("brief");
  const jobs = Promise.allSettled([closing.run("nap", 50_000), closing.run("brief")]);
  await closing.close();
  const ends = [...(await jobs), ...(await Promise.allSettled([closing.run("brief")]))];
  expect(ends.map(({ reason }) => reason instanceof TryLater && /restarting/.test(reason.message))).toEqual([
    true,
    true,
    true,
  ]);
});
