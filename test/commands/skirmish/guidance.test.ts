import { expect, test } from "vitest";
import { skirmish, Table } from "../../support/table.js";

test("outside a fight, a button lists nothing that needs a foe", async () => {
  const table = new Table();
  await table.say("@ann /character create name:Mira kit:mage", "@bo /character create name:Odo kit:archer");
  const spells = await table.press("ann", { label: "Cast", command: "cast" });
  expect(spells.private.picker.choices.map(({ value }) => value)).toEqual(["Ward"]);
  const skills = await table.press("bo", { label: "Use", command: "use" });
  expect([skills.ok, skills.text]).toEqual([false, "All that Odo has of that kind needs a foe."]);
});

test("a second guard of one friend is warned", async () => {
  const table = await skirmish(
    "/campaign settings intents:hidden",
    "@bo /character create name:Mira kit:mage",
    "@cy /character create name:Odo kit:cleric",
  );
  expect((await table.say("@ann /guard who:Mira", "@ann /guard who:Mira")).text).not.toContain("⚠️");
  expect((await table.say("@cy /guard who:Brenna")).text).not.toContain("⚠️");
  expect((await table.say("@cy /guard who:Mira")).text).toContain("⚠️ Brenna guards Mira too");
});

test("an event that only has triggers is not said to come every round", async () => {
  const table = await skirmish();
  const { text } = await table.say("/encounter event name:Rockfall triggers:every 2, wound 1");
  expect(text).toBe("🌋 Rockfall is part of this fight.");
});

test.each([
  ["every 2, wound lots", /^That trigger has wound, which .*“lots”/],
  ["every 2", /^That trigger cannot be used: .*needs say, summon/],
  ["bloodied, wound 1", /^An event’s triggers fire only at the start or by the round/],
])("the refusal of an event's trigger “%s” says what it is about", async (triggers, refusal) => {
  const table = await skirmish();
  expect(await table.refusal(`/encounter event name:Rockfall triggers:${triggers}`)).toMatch(refusal);
});
