import { expect, test } from "vitest";
import { skirmish } from "../../support/table.js";

// Three orcs of 13 hp: bloodied at 6 or less.
test.each([
  [["amount:7"], "×3, one bloodied", "×3, one at 6/13 hp"],
  [["amount:7 all:true"], "×3, all bloodied", "×3, all at 6/13 hp"],
  [
    ["amount:2 all:true", "amount:5"],
    "×3, one bloodied, the rest hurt",
    "×3, one at 6/13 hp, the rest at 11/13 hp",
  ],
  [["amount:2 all:true", "amount:1"], "×3, all hurt", "×3, one at 10/13 hp, the rest at 11/13 hp"],
  [["amount:7 all:true", "amount:6"], "×2, all bloodied", "×2, all at 6/13 hp"],
])("after %j, the tracker tells how many of a group are wounded", async (wounds, seen, known) => {
  const table = await skirmish(...wounds.map((wound) => `/rule damage target:Orc ${wound}`));
  expect((await table.say("@ann /tracker")).text).toContain(`Orc ${seen}\n`);
  expect((await table.say("/encounter show")).text).toContain(known);
});

test("under foe-health: none, players learn nothing of the rest either", async () => {
  const table = await skirmish("/campaign settings foe-health:none");
  const before = await table.say("@ann /tracker");
  const after = await table.say("/rule damage target:Orc amount:7 all:true", "@ann /tracker");
  expect([after.text, after.data]).toEqual([before.text, before.data]);
});
