import { expect, test } from "vitest";
import { emptyClub, eventually, openClub, texts } from "../../support/discord/club.js";
import { stylesIn } from "../../support/discord/screen.js";
import { KIND } from "../../support/discord/world.js";
import { DUMMY, roundsIn, spar, upTo } from "./sparring.js";

test("in an empty server, three commands to the built program give a round", async () => {
  const { ann, table, spawn, discord } = await emptyClub();
  const bot = await spawn({ variables: { LOG_LEVEL: "trace" } }).ready();
  await ann.type("/character create name:Brenna");
  await ann.type("/encounter add monster:orc count:3");
  expect((await ann.type("/attack")).public?.text).toMatch(/^Round 1\n.*Brenna/s);
  expect(roundsIn(table)).toEqual([1]);
  expect(await bot.stop()).toBe(0);
  expect(bot.stdout).toContain(`client_id=${discord.application}`);
  expect(
    bot.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).command),
  ).toContain("attack");
  expect(bot.stderr).not.toMatch(/bot-token|interaction-token|Brenna/);
});

test("a second player joins the built program's fight, and fights, by buttons alone", async () => {
  const { gm, ann, bob, table, spawn } = await emptyClub();
  await spawn().ready();
  await spar(gm, ann);
  await gm.type(DUMMY.replace("Dummy", "Post"));
  await eventually(() => expect(table.pins[0]?.text).toContain("Post"));
  await bob.press("Attack", table.pins[0]);
  await bob.submit({ kit: "barbarian" });
  await bob.press("More…", table.pins[0]);
  expect((await bob.pick("Post")).public).toBeUndefined();
  await eventually(() => expect(table.pins[0]?.text).toMatch(/Waiting for ann\./));
  expect((await ann.press("Defend", table.pins[0])).public?.text).toMatch(
    /^Round 1\n.*(bob \D* Post|Post \w+ bob)/ms,
  );
  await bob.press("Attack");
  expect((await ann.press("Defend")).public?.text).toMatch(/^Round 2\n.*(bob \D* Post|Post \w+ bob)/ms);
  expect((await bob.type("/status")).private?.text).toMatch(/barbarian/);
});

test("the built program draws a chart in a worker, and attaches it with its description", async () => {
  const { gm, ann, spawn } = await emptyClub();
  const bot = await spawn().ready();
  await ann.type("/character create name:Brenna");
  await gm.type("/encounter add monster:orc");
  const forecast = await gm.type("/encounter forecast fights:100");
  await eventually(() => expect(forecast.private?.files).toHaveLength(1));
  const [chart] = forecast.private?.files ?? [];
  expect([chart?.bytes.toString("latin1", 1, 4), chart?.alt]).toEqual([
    "PNG",
    expect.stringMatching(/\w+ \w+/),
  ]);
  expect(await bot.stop()).toBe(0);
});

test("presses at the same moment, twice over, too late or by the wrong person each count once, or not at all", async () => {
  const { gm, ann, bob, table } = await openClub();
  await spar(gm, ann, bob);
  const first = table.open.findLast(({ buttons }) => buttons.includes("Attack"));
  const answers = await Promise.all([ann, ann, bob, bob].map((member) => member.press("Attack", first)));
  expect(answers.map((answer) => answer.public !== undefined)).toEqual([false, false, true, false]);
  expect(answers[3]?.private?.text).toMatch(/earlier round, so it did nothing/);
  expect((await ann.type("/encounter hold")).private?.text).toMatch(/Only the GM/);
  expect(roundsIn(table)).toEqual([1]);
  expect((await ann.press("Attack")).private?.text).toMatch(/Waiting for bob/);
});

test("a thread and a forum post each hold a fight of the same campaign at once", async () => {
  const { gm, ann, bob, table, server, discord } = await openClub();
  const thread = discord.channel("cave", table);
  const post = discord.channel("crypt", discord.channel("forum", server, KIND.forum));
  await spar(gm.in(thread), ann);
  await spar(gm.in(post), bob);
  await Promise.all([ann.in(thread), bob.in(post), ann.in(thread)].map((member) => member.type("/attack")));
  expect([table, thread, post].map(roundsIn)).toEqual([[], [1, 2], [1]]);
  await eventually(() =>
    expect([...texts(thread.pins), ...texts(post.pins)]).toEqual(
      [/Round 3.*ann/s, /Round 2.*bob/s].map((text) => expect.stringMatching(text)),
    ),
  );
  expect((await ann.in(post).type("/attack")).private?.text).toMatch(/is in a fight in #cave/);
});

test("a deadline outlives a restart, and reminds only those who are late, once", async () => {
  const { gm, ann, bob, table, start, spawn } = await emptyClub();
  const HOUR = 3_600_000;
  let behind = 25 * HOUR;
  const setup = { now: () => Date.now() - behind };
  const pings = () => table.messages.flatMap(({ pinged }) => pinged);
  const first = await start(setup);
  await spar(gm, ann, bob);
  await gm.type("/campaign settings deadline:1d");
  await ann.type("/attack");
  await first.stop();
  behind = 5 * HOUR;
  const second = await start(setup);
  await eventually(() => expect(pings()).toEqual([bob.id]));
  await second.stop();
  const third = await start(setup);
  await ann.type("/status");
  await third.stop();
  expect(roundsIn(table)).toEqual([]);
  await spawn().ready();
  await eventually(() => expect(table.pins[0]?.text).toContain("Round 2"));
  expect([roundsIn(table), pings()]).toEqual([[1], [bob.id]]);
});

test("a fight in a deleted thread does not play on unseen, and its characters can be freed", async () => {
  let ahead = 0;
  const { gm, ann, table, discord, bot } = await openClub({ now: () => Date.now() + ahead });
  const thread = discord.channel("cave", table);
  await gm.type("/campaign settings deadline:1h");
  await spar(gm.in(thread), ann);
  await eventually(() => expect(thread.pins).toHaveLength(1));
  thread.deleted = true;
  ahead = 3_000_000;
  await eventually(() => expect(bot.logs.join()).toContain("channel-gone"));
  ahead *= 2;
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect([...bot.store.log.of(1).rows({ rounds: true })]).toEqual([]);
  expect((await ann.type("/party join")).text).toContain("/encounter end with:ann");
  await gm.type("/encounter end with:ann");
  await gm.type(DUMMY);
  await ann.type("/attack");
  expect(roundsIn(table)).toEqual([1]);
});

test("hostile names are plain text everywhere, and ping nobody", async () => {
  const { gm, ann, bob, table, discord } = await openClub();
  const names = ["@everyone", "**x**", "[a](http://b)", "<@1>", `<@${bob.id}>`, "# ||big||", "=1+1"];
  const players = names.map((_, at) => discord.member(`player${at}`, table));
  for (const [at, player] of players.entries()) await player.type(`/character create name:"${names[at]}"`);
  await gm.type(DUMMY);
  for (const player of players) await player.type('/attack say:"@here ~~at~~ https://c.d"');
  await ann.type("/why");
  await gm.type("/campaign history");
  await eventually(() => expect(table.pins[0]?.text).toContain("Round 2"));
  const round = table.open.find(({ text }) => text.startsWith("Round 1"));
  for (const name of names)
    for (const message of [round, table.pins[0]]) expect(message?.text).toContain(name);
  const styles = table.messages.flatMap(({ markdown }) => stylesIn(markdown));
  expect(styles.filter((style) => /link|url|everyone|here|spoiler|strike/.test(style))).toEqual([]);
  expect(table.messages.flatMap(({ pinged, text }) => [...pinged, ...(text.match(/@bob/) ?? [])])).toEqual(
    [],
  );
});

test("40 entries with five effects each fit in one tracker and one round, with nothing dropped", async () => {
  const { gm, ann, table } = await openClub();
  const names = upTo(40).map((number) => `Warden ${number} of the Long and Dismal Outer Marches`);
  const effects = ["poison", "bleeding", "curse", "weakness", "blessing"];
  await ann.type("/character create name:Brenna");
  for (const name of names) await gm.type(`${DUMMY.replace("Dummy", name)}`);
  for (const effect of effects) await gm.type(`/effect apply effect:${effect} target:foes rounds:9`);
  const before = table.open.length;
  const round = (await ann.type("/attack")).public;
  await eventually(() => expect(table.pins[0]?.text).toContain("Round 2"));
  expect(table.open.slice(before).filter(({ pinned }) => !pinned)).toEqual([round]);
  const [told, tracked] = [round, table.pins[0]].map(
    (message) => `${message?.files[0]?.bytes ?? message?.text}`,
  );
  for (const name of names) for (const whole of [told, tracked]) expect(whole).toContain(name);
  expect(effects.map((effect) => `${tracked}`.split(effect).length - 1)).toEqual(effects.map(() => 40));
  expect((await ann.press("More…")).private?.choices).toHaveLength(40);
});

test("no server can read or change another's campaign, even through the same people", async () => {
  const { gm, ann, table, discord } = await openClub();
  await spar(gm, ann);
  await gm.type("/campaign settings name:Barrowmaze");
  const far = discord.channel("far", discord.server());
  const lines = [
    "/status who:Dummy",
    "/attack",
    "/undo",
    "/rule damage target:ann amount:5",
    "/campaign history",
    "/character list",
    "/campaign link Barrowmaze",
    "/campaign delete confirm:Barrowmaze",
  ];
  for (const line of lines) await gm.in(far).type(line);
  expect(await gm.in(far).complete("/rule damage target:dum")).toEqual([]);
  expect(texts(far.messages).join().replace(/“.*?”/g, "")).not.toMatch(/Dummy|Barrowmaze|\bann\b/);
  await ann.type("/attack");
  expect(roundsIn(table)).toEqual([1]);
});
