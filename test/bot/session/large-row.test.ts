import { expect, test } from "vitest";
import { Table } from "../../support/table.js";

test("a large row gives way before it is stored, and loses nothing that is committed meanwhile", async () => {
  const table = new Table();
  const monsters = Array.from({ length: 2000 }, (_, at) => ({ kind: "monster", name: `M${at}`, hp: 9 }));
  table.files.set("m.json", JSON.stringify(monsters));
  await table.say("/rule grant gold:1", "/library import file:m.json");
  const undoing = table.say("/undo");
  await table.say("@gm #other /rule grant gold:2");
  expect(table.state.library["monster:m0"]).toBeDefined();
  await undoing;
  expect([Object.keys(table.state.library), table.state.party.gold]).toEqual([[], 3]);
});
