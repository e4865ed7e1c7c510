import { describe, expect, it } from "vitest";
import { moraleOf } from "../../../../engine/battle/combat/morale.js";
import { always, blade, blue, drill, gun, red, skirmish } from "../../../support/skirmish.js";

describe("what bears on morale", () => {
  const morale = ({ self = {}, tactics = {}, others = [], odds = 1, ...rest } = {}) => {
    const { battle, unit } = skirmish({
      modules: [gun("Bow"), drill("Drill", { morale: 60, ...tactics })],
      units: [
        blue("A", 500, 500, { manning: 10, zone: 50, tactics: "Drill", ...self }),
        red("B", 900, 900),
        ...others,
      ],
      ...rest,
    });
    return moraleOf(battle, unit("A"), unit("A").strength / odds);
  };
  const depots = (force: string) => [{ name: "Stores", force, at: [10, 10] }];

  it.each([
    [1.9, 60],
    [2, 70],
    [4, 80],
    [100, 90],
    [0.6, 60],
    [0.5, 50],
    [0.001, 30],
  ])("10 for each full doubling of the strength ratio, up to 30: at %f to 1 it is %i", (odds, expected) =>
    expect(morale({ odds })).toBe(expected),
  );
  it("−10 when the scenario has depots and none serves the unit, unless it is immune", () => {
    expect(morale({ depots: depots("Red") })).toBe(50);
    expect(morale({ depots: depots("Blue") })).toBe(60);
    expect(morale({ depots: depots("Red"), tactics: { selfSufficient: true } })).toBe(60);
  });
  it("+10 with a supporting unit in range", () => {
    const from = (y: number) =>
      morale({ others: [blue("S", 500, y, { attacks: ["Bow"], supports: ["A"] })] });
    expect([from(690), from(720)]).toEqual([70, 60]);
  });
  it("+5 with a friend in its zone", () =>
    expect([540, 560].map((y) => morale({ others: [blue("F", 500, y)] }))).toEqual([65, 60]));
  it("less half the percentage of members lost", () => expect(morale({ self: { number: 6 } })).toBe(40));
});

describe("a unit under fire", () => {
  // The archer is as strong as its mark, so the mark's morale is unmodified.
  const shot = (roll: number, morale: number, rest = {}) =>
    skirmish({
      dice: always(roll),
      modules: [gun("Bow", { gap: 1 }), drill("Drill", { morale, review: 20 })],
      units: [
        blue("A", 500, 500, { movement: "Walk", tactics: "Drill" }),
        red("B", 500, 400, { attacks: ["Bow"] }),
      ],
      ...rest,
    });

  it.each([
    [50, false],
    [51, true],
  ])("rolls morale, and passes at or under it: roll %i", (roll, retreats) => {
    const fight = shot(roll, 50);
    fight.run(3);
    expect(fight.unit("A").retreating).toBe(retreats);
  });

  it("rolls at most once in ten seconds", () => {
    const fight = shot(50, 50);
    const rolled = new Set<number>();
    fight.run(30, { hooks: { afterSecond: () => void rolled.add(fight.unit("A").moraleAt) } });
    expect([...rolled]).toEqual([1, 11, 21]);
  });

  it("retreats for its review time × (1 + d100 ÷ 50), whatever its orders, and then rolls to rally", () => {
    const fight = shot(75, 50);
    fight.run(1);
    fight.order("A", { do: "move", to: [[500, 300]] });
    fight.unit("A").moraleBonus = 25;
    fight.run(49);
    expect(fight.unit("A")).toMatchObject({ retreating: true, status: "retreating" });
    expect(fight.unit("A").y).toBeGreaterThan(590);
    fight.run(1);
    expect(fight.told("rallied").map(({ second }) => second)).toEqual([51]);
  });

  it("runs on if it fails to rally", () => {
    const fight = shot(75, 50);
    fight.run(100);
    expect(fight.unit("A").y).toBeGreaterThan(690);
  });

  it("never breaks before a fanatical enemy", () => {
    const fight = shot(75, 1, {
      forces: [{ name: "Blue", relations: { Red: "fanatical" } }, { name: "Red" }],
    });
    fight.run(30);
    expect([fight.harm("A") > 0, fight.told("routed")]).toEqual([true, []]);
  });
});

describe("the will to attack", () => {
  const attacks = (tactics: object, enemies: number, relation = "enemy") => {
    const fight = skirmish({
      dice: always(50),
      forces: [{ name: "Blue", relations: { Red: relation } }, { name: "Red" }],
      modules: [blade("Sword"), drill("Drill", tactics)],
      units: [
        blue("A", 500, 500, { manning: 10, attacks: ["Sword"], movement: "Walk", tactics: "Drill" }),
        red("B", 500, 450, { manning: enemies, attacks: ["Sword"] }),
      ],
    });
    fight.run(20);
    return fight.unit("A").y < 500;
  };

  it("takes a morale roll", () =>
    expect([50, 49].map((morale) => attacks({ morale }, 10))).toEqual([true, false]));
  it("berserkness is rolled at odds of 1 to 2 or worse", () => {
    expect([19, 20].map((enemies) => attacks({ berserkness: 49 }, enemies))).toEqual([true, false]);
    expect(attacks({ berserkness: 50 }, 20)).toBe(true);
  });
  it("a berserkness of 0 means no check", () => expect(attacks({}, 200)).toBe(true));
  it("against a fanatical enemy neither holds a unit back", () =>
    expect(attacks({ morale: 1, berserkness: 1 }, 200, "fanatical")).toBe(true));
});
