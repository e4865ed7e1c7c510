import { describe, expect, test } from "vitest";
import { entrySchema } from "../../../engine/campaign/entries.js";
import { Fight } from "../../support/fight.js";
import { Table } from "../../support/table.js";

const monster = (name: string, ...triggers: object[]) => ({
  kind: "monster",
  name,
  hp: 20,
  peaceful: true,
  triggers,
});
const party = () => new Fight("absent:pass").hero("Ann").hero("Bob");
const boss = (...triggers: object[]) =>
  party()
    .define(monster("Boss", ...triggers), monster("Imp"))
    .add("Boss", "monster:Boss");
const said = (fight: Fight) =>
  fight.events.filter(({ type }) => type === "narration").map(({ text }) => text);
const foes = ({ state }) => state.encounters.table.foes.map((id) => state.combatants[id].name);

describe("when", () => {
  test.each([
    [{}, [1, 2, 3, 4, 5, 6]],
    [{ round: 2 }, [2]],
    [{ every: 3 }, [3, 6]],
    [{ round: 1, every: 2 }, [1, 3, 5]],
    [{ every: 2, times: 2 }, [2, 4]],
  ])("%j fires in rounds %j", (timing, rounds) => {
    const fight = boss({ ...timing, say: "Now" });
    expect([1, 2, 3, 4, 5, 6].filter(() => fight.round().includes("narration"))).toEqual(rounds);
  });

  test("start, bloodied and fallen come once each, by a ruling too", () => {
    const fight = boss(...["start", "bloodied", "fallen"].map((when) => ({ when, say: when })));
    expect(said(fight)).toEqual(["start"]);
    expect(
      [9, 1, 1, 9].map((amount) => said(fight.and(`/rule damage target:Boss amount:${amount}`))),
    ).toEqual([[], ["bloodied"], [], ["fallen"]]);
  });

  test("struck answers a blow that lands, and not a miss", () => {
    const fight = boss({ when: "struck", wound: 3, whom: "other" }).and("@Ann /attack");
    expect(fight.do("@Bob /attack", { blow: [0, 45], wound: 1 }).slice(0, 3)).toEqual([
      "Ann > Boss miss",
      "Bob > Boss medium 3",
      "Bob hp -3",
    ]);
  });

  test("equipped comes each time that gear is put on, outside a fight too", () => {
    const fight = party()
      .define({ kind: "gear", name: "Crown", type: "charm", triggers: [{ when: "equipped", wound: 2 }] })
      .gear("Ann", "Crown");
    const lines = ["wear", "stow", "wear"].flatMap((verb) => [
      `@Ann /gear ${verb} item:Crown`,
      "/party travel steps:1",
    ]);
    expect(lines.map((line) => fight.and(line).status("Ann").hp)).toEqual([16, 16, 16, 16, 14, 14]);
  });

  test("a lair acts at its place, each with a save", () => {
    const fight = party()
      .dummy()
      .and("/encounter event name:Rocks place:2 triggers:round 1, wound 6, physical");
    expect(fight.round({ physical: [60, 61] }).slice(1, 6)).toEqual([
      "lair Rocks",
      "Ann physical 60 1/1",
      "Ann hp -3",
      "Bob physical 60 0/1",
      "Bob hp -6",
    ]);
    expect(fight.round()).not.toContain("Bob hp -6");
  });
});

describe("then", () => {
  test("a boss that becomes another as it falls keeps the fight going", () => {
    const fight = boss({ when: "fallen", become: "Imp" });
    expect(fight.do("@Ann /attack").concat(fight.round({ blow: 99 }))).toEqual(
      expect.arrayContaining(["Ann > Boss critical kills", "Boss became"]),
    );
    expect([fight.status("Imp").hp, fight.state.encounters.table.outcome]).toEqual([20, undefined]);
  });

  test("it summons to its own side, heals and lays effects", () => {
    const fight = boss({
      when: "bloodied",
      summon: "Imp",
      count: 3,
      heal: 4,
      effect: "might",
      whom: "friends",
    }).and("/rule damage target:Boss amount:12");
    expect([fight.status("Boss").hp, fight.status("Imp").count, fight.effects("Imp")]).toEqual([
      12,
      3,
      ["might"],
    ]);
  });

  test("the hidden lie still, but for a trigger that reveals them", () => {
    const lurker = monster("Lurker", { when: "start", say: "Hiss" }, { round: 2, reveal: true });
    const fight = party().dummy().define(lurker).add("Lurker", "monster:Lurker hidden:true");
    expect([said(fight), fight.round().includes("narration")]).toEqual([[], false]);
    expect(fight.round()).toEqual(expect.arrayContaining(["Lurker revealed", "narration"]));
  });
});

describe("bad triggers", () => {
  test.each([
    [{ when: "start" }, /needs say, summon/],
    [{ when: "fallen", every: 2, say: "x" }, /need when: round/],
    [{ wound: 1, whom: "other" }, /needs when: struck/],
    [{ when: "equipped", say: "x" }, /only gear/],
  ])("%j is refused", (trigger, fault) => {
    expect(entrySchema.safeParse(monster("Boss", trigger)).error.message).toMatch(fault);
  });

  test("one that names nothing is refused when defined", () => {
    const fight = party().dummy();
    expect(
      fight.refusal("/library define kind:monster name:Boss hp:9 more:triggers (start, summon Nobody)"),
    ).toMatch(/no monster called “Nobody”/);
    expect(fight.refusal("/encounter event name:Rocks triggers:effect nothing at all")).toMatch(
      /no effect called/,
    );
  });

  test("summoning without end stops at 20 entries", () => {
    const fight = boss({ when: "start", summon: "Boss" }, { summon: "Boss" });
    for (let round = 0; round < 3; round++) fight.round();
    expect(foes(fight)).toHaveLength(21);
  });

  test("two that become each other as they fall are beaten in the end", () => {
    const fight = party()
      .define(
        monster("Boss", { when: "fallen", become: "Imp" }),
        monster("Imp", { when: "fallen", become: "Boss" }),
      )
      .add("Boss", "monster:Boss");
    expect([1, 2, 3].map(() => fight.do("/rule damage target:foes amount:20").includes("ended won"))).toEqual(
      [false, false, true],
    );
  });
});

test("what triggers do is undone, and played again by an amendment", async () => {
  const table = new Table();
  await table.say(
    "@ann /character create name:Ann kit:fighter",
    '/library define kind:monster name:Boss hp:500 more:size -10, peaceful, triggers (struck, say "To me, all!", summon Rat, count 2d6)',
    "/encounter add monster:Boss",
    "@ann /attack",
  );
  await table.say("/rule amend blow:1 outcome:miss");
  expect(foes(table)).toEqual(["Boss"]);
  expect((await table.say("/rule amend blow:1 outcome:light")).text).toContain("To me, all!");
  expect(foes(table)).toEqual(["Boss", "Rat"]);
  await table.say("/undo");
  expect(foes(table)).toEqual(["Boss"]);
});
