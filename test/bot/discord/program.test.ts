import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { ROOT } from "../../../bot/bundle.js";
import { Store } from "../../../bot/store/store.js";
import { emptyClub, eventually, texts } from "../../support/discord/club.js";
import type { Exchange } from "../../support/discord/world.js";
import { roundsIn, spar, upTo } from "./sparring.js";

/** Each costs a start of the program, so the full hundred are asked for with `KILLS=100`. */
const KILLS = Number(process.env.KILLS ?? 5);

function referee(database: string, ...words: string[]) {
  const options = { env: { DATABASE_PATH: database }, cwd: dirname(database), encoding: "utf8" } as const;
  return execFileSync(process.execPath, [join(ROOT, "dist/bot/main.js"), ...words], options);
}

test("killed at random moments, the bot loses nothing that it announced, and does nothing twice", {
  timeout: 120_000 + KILLS * 10_000,
}, async () => {
  const { gm, ann, table, discord, database, spawn } = await emptyClub();
  const random = seedrandom("kills");
  const notes = gm.in(discord.channel("notes", table));
  const sent: Exchange[] = [];
  let bot = await spawn().ready();
  await spar(gm, ann);
  for (let kill = 0; kill < KILLS; kill++) {
    // Discord may send any event again, even to a new process.
    for (const { repeat } of sent.slice(-4)) repeat();
    const end = performance.now() + random() * 400;
    while (performance.now() < end) {
      const pair = [ann.send("/defend"), notes.send(`/rule note text:Note ${sent.length}`)];
      sent.push(...pair);
      await Promise.race([
        Promise.all(pair.map(({ answered }) => answered)),
        sleep(Math.max(0, end - performance.now())),
      ]);
      if (performance.now() + 20 < end) await sleep(20);
    }
    sent.push(ann.send("/defend"));
    await sleep(random() * 8);
    await bot.stop("SIGKILL");
    bot = await spawn().ready();
  }
  await ann.type("/defend");
  const store = new Store(database);
  await eventually(() => expect([store.pending.owed(), store.trackers.dirty()]).toEqual([[], []]));
  const rows = [...store.log.of(1).rows()].reverse();
  const rounds = rows.filter(({ round }) => round).length;
  const noted = rows.flatMap(({ line }) => /Note \d+/.exec(line) ?? []);
  expect(rounds).toBeGreaterThan(KILLS);
  expect(sent.filter(({ took, id }) => took !== undefined && !store.log.has(id))).toEqual([]);
  expect(rounds + noted.length - 1).toBe(sent.filter(({ id }) => store.log.has(id)).length);
  expect(roundsIn(table)).toEqual(upTo(rounds));
  expect(texts(notes.channel.open).map((text) => /Note \d+/.exec(text)?.[0])).toEqual(noted);
  expect(texts(table.pins)).toEqual([expect.stringContaining(`Round ${rounds + 1}\n`)]);
  store.close();
  expect(referee(database, "check")).toContain("All is well.");
});

test("a bad token, a database that cannot be used, or a second bot on one gives one line and a failing exit", async () => {
  const { ann, database, spawn } = await emptyClub();
  const folder = dirname(database);
  const junk = join(folder, "junk.db");
  writeFileSync(junk, "Not a database at all. ".repeat(50));
  await spawn().ready();
  const failures = [
    [
      spawn({ variables: { DISCORD_TOKEN: "stale" } }, join(folder, "other.db")),
      /^Discord refused the token\./,
    ],
    [spawn({ cwd: folder }, join(junk, "referee.db")), /^Cannot use the database at .*junk\.db.referee\.db/],
    [spawn({}, junk), /^Cannot use the database at .*: file is not a database\./],
    [spawn(), /^A bot is running on/],
  ] as const;
  for (const [bot, line] of failures) {
    expect([await bot.ended, bot.stdout, bot.stderr.trim().split("\n")]).toEqual([
      2,
      "",
      [expect.stringMatching(line)],
    ]);
  }
  expect((await ann.type("/roll d6")).public).toBeDefined();
});

test("a backup taken under a running bot is restored, and play goes on from there", async () => {
  const { gm, ann, table, database, start } = await emptyClub();
  const bot = await start();
  await spar(gm, ann);
  await ann.type("/defend");
  await eventually(() => expect(bot.store.trackers.dirty()).toEqual([]));
  referee(database, "backup", "copy.db");
  await ann.type("/defend");
  await bot.stop();
  referee(database, "restore", "copy.db");
  await start();
  await eventually(() => expect(table.pins[0]?.text).toContain("Round 2"));
  await ann.type("/defend");
  expect(roundsIn(table)).toEqual([1, 2, 2]);
});

test("one bot is divided into two processes, each with its shard, its database and its fights", async () => {
  const { gm, ann, table, discord, database, start, spawn } = await emptyClub();
  const far = discord.channel("far", discord.server(1));
  const whole = await start();
  for (const channel of [table, far]) {
    await spar(gm.in(channel), ann.in(channel));
    await ann.in(channel).type("/defend");
  }
  await whole.stop();
  const [tracker] = far.pins;
  expect(referee(database, "move", "odd.db", "--shards", "1/2")).toMatch(/^Moved 1 campaign /);
  await Promise.all([
    spawn({ variables: { DISCORD_SHARDS: "0/2" } }).ready(),
    spawn({ variables: { DISCORD_SHARDS: "1/2" } }, join(dirname(database), "odd.db")).ready(),
  ]);
  expect(discord.gateway.shards).toEqual(["0/2", "1/2"]);
  for (const channel of [table, far]) await ann.in(channel).press("Defend");
  expect([table, far].map(roundsIn)).toEqual([upTo(2), upTo(2)]);
  await eventually(() => expect(tracker?.text).toContain("Round 3"));
});
