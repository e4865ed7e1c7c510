import { expect, test } from "vitest";
import { Allowance } from "../../../bot/discord/allowance.js";
import { eventually, openClub } from "../../support/discord/club.js";
import { Table } from "../../support/table.js";
import { count, families, gate, puppet } from "./puppets.js";

test("a burst of 1,000 commands passes; a flood is told to slow down, and others are still served", async () => {
  const { ann, bob, discord } = await openClub({
    families: families(puppet("ping", () => ({ private: "Pong" }))),
  });
  discord.thorough = false;
  const burst = (size: number) => Promise.all(Array.from({ length: size }, () => ann.type("/ping")));
  expect(new Set((await burst(1000)).map(({ text }) => text))).toEqual(new Set(["Pong"]));
  const flood = burst(600);
  expect((await bob.type("/ping")).text).toBe("Pong");
  expect((await flood).at(-1)?.private?.text).toMatch(/^Slow down: too many commands have come from you/);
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
  const [allowance, table] = [new Allowance(() => now), new Table()];
  const admit = (user: number) => allowance.admit(table.request("roll", {}, `user${user}`), false);
  for (let user = 0; user < 3000; user++) admit(user);
  expect(() => admit(0)).toThrow(/from this server/);
  now += 1000;
  for (let user = 0; user < 50; user++) admit(user);
  expect(() => admit(0)).toThrow(/from this server/);
  table.server = "another";
  expect(() => admit(0)).not.toThrow();
});
