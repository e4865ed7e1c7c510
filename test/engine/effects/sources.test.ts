import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const GROUPS = ["body", "blood", "soul", "neural", "psychic", "skin"];
const pair = () => new Fight("absent:pass").hero("Ann").hero("Bob");

describe("cures", () => {
  test.each(GROUPS)("a %s cure lifts its whole group and nothing else, by spell or by ruling", (group) => {
    const fight = pair()
      .define({ kind: "ability", name: "Cure", cures: [group] })
      .teach("Bob", "Cure");
    for (const [at, name] of GROUPS.entries()) fight.afflict("Ann", { name, cure: at + 1 });
    fight.afflict("Ann", { name: "second", cure: group }).afflict("Ann", { name: "groupless" });
    const lifted = [`Ann -${group} (cure)`, "Ann -second (cure)"];
    expect(fight.imagine("@Bob /cast spell:Cure").slice(1)).toEqual(lifted);
    expect(fight.imagine(`/effect cure group:${group} target:Ann`)).toEqual(lifted);
  });

  test("the GM can remove what nothing cures", () => {
    expect(
      pair().afflict("Ann", { name: "doom", expiry: 5 }).do("/effect remove effect:doom target:Ann"),
    ).toEqual(["Ann -doom (ruling)"]);
  });

  test("a monster can be immune to groups and to named effects, and then rolls no save", () => {
    const fight = pair()
      .define({ kind: "monster", name: "Golem", hp: 9, immune: ["Blood", "Sleep"] })
      .add("Golem", "monster:Golem")
      .teach("Ann", "Sleep");
    for (const effect of ["poison", "plague", "sleep", "silence"]) fight.afflict("Golem", effect);
    expect(fight.effects("Golem")).toEqual(["silence"]);
    expect(fight.and("@Ann /cast spell:Sleep").round()).toContain("Golem immune sleep");
  });
});

describe("items and areas", () => {
  const ITCH = { kind: "effect", name: "itch", expiry: "round", duration: 1, cure: "skin" };
  const itchy = () =>
    pair().define(
      ITCH,
      { kind: "gear", name: "Ring", type: "charm", effects: ["itch"] },
      { kind: "gear", name: "Rod", type: "blunt", effects: ["itch"] },
    );
  const OUTLASTED = ["/party travel steps:5", "/party rest", "/effect cure group:skin target:Ann"];

  test.each([
    ["Ring", "wear", "stow item:Ring"],
    ["Ring", "wear", "give item:Ring to:Bob"],
    ["Rod", "ready", "drop item:Rod"],
  ])("a %s's effect outlasts time, rest and cure, until /gear %s is undone by %s", (item, how, line) => {
    const fight = itchy().gear("Ann", item);
    expect(fight.effects("Ann")).toEqual([]);
    expect(fight.and(`@Ann /gear ${how} item:${item}`, ...OUTLASTED).effects("Ann")).toEqual(["itch"]);
    expect(fight.do(`@Ann /gear ${line}`)).toContain("Ann -itch (item)");
    expect(fight.effects("Bob")).toEqual([]);
  });

  test.each(["/effect area effect:itch remove:true", "/party exit"])(
    "an area's does the same, for newcomers too, until %s",
    (line) => {
      const fight = itchy()
        .and("/effect area effect:itch", ...OUTLASTED)
        .hero("Cy")
        .add("Pal", "side:ally");
      expect(fight.do(line).filter((told) => told.includes("itch"))).toEqual(
        ["Ann", "Bob", "Cy", "Pal"].map((who) => `${who} -itch (area)`),
      );
    },
  );

  test("an area's leaves one who is away, and one who is in a fight elsewhere when the party exits", () => {
    const fight = itchy().and("/effect area effect:itch", "@Ann /party away");
    expect([fight.effects("Ann"), fight.and("@Ann /party join").effects("Ann")]).toEqual([[], ["itch"]]);
    expect(fight.and("@gm #cellar /encounter start with:Bob", "/party exit").effects("Bob")).toEqual([]);
  });

  test("with two sources it stays until both are gone", () => {
    const fight = itchy()
      .gear("Ann", "Ring", "wear")
      .gear("Ann", "Rod", "ready")
      .and("/effect area effect:itch");
    const lines = ["@Ann /gear stow item:Ring", "/party exit", "@Ann /gear stow item:Rod"];
    expect(lines.map((line) => fight.and(line).effects("Ann"))).toEqual([["itch"], ["itch"], []]);
  });

  test("one's own runs out its time after the item is gone", () => {
    const fight = itchy()
      .define({ ...ITCH, expiry: "rest" })
      .gear("Ann", "Ring", "wear")
      .afflict("Ann", "itch", "rounds:3")
      .and("/party travel steps:1", "@Ann /gear stow item:Ring");
    expect(fight.status("Ann").effects).toEqual([{ name: "itch", rounds: 2 }]);
  });
});

describe("what hangs on a caster or on another effect", () => {
  test.each([
    "/rule damage target:Ann amount:18",
    "/encounter remove target:Ann",
    "@Ann /party away",
    "@Ann /character retire",
  ])("ends, while the caster's other effects run on, after %s", (line) => {
    const fight = pair().teach("Ann", "Hold", "Hex").dummy();
    for (const spell of ["Hex", "Hold"]) fight.and(`@Ann /cast spell:${spell}`).round({ mental: 99 });
    expect(fight.do(line)).toContain("Dummy -held (caster)");
    expect(fight.effects("Dummy")).toEqual(["curse"]);
  });

  test("with two casters, it ends with the second", () => {
    const fight = pair()
      .add("X")
      .add("Y")
      .afflict("Ann", "might", "caster:X")
      .afflict("Ann", "might", "caster:Y")
      .add("Z");
    expect([..."XY"].map((who) => fight.and(`/rule damage target:${who} amount:100`).effects("Ann"))).toEqual(
      [["might"], []],
    );
  });

  test("an effect takes along those that hang on it, however deep", () => {
    const fight = pair().afflict("Ann", "plague").afflict("Ann", "might", "parent:fatigue");
    expect(fight.do("/effect cure group:blood target:Ann")).toEqual([
      "Ann -plague (cure)",
      "Ann -fatigue (parent)",
      "Ann -might (parent)",
    ]);
  });
});

describe("saves", () => {
  test.each([
    [3, 20],
    [9, 35],
    [10, 40],
    [11, 40],
    [12, 45],
    [24, 75],
  ])("an attribute of %i gives %i", (attribute, need) => {
    const fight = new Fight().hero("Ann", { hardiness: attribute }).hero("Bob", { charisma: attribute });
    expect(fight.do("/check who:Ann save:physical", { physical: need })).toEqual([
      `Ann physical ${need} 1/1`,
    ]);
    expect(fight.do("/check who:Bob save:mental", { mental: need + 1 })).toEqual([`Bob mental ${need} 0/1`]);
  });

  test.each([
    [20, []],
    [21, ["hex"]],
  ])("a monster has 30, less the potency: a roll of %i leaves %j", (mental, effects) => {
    const fight = pair()
      .define(
        { kind: "effect", name: "hex", save: "mental", potency: 10 },
        { kind: "ability", name: "Hex", effects: ["hex"] },
      )
      .teach("Ann", "Hex")
      .dummy();
    expect(fight.and("@Ann /cast spell:Hex").round({ mental })).toContain(
      `Dummy mental 20 ${1 - effects.length}/1`,
    );
    expect(fight.effects("Dummy")).toEqual(effects);
  });
});
