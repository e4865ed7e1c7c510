import { closeSync, openSync, statSync, writeSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { eventually, openClub } from "../../support/discord/club.js";
import { Table } from "../../support/table.js";
import { count, families, puppet, tally } from "./puppets.js";

const heavy = puppet("heavy", (call) => {
  call.emit({ type: "note", text: "x".repeat(100_000), secret: true });
  return { public: `Count ${tally(call)}` };
});
const setup = {
  families: families(
    count,
    heavy,
    puppet("look", ({ state }) => ({ private: `${state.party.gold}` })),
  ),
};

test("a full disk refuses changes and announces none, still answers questions, and recovers", async () => {
  const { ann, table, bot } = await openClub(setup);
  await ann.type("/count");
  // SQLite reports this cap exactly as it does a full disk.
  bot.store.database.$client.pragma("max_page_count = 1");
  expect((await ann.type("/heavy")).private?.text).toMatch(/disk is full, so nothing was changed/);
  expect((await ann.type("/look")).text).toBe("1");
  expect(bot.logs.join()).toContain("SQLITE_FULL");
  bot.store.database.$client.pragma("max_page_count = 100000");
  await ann.type("/heavy");
  expect(table.open.map(({ text }) => text)).toEqual(["Count 1", "Count 2"]);
});

test("a locked database says to try again, and trying again works", async () => {
  const { ann, database, bot } = await openClub(setup);
  await ann.type("/count");
  await eventually(() => expect(bot.store.pending.owed()).toEqual([]));
  const other = new Sqlite(database).exec("begin immediate");
  expect((await ann.type("/count")).private?.text).toMatch(/Another program.*nothing was changed/);
  expect((await ann.type("/look")).text).toBe("1");
  other.close();
  expect((await ann.type("/count")).text).toBe("Count 2");
});

test("a damaged campaign is refused and left as it is, while other servers play on", async () => {
  const { ann, discord, database } = await openClub(setup);
  const far = ann.in(discord.channel("far", discord.server()));
  for (const member of [ann, ann, ann, far]) await member.type("/count");
  new Sqlite(database).exec("delete from log where campaign = 1 and number = 2").close();
  expect((await ann.type("/count")).private?.text).toMatch(/nothing was changed/);
  expect((await far.type("/count")).text).toBe("Count 2");
});

test("damaged pages are named as such, and do not stop the bot", async () => {
  const { ann, database, bot, start } = await openClub(setup);
  await ann.type("/count");
  const page = bot.store.database.$client
    .prepare("select rootpage from sqlite_master where name = 'snapshots'")
    .pluck()
    .get();
  await bot.stop();
  const file = openSync(database, "r+");
  writeSync(file, Buffer.alloc(4096, 0xee), 0, 4096, (Number(page) - 1) * 4096);
  closeSync(file);
  const { size } = statSync(database);
  await start(setup);
  for (const _ of [1, 2]) expect((await ann.type("/count")).private?.text).toMatch(/database is damaged/);
  expect(statSync(database).size).toBe(size);
});

test("what a second process writes to the same file is seen at once, and never written over", async () => {
  const { ann, server, database } = await openClub(setup);
  const other = Object.assign(new Table({ path: database, commands: [count], prompt: true }), {
    server: server.id,
  });
  const said = [
    await ann.type("/count"),
    await other.say("/count"),
    await ann.type("/count"),
    await other.say("/count"),
  ];
  other.session.store.close();
  expect(said.map(({ text }) => text)).toEqual(["Count 1", "Count 2", "Count 3", "Count 4"]);
});
