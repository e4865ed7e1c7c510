import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lockProcess } from "../../../bot/store/process-lock.js";
import { backUp } from "../../../bot/upkeep/backup.js";
import { check } from "../../../bot/upkeep/check.js";
import { forgetServer, forgetUser } from "../../../bot/upkeep/forget.js";
import { move } from "../../../bot/upkeep/move.js";
import { restore } from "../../../bot/upkeep/restore.js";
import { temporaryFolder } from "../../support/discord/club.js";
import { Table } from "../../support/table.js";
import { count, puppet } from "../discord/puppets.js";

/** On the shards 0 and 1 of 2. */
const [EVEN, ODD] = [`${(10n ** 11n) << 22n}`, `${(10n ** 11n + 1n) << 22n}`];
const USER = "123456789012345678";
const stash = puppet("stash", (call) => ({ data: { hash: call.stash(Buffer.from("map")) } }), { who: "gm" });

function tableAt(path: string, server = EVEN) {
  return Object.assign(new Table({ path, commands: [count, stash] }), { server });
}

async function played() {
  const folder = temporaryFolder();
  const path = join(folder, "referee.db");
  const table = tableAt(path, ODD);
  await table.say("/count");
  table.server = EVEN;
  const speaker = { id: USER, name: "Maud Wexley", roles: [], managesServer: false };
  const { data } = await table.send({ ...table.request("stash", {}), speaker });
  await table.say("/count", "/count");
  const { store } = table.session;
  return {
    folder,
    path,
    table,
    store,
    hash: `${data.hash}`,
    config: { databasePath: path, logLevel: "info" as const },
  };
}

describe("a backup", () => {
  test("of a live database is restored as it was, and what it replaces is kept", async () => {
    const { folder, path, table, store } = await played();
    const copy = join(folder, "safe", "copy.db");
    store.database.$client.exec("begin immediate; delete from log");
    backUp(path, copy);
    store.database.$client.exec("rollback");
    await table.say("/count");
    store.close();
    const aside = /is now (.+)\.$/.exec(restore(path, copy))?.[1] ?? "";
    expect([tableAt(path).state.party.gold, tableAt(aside).state.party.gold]).toEqual([2, 3]);
    expect(tableAt(path).session.store.pending.owed()).toEqual([]);
  });

  test("is named by its time, writes over nothing, and needs a database", async () => {
    const { folder, path } = await played();
    expect(backUp(path)).toMatch(/referee-\d{8}-\d{6}\.db\.$/);
    expect(() => backUp(path, path)).toThrow(/there already/);
    expect(() => backUp(join(folder, "typo.db"))).toThrow(/no database at/);
    expect(existsSync(join(folder, "typo.db"))).toBe(false);
  });

  test("with one byte of a picture inverted is neither passed as sound nor restored", async () => {
    const { folder, path, store } = await played();
    const packed = store.database.$client.prepare("select bytes from blobs").pluck().get();
    const [good, bad] = [join(folder, "good.db"), join(folder, "bad.db")];
    backUp(path, good);
    store.close();
    const bytes = readFileSync(good);
    bytes[bytes.indexOf(packed) + 3] ^= 0xff;
    writeFileSync(bad, bytes);
    expect(() => restore(path, bad)).toThrow(/nothing was restored.\nCampaign 2/);
    expect(() => backUp(bad, join(folder, "copy.db"))).toThrow(/damaged. Its copy is kept as .*unsound/);
    expect([existsSync(join(folder, "copy.db")), tableAt(path).state.party.gold]).toEqual([false, 2]);
  });

  test("that is no database, or under a running bot, is not restored", async () => {
    const { folder, path, table } = await played();
    const wrong = join(folder, "notes.txt");
    writeFileSync(wrong, "Not a database at all. ".repeat(50));
    expect(() => restore(path, wrong)).toThrow(/not a database/);
    const release = lockProcess(path);
    expect(() => restore(path, wrong)).toThrow(/A bot is running/);
    release();
    expect([
      tableAt(path).state,
      readdirSync(folder).filter((file) => /restoring|before/.test(file)),
    ]).toEqual([table.state, []]);
  });
});

describe("a check", () => {
  test("passes a sound database", async () => {
    const { config } = await played();
    expect(check(config)).toMatchObject({
      problems: [],
      facts: [/not set/, /2 campaigns, with 4 rows/].map((fact) => expect.stringMatching(fact)),
    });
  });

  test.each([
    ["delete from log where campaign = 2 and number = 2", /Campaign 2 .*Row 3 .* does not fit/],
    ["delete from snapshots where campaign = 1", /Campaign 1 .*no snapshot/],
    ["update snapshots set format = 99 where campaign = 1", /newer ace-referee/],
    [
      `update snapshots set state = json_set(state, '$.displays.wall', '${"a".repeat(64)}') where campaign = 1`,
      /Campaign 1 .*not stored/,
    ],
    ["update blobs set hash = 'other'", /stored picture or table has changed/],
  ])("finds the damage of: %s", async (damage, problem) => {
    const { config, store } = await played();
    store.database.$client.exec(damage);
    expect(check(config).problems).toEqual([expect.stringMatching(problem)]);
  });

  test("finds a torn file, a token that cannot be one, and a server on another shard", async () => {
    const { config, path, store } = await played();
    const { problems } = check({ ...config, token: "two words", shards: { ids: [0], count: 2 } });
    expect(problems).toEqual([
      expect.stringMatching(/not a token/),
      expect.stringMatching(`${ODD}.*referee move`),
    ]);
    store.close();
    writeFileSync(path, readFileSync(path).fill(0xee, 4 * 4096, 8 * 4096));
    expect(check(config).problems).toEqual([expect.stringMatching(/damaged|malformed/)]);
  });
});

test("a server moves with its history, blobs, dice and pending messages, and never onto campaigns of its own", async () => {
  const { folder, path, table, store, hash } = await played();
  const to = join(folder, "other.db");
  const arrived = tableAt(to, "somebody");
  for (const server of ["first", "second"]) await Object.assign(arrived, { server }).say("/count");
  const [before, rows] = [store.load(2), [...store.log.of(2).rows()]];
  move(path, to, (server) => server === EVEN);
  const there = arrived.session.store;
  expect([there.load(3), [...there.log.of(3).rows()], `${there.blob(3, hash)}`]).toEqual([
    { ...before, id: 3 },
    rows,
    "map",
  ]);
  expect(there.pending.owed().filter(({ server }) => server === EVEN)).toHaveLength(3);
  expect([EVEN, ODD].map((server) => store.directory.campaignsOf(server).length)).toEqual([0, 1]);
  await table.say("/count");
  expect(() => move(path, to, () => true)).toThrow(/already. Nothing was moved/);
  expect(there.directory.campaignsOf(ODD)).toEqual([]);
});

test("a forgotten user is in no file, and their campaign plays on; a forgotten server is gone", async () => {
  const { folder, path, table, store, config } = await played();
  for (const owed of store.pending.owed()) store.pending.settle(owed);
  const traces = () =>
    readdirSync(folder).filter((file) =>
      new RegExp(`${USER}|Wexley`).test(readFileSync(join(folder, file), "latin1")),
    );
  expect(traces()).not.toEqual([]);
  forgetUser(path, USER);
  expect([traces(), check(config).problems, (await table.say("/count")).text]).toEqual([[], [], "Count 3"]);
  forgetServer(path, EVEN);
  expect([EVEN, ODD].map((server) => store.directory.campaignsOf(server).length)).toEqual([0, 1]);
});
