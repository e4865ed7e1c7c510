import { describe, expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

/** One blow of A at B, both improvised from figures. */
function duel(attacker: string, defender: string) {
  const fight = new Fight().add("A", `side:ally ${attacker}`).add("B", `hp:1000 ${defender}`);
  return (roll: number, die = 1) => {
    fight.imagine(`/rule strike attacker:A defender:B roll:${roll} die:${die}`);
    return fight.blows[0];
  };
}

describe("breakpoints", () => {
  test.each([
    [0, [74, "miss"], [75, "medium"], [89, "medium"], [90, "serious"], [114, "serious"], [115, "critical"]],
    [
      1,
      [69, "miss"],
      [70, "light"],
      [79, "light"],
      [80, "medium"],
      [89, "medium"],
      [90, "serious"],
      [124, "serious"],
      [125, "critical"],
    ],
    [
      2,
      [64, "miss"],
      [65, "light"],
      [84, "light"],
      [85, "medium"],
      [94, "medium"],
      [95, "serious"],
      [129, "serious"],
      [130, "critical"],
    ],
    [
      3,
      [59, "miss"],
      [60, "light"],
      [84, "light"],
      [85, "medium"],
      [104, "medium"],
      [105, "serious"],
      [134, "serious"],
      [135, "critical"],
    ],
    [100, [59, "miss"], [60, "light"], [134, "serious"], [135, "critical"]],
  ])("both sides of each, at armour %i", (armour, ...totals) => {
    const strike = duel("offence:50", `armour:${armour}`);
    expect(totals.map(([total]) => [total, strike(total - 50).outcome])).toEqual(totals);
  });

  test.each([
    [0, -1, 120],
    [0, -10, 165],
    [1, -3, 140],
    [2, -4, 150],
    [3, -7, 170],
    [0, 10, 115],
  ])("at armour %i, size %i puts the critical at %i and moves no other", (armour, size, critical) => {
    const strike = duel("offence:80", `armour:${armour} size:${size}`);
    expect([critical - 1, critical, 105].map((total) => strike(total - 80).outcome)).toEqual([
      "serious",
      "critical",
      "serious",
    ]);
  });

  test("a critical kills outright, whatever the weapon and armour", () => {
    expect(duel("offence:50 damage:-9", "armour:100")(85)).toMatchObject({
      outcome: "critical",
      killed: true,
    });
  });
});

describe("wounds", () => {
  const PRINTED = [
    [0, [1, 6], [7, 12], [13, 18]],
    [-2, [1, 4], [5, 8], [9, 12]],
    [2, [3, 8], [11, 16], [19, 24]],
    [4, [5, 10], [15, 20], [25, 30]],
  ];
  const LEVELS = [
    ["light", 74],
    ["medium", 85],
    ["serious", 105],
  ];
  const ranges = PRINTED.flatMap(([bonus, ...printed]) =>
    [0, 1, 2, 3].flatMap((armour) =>
      LEVELS.map(([level, total], at) => [
        bonus,
        armour,
        level,
        printed[at].map((end) => Math.max(end - armour, 0)),
        total,
      ]),
    ),
  );

  test.each(ranges)("bonus %i against armour %i, %s: %j", (bonus, armour, level, range, total) => {
    // The unarmoured take a light hit only by surprise.
    const surprise = armour === 0 && level === "light";
    const strike = duel(`offence:50 damage:${bonus} surprise:${surprise}`, `armour:${armour}`);
    const blows = [1, bonus < 0 ? 4 : 6].map((die) => strike(total - 50, die));
    expect(blows.map(({ outcome, damage }) => [outcome, damage])).toEqual(range.map((end) => [level, end]));
  });

  test.each([
    [0, 6],
    [3, 6],
    [-2, 4],
    [-5, 1],
    [-9, 1],
  ])("a damage bonus of %i rolls a die of %i sides", (damage, sides) => {
    const fight = new Fight().add("A", `side:ally damage:${damage}`).add("B");
    const strike = (wound: number) => fight.imagine("/rule strike attacker:A defender:B roll:75", { wound });
    expect(strike(sides)).toEqual([`A > B medium ${2 * (sides + Math.max(damage, 0))}`]);
    expect(() => strike(sides + 1)).toThrow(`d${sides} `);
  });

  test("a combatant dies at 0 hp, and not at 1", () => {
    const fight = new Fight().add("A", "side:ally").add("B", "hp:8");
    expect(fight.imagine("/rule strike attacker:A defender:B roll:75 die:1")).toEqual(["A > B medium 7"]);
    expect(fight.imagine("/rule strike attacker:A defender:B roll:75 die:2")).toContain(
      "A > B medium 8 kills",
    );
  });
});

describe("the ladder", () => {
  // Burden 90 of 180 costs 15. With offence 30, natural 10 and a guard of 20, the rungs are at 45, 60, 70 and 90.
  function laden(defender: string) {
    const fight = new Fight()
      .define({ kind: "gear", name: "Anvil", weight: 90 })
      .hero("Ann")
      .gear("Ann", "Anvil")
      .add("B", defender);
    return (roll: number) =>
      fight.imagine(`/rule strike attacker:Ann defender:B roll:${roll} die:1`)[0].split(" ")[3];
  }

  test.each([
    ["parry", "parried"],
    ["block", "blocked"],
    ["parry", "blocked", "-"],
  ])("each rung ends the blow under light, against a %s that gives %s", (guard, word, sign = "") => {
    const strike = laden(`natural:10 ${guard}:${sign}20`);
    expect([44, 45, 59, 60, 69, 70, 89, 90].map(strike)).toEqual([
      "miss",
      "too-slow",
      "too-slow",
      "dodged",
      "dodged",
      word,
      word,
      "medium",
    ]);
  });

  test("a negative natural defence is added at the first rung", () => {
    expect([19, 20, 34, 35].map(laden("natural:-25"))).toEqual(["miss", "too-slow", "too-slow", "medium"]);
  });

  test("the inactive are struck at +20 and neither dodge nor parry, but encumbrance still counts", () => {
    expect([24, 25, 39, 40].map(laden("natural:50 parry:50 inactive:1"))).toEqual([
      "miss",
      "too-slow",
      "too-slow",
      "medium",
    ]);
  });

  test("what the rungs take off also lessens the hit", () => {
    const strike = duel("offence:50", "natural:10 parry:20");
    expect([69, 70, 94, 95].map((roll) => strike(roll).outcome)).toEqual([
      "medium",
      "serious",
      "serious",
      "critical",
    ]);
  });
});

describe("attack types", () => {
  test.each([
    ["edged blunt thrust unarmed claw", "parried", "blocked"],
    ["bite gore sting thrown projected", "medium", "blocked"],
    ["stomp constrict touch breath spell", "medium", "medium"],
  ])("%s: %s against a parry, %s against a block", (types, ...outcomes) => {
    for (const type of types.split(" ")) {
      // A shot from the front place costs 15.
      const roll = type === "projected" ? 95 : 80;
      expect(
        ["parry:50", "block:50"].map((guard) => duel(`attack:${type}`, guard)(roll).outcome),
        type,
      ).toEqual(outcomes);
    }
  });

  test("a shield blocks whatever could be parried", () => {
    const fight = new Fight()
      .define({ kind: "attack-type", name: "whip", parry: true, block: false })
      .hero("Ann", { kit: "fighter" })
      .add("B", "attack:whip");
    expect(fight.do("/rule strike attacker:B defender:Ann roll:70 die:1")).toEqual(["B > Ann blocked"]);
  });

  test("each attacker goes round the three verbs for itself", () => {
    const fight = new Fight()
      .define({ kind: "attack-type", name: "peck", verbs: ["a", "b", "c"] })
      .add("A", "side:ally attack:peck")
      .add("B", "attack:peck");
    const verbs = [..."AABAAB"].map(
      (who) => fight.and(`/rule strike attacker:${who} defender:${who === "A" ? "B" : "A"}`).blows[0].verb,
    );
    expect(verbs.join("")).toBe("abacab");
  });

  test("the three wounding levels are told apart", () => {
    const fight = new Fight().add("A", "side:ally").add("B", "armour:1");
    const words = [70, 80, 90].map(
      (roll) =>
        /: (\D+) for/.exec(fight.and(`/rule strike attacker:A defender:B roll:${roll} die:3`).text)[1],
    );
    expect(new Set(words).size).toBe(3);
  });
});

describe("surprise", () => {
  test("the first member's first blow is a sure light hit; then the foe is revealed, and rolls like any other", () => {
    const fight = new Fight().hero("Ann").add("Lurker", "count:2 surprise:true");
    expect(fight.do("@Ann /pass", { wound: 4 })).toEqual([
      "Ann pass",
      "Lurker > Ann light 4",
      "Lurker revealed",
      "Lurker > Ann miss",
    ]);
    expect(fight.do("@Ann /pass")).toEqual(["Ann pass", "Lurker > Ann miss", "Lurker > Ann miss"]);
  });

  test("until then it can be neither named nor drawn as a target, and the fight goes on", () => {
    const fight = new Fight().hero("Ann").add("Lurker", "surprise:true");
    expect(fight.refusal("@Ann /attack target:Lurker")).toMatch(/no combatant/);
    expect(fight.do("@Ann /attack", { wound: 1 })).toEqual([
      "Ann no-target",
      "Lurker > Ann light 1",
      "Lurker revealed",
    ]);
  });

  test("a character can be given it, and it passes any defence", () => {
    const fight = new Fight()
      .hero("Ann")
      .dummy("B", "natural:90")
      .and("/rule set target:Ann stat:surprise value:true");
    expect(fight.do("@Ann /attack", { wound: 2 })).toContain("Ann > B light 2");
    expect(fight.do("@Ann /attack")).toContain("Ann > B miss");
  });
});

test("inactive for 2 loses two turns, and is an easy mark until the end of the second", () => {
  const fight = new Fight().hero("Ann").add("B", "inactive:2");
  for (const _ of [1, 2])
    expect(fight.do("@Ann /attack", { blow: 25, wound: 1 })).toEqual(["Ann > B medium 3", "B inactive"]);
  expect(fight.do("@Ann /attack", { blow: 25 })).toEqual(["Ann > B miss", "B > Ann miss"]);
});
