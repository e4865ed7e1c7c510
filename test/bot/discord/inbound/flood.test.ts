import { expect, test } from "vitest";
import { Backlog } from "../../../../bot/discord/inbound/backlog.js";
import { RateLimit } from "../../../../bot/discord/inbound/rate-limit.js";
import { eventually, openClub } from "../../../support/discord/club.js";
import { Table } from "../../../support/table.js";
import { count, families, gate, puppet } from "../puppets.js";

test("a burst of 1,000 commands passes; a flood is told to slow down, and others are still served", async () => {
  const { ann, bob, discord } = await openClub({
    families: families(puppet("ping", () => ({ private: "Pong" }))),
  });
  discord.thorough = false;
  const burst = (size: number) => Promise.all(Array.from({ length: size }, () => ann.type("/ping")));
  expect(new Set((await burst(1000)).map(({ text }) => text))).toEqual(new Set(["Pong"]));
  let last = "Pong";
  for (let sent = 0; last === "Pong" && sent < 2000; sent += 100) last = `${(await burst(100)).at(-1)?.text}`;
  expect(last).toMatch(/^Slow down: too many commands have come from you/);
  expect((await bob.type("/ping")).text).toBe("Pong");
});

test("long jobs are few at a time for a user and for a server, and hold up nobody else", async () => {
  const { open, opened } = gate();
  const slow = puppet("slow", () => ({ private: "Finished" }), { prepare: () => opened });
  const { ann, bob, gm, discord } = await openClub({ families: families(slow, count) });
  const running = [ann, ann, bob, bob].map((member) => member.send("/slow"));
  expect((await ann.type("/slow")).text).toMatch(/^Slow down: .* 2 long jobs for you/);
  expect((await gm.type("/slow")).text).toMatch(/^Slow down: .* 4 long jobs for this server/);
  expect((await ann.type("/count")).text).toBe("Count 1");
  running.push(gm.in(discord.channel("far", discord.server())).send("/slow"));
  open();
  await eventually(() => expect(running.map(({ text }) => text)).toEqual(Array(5).fill("Finished")));
  expect((await ann.type("/slow")).text).toBe("Finished");
});

test("a server's many users share one allowance, which comes back with time", () => {
  let now = 0;
  const [rateLimit, table] = [new RateLimit(() => now), new Table()];
  const admit = (user: number) => rateLimit.admit(table.request("roll", {}, `user${user}`), false);
  for (let user = 0; user < 3000; user++) admit(user);
  expect(() => admit(0)).toThrow(/from this server/);
  now += 1000;
  for (let user = 0; user < 50; user++) admit(user);
  expect(() => admit(0)).toThrow(/from this server/);
  table.server = "another";
  expect(() => admit(0)).not.toThrow();
});

test("new work is turned away only while a whole crowd is already too late", () => {
  const backlog = new Backlog();
  const hanging = backlog.join(0);
  const crowd = Array.from({ length: 199 }, () => backlog.join(60_000));
  expect([crowd.includes(undefined), backlog.join(60_000)]).toEqual([false, undefined]);
  hanging?.();
  expect(Array.from({ length: 1000 }, () => backlog.join(63_000))).not.toContain(undefined);
  expect(backlog.join(63_001)).toBeUndefined();
});
