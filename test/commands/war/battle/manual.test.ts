import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Table } from "../../../support/table.js";
import { unitOf } from "./drill.js";

const [firstBattle, design, scenario, sheet] = [
  ...readFileSync("docs/wargamers/battles.md", "utf8").matchAll(/^```\w*\n([^`]*)\n```/gm),
].map(([, block]) => block);

test.each([
  ["first battle", firstBattle, "Blue Horse"],
  ["scenario by commands", design, "Warband 4"],
])("the manual's %s can be typed as it stands", async (_, block, unit) => {
  const table = new Table();
  for (const line of block.split("\n")) await table.say(line);
  expect(await unitOf(table, unit)).toMatchObject({ presence: "present" });
});

test("the manual's scenario file imports, and the computer fights it to a victory", async () => {
  const table = new Table();
  table.files.set("ford.yaml", scenario);
  const { text } = await table.say(
    "/scenario import ford.yaml",
    "/battle start The Ford",
    "/battle advance 1h",
  );
  expect(text).toContain("Victory for");
});

test("the manual's order of battle imports", async () => {
  const table = new Table();
  table.files.set("levy.csv", sheet);
  await table.say("/battle start river-crossing", "/unit import levy.csv");
  expect(await unitOf(table, "Fyrd 3")).toMatchObject({
    x: 780,
    y: 150,
    manning: 120,
    superior: "Reeve",
    arrives: 300,
  });
});
