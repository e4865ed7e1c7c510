import { expect, test } from "vitest";
import { skirmish } from "../support/table.js";

const crowd = () =>
  skirmish(
    ...["Mo'ra", "Éowyn"].map((name) => `@bo /character create name:${name}`),
    "/encounter add name:Goblin Boss",
    "/encounter add monster:goblin",
    "/encounter add monster:orc",
  );

test.each([
  ["Mo’ra", "Mo'ra"],
  ["MORA", "Mo'ra"],
  ["eowyn", "Éowyn"],
  ["E\u0301ow", "Éowyn"],
  ["goblin", "Goblin"],
  ["goblin  b", "Goblin Boss"],
  ["boss", "Goblin Boss"],
  ["orcs", "Orc"],
  ["orc 2", "Orc 2"],
])("%s finds %s", async (typed, name) => {
  expect((await (await crowd()).say(`@ann /status who:${typed}`)).data.name).toBe(name);
});

test("an ambiguous name lists the candidates, and an unknown one suggests the nearest", async () => {
  const table = await crowd();
  expect(await table.refusal("@ann /attack target:gob")).toContain("Goblin Boss or Goblin");
  expect(await table.refusal("@ann /attack target:golbin")).toContain("Did you mean Goblin?");
  expect(await table.refusal("/encounter add monster:trol1")).toContain("Did you mean Troll?");
});

test("a name that differs only in case or accents is taken", async () => {
  expect(await (await crowd()).refusal("@cy /character create name:EOWYN")).toContain(
    "already somebody called Éowyn",
  );
});

test.each(["constructor", "__proto__", "party"])(
  "%s is a name, a user and a channel like any other",
  async (word) => {
    const table = await skirmish(
      `@${word} #${word} /character create name:${word}`,
      `@gm #${word} /encounter add name:Ogre hp:500 damage:-5 offence:-100`,
    );
    await table.say(`@${word} #${word} /attack`, `@gm #${word} /rule damage target:${word} amount:1`);
    expect(table.session.store.load(1)?.state).toEqual(table.state);
    expect((await table.say(`@${word} /status`)).data.name).toBe(word);
  },
);

test("the marks of styles cannot be typed", async () => {
  const table = await skirmish("@bo /character create name:\ufdd9everyone\ufdef\u202e");
  expect((await table.say("@bo /status")).data.name).toBe("everyone");
});

test.each([
  ["/encounter add name:Ogre armour:lots", "armour must be a whole number from 0 to 10,000, not “lots”"],
  ["/encounter add name:Ogre size:-11", "size must be a whole number from −10 to 10"],
  ["/encounter add name:Ogre count:0", "count must come to 1 to 10,000"],
  ["/encounter add name:Ogre parry:5 block:5", "not both"],
  ["/encounter add hp:5", "Name a monster"],
  [`/encounter add name:${"x".repeat(61)}`, "1 to 60 characters"],
  ["/campaign settings deadline:soon", "such as 90s"],
  ["/rule damage amount:3", "needs target"],
])("%s is refused with its cause", async (line, cause) => {
  expect(await (await skirmish()).refusal(line)).toContain(cause);
});
