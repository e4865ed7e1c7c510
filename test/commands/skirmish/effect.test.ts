import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const pair = () => new Fight().hero("Ann").hero("Bob", { agility: 14 });

describe("/effect", () => {
  test("apply is a ruling: it rolls no save, and its rounds replace the duration", () => {
    const fight = pair().dummy();
    expect(fight.do("/effect apply effect:stun target:Ann, Dummy rounds:1d4", { rounds: 3 })).toEqual([
      "Ann +stun",
      "Dummy +stun",
    ]);
    expect(fight.status("Dummy").effects).toEqual([{ name: "stun", rounds: 3 }]);
  });

  test("list names each bearer, with the time left and how many of a group", () => {
    const fight = pair().add("Mob", "count:4").afflict("Mob", "sleep", "members:3").afflict("Ann", "haste");
    expect(fight.and("/effect list").text).toMatch(/Mob\n.*sleep.*3 of them.*\nAnn\n.*haste.*5 rounds/);
  });

  test.each([
    ["/effect remove effect:protection target:Ann", /Ring of protection.*\/gear stow/],
    ["/effect remove effect:darkness target:Ann", /area/],
    ["/effect remove effect:protection target:Bob", /Bob has no protection/],
    ["/effect apply effect:might target:Bob parent:protection", /Bob has no protection/],
    ["/effect apply effect:poisin target:Bob", /poison/],
    ["/effect area effect:darkness", /already/],
    ["@Ann /effect apply effect:might target:Ann", /Only the GM/],
  ])("%s is refused", (line, reason) => {
    expect(
      pair().gear("Ann", "Ring of protection", "wear").and("/effect area effect:darkness").refusal(line),
    ).toMatch(reason);
  });

  test.each([
    ["poison", "blood", { expiry: "permanent", hp: -1 }],
    ["sleep", "psychic", { expiry: "disturbed" }],
  ])("the shipped %s is of the %s group, untimed", (name, cure, fields) => {
    const effect = pair().library.find("effect", name);
    expect([effect, effect.duration]).toMatchObject([{ cure, ...fields }, undefined]);
  });
});

describe("/check", () => {
  test.each([
    ["agility", "", 70],
    ["hardiness", "potency:15", 75],
    ["thrown", "", 15],
    ["mental", "", 40],
  ])("of %s %s needs %i", (save, options, need) => {
    expect(pair().do(`/check who:Bob save:${save} ${options}`, { [save]: need })).toEqual([
      `Bob ${save} ${need} 1/1`,
    ]);
  });

  test("a trap is one command: damage, rolled once, and an effect for those who fail", () => {
    expect(
      pair()
        .hero("Cy")
        .do("/check who:party save:agility damage:1d6 effect:poison", { damage: 4, agility: [51, 70, 99] })
        .filter((line) => !line.includes("agility")),
    ).toEqual(["Ann hp -4", "Ann +poison", "Cy hp -4", "Cy +poison"]);
  });

  test("with half, those who pass take half, rounded down", () => {
    expect(pair().do("/check who:Ann damage:7 half:true", { physical: 1 })).toContain("Ann hp -3");
  });

  test("with no save named, it is the effect's own, at its potency", () => {
    expect(pair().do("/check who:Ann effect:petrified", { physical: 81 })).toEqual([
      "Ann physical 80 0/1",
      "Ann +petrified",
    ]);
  });
});
