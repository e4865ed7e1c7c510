import { expect, test } from "vitest";
import { bundle } from "../../../bot/bundle.js";
import { openClub } from "../../support/discord/club.js";

test("Discord accepts the overview and every page, and its buttons turn them", async () => {
  const { ann } = await openClub();
  for (const file of bundle.list("docs").filter((name) => name.endsWith(".md"))) {
    expect((await ann.type(`/help topic:${file}`)).private?.buttons, file).toContain("All topics");
  }
  expect((await ann.type("/help")).private?.text).toContain("makes a character");
  await ann.pick("Dice");
  await ann.press("Next ▶");
  expect((await ann.press("All topics")).private?.text).toContain("makes a character");
});
