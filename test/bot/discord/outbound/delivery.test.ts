import { describe, expect, test } from "vitest";
import { eventually, openClub, texts } from "../../../support/discord/club.js";
import { KIND, PERMISSION } from "../../../support/discord/world.js";
import { count, families, gate, puppet, tally } from "../puppets.js";

const CALLBACK = /callback/;
const POST = /^POST \/channels\/\d+\/messages/;
/** Posts to the channel with the given id, or else to its own. */
const post = puppet("post", (call, { words }) => ({
  posts: [{ channel: `${words ?? call.channel}`, message: { text: `Post ${tally(call)}` } }],
}));
const report = puppet("report", (call, { words }) => ({
  posts: [
    {
      channel: call.channel,
      thread: { key: "red", name: "Red", members: `${words}`.split(" ") },
      message: { text: `Report ${tally(call)}` },
    },
  ],
}));
const rule = puppet("rule", () => ({ private: "Ruled" }), { who: "gm" });
const setup = { families: families(count, post, report, rule) };

describe("a reply is in the channel exactly once", () => {
  test.each([
    ["after a 429", { status: 429, retryAfter: 0.01 }],
    ["after three 500s", { status: 500, times: 3 }],
    ["when no callback gets through", { status: 503, times: 4 }],
    ["when the connection drops before it", { drop: true }],
    ["when the connection drops after it", { drop: true, after: true }],
    ["when a 502 hides its success, and the retry meets 40060", { status: 502, after: true }],
    ["when it is too late", { status: 404, code: 10_062 }],
  ])("%s", async (_, fault) => {
    const { ann, table, discord, bot } = await openClub(setup);
    discord.fail(CALLBACK, fault);
    ann.send("/count");
    await eventually(() => expect(texts(table.messages)).toEqual(["Count 1"]));
    await eventually(() => expect(bot.store.pending.owed()).toEqual([]));
    await ann.type("/count");
    expect(texts(table.messages)).toEqual(["Count 1", "Count 2"]);
    expect(bot.logs.join()).not.toMatch(/interaction-token|bot-token|Count/);
  });

  test("when the gateway repeats its event", async () => {
    const { ann, table, discord } = await openClub(setup);
    const { repeat } = ann.send("/count");
    repeat();
    repeat();
    await ann.type("/count");
    expect([texts(table.messages), discord.count(CALLBACK)]).toEqual([["Count 1", "Count 2"], 2]);
  });

  test("when its event was sent while the gateway was down, and replayed", async () => {
    const { ann, discord } = await openClub(setup);
    discord.gateway.disconnect();
    expect((await ann.type("/count")).text).toBe("Count 1");
    expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  });
});

describe("owed messages", () => {
  test("are not doubled by a retry", async () => {
    const { ann, table, discord } = await openClub(setup);
    discord.fail(POST, { status: 500, after: true, times: 5 });
    await ann.type("/post");
    await eventually(() => expect(discord.count(POST)).toBe(6));
    expect(texts(table.open)).toEqual(["Post 1"]);
  });

  test("keep their order through an outage, and hold up no other channel", async () => {
    const { ann, table, server, discord } = await openClub({ ...setup, timing: { patience: 100 } });
    const other = discord.channel("other", server);
    const mend = discord.fail(new RegExp(`POST /channels/${table.id}`), { status: 500, times: Infinity });
    await ann.type("/post");
    const waiting = await ann.type("/count");
    await ann.type(`/post ${other.id}`);
    await eventually(() =>
      expect([texts(other.open), waiting.text]).toEqual([["Post 3"], expect.stringMatching(/will follow/)]),
    );
    expect(table.open).toEqual([]);
    mend();
    await eventually(() => expect(texts(table.open)).toEqual(["Post 1", "Count 2"]));
  });

  test("survive a restart, in order, and once each", async () => {
    const { ann, table, discord, bot, start } = await openClub(setup);
    const mend = discord.fail(POST, { status: 500, after: true, times: Infinity });
    await ann.type("/post");
    await ann.type("/post");
    await bot.stop();
    mend();
    const { store } = await start(setup);
    await eventually(() => expect(store.pending.owed()).toEqual([]));
    expect(texts(table.open)).toEqual(["Post 1", "Post 2"]);
  });

  test("include no reply that arrived just before the bot died", async () => {
    const { ann, table, discord, bot, start } = await openClub({ ...setup, timing: { farewell: 0 } });
    discord.fail(CALLBACK, { after: true, delay: gate().opened });
    await ann.type("/count");
    expect(bot.store.pending.owed()).toHaveLength(1);
    await bot.stop();
    const { store } = await start(setup);
    await eventually(() => expect(store.pending.owed()).toEqual([]));
    expect(texts(table.open)).toEqual(["Count 1"]);
  });

  test("to a deleted channel are given up, and the campaign is kept", async () => {
    const { ann, server, discord, bot } = await openClub(setup);
    const gone = Object.assign(discord.channel("gone", server), { deleted: true });
    for (const _ of [1, 2, 3]) await ann.type(`/post ${gone.id}`);
    await eventually(() => expect(bot.store.pending.owed()).toEqual([]));
    expect([discord.count(new RegExp(gone.id)), (await ann.type("/count")).text]).toEqual([1, "Count 4"]);
  });

  test("never reach another server's channel", async () => {
    const { ann, discord, bot } = await openClub(setup);
    const foreign = discord.channel("foreign", discord.server());
    await ann.type(`/post ${foreign.id}`);
    await ann.type("/post ../../gateway");
    await eventually(() => expect(bot.store.pending.owed()).toEqual([]));
    expect([foreign.messages, discord.count(POST)]).toEqual([[], 0]);
  });
});

describe("where the bot may not post", () => {
  test("nothing is asked of Discord, the GM is told once, and the message leaves with the next reply", async () => {
    const { gm, ann, table, discord } = await openClub(setup);
    await gm.type("/rule");
    table.denied = PERMISSION.send;
    await ann.type("/post");
    await ann.type("/count");
    await eventually(() => expect(texts(table.open).slice(1)).toEqual(["Post 1", "Count 2"]));
    expect((await gm.type("/rule")).text).toMatch(/^Ruled\nThe referee lacks Send Messages in #table\./);
    await ann.type("/post");
    await ann.type("/count");
    expect((await gm.type("/rule")).text).toBe("Ruled");
    expect([discord.count(/channels/), texts(ann.sees).join().includes("lacks")]).toEqual([0, false]);
  });

  test.each([
    [
      "a permission that it could not know of",
      { denied: PERMISSION.send },
      /needs View Channel and Send Messages/,
    ],
    ["a locked thread", { locked: true }, /locked thread #other/],
  ])("it is refused only once for %s", async (_, obstacle, notice) => {
    const { gm, server, discord, bot } = await openClub(setup);
    const other = Object.assign(discord.channel("other", server), obstacle);
    await gm.type("/rule");
    for (const _ of [1, 2, 3]) await gm.type(`/post ${other.id}`);
    await eventually(() => expect(bot.logs.join().match(/was not delivered/g)).toHaveLength(3));
    await gm.type("/rule");
    expect([discord.count(POST), texts(gm.sees).filter((text) => notice.test(text)).length]).toEqual([1, 1]);
  });

  test("AutoMod's veto is told to the speaker, and not fought", async () => {
    const { ann, server, table, bot } = await openClub(setup);
    server.autoMod = /Count 1/;
    expect((await ann.type("/count")).private?.text).toMatch(/AutoMod blocked/);
    await ann.type("/count");
    await eventually(() => expect([texts(table.open), bot.store.pending.owed()]).toEqual([["Count 2"], []]));
  });
});

describe("a private thread", () => {
  test("is opened once beside the channel, follows its list of members, and is opened again if deleted", async () => {
    const { ann, bob, gm, table, discord, bot, start } = await openClub(setup);
    const threads = () => [...discord.channels.values()].filter(({ kind }) => kind === KIND.privateThread);
    const seen = () =>
      threads().map(({ parent, members, open }) => [parent?.name, [...members], texts(open)]);
    const inThread = gm.in(discord.channel("battle", table));
    await inThread.type(`/report ${ann.id} ${gm.id} 999999999999999999`);
    await eventually(() => expect(seen()).toEqual([["table", [ann.id, gm.id], ["Report 1"]]]));
    await bot.stop();
    await start(setup);
    for (const thread of threads()) thread.archived = true;
    await inThread.type(`/report ${gm.id} ${bob.id}`);
    await eventually(() => expect(seen()).toEqual([["table", [gm.id, bob.id], ["Report 1", "Report 2"]]]));
    for (const thread of threads()) thread.deleted = true;
    await inThread.type(`/report ${bob.id}`);
    await eventually(() => expect(seen()[1]).toEqual(["table", [bob.id], ["Report 3"]]));
  });

  test("is closed to invitations, tells the GM whom it could not let in, and tries again", async () => {
    const { ann, gm, table, discord } = await openClub(setup);
    const thread = () => [...discord.channels.values()].find(({ kind }) => kind === KIND.privateThread);
    const seen = () => [[...thread().members], thread().invitable, thread().open.length];
    await gm.type("/rule");
    table.hiddenFrom.add(ann.id);
    await gm.type(`/report ${ann.id} ${gm.id}`);
    await eventually(() => expect(seen()).toEqual([[gm.id], false, 1]));
    await gm.type("/rule");
    expect(texts(gm.sees).join()).toMatch(/could not let @ann into the private thread Red/);
    table.hiddenFrom.clear();
    await gm.type(`/report ${ann.id} ${gm.id}`);
    await eventually(() => expect(seen()).toEqual([[gm.id, ann.id], false, 2]));
  });

  test("whose members an earlier run only believed that it had let in gets them now", async () => {
    const { gm, table, discord, bot } = await openClub(setup);
    const thread = Object.assign(discord.channel("Red", table, KIND.privateThread), { invitable: false });
    await gm.type("/count");
    bot.store.threads.keep({ campaign: 1, key: "red", id: thread.id, members: [gm.id] });
    for (const _ of [1, 2]) await gm.type(`/report ${gm.id}`);
    await eventually(() => expect(thread.open).toHaveLength(2));
    expect([[...thread.members], discord.count(/thread-members/)]).toEqual([[gm.id], 1]);
  });

  test.each(["forbidden", "in a forum"])("that is %s never falls back to the channel", async (why) => {
    const { gm, table, server, discord, bot } = await openClub(setup);
    table.denied = PERMISSION.privateThreads;
    const here =
      why === "forbidden" ? gm : gm.in(discord.channel("post", discord.channel("forum", server, KIND.forum)));
    await here.type("/rule");
    await here.type(`/report ${gm.id}`);
    await eventually(() => expect(bot.store.pending.owed()).toEqual([]));
    await here.type("/rule");
    expect(texts(here.sees).join()).toMatch(/private thread/i);
    expect(texts(here.sees).join()).not.toContain("Report");
  });
});
