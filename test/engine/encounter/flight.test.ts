import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

describe("flee", () => {
  test("each foe entry that passes a courage roll first gets one blow, at most three in all", () => {
    const fight = new Fight().hero("Ann");
    for (const name of "VWXYZ") fight.add(name, "count:2 courage:50");
    expect(fight.do("@Ann /flee", { pursue: [50, 51, 1, 1] })).toEqual([
      "V > Ann miss",
      "X > Ann miss",
      "Y > Ann miss",
      "Ann flight",
      "ended fled",
    ]);
  });

  test("it happens on the actor's turn, and the fight goes on without it", () => {
    const fight = new Fight().hero("Ann").hero("Bob").add("B").and("@Ann /flee");
    expect(fight.do("@Bob /pass", { pursue: 100 })).toEqual([
      "B > Ann miss",
      "Ann flight",
      "Bob pass",
      "B > Bob miss",
    ]);
    expect(fight.refusal("@Ann /attack")).toMatch(/has fled/);
    expect(fight.do("@Bob /pass")).toEqual(["Bob pass", "B > Bob miss"]);
  });

  test("the sleeping, the charmed, the inactive and those out of reach strike no blow", () => {
    const fight = new Fight()
      .hero("Ann")
      .add("X")
      .add("Y")
      .add("Z", "inactive:1")
      .afflict("X", "sleep")
      .afflict("Y", "charm");
    expect(fight.do("@Ann /flee")[0]).toBe("Ann flight");
    expect(fight.add("Far").and("/encounter distance distance:1").do("@Ann /flee")[0]).toBe("Ann flight");
  });

  test("a parting blow that kills or stuns stops the flight", () => {
    const fight = new Fight()
      .define({
        kind: "monster",
        name: "B",
        hp: 9,
        offence: 20,
        attacks: [{ type: "blunt", effects: ["stun"] }],
      })
      .hero("Ann")
      .add("B", "monster:B");
    expect(fight.imagine("@Ann /flee", { pursue: 1, blow: 99 })).toEqual([
      "B > Ann critical kills",
      "ended lost",
    ]);
    expect(fight.do("@Ann /flee", { pursue: 1, blow: 55, wound: 1, physical: 99 }).slice(2)).toEqual([
      "Ann +stun",
      "B > Ann miss",
    ]);
  });
});

describe("morale", () => {
  const hurt = (figures: string, amount: number) =>
    new Fight()
      .hero("Ann")
      .dummy("Other")
      .dummy("B", `hp:10 courage:40 ${figures}`)
      .and(`/rule damage target:B amount:${amount}`);

  test.each(["side:foe", "side:ally"])(
    "on %s, one hurt and down to half flees unless it passes a courage roll",
    (side) => {
      expect(hurt(side, 5).round({ morale: 40 }).at(-1)).toBe("B holds");
      const fight = hurt(side, 5);
      expect(fight.round({ morale: 41 }).at(-1)).toBe("B runs");
      expect(fight.status("B").status).toBe("fled");
    },
  );

  test("it is not rolled above half, nor again in a round without hurt, nor for a sleeper", () => {
    const steady = hurt("", 5);
    steady.round({ morale: 1 });
    for (const fight of [hurt("", 4), steady, hurt("", 5).afflict("B", "paralysis")]) {
      fight.round();
      expect(fight.events.map(({ type }) => type)).not.toContain("morale");
    }
  });

  test("a group goes by its members, not by its front member's hp", () => {
    const fight = hurt("count:4", 10).and("/rule damage target:B amount:9");
    expect(fight.round()).not.toContain("B runs");
    expect(fight.and("/rule damage target:B amount:1").round({ morale: 41 })).toContain("B runs");
  });

  test("an allied group counts only the losses of this fight, for its morale and its loot", () => {
    const fight = hurt("side:ally count:8", 10);
    for (const _ of [1, 2, 3]) fight.do("/rule damage target:B amount:10");
    fight.and("/encounter end").dummy("Next").and("/rule damage target:B amount:10");
    expect(fight.round()).not.toContain("B runs");
    expect(fight.and("/rule damage target:B amount:10").round({ morale: 40 })).toContain("B holds");
    fight.and("/rule set target:B stat:gold value:1", "/rule set target:B stat:side value:foe");
    expect(fight.do("/encounter end")).toContain("spoils 2 gold");
  });

  test("the last foe's flight wins the fight", () => {
    const fight = new Fight().hero("Ann").dummy("B", "hp:6 courage:0");
    expect(fight.do("@Ann /attack", { blow: 45, wound: 1, morale: 1 }).slice(-2)).toEqual([
      "B runs",
      "ended won",
    ]);
  });
});
