import { describe, expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

describe("a neutral", () => {
  const fight = () => new Fight().hero("Ann").teach("Ann", "Sleep").add("B").add("Cat", "side:neutral");

  test("does nothing, and nobody strikes at it unbidden", () => {
    expect(fight().do("@Ann /attack")).toEqual(["Ann > B miss", "B > Ann miss"]);
  });

  test("joins the other side when attacked, hit or miss, by blow or spell", () => {
    expect(fight().do("@Ann /attack target:Cat")).toEqual([
      "Ann > Cat miss",
      "Cat turns foe",
      "B > Ann miss",
      "Cat > Ann miss",
    ]);
    expect(fight().do("@Ann /cast spell:Sleep target:Cat", { mental: 1 })).toContain("Cat turns foe");
    expect(fight().and("/attack as:B target:Cat").do("@Ann /pass").slice(1)).toEqual([
      "B > Cat miss",
      "Cat turns ally",
      "Cat > B miss",
    ]);
  });

  test("keeps no fight going, and one slain at a stroke ends its own", () => {
    expect(fight().do("@Ann /attack", { blow: 99 }).at(-1)).toBe("ended won");
    expect(
      new Fight().hero("Ann").add("Cat", "side:neutral").do("@Ann /attack target:Cat", { blow: 99 }).at(-1),
    ).toBe("ended won");
  });
});

describe("attitude", () => {
  test.each([
    [15, [50, 50], "ally"],
    [15, [50, 51], "neutral"],
    [15, [51], "foe"],
    [5, [30, 30], "ally"],
    [5, [31], "foe"],
  ])("friendliness 40 and a lead of charisma %i, rolling %j: %s", (charisma, attitude, side) => {
    const fight = new Fight().hero("Ann", { charisma }).hero("Bob", { charisma: 24 });
    fight.do("/encounter add name:Hermit side:roll friendliness:40", { attitude });
    expect(fight.status("Hermit").side).toBe(side);
  });

  test("it can be rolled again later, with what effects have made of its friendliness", () => {
    const fight = new Fight()
      .hero("Ann")
      .add("B")
      .add("Hermit", "friendliness:10")
      .afflict("Hermit", { name: "bribed", stats: { friendliness: 50 } });
    expect(fight.do("/rule set target:Hermit stat:side value:roll", { attitude: [60, 60] })).toEqual([
      "Hermit turns ally",
    ]);
  });
});

test.each([
  ["foes", ["Ann inactive", "Pal inactive", "B > Ann medium 7"]],
  ["party", ["Ann > B serious 5", "Pal > B miss", "B inactive"]],
])("an ambush by the %s makes the other side inactive for one round", (by, first) => {
  const fight = new Fight()
    .hero("Ann")
    .add("Pal", "side:ally")
    .add("B", "draft:ravine")
    .and(`/encounter start draft:ravine ambush:${by}`);
  expect(fight.round({ blow: 55, wound: 1 })).toEqual(first);
  expect(fight.round()).toEqual(["Ann > B miss", "Pal > B miss", "B > Ann miss"]);
});

describe("a foe that is won over", () => {
  test.each(["ally", "neutral"])("as the only one, and now %s, ends the fight", (side) => {
    const fight = new Fight().hero("Ann").dummy("B");
    expect(fight.do(`/rule set target:B stat:side value:${side}`)).toEqual([
      `B turns ${side}`,
      "ended ended",
    ]);
  });

  test.each(["", "hidden:true"])("does not while another stands: %s", (veil) => {
    const fight = new Fight().hero("Ann").dummy("B").dummy("C", veil);
    expect(fight.do("/rule set target:B stat:side value:ally")).toEqual(["B turns ally"]);
  });
});

test("removing the last foe ends the fight, though a neutral looks on", () => {
  const fight = new Fight().hero("Ann").dummy("B").add("Cat", "side:neutral");
  expect(fight.do("/encounter remove target:B").at(-1)).toBe("ended ended");
});

test("an ally who is removed outside a fight leaves the party", () => {
  const fight = new Fight().hero("Ann").add("Pal", "side:ally").and("/encounter remove target:Pal");
  expect([fight.text, fight.state.party.order.length]).toEqual([
    expect.stringContaining("leaves the party"),
    1,
  ]);
});
