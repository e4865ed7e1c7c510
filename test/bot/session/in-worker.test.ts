import { afterAll, expect, test } from "vitest";
import { WorkerPool } from "../../../bot/workers/pool.js";
import type { JobRunner } from "../../../commands/frame/jobs.js";
import { inThread } from "../../support/in-thread.js";
import { Table } from "../../support/table.js";

const pool = new WorkerPool();
afterAll(() => pool.close());

/** Its name makes it another battle than any that is cached. */
const scenario = (name: string, copies: number) =>
  JSON.stringify({
    name,
    maps: [{ name: "Plain", width: 200, height: 200, scale: 2000 }],
    forces: [{ name: `${name} South` }, { name: "North" }],
    units: [
      { name: "Foot", force: `${name} South`, template: "Spearmen", manning: 2, at: [200_000, 9000], copies },
      { name: "Guard", force: "North", template: "Spearmen", at: [200_000, 1000] },
    ],
  });

/** A table that notes each job, and lets a test act just before a worker's commit is heard. */
function watched(runner: JobRunner, name: string, copies: number) {
  const seen = { jobs: [] as string[], beforeCommit: async () => {} };
  const jobs: JobRunner = {
    run(job, input, progress, serve) {
      seen.jobs.push(job);
      return runner.run(job, input, progress, (question, ...given) =>
        question === "commit"
          ? seen.beforeCommit().then(() => serve?.(question, ...given))
          : serve?.(question, ...given),
      );
    },
  };
  const table = new Table({ jobs });
  table.files.set("s.json", scenario(name, copies));
  return { table, seen };
}

test("a small battle stays on the event loop", async () => {
  const { table, seen } = watched(inThread, "Small", 100);
  await table.say("/scenario import file:s.json", "/battle start scenario:Small", "/battle status");
  expect(seen.jobs).not.toContain("moved-command");
});

test("a large battle is played in a worker, stored as any other, and drawn", async () => {
  const { table, seen } = watched(pool, "Large", 4000);
  await table.say("/scenario import file:s.json", "/battle start scenario:Large");
  seen.jobs.length = 0;
  await table.say("@ann /battle join force:North", "/battle advance time:10s");
  expect(seen.jobs).toEqual(["moved-command", "moved-command"]);
  expect(table.state.battles.table?.turn).toBe(1);
  expect(table.session.store.load(1)?.state).toEqual(table.state);
  expect(await table.refusal("@bob /unit list")).toMatch(/no command in Large/);
  seen.jobs.length = 0;
  const typed = await Promise.all(
    ["F", "Fo", "Foot 3999"].map((text) => table.suggest("unit show", "unit", text)),
  );
  expect(typed.map((offered) => offered[0]?.value)).toEqual([undefined, undefined, "Foot 3999"]);
  expect(seen.jobs).toEqual(["moved-suggestion"]);
  expect(await table.suggest("unit show", "unit", "Fo", "bob")).toEqual([]);

  const [file] = (await table.say("/scenario show scenario:Large")).private?.files ?? [];
  const picture = await pool.run(file.job.name, file.job.input);
  expect(Buffer.from(picture).toString("hex", 0, 4)).toMatch(/^(89504e47|ffd8ff)/);
  await table.say("/undo");
  expect(table.state.battles.table?.turn).toBe(0);
}, 60_000);

test("a command in a worker loses nothing that the table did meanwhile, and gives up if that never ends", async () => {
  const { table, seen } = watched(pool, "Busy", 4000);
  await table.say("/rule grant gold:1");
  const { gold } = table.state.party;
  let grants = 2;
  seen.beforeCommit = async () => void (grants-- > 0 && (await table.say("/rule grant gold:10")));
  await table.say("/scenario import file:s.json");
  expect(table.state.party.gold).toBe(gold + 20);
  expect(Object.keys(table.state.scenarios)).toEqual(["busy"]);

  grants = Infinity;
  expect((await table.try("/battle start scenario:Busy")).text).toMatch(/kept changing/);
  expect(table.state.battles).toEqual({});
}, 60_000);

test("a refusal of the session's reaches the speaker through the worker", async () => {
  const table = new Table({ jobs: pool, quota: 1000 });
  table.files.set("s.json", scenario("Full", 4000));
  expect(await table.refusal("/scenario import file:s.json")).toMatch(/storage/);
}, 60_000);
