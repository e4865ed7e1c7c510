import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { openClub } from "../../support/discord/club.js";

test("Discord accepts the overview and every page, and its buttons turn them", async () => {
  const { ann } = await openClub();
  for (const file of readdirSync("docs", { recursive: true }).filter((path) =>
    /(?<!README)\.md$/.test(path),
  )) {
    expect((await ann.type(`/help topic:docs/${file}`)).private?.buttons, file).toContain("All topics");
  }
  expect((await ann.type("/help")).private?.text).toContain("makes a character");
  await ann.pick("Dice");
  await ann.press("Next ▶");
  expect((await ann.press("All topics")).private?.text).toContain("makes a character");
});
