import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { waitBeforeLogIn } from "../../../bot/discord/gateway.js";
import { readShards } from "../../../bot/shards.js";
import { FAMILIES } from "../../../commands/catalogue.js";
import { emptyClub, eventually, openClub } from "../../support/discord/club.js";
import { count, families, gate, puppet, weigh } from "./puppets.js";

const setup = { families: families(count) };

test("the whole catalogue is registered as Discord demands, and again only when it changes", async () => {
  const { discord, bot, start } = await openClub();
  expect(discord.commands.map(({ name }) => name).sort()).toEqual(FAMILIES.map(({ name }) => name).sort());
  await bot.stop();
  await (await start()).stop();
  expect(discord.count(/^PUT/)).toBe(1);
  await start({
    families: families(
      count,
      weigh,
      puppet("alarm", () => {}, { who: "referee" }),
    ),
  });
  expect(discord.commands.map(({ name }) => name).sort()).toEqual(["count", "weigh"]);
});

test("the invite link asks for what the bot uses, and no more", async () => {
  const { discord, server, bot } = await openClub(setup);
  const link = new URL(/https:\S+/.exec(await bot.ready)?.[0] ?? "");
  expect(Object.fromEntries(link.searchParams)).toEqual({
    client_id: discord.application,
    scope: "bot applications.commands",
    permissions: `${server.granted}`,
  });
});

test("an outage at the start is waited out", async () => {
  const { discord, ann, start } = await emptyClub();
  for (const route of [/@me/, /gateway/, /commands/]) discord.fail(route, { status: 502, times: 9 });
  await start(setup);
  expect([(await ann.type("/count")).text, discord.gateway.identifies]).toEqual(["Count 1", 1]);
});

describe("an outage of the gateway", () => {
  const waits = ({ logs }) => logs.flatMap((line) => JSON.parse(line).retryInSeconds ?? []);

  test("at the start leaves one log-in and one socket", async () => {
    const { discord, ann, launch } = await emptyClub();
    const { gateway } = discord;
    gateway.down = true;
    const bot = launch(setup);
    await eventually(() => expect(gateway.knocks).toBeGreaterThan(3));
    gateway.down = false;
    await bot.ready;
    // Longer than a stray connection waits before it tries again.
    await sleep(700);
    expect([(await ann.type("/count")).text, gateway.identifies, gateway.sockets]).toEqual(["Count 1", 1, 1]);
  });

  test("later on is logged, and tried ever less often, until the bot stops", async () => {
    const { discord, bot } = await openClub({ ...setup, timing: { retry: 60_000 } });
    discord.gateway.down = true;
    discord.gateway.disconnect();
    await eventually(() => expect(waits(bot)).toHaveLength(1));
    expect(waits(bot)[0]).toBeGreaterThan(40);
    await bot.stop();
    await sleep(700);
    expect(discord.gateway.knocks).toBe(2);
  });
});

describe("the bot does not say that it is ready", () => {
  test("if its commands were refused", async () => {
    const { discord, launch } = await emptyClub();
    discord.fail(/^PUT/, { status: 400, code: 30_034 });
    expect(await launch(setup).ready).toMatch(
      /^Referee is connected, but Discord refused its commands \(30034/,
    );
  });

  test("until its commands are registered", async () => {
    const { discord, launch } = await emptyClub();
    const { open, opened } = gate();
    discord.fail(/^PUT/, { delay: opened });
    const bot = launch({ ...setup, timing: { farewell: 0 } });
    const registered = bot.ready.then(() => discord.commands.length);
    await eventually(() => expect(bot.logs.join()).toMatch(/Waiting for Discord to take the commands/));
    open();
    expect(await registered).toBe(1);
  });

  test("if Discord would send its commands elsewhere", async () => {
    const { discord, launch } = await emptyClub();
    discord.settings.interactions_endpoint_url = `${discord.origin}/elsewhere`;
    expect(`${await launch(setup).ready}`).toMatch(/Interactions Endpoint URL/);
    expect(discord.gateway.identifies).toBe(0);
  });

  test("if its invite link cannot work", async () => {
    const { discord, launch } = await emptyClub();
    discord.settings.bot_require_code_grant = true;
    expect(await launch(setup).ready).toMatch(/^Referee is connected, but .*Requires OAuth2 Code Grant/);
  });
});

describe("the bot ends with the cause", () => {
  test.each([
    [4004, /refused the token/],
    [4010, /shards/],
    [4011, /outgrown/],
    [4012, /API version/],
    [4013, /intents/],
    [4014, /Guilds intent/],
  ])("at close code %i, whether at the log-in or later", async (code, cause) => {
    const { discord, bot, launch } = await openClub(setup);
    discord.gateway.disconnect(code);
    await expect(bot.ended).rejects.toThrow(cause);
    discord.gateway.refuseWith = code;
    await expect(launch(setup).ended).rejects.toThrow(cause);
    expect(discord.gateway.identifies).toBe(2);
  });
});

describe("the day's log-ins", () => {
  test("cannot be used up by a loop of restarts", () => {
    let remaining = 1000;
    for (let left = 86_400_000; left > 0; remaining--) {
      left -= waitBeforeLogIn({ total: 1000, remaining, reset_after: left, max_concurrency: 1 }) + 5000;
    }
    expect(remaining).toBeGreaterThan(0);
  });

  test("are spared once most are gone", async () => {
    const { discord, launch } = await emptyClub();
    discord.logInsLeft = 20;
    const bot = launch(setup);
    await eventually(() => expect(bot.logs.join()).toMatch(/"seconds":8640,"msg":"Waiting/));
    await bot.stop();
    expect(discord.gateway.identifies).toBe(0);
  });
});

test("a shutdown finishes the work in hand, and turns away new work", async () => {
  const { open, opened } = gate();
  const slow = puppet("slow", () => ({ public: "Finished" }), { prepare: () => opened });
  const { ann, bot, discord } = await openClub({ families: families(slow, count) });
  const inHand = ann.send("/slow");
  await ann.type("/count");
  const stopping = bot.stop();
  expect((await ann.type("/count")).private?.text).toMatch(/restarting/);
  open();
  await stopping;
  expect([inHand.text, discord.gateway.shards]).toEqual(["Finished", []]);
});

describe("shards", () => {
  test("are all taken by one process, unless it is told otherwise", async () => {
    const { discord, ann, start } = await emptyClub();
    discord.advisedShards = 2;
    const far = ann.in(discord.channel("far", discord.server(1)));
    await start(setup);
    expect(discord.gateway.shards).toEqual(["0/2", "1/2"]);
    expect([(await ann.type("/count")).text, (await far.type("/count")).text]).toEqual([
      "Count 1",
      "Count 1",
    ]);
  });

  test("are read as ranges", () => {
    expect(readShards("1-3, 6 / 8", "X")).toEqual({ ids: [1, 2, 3, 6], count: 8 });
    for (const wrong of ["2/2", "3-1/4", "1", "0/0", "a/2", "0-/2", "0-99999999/100000000"]) {
      expect(() => readShards(wrong, "X")).toThrow(/X must be shards/);
    }
  });
});
