import { expect, test } from "vitest";
import { pause } from "../../../bot/discord/timing.js";

test("every pause ends at its signal, and one that begins after it does not wait", async () => {
  const stop = new AbortController();
  const ended: number[] = [];
  const pauses = [1, 3_600_000, 3_600_001].map((length) =>
    pause(length, stop.signal).then(() => ended.push(length)),
  );
  await pauses[0];
  expect(ended).toEqual([1]);
  stop.abort();
  await Promise.all([...pauses, pause(3_600_000, stop.signal)]);
  expect(ended).toEqual([1, 3_600_000, 3_600_001]);
});
