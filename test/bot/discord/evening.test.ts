import { expect, test } from "vitest";
import { eventually, openClub } from "../../support/discord/club.js";

test("after one /play and one /gm, an evening takes only taps and forms", async () => {
  const { gm, ann, bob, table } = await openClub({ seed: "evening" });
  const newest = (label: string) => table.open.findLast(({ buttons }) => buttons.includes(label));
  await ann.type("/play");
  await ann.press("Join");
  await ann.submit({ name: "Brenna", kit: "fighter" });
  await bob.press("Join", newest("Join"));
  await bob.submit({ name: "Mira", kit: "mage" });

  await gm.type("/gm");
  await eventually(() => expect(gm.sees.at(-1)?.buttons).toContain("Library"));
  await gm.press("Library");
  await gm.press("New monster");
  await gm.submit({ name: "Mudling", hp: "500", offence: "-100", text: "It drips." });
  await gm.press("✏️ block, damage…");
  await gm.submit({ damage: "-3" });
  await gm.press("Add to a fight");
  await eventually(() => expect(gm.sees.at(-1)?.buttons).toContain("Add"));
  expect((await gm.press("Add")).public?.text).toMatch(/Mudling comes to fight.*It drips/s);

  await ann.press("Attack", newest("Attack"));
  await bob.press("More…", newest("Attack"));
  const round = await bob.pressBeside("Bolt");
  expect([round.public?.isCard, round.public?.text]).toEqual([
    true,
    expect.stringContaining("Mira casts Bolt"),
  ]);

  await ann.press("More…", newest("Attack"));
  await ann.press("Deed");
  const deed = (await ann.submit({ text: "I shove it into the stream" })).public;
  expect(deed?.pinged).toEqual([gm.id]);
  await gm.press("Wound", deed);
  expect((await gm.submit({ target: "Brenna", amount: "3" })).public?.text).toContain("Brenna takes 3");
  await gm.press("◀ Monsters");
  await gm.press("◀ Screen");
  expect((await gm.press("Undo")).public?.text).toContain("Taken back");
  await gm.press("Wound", deed);
  expect((await gm.submit({ target: "Mudling", amount: "999" })).public?.text).toContain("Victory");

  await gm.press("↻");
  await gm.press("Hand out");
  await gm.submit({ item: "Dagger", gold: "20" });
  await bob.press("More…", newest("More…"));
  await bob.press("Loot");
  expect((await bob.press("Split the gold")).public?.text).toContain("each take 10 gold");
  expect((await bob.pick("Dagger")).public?.text).toContain("Mira takes Dagger");
  expect((await gm.press("Rest")).public?.text).toContain("The party rests");
});
