import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { Store } from "../../../bot/store/store.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import { UPGRADES } from "../../../engine/campaign/upgrades.js";
import { temporaryFolder } from "../../support/discord/club.js";
import { Table } from "../../support/table.js";
import { count, puppet, tally } from "../discord/puppets.js";

const stash = puppet("stash", (call, { words }) => {
  call.state.about.name = `${words}`;
  return { data: { hash: call.stash(Buffer.from(`${words}`)) }, public: `Count ${tally(call)}` };
});
const erase = puppet("erase", (call) => {
  call.erase = true;
});
const commands = [count, stash, erase];

async function counted(rows: number) {
  const path = join(temporaryFolder(), "referee.db");
  const table = new Table({ path, commands, prompt: true });
  for (let row = 0; row < rows; row++) await table.say("/count");
  return { path, table, store: table.session.store, sql: table.session.store.database.$client };
}

test("a campaign opens from its newest snapshot and the rows since, and needs no older row", async () => {
  const { path, table, sql } = await counted(205);
  expect(sql.prepare("select number from snapshots").pluck().all()).toEqual([200]);
  sql.exec("delete from log where number <= 200");
  const loaded = new Store(path).load(1);
  expect([loaded?.head, loaded?.state.party.gold, loaded?.state]).toEqual([205, 205, table.state]);
});

test("SQLite syncs when it moves the log into the file, and on macOS past the drive's cache", async () => {
  const { sql } = await counted(0);
  const names = ["journal_mode", "synchronous", "fullfsync", "checkpoint_fullfsync"];
  expect(names.map((name) => sql.pragma(name, { simple: true }))).toEqual(["wal", 1, 1, 1]);
});

test("a row, its blobs and its messages commit together or not at all", async () => {
  const table = new Table({ commands, onFault: () => {} });
  const sql = table.session.store.database.$client;
  await table.say("/count");
  sql.exec("create trigger fail before insert on owed begin select raise(abort, 'no'); end");
  expect(await table.refusal("/stash map")).toMatch(/nothing was changed/);
  const sizes = ["log", "blobs", "owed"].map((name) =>
    sql.prepare(`select count(*) from ${name}`).pluck().get(),
  );
  expect(sizes).toEqual([1, 0, 1]);
});

test("a request applies once, even after a restart", async () => {
  const { path, table } = await counted(0);
  const request = { ...table.request("count", {}), id: "42" };
  await table.send(request);
  expect(await new Table({ path, commands }).session.handle(request)).toBeUndefined();
});

test.skipIf(process.platform === "win32")(
  "a new database and its log can be read by their owner alone",
  () => {
    const path = join(temporaryFolder(), "new", "referee.db");
    const store = new Store(path);
    expect([path, `${path}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
    store.close();
  },
);

test("no campaign can read another's blobs", async () => {
  const { table, store } = await counted(0);
  const hash = `${(await table.say("/stash map")).data.hash}`;
  table.server = "another";
  await table.say("/count");
  expect(`${store.blob(1, hash)}`).toBe("map");
  expect(() => store.blob(2, hash)).toThrow(/no blob/);
});

test("an erased campaign leaves no trace in any file", async () => {
  const { path, table } = await counted(0);
  const traces = () =>
    readdirSync(dirname(path)).filter((file) =>
      readFileSync(join(dirname(path), file)).includes("Barrowmaze"),
    );
  await table.say("/stash Barrowmaze");
  expect(traces()).not.toEqual([]);
  await table.say("/erase");
  expect(traces()).toEqual([]);
});

describe("formats", () => {
  const toCopper = (state: object) => {
    const { party } = state as Campaign;
    return { ...state, party: { ...party, gold: party.gold * 100 } };
  };
  const newer = [...UPGRADES, toCopper];

  test("an older campaign is upgraded once, after its old rows are applied", async () => {
    const { path } = await counted(3);
    const table = new Table({ store: new Store(path, newer), commands });
    expect((await table.say("/count")).text).toBe("Count 301");
    const again = new Store(path, newer);
    expect(again.load(1)?.state.party.gold).toBe(301);
    expect([...again.log.of(1).rows()].map(({ status }) => status)).toEqual([
      "live",
      "upgrade",
      "live",
      "live",
      "live",
    ]);
  });

  test("a newer campaign is refused, and left as it is", async () => {
    const { path, table } = await counted(3);
    const store = new Store(path, newer);
    store.load(1);
    expect((await table.try("/count")).text).toMatch(/newer ace-referee/);
    expect(store.load(1)?.head).toBe(4);
  });

  test("a newer database is refused", async () => {
    const { path, sql } = await counted(0);
    sql.exec("insert into __drizzle_migrations (hash, created_at) values ('next', 9999999999999)");
    expect(() => new Store(path)).toThrow(/a newer ace-referee wrote it/);
  });

  test("another program's database is refused, and left as it is", () => {
    const path = join(temporaryFolder(), "shop.db");
    new Sqlite(path).exec("create table orders (id)").close();
    const before = readFileSync(path);
    expect(() => new Store(path)).toThrow(/another program/);
    expect(readFileSync(path)).toEqual(before);
  });
});
