import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";
import { Table } from "../../support/table.js";

const ann = () => new Fight().hero("Ann").hero("Bob");

describe("unidentified gear", () => {
  test("shows its nature when it is worn or used, or by a ruling", () => {
    const fight = ann().define({
      kind: "gear",
      name: "Tonic",
      ability: "Healing potion",
      unidentified: "Murky vial",
    });
    fight.gear("Ann", "Tonic").gear("Ann", "Ring of embers").gear("Bob", "Ring of embers");
    expect(fight.items("Ann")).toEqual(["Murky vial", "Plain ring"]);
    fight.and("@Ann /gear wear item:ring", "/rule damage target:Ann amount:9", "/rule identify target:Bob");
    expect(fight.do("@Ann /use ability:murky vial", { heal: [1, 1] })).toContain("Ann hp +4");
    expect([fight.items("Ann"), fight.items("Bob"), fight.effects("Ann")]).toEqual([
      ["Ring of embers worn"],
      ["Ring of embers"],
      ["fireproof"],
    ]);
  });

  test("gives nothing away: two natures under one guise look the same to a player", async () => {
    const seenWith = async (second: string) => {
      const table = new Table();
      await table.say(
        "@ann /character create name:Ann kit:fighter",
        "/library define kind:weapon name:Dull offence:-20 more:unidentified Old blade, cursed, note Secret, effects curse",
        "/library define kind:weapon name:Keen offence:30 damage:3 more:unidentified Old blade, price 900",
        "/encounter add name:Orc",
      );
      const heard = [];
      for (const line of ["target:Ann item:Dull", `target:Ann item:${second}`, "item:Dull", `item:${second}`])
        heard.push((await table.say(`/rule grant ${line}`)).public);
      for (const line of [
        "/status",
        "/odds weapon:Old blade",
        "/character export",
        "/gear take item:Old blade",
        "/gear drop item:Old blade",
      ]) {
        const answer = await table.say(`@ann ${line}`);
        heard.push(
          answer.text,
          answer.data,
          answer.events,
          answer.private?.files?.map(({ bytes }) => Buffer.from(bytes).toString()),
        );
      }
      await table.say(`/rule grant item:${second}`);
      heard.push(
        (await table.say("/undo")).public,
        await table.suggest("gear ready", "item", "", "ann"),
        await table.suggest("gear take", "item", "", "ann"),
      );
      return JSON.stringify(heard);
    };
    const seen = await seenWith("Keen");
    expect(seen).toBe(await seenWith("Dull"));
    expect(seen).toContain("Old blade");
    expect(seen).not.toMatch(/Dull|Keen|Secret|curse/);
  });
});

test("cursed gear stays where it is until a soul cure", () => {
  const fight = ann().gear("Ann", "Grudge", "ready").gear("Ann", "Dagger").gear("Bob", "Holy water");
  for (const line of ["stow item:Grudge", "drop item:Grudge", "give item:Grudge to:Bob", "ready item:Dagger"])
    expect(fight.refusal(`@Ann /gear ${line}`)).toMatch(/Grudge is cursed/);
  fight.and("@Bob /use ability:Holy water target:Ann", "@Ann /gear drop item:Grudge");
  expect([fight.items(), fight.effects("Ann")]).toEqual([["Grudge"], []]);
});

test("bound gear can be taken only by the GM", () => {
  const fight = ann().gear("Ann", "Millstone");
  for (const line of ["drop item:Millstone", "give item:Millstone to:Bob"])
    expect(fight.refusal(`@Ann /gear ${line}`)).toMatch(/cannot be put down/);
  expect(fight.and("/rule grant target:Ann item:Millstone remove:true").items("Ann")).toEqual([]);
});

test("a weapon in the left hand blocks, and never breaks", () => {
  const fight = ann()
    .gear("Ann", "Dagger")
    .and("@Ann /gear ready item:Dagger hand:left")
    .add("Orc", "damage:9");
  expect(fight.do("/rule strike attacker:Orc defender:Ann roll:80")).toEqual(["Orc > Ann blocked"]);
  expect(fight.items("Ann")).toEqual(["Dagger left"]);
});

test("armour expertise takes off what the suit adds to encumbrance, and no more, under its setting", () => {
  // Of a capacity of 180, a burden of 60 costs 5, and with 45 of plate 15.
  const fight = ann().gear("Ann", "Plate armour", "wear").gear("Ann", "Millstone", undefined, 3);
  const after = (line: string) => fight.and(line).status("Ann").encumbrance;
  expect(after("/rule set target:Ann stat:expertise value:4")).toBe(15);
  expect(after("/campaign settings armour-expertise:on")).toBe(11);
  expect(after("/rule set target:Ann stat:expertise value:60")).toBe(5);
});

test("one who carries something unidentified still gets what it takes", () => {
  const fight = ann()
    .gear("Ann", "Ring of embers")
    .and("/rule grant gold:9 item:Club", "@Ann /gear take item:gold", "@Ann /gear take item:Club");
  expect([fight.items("Ann"), fight.status("Ann").gold]).toEqual([["Club", "Plain ring"], 9]);
});
