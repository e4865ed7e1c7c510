import fc from "fast-check";
import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { packer } from "../../../../bot/discord/render/payload.js";
import { bold, commandMention, lines, userMention } from "../../../../commands/frame/markup.js";
import { carded, type Message } from "../../../../commands/frame/message.js";
import { eventually, openClub } from "../../../support/discord/club.js";
import { TYPE, within } from "../../../support/discord/components.js";
import { checkMessage } from "../../../support/discord/limits.js";
import { stylesIn } from "../../../support/discord/screen.js";
import { PERMISSION } from "../../../support/discord/world.js";
import { inThread } from "../../../support/in-thread.js";
import { families, gate, puppet, tally } from "../puppets.js";

const echo = puppet("echo", (_, { words }) => ({ private: `Heard ${words}` }));
const button = (label: string, command = "echo") => ({ label, command, options: { words: label } });
const file = (name: string) => ({ name, alt: `About ${name}`, bytes: Buffer.from(name) });
const face = file("Zoë the Bold.png");
const choices = ["Rope", "Torch", "Gem"].map((label) => ({ label, value: label.toLowerCase() }));
const FULL = carded(
  {
    title: "Round 1",
    accent: "fight",
    sections: [
      { text: bold("Zoë"), portrait: face },
      { text: "An orc", button: button("Smite"), ruled: true },
      { text: "*Not bold*" },
    ],
    footnote: "Small print",
  },
  {
    files: [file("map.png"), file("map.png"), file("log.txt")],
    picker: { command: "echo", option: "words", prompt: "Take", choices, most: 2 },
    buttons: [[button("Flee")]],
  },
);
const REFUSAL = { status: 400, code: 50_035 };

/** `/say NAME` says that message in public, `/tell NAME` in private, and `/post NAME` through the channel. */
function clubSaying(messages: Record<string, Message>, setup = {}) {
  const say = puppet("say", (call, { words }) => tally(call) && { public: messages[`${words}`] });
  const tell = puppet("tell", (_, { words }) => ({ public: undefined, private: messages[`${words}`] }));
  const post = puppet(
    "post",
    (call, { words }) =>
      tally(call) && { posts: [{ channel: call.request.place.channel, message: messages[`${words}`] }] },
  );
  const both = puppet("both", (_, { words }) => ({ public: "First", private: messages[`${words}`] }));
  return openClub({ families: families(say, tell, post, both, echo), ...setup });
}

describe.each(["say", "tell", "post", "both"])("a card sent by /%s", (command) => {
  async function sent(message: Message, prepare = (_discord) => {}) {
    const club = await clubSaying({ it: message });
    prepare(club.discord);
    await club.ann.type(`/${command} it`);
    const found = () => club.ann.sees.find(({ text }) => text.startsWith("Round 1"));
    await eventually(() => expect(found()).toBeDefined());
    return { ...club, message: found() };
  }

  test("has all its parts, and its controls work", async () => {
    const { ann, message } = await sent(FULL);
    expect(message.text).toBe("Round 1\nZoë\nAn orc\n*Not bold*\nSmall print");
    expect([message.isCard, message.onlyFor]).toEqual([true, /tell|both/.test(command) ? ann.id : undefined]);
    expect(message.sections).toMatchObject([
      { portrait: { bytes: face.bytes } },
      { text: "An orc", button: "Smite" },
    ]);
    const types = within(message.body.components).map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining([TYPE.separator, TYPE.gallery, TYPE.file]));
    expect(message.files).toHaveLength(4);
    expect((await ann.pressBeside("orc")).text).toBe("Heard Smite");
    expect((await ann.press("Flee")).text).toBe("Heard Flee");
    expect(() => ann.pick(["Rope", "Torch", "Gem"])).toThrow("lets 2 be picked");
    expect((await ann.pick(["Rope", "Gem"])).text).toBe("Heard rope; gem");
  });

  test("goes out plain, with every button, if Discord refuses it", async () => {
    const route = { post: /POST \/channels/, both: /POST \/webhooks/ }[command] ?? /callback/;
    const { message } = await sent(FULL, (discord) => discord.fail(route, REFUSAL));
    expect([message.isCard, message.buttons]).toEqual([false, ["Smite", "Flee"]]);
    expect(message.files.map(({ name }) => name)).toEqual(["map.png", "map.png", "log.txt"]);
  });
});

test("a card is plain only past 4,000 characters or 40 components", async () => {
  const worded = (length: number) =>
    carded({ sections: [{ text: lines(Array(length / 100).fill("x".repeat(99))) }] });
  const listing = (length: number) =>
    carded({ sections: Array.from({ length }, (_, at) => ({ text: "Item", button: button(`Take ${at}`) })) });
  const { ann } = await clubSaying({ a: worded(3900), b: worded(4100), c: listing(13), d: listing(14) });
  const said = [];
  for (const name of "abcd") said.push((await ann.type(`/say ${name}`)).public);
  expect(said.map(({ isCard, buttons }) => [isCard, buttons.length])).toEqual([
    [true, 0],
    [false, 0],
    [true, 13],
    [false, 14],
  ]);
});

test("any card at all packs into what Discord takes, in each of its forms", async () => {
  const text = fc
    .tuple(fc.string({ unit: fc.constantFrom(..."a é*`\n😀./") }), fc.constantFrom(1, 1, 1, 1, 40))
    .map(([piece, times]) => piece.repeat(times));
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const anyFile = text.map((name) => file(`${name.slice(0, 20).toWellFormed()}.png`));
  const anyButton = text.map((label) => button(label));
  const section = fc.record({
    text,
    button: maybe(anyButton),
    portrait: maybe(anyFile),
    ruled: fc.boolean(),
  });
  const card = fc.record({
    title: maybe(text),
    footnote: maybe(text),
    sections: fc.array(section, { maxLength: 14 }),
  });
  const list = fc.array(fc.record({ label: text, value: text, hint: maybe(text) }), { maxLength: 30 });
  const picker = fc.record({
    command: fc.constant("echo"),
    option: fc.constant("words"),
    prompt: text,
    choices: list,
    most: maybe(fc.integer({ min: 2, max: 40 })),
  });
  const rest = fc.record({
    files: fc.array(anyFile, { maxLength: 11 }),
    buttons: fc.array(fc.array(anyButton), { maxLength: 2 }),
    picker: maybe(picker),
  });
  const pack = packer(inThread, pino({ level: "silent" }), new Map());
  await fc.assert(
    fc.asyncProperty(card, rest, async (card, rest) => {
      const best = await pack(carded(card, rest));
      for (const { body, files } of [best, best.plain?.() ?? [], best.withoutFiles?.() ?? []].flat())
        checkMessage(
          body,
          files.map(({ name, data }) => ({ name, bytes: Buffer.from(data) })),
        );
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("a card pings those whom it lists, named in it or not, and nobody else", async () => {
  const messages = {};
  const { ann, bob, gm } = await clubSaying(messages);
  messages.it = carded(
    { sections: [{ text: `@everyone ${userMention(ann.id)}` }] },
    { ping: [bob.id, gm.id] },
  );
  expect((await ann.type("/say it")).public?.pinged).toEqual([bob.id, gm.id]);
});

test("a posted card does without its portraits where files are not allowed", async () => {
  const { ann, table } = await clubSaying({ it: carded({ sections: [{ text: "Hello", portrait: face }] }) });
  table.denied = PERMISSION.attach;
  await ann.type("/post it");
  await eventually(() => expect(table.open.map(({ text }) => text)).toEqual(["Hello"]));
});

describe("in the place of the message pressed", () => {
  const buttons = [["plain", "card", "long", "slow"].map((name) => button(name, "tell"))];
  const rest = { buttons, replaces: true };
  const picture = { name: "map.png", job: { name: "draw", input: {} } } as never;
  const messages = {
    plain: { text: "Plain", ...rest },
    card: carded({ sections: [{ text: "Card", portrait: face }] }, rest),
    long: { text: "Long ".repeat(1000), ...rest },
    slow: carded({ sections: [{ text: "Slow" }] }, { ...rest, files: [picture] }),
  };
  const screen = ({ sees }) => sees.map(({ text, files }) => `${text.slice(0, 5).trim()} ${files.length}`);

  test("a card follows plain words, and they follow it, unless they are too long for a card", async () => {
    const { ann } = await clubSaying(messages);
    await ann.type("/tell plain");
    await ann.press("card");
    expect(screen(ann)).toEqual(["Card 1"]);
    await ann.press("plain");
    expect(screen(ann)).toEqual(["Plain 0"]);
    await ann.press("long");
    expect(screen(ann)).toEqual(["Plain 0", "Long 0"]);
  });

  test("a card that is refused over a card is a new plain message", async () => {
    const { ann, bob, discord } = await clubSaying(messages);
    await ann.type("/tell card");
    discord.fail(/callback/, REFUSAL);
    await ann.press("card");
    expect([screen(ann), screen(bob)]).toEqual([["Card 1", "Card 0"], []]);
  });

  test.each(["/tell slow", "slow"])(
    "a card whose picture is slow comes after a deferral (%s)",
    async (step) => {
      const { open, opened } = gate<Uint8Array>();
      const { ann } = await clubSaying(messages, { jobs: { run: () => opened }, timing: { patience: 300 } });
      if (step === "slow") await ann.type("/tell plain");
      expect((await (step === "slow" ? ann.press(step) : ann.type(step))).deferred).toBe(true);
      open(Buffer.from("picture"));
      await eventually(() => expect(screen(ann)).toEqual(["Slow 1"]));
      expect(ann.sees[0]).toMatchObject({ isCard: true, onlyFor: ann.id });
    },
  );
});

test("a command can be clicked, also when it was registered by an earlier run", async () => {
  const text = `${commandMention("map show")} ${commandMention("map")}`;
  const setup = { families: families(puppet("map show", () => ({ private: text }))) };
  const { ann, bot, start, discord } = await openClub(setup);
  await bot.stop();
  await start(setup);
  const { private: answer } = await ann.type("/map show");
  expect(answer?.markdown).toBe(`</map show:${discord.commands[0].id}> \`/map\``);
  expect(stylesIn(answer.markdown)).toEqual(["inlineCode", "slashCommand"]);
});

describe("a fleeting message", () => {
  const round = { ...FULL, fleeting: true };
  const controls = ({ open }) => open.map(({ controls }) => controls.length);

  test.each(["say", "post"])("loses only its controls once there is a newer one (/%s)", async (command) => {
    const plain = { text: "Plain", buttons: FULL.buttons, fleeting: true };
    const { ann, table, discord } = await clubSaying({ round, plain, lasting: FULL });
    for (const name of ["round", "lasting", "plain", "round", "lasting"])
      await ann.type(`/${command} ${name}`);
    await eventually(() => expect(controls(table)).toEqual([0, 3, 0, 3, 3]));
    const [first, lasting, second] = table.open;
    expect([first.text, first.files, second.text]).toEqual([lasting.text, lasting.files, "Plain"]);
    if (command === "say") expect(discord.count(/channels/)).toBe(0);
  });

  test("that was written over keeps its new words", async () => {
    const old = carded(
      { sections: [{ text: "Old" }] },
      { buttons: [[button("next", "say")]], fleeting: true },
    );
    const { ann, table } = await clubSaying({ old, next: { text: "New", replaces: true }, round });
    await ann.type("/say old");
    await ann.press("next");
    for (let times = 0; times < 2; times++) await ann.type("/say round");
    await eventually(() => expect(controls(table)).toEqual([0, 0, 3]));
    expect(table.open[0].text).toBe("New");
  });
});
