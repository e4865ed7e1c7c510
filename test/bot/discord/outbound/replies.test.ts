import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { WorkerPool } from "../../../../bot/workers/pool.js";
import type { JobRunner } from "../../../../commands/frame/jobs.js";
import { lines, userMention } from "../../../../commands/frame/markup.js";
import type { Message } from "../../../../commands/frame/message.js";
import { optional } from "../../../../commands/frame/option.js";
import * as basic from "../../../../commands/options/basic.js";
import { named } from "../../../../commands/options/named.js";
import { refuse } from "../../../../engine/core/refusal.js";
import { eventually, openClub, temporaryFolder } from "../../../support/discord/club.js";
import { count, families, gate, puppet, tally, weigh } from "../puppets.js";

const saying = (message: Message) => puppet("say", () => ({ public: message }));
const echo = puppet("echo", ({ request }) => ({
  private: JSON.stringify([request.options, request.pressed]),
}));
const picture = { name: "map.png", alt: "A map", job: { name: "draw", input: {} } } as never;

describe("an answer", () => {
  test("is public, private or both, and costs no channel request", async () => {
    const both = puppet("both", (call) => ({ public: `Count ${tally(call)}`, private: "For you" }));
    const { ann, bob, discord } = await openClub({
      families: families(
        both,
        puppet("quiet", () => {}),
      ),
    });
    await ann.type("/both");
    await eventually(() => expect(ann.sees.map(({ text }) => text)).toEqual(["Count 1", "For you"]));
    expect(bob.sees.map(({ text }) => text)).toEqual(["Count 1"]);
    expect((await bob.type("/quiet")).private?.text).toBe("Done.");
    expect(discord.count(/channels/)).toBe(0);
  });

  test("to a faulty command is private, leaves no secret in the log, and stops nothing", async () => {
    const faulty = puppet("faulty", () => {
      throw new Error("The hidden Vampire has no place");
    });
    const { ann, bot } = await openClub({ families: families(faulty, count) });
    expect((await ann.type("/faulty words:ambush")).private?.text).toMatch(/nothing was changed/);
    expect((await ann.type("/count")).public?.text).toBe("Count 1");
    expect(bot.logs.join()).toMatch(/"command":"faulty".*replies\.test\.ts/);
    expect(bot.logs.join()).not.toMatch(/Vampire|ambush/);
  });

  test("pings only those whom it lists", async () => {
    const ping = puppet("ping", ({ request }, { words }) => ({
      public: {
        text: `@everyone ${userMention(request.speaker.id)} ${userMention(`${words}`)}`,
        ping: [`${words}`],
      },
    }));
    const { ann, bob } = await openClub({ families: families(ping) });
    expect((await ann.type(`/ping ${bob.id}`)).public?.pinged).toEqual([bob.id]);
  });

  test("too long for embeds is one message, with the whole attached", async () => {
    const text = lines(Array.from({ length: 900 }, (_, at) => `Blow *${at}* lands`));
    const { ann, table } = await openClub({ families: families(saying({ text })) });
    await ann.type("/say");
    expect(table.messages.map(({ files }) => files.map(({ bytes }) => `${bytes}`))).toEqual([[text]]);
  });

  test("says what it could not attach", async () => {
    const file = (name: string, size: number) => ({
      name,
      alt: "x".repeat(2000),
      bytes: new Uint8Array(size),
    });
    const files = [file("big.png", 3 * 2 ** 20), picture, ...[..."abcdefghijk"].map((name) => file(name, 1))];
    const jobs: JobRunner = { run: () => Promise.reject(new Error("The worker died")) };
    const { ann, server } = await openClub({ families: families(saying({ text: "Here", files })), jobs });
    server.fileLimit = 2 * 2 ** 20;
    const { public: message } = await ann.type("/say");
    expect(message?.files).toHaveLength(10);
    expect(message?.text).toMatch(
      /^Here\nbig.png has 3 MB.*2 MB.*\nmap.png could not be made.*\nNo room for k/,
    );
  });
});

test("options of every type, subcommands and groups reach the command", async () => {
  const options = {
    n: optional(basic.integer(-5, 5), "n"),
    flag: optional(basic.flag, "flag"),
    side: optional(basic.choice(["foe", "ally"]), "side"),
    who: optional(basic.user, "who"),
    where: optional(basic.channel, "where"),
  };
  const show = (name: string) =>
    puppet(name, (_, values) => ({ private: `${name} ${JSON.stringify(values)}` }), { options });
  const { ann, bob, table } = await openClub({ families: families(show("map show"), show("map layer add")) });
  expect((await ann.type("/map show n:0 flag:false side:ally")).text).toBe(
    'map show {"n":0,"flag":false,"side":"ally"}',
  );
  expect((await ann.type("/map layer add who:@bob where:#table")).text).toBe(
    `map layer add {"who":"${bob.id}","where":"${table.id}"}`,
  );
});

test("autocomplete suggests within Discord's limits, and nothing to those who may not ask", async () => {
  const orcs = Array.from({ length: 40 }, (_, at) => ({ name: `Orc ${at}` }));
  const options = {
    target: optional(
      named(
        "orc",
        () => orcs,
        () => "😀".repeat(80),
      ),
      "An orc",
    ),
  };
  const { ann, gm } = await openClub({
    families: families(puppet("smite", () => {}, { options, who: "gm" })),
  });
  await gm.type("/smite");
  expect(await gm.complete("/smite target:")).toHaveLength(25);
  expect((await gm.complete("/smite target:orc 39")).map(({ value }) => value)).toEqual(["Orc 39"]);
  expect(await ann.complete("/smite target:")).toEqual([]);
});

describe("buttons and pickers", () => {
  test("run their command with its stamp, even when two are alike", async () => {
    const press = { command: "echo", options: { words: "a|b" }, stamp: "1.2" };
    const buttons = [["One", "Two"].map((label) => ({ label, ...press }))];
    const { ann, bob } = await openClub({ families: families(saying({ text: "Go", buttons }), echo) });
    await ann.type("/say");
    expect((await bob.press("Two")).text).toBe('[{"words":"a|b"},{"stamp":"1.2"}]');
  });

  test("list a hundred choices, and say how to type the rest", async () => {
    const choices = Array.from({ length: 130 }, (_, at) => ({ label: `Orc ${at}`, value: `o${at}` }));
    const picker = { command: "echo", option: "words", prompt: "Whom?", choices };
    const { ann } = await openClub({
      families: families(
        puppet("ask", () => ({ private: { text: "", picker } })),
        echo,
      ),
    });
    const { private: list } = await ann.type("/ask");
    expect([list?.choices.length, list?.text]).toEqual([100, "30 more are not listed: type /echo words:…"]);
    await ann.pick("Orc 99");
    expect(ann.sees.map(({ text, controls }) => [text, controls])).toEqual([['[{"words":"o99"},{}]', []]]);
  });

  test("replace a message only with one for the same eyes", async () => {
    const buttons = [
      ["public", "private"].map((words) => ({ label: words, command: "page", options: { words } })),
    ];
    const page = puppet("page", (call, { words }) => ({
      [`${words}`]: { text: `Page ${tally(call)}`, buttons, replaces: true },
    }));
    const { ann, bob } = await openClub({ families: families(page) });
    await ann.type("/page public");
    await ann.press("public");
    await ann.press("private");
    await ann.press("private");
    await ann.press("public");
    expect(ann.sees.map(({ text }) => text)).toEqual(["Page 2", "Page 4", "Page 5"]);
    expect(bob.sees.map(({ text }) => text)).toEqual(["Page 2", "Page 5"]);
  });
});

describe("slow work", () => {
  async function slowly(run: Parameters<typeof puppet>[1]) {
    const { open, opened } = gate();
    const slow = puppet("slow", run, {
      async prepare({ request }) {
        request.progress?.("Half way");
        await opened;
      },
    });
    const club = await openClub({ families: families(slow, count), timing: { patience: 20 } });
    const exchange = await club.ann.type("/slow");
    await eventually(() => expect(exchange.private?.text).toBe("Half way"));
    return { ...club, open, exchange };
  }

  test("shows its progress in private, lets others by, and ends in public", async () => {
    const { ann, bob, open } = await slowly((call) => ({ public: `Slow ${tally(call)}` }));
    await bob.type("/count");
    await eventually(() => expect(bob.sees.map(({ text }) => text)).toEqual(["Count 1"]));
    open();
    await eventually(() => expect(bob.sees.map(({ text }) => text)).toEqual(["Count 1", "Slow 2"]));
    await eventually(() => expect(ann.sees.map(({ text }) => text)).not.toContain("Half way"));
  });

  test("keeps a late secret private", async () => {
    const { exchange, table, open } = await slowly(() => ({ public: "Open", private: "Secret" }));
    open();
    await eventually(() => expect(exchange.private?.text).toContain("Secret"));
    await eventually(() => expect(table.open.map(({ text }) => text)).toEqual(["Open"]));
  });

  test("keeps a late refusal private", async () => {
    const { exchange, table, open } = await slowly(() => refuse("No."));
    open();
    await eventually(() => expect(exchange.private?.text).toBe("No."));
    expect(table.open).toEqual([]);
  });

  test("that outlasts its token is posted, but for its private part", async () => {
    const { exchange, table, open, bot } = await slowly((call) => ({
      public: `Open ${tally(call)}`,
      private: "Secret",
    }));
    exchange.expired = true;
    open();
    await eventually(() => expect(bot.logs.join()).toContain("A private answer was not delivered"));
    await eventually(() => expect(table.messages.map(({ text }) => text)).toEqual(["Half way", "Open 1"]));
    expect(bot.logs.join()).not.toMatch(/Secret|interaction-token/);
  });

  test("on a picture holds the reply's place, and the private part still stays private", async () => {
    const { open, opened } = gate<Uint8Array>();
    const show = puppet("show", () => ({ public: { text: "The map", files: [picture] }, private: "Secret" }));
    const { ann, bob } = await openClub({
      families: families(show),
      jobs: { run: () => opened as never },
      timing: { patience: 50 },
    });
    const exchange = await ann.type("/show");
    expect(exchange.deferred).toBe(true);
    open(Buffer.from("picture"));
    await eventually(() => expect(exchange.private?.text).toBe("Secret"));
    expect(bob.sees.map(({ text, files }) => [text, files])).toEqual([
      ["The map", [{ name: "map.png", alt: "A map", bytes: Buffer.from("picture") }]],
    ]);
  });
});

test("an upload is read, unless it is too large, whatever it claims, or too slow, or gone", async () => {
  const { ann, discord } = await openClub({ families: families(weigh), timing: { download: 1000 } });
  ann.files.set("a.txt", "light").set("b.txt", new Uint8Array(2 ** 20 + 1));
  expect((await ann.type("/weigh a.txt")).text).toBe("a.txt: light");
  expect((await ann.type("/weigh b.txt")).text).toBe("b.txt is too large: the limit here is 1 MB.");
  expect(discord.count(/attachments/)).toBe(1);
  const lying = ann.type("/weigh a.txt");
  for (const path of discord.downloads.keys()) discord.downloads.set(path, new Uint8Array(2 ** 21));
  expect((await lying).text).toMatch(/too large/);
  discord.fail(/attachments/, { status: 404 });
  expect((await ann.type("/weigh a.txt")).text).toMatch(/would not hand over a.txt/);
  discord.fail(/attachments/, { delay: gate().opened });
  expect((await ann.type("/weigh a.txt")).text).toMatch(/took too long/);
});

function oddJobs() {
  const filename = join(temporaryFolder(), "worker.mjs");
  buildSync({
    entryPoints: ["test/bot/workers/odd-jobs.ts"],
    outfile: filename,
    bundle: true,
    format: "esm",
    platform: "node",
  });
  const jobs = new WorkerPool({ filename, threads: 1 });
  onTestFinished(() => jobs.close());
  return jobs;
}

test("a worker that dies changes nothing, says so in private, and is replaced", async () => {
  const jobs = oddJobs();
  const work = puppet("work", (call) => ({ public: `Count ${tally(call)}` }), {
    prepare: ({ host }, { words }) => host.jobs.run(words as never, undefined as never),
  });
  const { ann } = await openClub({ families: families(work), jobs });
  expect((await ann.type("/work exit")).private?.text).toMatch(/nothing was changed/);
  expect((await ann.type("/work brief")).public?.text).toBe("Count 1");
});

test("a job that a shutdown cuts off is answered in the place of its progress", async () => {
  const work = puppet("work", (call) => ({ public: `Count ${tally(call)}` }), {
    prepare({ host, request }) {
      request.progress?.("Half way");
      return host.jobs.run("nap" as never, 60_000 as never);
    },
  });
  const { ann, bot } = await openClub({
    families: families(work),
    jobs: oddJobs(),
    timing: { patience: 500, farewell: 50 },
  });
  const exchange = await ann.type("/work");
  await eventually(() => expect(exchange.text).toBe("Half way"));
  await bot.stop();
  expect(ann.sees.map(({ text }) => text)).toEqual([
    expect.stringMatching(/restarting, and nothing was changed/),
  ]);
});

test("a suggestion's label, sent in the place of its value, is read as the value", async () => {
  const { gm, ann } = await openClub();
  await ann.type("/character create name:Ann");
  await gm.type("/encounter add monster:orc count:3");
  expect((await ann.complete("/attack target:or"))[0].name).not.toBe("Orc");
  expect((await ann.paste("/attack target:or")).public?.text).toContain("Round 1");
});
