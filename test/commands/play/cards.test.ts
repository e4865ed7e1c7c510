import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bold, emphasised, italic, plainText } from "../../../commands/frame/markup.js";
import { buttonsOf, PICKED } from "../../../commands/frame/message.js";
import { button } from "../../support/buttons.js";
import { skirmish, Table } from "../../support/table.js";

const PARTY = ["fighter", "mage", "cleric", "archer"].map(
  (kit, at) => `@p${at} /character create name:${["Brenna", "Mira", "Tam", "Odo"][at]} kit:${kit}`,
);
const CROWDS = [
  ["orc count:5", "goblin count:5"],
  ["orc", "goblin", "viper", "wolf", "ghoul", "kobold", "bandit", "skeleton", "zombie", "imp"],
];

test.each(CROWDS.map((foes) => [foes]))(
  "four characters against ten foes take at most 16 lines and five buttons: %j",
  async (foes) => {
    let rounds = 0;
    for (const seed of "abcdefgh") {
      const table = new Table({ seed });
      await table.say(
        PARTY[0],
        ...PARTY.slice(1),
        ...foes.map((monster) => `/encounter add monster:${monster}`),
      );
      for (; ; rounds++) {
        const { public: round, events } = await table.say("/encounter resolve");
        if (events.some(({ type }) => type === "ended")) break;
        expect(round.card.title).toMatch(/^Round \d+$/);
        expect(round.text.split("\n").length, plainText(round.text)).toBeLessThanOrEqual(16);
        expect(
          buttonsOf(round)
            .flat()
            .map(({ label }) => label),
        ).toEqual(["Rolls", "Attack", expect.any(String), "More…", "Join"]);
      }
    }
    expect(rounds).toBeGreaterThan(16);
  },
);

test("a death heads its line, and the arithmetic is a tap away unless a setting keeps it inline", async () => {
  const table = await skirmish("/campaign settings own-dice:on", "/rule set target:Brenna stat:hp value:900");
  const round = await table.say("@ann /attack roll:99 die:6");
  expect(round.text).toMatch(/^💀 Orc falls, 2 left\. Brenna /m);
  expect(round.text).not.toContain("🎲");
  expect((await table.press("bo", button(round.public, "Rolls"))).private.text).toContain("99");
  await table.say("/campaign settings arithmetic:inline");
  expect((await table.say("@ann /attack roll:0")).text).toContain("🎲 0 +");
});

test("a foe is described when it first appears, with its portrait, and not again", async () => {
  const table = await skirmish("/library define kind:monster name:Mudling hp:9 text:It drips.");
  table.files.set("mud.png", readFileSync("test/fixtures/examples/vale.png"));
  await table.say("/library portrait name:Mudling portrait:mud.png");
  expect((await table.say("/encounter add monster:Mudling hidden:true")).public).toBeUndefined();
  const { public: shown } = await table.say("/encounter reveal");
  expect(shown.card.sections[0]).toMatchObject({
    text: expect.stringContaining("It drips."),
    portrait: { alt: "A portrait of Mudling" },
  });
  expect((await table.say("/encounter add monster:Mudling")).text).not.toContain("drips");
});

test("a deed pings the GM with its text, and buttons that only the GM can use", async () => {
  const table = await skirmish("/campaign settings deadline:1d");
  const { public: call } = await table.say("@ann /deed text:I kick the brazier");
  expect([call.ping, plainText(call.text)]).toEqual([
    ["gm"],
    expect.stringMatching(/kick the brazier.*deadline is off/s),
  ]);
  expect((await table.press("ann", button(call, "Go"))).ok).toBe(false);
  await table.submit("gm", (await table.press("gm", button(call, "Wound"))).form, {
    target: "Orc",
    amount: "3",
  });
  expect((await table.press("gm", button(call, "Go"))).events).toContainEqual({ type: "round", number: 1 });
});

test("a player speaks as their character, and the GM as anybody or as the narrator", async () => {
  const table = await skirmish();
  expect((await table.say("@ann /say text:Stay **back**")).public.text).toBe(
    `${bold("Brenna")}\nStay ${bold("back")}`,
  );
  expect((await table.say("/say text:Who goes there? as:A voice")).text).toBe("A voice\nWho goes there?");
  const told = await table.send(table.request("say", { text: "Dusk.\nThen dark." }));
  expect([told.text, told.public.ping]).toEqual(["Dusk.\nThen dark.", undefined]);
  expect(await table.refusal("@ann /say text:Grr as:Orc")).toContain("played by the GM");
  expect(await table.refusal(`@ann /say text:${"a".repeat(2001)}`)).toContain("at most 2000");
});

test.each([
  ["*a* and _b_", `${italic("a")} and ${italic("b")}`],
  ["**a *b* c**", bold(`a ${italic("b")} c`)],
  ["2 * 3 * 4, snake_case_name", "2 * 3 * 4, snake_case_name"],
])("emphasis in %s", (typed, styled) => expect(emphasised(typed)).toBe(styled));

test("players look up what they have or have seen, and nothing else", async () => {
  const table = await skirmish("/library define kind:effect name:soaked text:Wet through.");
  expect((await table.say("@ann /library show name:Sword")).private.card.title).toBe("Sword");
  for (const name of ["soaked", "Orc", "Fireball"])
    expect(await table.refusal(`@ann /library show name:${name}`)).toContain("There is no entry");
  await table.say("/effect apply effect:soaked target:Orc", "/effect remove effect:soaked target:Orc");
  expect((await table.say("@ann /library show name:soaked")).text).toContain("Wet through.");
});

test("loot takes several things at once, readies what has a free place, and splits gold", async () => {
  const table = await skirmish(
    "/encounter end",
    "@bo /character create name:Mira",
    "@ann /gear drop item:Shield",
    "/rule grant item:Dagger",
    "/rule grant gold:31",
  );
  const { private: pile } = await table.say("@ann /gear loot");
  await table.press("ann", pile.picker, ["Shield", "Dagger"].join(PICKED));
  const [brenna, mira] = ["c1", "c3"].map((id) => () => table.state.combatants[id].sheet);
  expect(brenna().items.map(({ gear, place }) => [gear.name, place])).toEqual(
    expect.arrayContaining([
      ["Shield", "left"],
      ["Dagger", "packed"],
      ["Sword", "right"],
    ]),
  );
  await table.press("ann", button(pile, "Split"));
  expect([brenna().gold, mira().gold, table.state.party.gold]).toEqual([35, 35, 1]);
});

test("/play starts a quick fight without making anybody the GM, and offers none where there is one", async () => {
  const table = new Table();
  await table.submit(
    "ann",
    (await table.press("ann", button((await table.say("@ann /play")).private, "Join"))).form,
  );
  const fight = button((await table.say("@ann /play")).private, "Fight");
  expect((await table.press("ann", fight)).events).toContainEqual({ type: "begun" });
  expect(table.state.gms.users).toEqual([]);
  await table.say("/encounter end");
  expect((await table.say("@ann /play")).text).not.toContain("quick fight");
  expect((await table.press("ann", fight)).text).toContain("Only the GM");
});

test("the GM's screen shows the forecast's verdict beside each number of a foe, and adds it", async () => {
  const table = await skirmish("/encounter end");
  const { private: page } = await table.press(
    "gm",
    (await table.say("/gm page:foes")).private.picker,
    "Kobold",
  );
  const verdicts = page.card.sections.filter(({ button }) => button).map(({ text }) => plainText(text));
  expect([verdicts[0], verdicts.at(-1)]).toEqual([
    expect.stringContaining("Kobold · Easy"),
    expect.stringMatching(/Hard|Deadly|Hopeless/),
  ]);
  expect((await table.press("gm", button(page, "Add"))).text).toContain("Kobold comes to fight");
});

test.each([
  ["outcome:miss", "is a miss"],
  ["roll:70 bonus:-5", "rolls 70 and gets −5"],
  ["", "is rolled again"],
])("an amendment with no reason says what it does: %s", async (options, words) => {
  const table = await skirmish("/rule set target:Brenna stat:hp value:900", "@ann /attack");
  expect((await table.say(`/rule amend blow:1 ${options}`)).text).toContain(
    `Ruling: Brenna’s blow at Orc ${words}\n`,
  );
});

test("damage to all of a group says that each takes it", async () => {
  const table = await skirmish();
  expect((await table.say("/rule damage target:Orc amount:2 all:true")).text).toContain(
    "Orc ×3 take 2 damage each",
  );
  expect((await table.say("/rule damage target:Orc amount:2")).text).toContain("Orc takes 2 damage");
});

test("a round names a spell once, and does not tell the end of an effect that it laid", async () => {
  const table = await skirmish(
    "/library define kind:effect name:dazzled duration:1 stats:offence -5",
    "/library define kind:spell name:Flash damage:1 effects:dazzled",
    "/rule grant target:Brenna ability:Flash",
    "/rule set target:Brenna stat:hp value:900",
  );
  const { text, events } = await table.say("@ann /cast spell:Flash");
  expect(events).toContainEqual(expect.objectContaining({ type: "effect-end", effect: "dazzled" }));
  expect([text.match(/Flash/g).length, text.match(/dazzled/g).length]).toEqual([1, 1]);
});

test("a foe that is first seen within a round is described by name", async () => {
  const table = await skirmish("/library define kind:monster name:Mudling hp:9 text:It drips.");
  expect((await table.say("/encounter add monster:Mudling count:2 surprise:true")).text).toContain(
    "×2 lie in wait",
  );
  expect((await table.say("/encounter resolve")).text).toContain("Mudling: It drips.");
});

test("several foes who are after one character are told together", async () => {
  const table = await skirmish("/encounter add monster:zombie", "/rule set target:Brenna stat:hp value:900");
  expect((await table.say("@ann /defend")).text).toContain("🎯 Orc ×3, Zombie → Brenna\n");
});
