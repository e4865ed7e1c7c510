import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openClub } from "../../support/discord/club.js";

test("in Discord, a dropped picture is corrected, shown to the table and zoomed in place", async () => {
  const { ann, bob } = await openClub();
  ann.files.set("vale.png", readFileSync("test/fixtures/examples/vale.png"));
  await ann.type("/map import file:vale.png across:600m");
  // The legend follows the word that Ann is now the GM, once it is drawn.
  await vi.waitUntil(() => ann.sees.some(({ files }) => files[0]?.name === "vale-legend.png"), 60_000);
  await ann.pick("2 · Forest");
  expect((await ann.pick("Woods")).private?.text).toMatch(/is now \W*Woods/);
  await ann.type("/marker add name:Pit at:B2 seen-by:gm");
  expect((await ann.press("Show the map")).private?.files[0].alt).toContain("Pit: B2");

  await ann.press("Show the table");
  const shown = () => bob.sees.filter(({ files }) => files[0]?.name === "vale.jpg");
  expect(shown().map(({ files }) => files[0].alt)).toEqual([
    expect.stringMatching(/^(?!.*Pit).*from A1 to L8/),
  ]);
  await bob.press("Zoom in");
  expect(shown().map(({ files }) => files.map(({ alt }) => alt))).toEqual([
    [expect.stringContaining("from D2 to I7")],
  ]);
});
