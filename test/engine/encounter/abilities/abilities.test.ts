import { describe, expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

/** Ann knows one ability, called Trick. Bob passes every round, and the foes do nothing. */
function knowing(ability: object) {
  const fight = new Fight()
    .define({ kind: "ability", name: "Trick", ...ability })
    .hero("Ann")
    .hero("Bob")
    .teach("Ann", "Trick");
  return fight.dummy("X", "count:2 armour:3").dummy("Y").and("@Bob /pass repeat:true");
}
const done = (traced: string[]) => traced.filter((line) => !line.endsWith(" pass")).slice(1);

describe("what an ability costs", () => {
  test("a spell costs mp, though it fails its chance", () => {
    const fight = knowing({ mp: 4, chance: 75, damage: 5 });
    expect(done(fight.do("@Ann /cast spell:Trick target:Y", { ability: 75 }))).toEqual(["Y hp -5"]);
    expect(done(fight.do("@Ann /cast spell:Trick target:Y", { ability: 76 }))).toEqual([]);
    expect(fight.status("Ann").mp).toBe(2);
  });

  test("a skill has its uses, which a rest gives back with hp and mp", () => {
    const fight = knowing({ type: "skill", uses: 1, mp: 3, target: "self", heal: 1 }).and(
      "/rule damage target:Ann amount:1",
      "@Ann /use ability:Trick",
    );
    expect(fight.refusal("@Ann /use ability:Trick")).toMatch(/no use of Trick left/);
    fight.and("/encounter end", "/rule damage target:Ann amount:9", "/party rest");
    expect(fight.status("Ann")).toMatchObject({ hp: 18, mp: 10 });
    expect(fight.and("/rule damage target:Ann amount:1").do("@Ann /use ability:Trick")[0]).toBe(
      "Ann uses Trick",
    );
  });

  test("or a recharge, which counts rounds and steps", () => {
    const fight = knowing({ type: "skill", recharge: { rounds: 2 }, damage: 1 }).and(
      "@Ann /use ability:Trick",
      "@Ann /pass",
    );
    expect(fight.refusal("@Ann /use ability:Trick")).toMatch(/recharging/);
    expect(fight.imagine("@Ann /pass")).toContain("Ann recharged Trick");
    expect(fight.and("/encounter end").do("/party travel steps:1")).toContain("Ann recharged Trick");
  });

  test("a potion is used up; a wand spends a charge, and stays when it has none", () => {
    const fight = new Fight()
      .define({ kind: "gear", name: "Wand", ability: "Antidote", charges: 2 })
      .hero("Ann")
      .gear("Ann", "Antidote", undefined, 2)
      .gear("Ann", "Wand");
    for (const item of ["Antidote", "Wand", "Wand"])
      fight.afflict("Ann", "poison").do(`@Ann /use ability:${item}`);
    expect([fight.items("Ann"), fight.refusal("@Ann /use ability:Wand")]).toEqual([
      ["Antidote", "Wand"],
      "Wand has no charges left.",
    ]);
  });
});

describe("whom it reaches", () => {
  test.each([
    ["self", "", ["Ann +might"]],
    ["one", "target:X", ["X×1 +might"]],
    ["group", "target:X", ["X×2 +might"]],
    ["side", "target:Y", ["X×2 +might", "Y +might"]],
    ["side", "target:Bob", ["Ann +might", "Bob +might"]],
  ])("%s, with %j", (target, options, reached) => {
    expect(done(knowing({ target, effects: ["might"] }).do(`@Ann /cast spell:Trick ${options}`))).toEqual(
      reached,
    );
  });

  test("unaimed, a healing spell finds the worst hurt, and a potion its hurt drinker", () => {
    const fight = knowing({ heal: 4 })
      .gear("Ann", "Healing potion")
      .and("/rule damage target:Ann amount:2", "/rule damage target:Bob amount:5");
    expect(done(fight.imagine("@Ann /cast spell:Trick"))).toEqual(["Bob hp +4"]);
    expect(done(fight.imagine("@Ann /use ability:Healing potion", { heal: [4, 4] }))).toEqual(["Ann hp +2"]);
  });
});

describe("what it does", () => {
  test("its damage ignores armour, unless it is a blow", () => {
    expect(done(knowing({ damage: 3 }).do("@Ann /cast spell:Trick target:X"))).toEqual(["X hp -3"]);
    const blow = knowing({ type: "skill", blow: { offence: 20, damage: 5, times: 2 } });
    expect(done(blow.do("@Ann /use ability:Trick target:X", { blow: [9, 10], wound: 6 }))).toEqual([
      "Ann > X miss",
      "Ann > X light 4",
    ]);
  });

  test("a blow's effects need a wound", () => {
    const fight = knowing({ type: "skill", blow: {}, effects: ["might"] });
    expect(done(fight.imagine("@Ann /use ability:Trick target:X", { blow: 30, wound: 2 }))).toEqual([
      "Ann > X light 0",
    ]);
    expect(done(fight.imagine("@Ann /use ability:Trick target:Y", { blow: 45, wound: 2 }))).toEqual([
      "Ann > Y medium 4",
      "Y +might",
    ]);
  });

  test("any mix of healing, curing and effects", () => {
    const fight = knowing({ heal: 3, cures: ["soul"], effects: ["might"] })
      .afflict("Bob", "curse")
      .and("/rule damage target:Bob amount:5");
    expect(done(fight.do("@Ann /cast spell:Trick target:Bob"))).toEqual([
      "Bob hp +3",
      "Bob -curse (cure)",
      "Bob +might",
    ]);
  });

  test("reviving, in a mix too", () => {
    const fight = knowing({ revive: true, heal: 3, cures: ["soul"] }).afflict("Bob", "curse");
    expect(fight.refusal("@Ann /cast spell:Trick target:Bob")).toMatch(/has not fallen/);
    fight.and("/rule damage target:Bob amount:18", "@Ann /cast spell:Trick");
    expect(fight.status("Bob")).toMatchObject({ status: "standing", hp: 3, effects: [] });
  });

  test("a companion who died before this fight can be raised in it", () => {
    const fight = knowing({ revive: true })
      .and("/encounter end", "/rule damage target:Bob amount:18")
      .dummy("Z");
    expect(fight.do("@Ann /cast spell:Trick target:Bob")).toContain("Bob rise");
    expect(fight.and("@Ann /pass").do("@Bob /pass")).toEqual(["Ann pass", "Bob pass", "Z pass"]);
  });

  test("outside a fight it resolves at once", () => {
    const fight = knowing({ mp: 2, heal: 4 }).and("/encounter end", "/rule damage target:Bob amount:5");
    expect(fight.do("@Ann /cast spell:Trick")).toEqual(["Ann uses Trick on Bob", "Bob hp +4"]);
    expect(fight.status("Ann").mp).toBe(8);
  });
});
