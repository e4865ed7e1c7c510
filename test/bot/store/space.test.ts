import { createHash } from "node:crypto";
import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Store } from "../../../bot/store/store.js";
import { sweep } from "../../../bot/store/sweep.js";
import { clearLeftovers, detach } from "../../../bot/store/transit.js";
import { compact } from "../../../bot/upkeep/compact.js";
import { COMMANDS } from "../../../commands/catalogue.js";
import { hashesIn } from "../../../engine/campaign/blobs.js";
import { hashOf } from "../../../engine/core/hash.js";
import { temporaryFolder } from "../../support/discord/club.js";
import { Table } from "../../support/table.js";
import { count, puppet } from "../discord/puppets.js";

const SIZE = 100_000;
/** Bytes that cannot be packed. */
const noise = (seed) => createHash("shake256", { outputLength: SIZE }).update(seed).digest();

/** Names its blob in a table that knows nothing of blobs, and only through another blob. */
const hang = puppet(
  "hang",
  (call, { words }) => {
    call.state.displays.wall = call.stash(Buffer.from(`frame of ${call.stash(noise(words))}`));
  },
  { who: "gm" },
);

function gallery(options = {}) {
  const table = new Table({ commands: [...COMMANDS, hang, count], prompt: true, ...options });
  const { store } = table.session;
  const held = (...names) => names.filter((name) => store.blobs.sizes(1).has(hashOf(noise(name))));
  return { table, store, held, sweep: () => sweep(store, store.load(1)) };
}

test("a hash is found wherever it stands, and a longer or shorter run is none", () => {
  const hash = hashOf("map");
  for (let before = 0; before < 130; before++) {
    const text = `${"x".repeat(before)}${hash} ${hash}0 ${hash.slice(1)} ${hash},${hash}`;
    expect(hashesIn(Buffer.from(text))).toEqual([hash, hash, hash]);
  }
});

describe("a sweep", () => {
  test("keeps what an undo or a redo can reach, and nothing else", async () => {
    const { table, held, sweep } = gallery();
    await table.say("/hang old", "/hang regretted", "/undo", "/hang now", "/hang next", "/undo");
    expect(await sweep()).toBeGreaterThan(SIZE);
    expect(held("old", "regretted", "now", "next")).toEqual(["old", "now", "next"]);
  });

  test("leaves no way to redo what it took", async () => {
    const { table, sweep } = gallery();
    await table.say("/hang regretted", "/undo", "/count");
    await sweep();
    await table.say("/undo", "/redo");
    expect(await table.refusal("/redo")).toMatch(/nothing in this channel to redo/);
  });

  test("spares a blob that a command takes up again meanwhile", async () => {
    const { table, held, sweep } = gallery();
    await table.say("/hang regretted", "/undo", "/hang now");
    await Promise.all([sweep(), table.say("/hang regretted")]);
    expect(held("regretted", "now")).toEqual(["regretted", "now"]);
  });

  test("and a vacuum make the file smaller", async () => {
    const path = join(temporaryFolder(), "referee.db");
    const { table, store } = gallery({ path });
    for (const name of ["a", "b", "c"]) await table.say(`/hang ${name}`, "/undo", "/count");
    store.close();
    const before = statSync(path).size;
    await compact(path);
    expect(before - statSync(path).size).toBeGreaterThan(2.9 * SIZE);
  });
});

describe("a quota", () => {
  const quota = 2.5 * SIZE;

  test("refuses what would pass it, for that server alone, and lets play go on", async () => {
    const { table, held } = gallery({ quota });
    await table.say("/hang a", "/hang b");
    expect(await table.refusal("/hang c")).toMatch(/past the 0.2 MB .* \/campaign storage/);
    await table.say("@gm #north /campaign start name:North");
    expect(await table.refusal("@gm #north /hang c")).toMatch(/past the/);
    await table.say("/count");
    expect(held("a", "b", "c")).toEqual(["a", "b"]);
    table.server = "another";
    await table.say("/hang c");
  });

  test("first gives back what nothing can reach", async () => {
    const { table, held } = gallery({ quota });
    await table.say("/hang a", "/undo", "/hang b", "/hang c");
    expect(held("a", "b", "c")).toEqual(["b", "c"]);
  });

  test("is eased by a trim, which ends undo and keeps the rest whole", async () => {
    const { table, held } = gallery({ quota });
    const used = async () => (await table.say("/campaign storage")).data.server;
    await table.say("/hang a", "/hang b");
    const before = await used();
    await table.say("/campaign storage trim:true");
    expect([held("a", "b"), Math.round((before - (await used())) / SIZE)]).toEqual([["b"], 1]);
    expect(await table.refusal("/undo")).toMatch(/before the campaign was trimmed/);
    expect(await table.refusal("/campaign storage trim:true")).toMatch(/nothing to trim/);
    await table.say("/hang c", "/undo");
  });

  test("counts the history too, and an import that passes it leaves nothing behind", async () => {
    const { table, store } = gallery({ quota: 30_000 });
    await table.say("/campaign start");
    let rows = 0;
    while ((await table.try("/count")).ok && rows < 1000) rows++;
    const stored = store.database.$client.prepare("select sum(length(body)) from log").pluck().get();
    expect([stored > 30_000, stored < 33_000]).toEqual([true, true]);
    table.files.set("f", (await table.say("/campaign export")).private.files[0].bytes);
    expect(await table.refusal("@gm #north /campaign import file:f")).toMatch(/past the/);
    expect(store.database.$client.prepare("select count(*) from campaigns").pluck().get()).toBe(1);
  });

  test("counts what 1.0.0 stored", () => {
    const path = join(temporaryFolder(), "referee.db");
    copyFileSync("test/releases/1.0.0/stored/referee.sqlite", path);
    const store = new Store(path);
    const sum = (sql) => store.database.$client.prepare(sql).pluck().get();
    const tails = sum("select group_concat(id) from campaigns")
      .split(",")
      .reduce((bytes, id) => bytes + store.load(Number(id)).tail, 0);
    expect(sum("select sum(bytes) from campaigns") + tails).toBe(
      sum("select sum(length(bytes)) from blobs") + sum("select sum(octet_length(body)) from log"),
    );
    store.close();
  });
});

test("an export that is sure to be too large is refused before any worker has it", async () => {
  const { table } = gallery({ jobs: { run: () => expect.fail("A job was run.") } });
  await table.say("/hang a", "/hang b", "/hang c");
  const { text } = await table.send({ ...table.request("campaign export", {}), fileLimit: 1.5 * SIZE });
  expect(text).toMatch(/at least 0.2 MB, and at most 0.1 MB .* history:false/);
});

test("a deletion that was cut short is finished at the next start", async () => {
  const { table, store } = gallery();
  await table.say("/hang a");
  detach(store, 1);
  expect(store.directory.campaignsOf(table.server)).toEqual([]);
  await clearLeftovers(store);
  const left = ["campaigns", "log", "blobs"].map((name) =>
    store.database.$client.prepare(`select count(*) from ${name}`).pluck().get(),
  );
  expect(left).toEqual([0, 0, 0]);
});

test("a campaign that was built past the limit, as release 1.0.0 allowed, plays on and takes nothing large", async () => {
  const grow = puppet("grow", ({ state }, { words }) => {
    state.displays[words] = "x".repeat(20 * 2 ** 20);
  });
  const pad = puppet("pad", ({ state }) => {
    state.displays.pad = "x".repeat(2 ** 20);
  });
  const commands = [...COMMANDS, grow, pad];
  const terminal = new Table({ commands, unhurried: true });
  await terminal.say("/grow a");
  const table = new Table({ commands, store: terminal.session.store });
  await table.say("@ann /character create name:Brenna", "/encounter add monster:orc", "@ann /attack");
  expect(await table.refusal("/pad")).toMatch(/at most 16 MB/);
});

test("a campaign's state has a limit, and can always shrink", async () => {
  const grow = puppet("grow", ({ state }, { words }) => {
    state.displays[words] = "x".repeat(6 * 2 ** 20);
  });
  const table = new Table({ commands: [...COMMANDS, grow] });
  await table.say("/grow a", "/grow b");
  expect(await table.refusal("/grow c")).toMatch(/at most 16 MB/);
  await table.say("/undo", "/grow c");
});
