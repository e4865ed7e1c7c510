import { expect, test } from "vitest";
import type { Command } from "../../../commands/frame/command.js";
import { refuse, TryLater } from "../../../engine/core/refusal.js";
import { inThread } from "../../support/in-thread.js";
import { skirmish, Table } from "../../support/table.js";
import { gate, puppet } from "../discord/puppets.js";

const times = (count: number, name: string) => Array.from({ length: count }, (_, at) => `${name} ${at}`);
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

async function ringUntilSilent(table: Table) {
  const rung = [];
  for (let tries = 0; tries < 20; tries++) {
    table.now = table.session.nextWake() ?? table.now;
    rung.push(...(await table.session.wake()));
  }
  return rung;
}

test("a clock whose command is broken is tried three times, and then set aside", async () => {
  const faults = [];
  const broken = () => expect.fail("Broken");
  const table = new Table({ commands: ringing(broken), onFault: (fault) => faults.push(fault) });
  await table.say("/set");
  const rung = await ringUntilSilent(table);
  expect([faults.length, rung.map(({ ok }) => ok)]).toEqual([3, [false, false, true]]);
});

test("a round that is too much at its deadline waits for the GM, who is told, and the next has a deadline again", async () => {
  const table = await skirmish("/campaign settings deadline:1m");
  const swarm = { kind: "monster", name: "Swarm", hp: 9, effects: times(50, "itch") };
  const itches = times(50, "itch").map((name) => ({
    kind: "effect",
    name,
    expiry: "permanent",
    hp: "1000d2",
  }));
  table.files.set("f", JSON.stringify([...itches, swarm]));
  await table.say("/library import file:f");
  for (let count = 0; count < 20; count++) await table.say("/encounter add monster:Swarm");
  const told = (await ringUntilSilent(table)).at(-1);
  expect(told.owed).toMatchObject([{ channel: "table", message: { ping: ["gm"] } }]);
  expect(table.state.encounters.table).toMatchObject({ round: 1, held: true });
  expect(await table.refusal("/encounter resolve")).toMatch(/more work than one command may do/);
  await table.say("/encounter end", "/encounter add monster:rat");
  expect(table.session.nextWake()).toBe(table.now + 45_000);
});

test("a battle's turn that keeps failing loses its deadline", async () => {
  const jobs = {
    run: (name, ...rest) => (name === "play-turn" ? refuse("Too long.") : inThread.run(name, ...rest)),
  };
  const table = new Table({ jobs });
  await table.say("/battle start scenario:river-crossing", "/battle settings deadline:1m");
  expect((await ringUntilSilent(table)).at(-1).public.text).toMatch(/\/battle advance tries the turn again/);
  expect([table.state.battles.table.deadline, table.state.clocks]).toEqual([0, {}]);
});
