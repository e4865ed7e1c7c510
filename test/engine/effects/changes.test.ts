import { describe, expect, test } from "vitest";
import { STATS } from "../../../engine/effects/effect.js";
import { statsOf } from "../../../engine/encounter/stats.js";
import { Fight } from "../../support/fight.js";

const ann = (effect?: object) => {
  const fight = new Fight("absent:pass").hero("Ann", { kit: "fighter" });
  return effect ? fight.afflict("Ann", { name: "it", expiry: "rest", ...effect }) : fight;
};
const walk = (fight: Fight, steps: number, dice = {}) =>
  fight.do(`/party travel steps:${steps}`, dice).slice(1);

describe("recurring changes", () => {
  test("come every round and every step, and ignore armour", () => {
    const fight = ann({ hp: -1, mp: -2 })
      .dummy()
      .and("/encounter resolve", "/encounter end", "/party travel steps:2");
    expect(fight.status("Ann")).toMatchObject({ hp: 15, mp: 4 });
  });

  test("a modulo of 4 means the 4th and the 8th, of rounds and steps together", () => {
    const fight = ann({ hp: -1, modulo: 4 })
      .dummy()
      .and("/encounter resolve", "/encounter resolve", "/encounter end");
    expect([1, 1, 3, 1].map((steps) => walk(fight, steps))).toEqual([[], ["Ann hp -1"], [], ["Ann hp -1"]]);
  });

  test("dice are rolled each time, and the last tick comes before expiry", () => {
    expect(walk(ann({ hp: "-1d4", duration: 2 }), 5, { hp: [4, 1] })).toEqual([
      "Ann hp -5",
      "Ann -it (time)",
    ]);
  });

  test("stay within 0 and the maximum", () => {
    const fight = ann({ hp: 3, mp: -4 }).and("/rule damage target:Ann amount:4", "/party travel steps:9");
    expect(fight.status("Ann")).toMatchObject({ hp: 18, mp: 0 });
  });

  test("travel stops for all while somebody has a step to live, and kills only if it goes on", () => {
    const fight = ann({ hp: -5 }).hero("Bob").afflict("Bob", "poison");
    expect(fight.do("/party travel steps:10000")).toEqual([
      "time 3",
      "Ann hp -15",
      "Bob hp -3",
      "Ann ailing",
    ]);
    expect(fight.do("/party travel steps:10000").slice(0, 3)).toEqual(["time 1", "Ann hp -5", "Ann fall"]);
    expect(fight.status("Ann")).toMatchObject({ hp: 0, status: "dead" });
  });
});

describe("temporary hp", () => {
  const shielded = () => ann().and("/rule heal target:Ann amount:5 kind:temporary").add("B", "offence:90");

  test.each([
    ["a ruling", ["/rule damage target:Ann amount:7"]],
    ["a blow", ["/rule strike attacker:B defender:Ann roll:30 die:4"]],
    ["poison", ["/encounter end", "/effect apply effect:poison target:Ann", "/party travel steps:7"]],
  ])("are spent first, by %s", (_, lines) => {
    expect(
      shielded()
        .and(...lines)
        .status("Ann").hp,
    ).toBe(16);
  });

  test.each([
    [3, 13],
    [8, 16],
  ])("do not add up: 5 and then %i leave %i hp after 10 damage", (more, hp) => {
    expect(
      shielded()
        .and(`/rule heal target:Ann amount:${more} kind:temporary`, "/rule damage target:Ann amount:10")
        .status("Ann").hp,
    ).toBe(hp);
  });

  test("do not stop a critical", () => {
    expect(shielded().and("/rule strike attacker:B defender:Ann roll:99").status("Ann").status).toBe("dead");
  });

  test("an effect's go with it", () => {
    const fight = ann({ temporaryHp: 6, duration: 1 }).and(
      "/rule damage target:Ann amount:2",
      "/party travel steps:1",
      "/rule damage target:Ann amount:2",
    );
    expect(fight.status("Ann").hp).toBe(16);
  });
});

describe("stat changes", () => {
  test("several at once, adding up between effects, on characters and monsters alike", () => {
    const fight = ann().add("B", "offence:30 armour:3");
    for (const who of ["Ann", "B"]) {
      fight
        .afflict(who, { name: "one", stats: { offence: 10, armour: -5 } })
        .afflict(who, { name: "two", stats: { offence: -3 } });
      expect(fight.status(who)).toMatchObject({ offence: 37, armour: 0 });
    }
  });

  test.each(STATS)("a change of %s shows, and leaves no trace", (stat) => {
    const fight = new Fight().hero("Ann", { kit: "fighter" }).add("B", "parry:10");
    const weapon = { blunt: "Mace", thrust: "Dagger", thrown: "Javelin", projected: "Sling" }[stat];
    if (weapon) fight.and("/encounter end").gear("Ann", weapon, "ready");
    const who = stat === "parry" || stat === "friendliness" ? "B" : "Ann";
    const stats = () => statsOf(fight.who(who), fight.state.settings);
    const before = stats();
    fight.afflict(who, { name: "it", stats: { [stat]: 10 } });
    expect(stats()).not.toEqual(before);
    fight.do(`/effect remove effect:it target:${who}`);
    expect(stats()).toEqual(before);
  });

  test("a lower maximum clamps hp and mp, and a higher one does not raise them", () => {
    expect(ann({ stats: { maxHp: 5, maxMp: 5 } }).status("Ann")).toMatchObject({
      hp: 18,
      maxHp: 23,
      mp: 10,
      maxMp: 15,
    });
    const fight = ann({ stats: { hardiness: -6, maxMp: -4 } });
    expect(fight.status("Ann")).toMatchObject({ hp: 12, maxHp: 12, mp: 6 });
    expect(fight.and("/effect remove effect:it target:Ann").status("Ann")).toMatchObject({
      hp: 12,
      maxHp: 18,
      mp: 6,
    });
  });

  test("hp above the maximum go when the effect that allowed them ends", () => {
    expect(
      ann({ stats: { maxHp: 5 } })
        .and("/rule heal target:Ann amount:5", "/party exit")
        .status("Ann").hp,
    ).toBe(18);
  });
});

describe("the same effect twice", () => {
  test.each([
    ["rounds:5", "rounds:2", 5],
    ["rounds:2", "rounds:5", 5],
    ["", "rounds:2", undefined],
    ["rounds:2", "", undefined],
  ])("%j and then %j applies once, for %s", (first, second, rounds) => {
    expect(
      ann().afflict("Ann", "blessing", first).afflict("Ann", "blessing", second).status("Ann"),
    ).toMatchObject({ offence: 40, effects: [{ rounds }] });
  });

  test("leaves the modulo's phase alone", () => {
    expect(walk(ann({ hp: -1, modulo: 4 }).and("/party travel steps:3").afflict("Ann", "it"), 1)).toEqual([
      "Ann hp -1",
    ]);
  });
});
