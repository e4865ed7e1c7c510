import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const LEVELS = ["round", "disturbed", "combat", "rest", "permanent"];
const pair = (settings?: string) => new Fight(settings).hero("Ann").hero("Bob").dummy("B");

describe("the five levels", () => {
  test.each([
    ["the round's end", ["@Ann /pass", "@Bob /pass"], [1]],
    ["a miss", ["/rule strike attacker:B defender:Ann"], [1, 2]],
    ["a hit", ["/rule strike attacker:B defender:Ann roll:75 die:1"], [1, 2]],
    ["a slap", ["@Ann /pass", "@Bob /slap target:Ann"], [1, 2]],
    ["the fight's end", ["/encounter end"], [1, 2, 3]],
    ["a step", ["/encounter end", "/party travel steps:1"], [1, 2, 3]],
    ["a rest", ["/encounter end", "/party rest"], [1, 2, 3, 4]],
    ["leaving the dungeon", ["/encounter end", "/party exit"], [1, 2, 3, 4]],
    ["death", ["/rule damage target:Ann amount:18"], [1, 2, 3, 4, 5]],
  ])("%s", (_, lines, cleared) => {
    const fight = pair();
    for (const [at, name] of LEVELS.entries()) fight.afflict("Ann", { name, expiry: at + 1 });
    expect(fight.and(...lines).effects("Ann")).toEqual(LEVELS.filter((_, at) => !cleared.includes(at + 1)));
  });

  test.each(["/party rest", "/party exit"])("%s clears what was laid on outside a fight too", (line) => {
    const fight = new Fight().hero("Ann");
    for (const name of LEVELS) fight.afflict("Ann", { name, expiry: name });
    expect(fight.and(line).effects("Ann")).toEqual(["permanent"]);
  });

  test("what is marked to outlast death is still there after a revival", () => {
    const fight = pair()
      .afflict("Ann", "curse")
      .afflict("Ann", "poison")
      .and("/rule damage target:Ann amount:18", "/encounter end", "/rule revive target:Ann");
    expect(fight.effects("Ann")).toEqual(["curse"]);
  });
});

describe("being disturbed", () => {
  test("comes after the attack has had the benefit", () => {
    const fight = pair().add("Cat", "natural:50").afflict("Cat", "sleep").and("@Ann /attack target:Cat");
    expect(fight.do("@Bob /attack target:Cat", { blow: [45, 45], wound: 1 })).toEqual([
      "Ann > Cat medium 3",
      "Cat -sleep (disturbed)",
      "Bob > Cat dodged",
      "B pass",
      "Cat > Ann miss",
    ]);
  });

  test("a harmful spell disturbs, and recurring damage does not", () => {
    const fight = pair("absent:pass").teach("Ann", "Bolt").afflict("B", "sleep").afflict("B", "poison");
    expect(fight.round().slice(2)).toEqual(["B disable-action", "B hp -1"]);
    expect(fight.and("@Ann /cast spell:Bolt").round({ damage: 1 })).toContain("B -sleep (disturbed)");
  });

  test("a blow that downs a sleeper has woken it, for when it is healed", () => {
    const fight = pair("death:downed").afflict("Ann", "sleep").add("Brute", "offence:50");
    expect(fight.and("/rule strike attacker:Brute defender:Ann roll:99").effects("Ann")).toEqual([]);
  });

  test("a slap does no harm, and works at once outside a fight", () => {
    expect(new Fight().hero("Ann").hero("Bob").afflict("Ann", "sleep").do("@Bob /slap target:Ann")).toEqual([
      "Bob slap",
      "Ann -sleep (disturbed)",
    ]);
  });
});

describe("durations", () => {
  test("rounds and steps run down one counter", () => {
    const fight = pair()
      .afflict("Ann", { name: "glow", expiry: "rest", duration: 5 })
      .and("/encounter resolve", "/encounter resolve", "/encounter end", "/party travel steps:2");
    expect(fight.status("Ann").effects).toEqual([{ name: "glow", rounds: 1 }]);
    expect(fight.do("/party travel steps:1")).toContain("Ann -glow (time)");
  });

  test("whichever end comes first applies, and a duration can be dice", () => {
    const fight = pair();
    fight.do("/effect apply effect:numbness target:Ann", { rounds: 3 });
    expect(fight.status("Ann").effects).toEqual([{ name: "numbness", rounds: 3 }]);
    expect(fight.do("/encounter end")).toContain("Ann -numbness (combat)");
  });

  /** Ann lays it on B in the first round; `first` says who acts first in each. */
  function rounds(effect: object, first: string[], casts = 1, dice = {}) {
    const fight = new Fight("initiative:rolled absent:pass").define(
      { kind: "effect", name: "jinx", ...effect },
      { kind: "ability", name: "Jinx", effects: ["jinx"] },
    );
    fight.hero("Ann").teach("Ann", "Jinx").add("B");
    return first.map((who, at) => {
      const traced = fight.do(at < casts ? "@Ann /cast spell:Jinx" : "@Ann /pass", {
        ...dice,
        initiative: who === "Ann" ? [99, 1] : [1, 99],
      });
      return traced.filter((line) => /^B (disable|hp)/.test(line)).join();
    });
  }
  const STUN = { duration: 1, conditions: ["disable-action"] };
  const LOST = "B disable-action";

  test.each([
    [
      ["Ann", "Ann", "Ann"],
      [LOST, "", ""],
    ],
    [
      ["Ann", "B", "B"],
      [LOST, "", ""],
    ],
    [
      ["B", "Ann", "Ann"],
      ["", LOST, ""],
    ],
    [
      ["B", "B", "B"],
      ["", LOST, ""],
    ],
  ])("stunned for 1 costs exactly one turn, with %j acting first", (first, lost) => {
    expect(rounds(STUN, first)).toEqual(lost);
  });

  test("stunned again after the lost turn, it loses exactly one more", () => {
    expect(rounds(STUN, ["B", "B", "B", "B"], 2)).toEqual(["", LOST, LOST, ""]);
  });

  test.each([
    ["Ann", ["", "B hp -1", "", "B hp -1", ""]],
    ["B", ["", "", "B hp -1", "", "B hp -1"]],
  ])("with %s first, a round that does not count neither ticks nor advances the modulo", (first, ticks) => {
    expect(rounds({ hp: -1, modulo: 2, duration: 4 }, Array(5).fill(first))).toEqual(ticks);
  });

  test("a spell rolls its effect's duration, which is never under 1", () => {
    expect(rounds({ ...STUN, duration: "1d1-3" }, ["Ann"], 1, { duration: 1 })).toEqual([LOST]);
  });

  test("what one lays on oneself lands after the turn began", () => {
    const fight = new Fight().hero("Ann").teach("Ann", "Rage").dummy().and("@Ann /use ability:Rage");
    expect(fight.status("Ann").effects[0]).toEqual({ name: "rage", rounds: 4 });
  });
});

test("every start, tick and end is announced with its cause", () => {
  const fight = pair("absent:pass").afflict("Ann", "poison", "rounds:1");
  expect(fight.text).toMatch(/Ann.*poison/);
  expect(fight.and("/encounter resolve").text).toMatch(/Ann.* 1 .*poison.*\n.*poison ends \(.+\)/);
});
