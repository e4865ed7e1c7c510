import { expect, test } from "vitest";
import { Turnstile } from "../../../bot/discord/turnstile.js";

test("servers take turns, each in its own order, and nobody is answered before the crowd's writes are safe", async () => {
  const [ran, unsafe] = [[] as string[], new Set<string>()];
  let inCrowd = false;
  const turnstile = new Turnstile((work) => {
    inCrowd = true;
    work();
    inCrowd = false;
    unsafe.clear();
  });
  const pass = async (name: string) => {
    await turnstile.pass(name.charAt(0), async () => ran.push(name) && inCrowd && unsafe.add(name));
    return unsafe.has(name);
  };
  expect(await Promise.all(["a1", "a2", "a3", "b1", "b2", "c1"].map(pass))).not.toContain(true);
  expect(ran).toEqual(["a1", "b1", "c1", "a2", "b2", "a3"]);
});
