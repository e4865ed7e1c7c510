import { expect, test } from "vitest";
import type { Command } from "../../../commands/frame/command.js";
import { TryLater } from "../../../engine/core/refusal.js";
import { Table } from "../../support/table.js";
import { gate, puppet } from "../discord/puppets.js";

const set = puppet("set", ({ state, channel, host }) => {
  state.clocks.test = { channel: `${channel}-elsewhere`, rings: "ring", stamp: "", due: host.now() + 60_000 };
});
const ringing = (run: Command["run"], more: Partial<Command> = {}) => [
  set,
  puppet("ring", run, { who: "referee", ...more }),
];
const clear: Command["run"] = ({ state }) => {
  delete state.clocks.test;
  return { public: "Rung" };
};

test("a clock rings once, when it is due, and only for a server that is served", async () => {
  const table = new Table({ commands: ringing(clear), serves: (server) => server === "server" });
  await table.say("/set");
  table.server = "another";
  await table.say("/set");
  expect([table.session.nextWake(), await table.session.wake()]).toEqual([table.now + 60_000, []]);
  table.now += 60_000;
  expect((await table.session.wake()).map((rung) => rung.public?.text)).toEqual(["Rung"]);
  expect([table.session.nextWake(), await table.session.wake()]).toEqual([undefined, []]);
});

test("a clock that the moment is against is tried ever less often, until it works", async () => {
  let tries = 0;
  const failing: Command["run"] = (...given) => {
    if (++tries < 12) throw new TryLater("Busy");
    return clear(...given);
  };
  const table = new Table({ commands: ringing(failing), onFault: () => {} });
  await table.say("/set");
  const waits: number[] = [];
  for (let at = table.session.nextWake(); at !== undefined; at = table.session.nextWake()) {
    waits.push((at - table.now) / 1000);
    table.now = at;
    await table.session.wake();
    await table.session.wake();
  }
  expect([tries, waits]).toEqual([12, [60, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]]);
});

test("a slow clock is not rung again meanwhile", async () => {
  const { open, opened } = gate();
  const table = new Table({ commands: ringing(clear, { prepare: () => opened }) });
  await table.say("/set");
  table.now += 60_000;
  const first = table.session.wake();
  expect(await table.session.wake()).toEqual([]);
  open();
  expect(await first).toHaveLength(1);
});
