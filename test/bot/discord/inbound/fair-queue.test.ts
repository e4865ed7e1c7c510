import { expect, test } from "vitest";
import { FairQueue } from "../../../../bot/discord/inbound/fair-queue.js";

test("servers take turns, each in its own order", async () => {
  const [ran, queue] = [[] as string[], new FairQueue()];
  const pass = (name: string) => queue.pass(name.charAt(0), async () => ran.push(name));
  await Promise.all(["a1", "a2", "a3", "b1", "b2", "c1"].map(pass));
  expect(ran).toEqual(["a1", "b1", "c1", "a2", "b2", "a3"]);
});

test("it is jammed when a hundred servers have waited three quarters of a second, and not by one server's burst", async () => {
  const jammed = async (servers: number, each: number, after: number) => {
    const queue = new FairQueue();
    const start = performance.now();
    const passes = Array.from({ length: servers * each }, (_, at) =>
      queue.pass(`${at % servers}`, async () => {}),
    );
    const verdict = queue.jammed((after > 750 ? performance.now() : start) + after);
    await Promise.all(passes);
    expect(queue.jammed(start + 1e6)).toBe(false);
    return verdict;
  };
  expect([await jammed(100, 1, 751), await jammed(100, 1, 749), await jammed(1, 1000, 5000)]).toEqual([
    true,
    false,
    false,
  ]);
});
