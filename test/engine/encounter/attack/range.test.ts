import { describe, expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

const at = (fight: Fight, distance: number) =>
  fight.and(`/encounter distance distance:${distance} hold:true`);
const archer = () => new Fight().hero("Ann", { kit: "archer" });

describe("distance", () => {
  test("it shrinks by one a round, and melee needs 0", () => {
    const fight = new Fight("absent:pass").hero("Ann").add("B").and("/encounter distance distance:2");
    expect([fight.round(), fight.round(), fight.round()]).toEqual([
      ["Ann pass", "B far", "distance 1"],
      ["Ann pass", "B far", "distance 0"],
      ["Ann pass", "B > Ann miss"],
    ]);
  });

  test("out of reach, attackers close in by one more step a round, and from one step away they charge", () => {
    const fight = new Fight("intents:shown")
      .hero("Ann")
      .hero("Bob")
      .add("B")
      .and("/encounter distance distance:3");
    expect(fight.and("@Ann /attack").text).toMatch(/closes in, with no blow/);
    expect(fight.do("@Bob /attack")).toEqual(["Ann advance 2", "Bob far", "B far", "distance 1"]);
    expect(fight.round()).toEqual(["Ann advance 0", "Ann > B miss", "Bob > B miss", "B > Ann miss"]);
  });

  test("friends are always at hand, for one who is charmed or so ordered", () => {
    const fight = at(new Fight().hero("Ann").add("X").add("Y").add("Z"), 2).afflict("X", "charm");
    expect(fight.and("/attack as:Y target:Z").round({ stray: 1 }).slice(2)).toEqual([
      "X > Y miss",
      "Y > Z miss",
      "Z far",
    ]);
  });

  test("the GM can hold it", () => {
    expect(at(new Fight().hero("Ann").add("B"), 1).round()).toEqual(["Ann far", "B far"]);
  });

  test.each([
    ["edged", [0]],
    ["thrown", [0, 0]],
    ["projected", [-15, 0, -10, -20]],
    ["breath", [0, 0, -10, -20]],
    ["spell", [0, 0, -10, -20]],
  ])("%s reaches as far, and costs as much, as %j", (type, offences) => {
    const fight = new Fight().hero("Ann").add("B", `attack:${type}`);
    const blows = [0, 1, 2, 3].flatMap((distance) => at(fight, distance).and("@Ann /pass").blows);
    expect(blows.map(({ ladder }) => ladder.offence)).toEqual(offences);
  });

  test("at 0 a shot costs 15 in the first two places only", () => {
    const fight = archer().hero("Bob").hero("Cy").dummy();
    const offences = [1, 2, 3].map((place) => {
      fight.and(`/party order names:Ann place:${place}`).round();
      return fight.blows.find(({ attacker }) => attacker.name === "Ann").ladder.offence;
    });
    expect(offences).toEqual([20, 20, 35]);
  });

  test("what it costs is a step of its own in the roll, and a ruled melee blow pays none", () => {
    const fight = at(archer().hero("Bob").dummy(), 3);
    expect(fight.and("/rule strike attacker:Ann defender:Dummy roll:10").text).toContain(
      "10 + 35 − 20 range = 25",
    );
    expect(fight.and("/rule strike attacker:Bob defender:Dummy roll:10").text).toContain("10 + 30 = 40");
  });
});

describe("ammunition", () => {
  test("each shot spends a piece, and half come back after a win", () => {
    const fight = archer().dummy();
    for (const _ of [1, 2, 3, 4, 5]) fight.do("@Ann /attack");
    expect(fight.items("Ann")).toContain("Arrow×25");
    expect(fight.do("/rule damage target:Dummy amount:100")).toContain("Ann gathered Arrow×2");
    expect(fight.items("Ann")).toContain("Arrow×27");
  });

  test("its bonuses add to the weapon's, and naming it as the weapon chooses it for nothing", () => {
    const fight = archer().define({
      kind: "gear",
      name: "Bodkin",
      type: "ammunition",
      ammunition: "arrow",
      weight: 0,
      offence: 7,
      damage: 2,
    });
    at(fight.gear("Ann", "Bodkin", undefined, 2).dummy(), 1);
    const shots = ["", "weapon:Bodkin", "", ""].map(
      (options) => fight.and(`@Ann /attack ${options}`).blows[0].ladder,
    );
    expect(shots.map(({ offence, damage }) => [offence, damage])).toEqual([
      [35, -1],
      [42, 1],
      [42, 1],
      [35, -1],
    ]);
    expect(fight.items("Ann")).toEqual(expect.arrayContaining(["Arrow×28", "Short bow right"]));
  });

  test("it must match the weapon", () => {
    const fight = new Fight().hero("Ann").gear("Ann", "Crossbow", "ready").gear("Ann", "Arrow").dummy();
    expect(fight.refusal("@Ann /attack")).toMatch(/no quarrel/);
  });
});

describe("a thrown weapon", () => {
  const thrown = () =>
    new Fight()
      .hero("Ann")
      .hero("Bob")
      .gear("Ann", "Javelin", "ready")
      .dummy()
      .and("@Ann /attack", "@Bob /pass");

  test("leaves the hand, and is back in it after a win", () => {
    const fight = thrown();
    expect(fight.items("Ann")).toEqual([]);
    expect(fight.and("/rule damage target:Dummy amount:100").items("Ann")).toEqual(["Javelin right"]);
  });

  test("comes back when the GM calls the fight off, but not when the party flees", () => {
    expect(thrown().and("/encounter end").items("Ann")).toEqual(["Javelin right"]);
    expect(thrown().and("@Ann /flee", "@Bob /flee").items("Ann")).toEqual([]);
  });

  test("goes to the pile if its thrower has died, or threw it outside a fight", () => {
    expect(
      thrown().and("/rule damage target:Ann amount:18", "/rule damage target:Dummy amount:100").items(),
    ).toEqual(["Javelin"]);
    const peace = new Fight().hero("Ann").hero("Bob").gear("Ann", "Javelin", "ready");
    expect(peace.and("/rule strike attacker:Ann defender:Bob").items()).toEqual(["Javelin"]);
  });
});
