import { describe, expect, it } from "vitest";
import {
  always,
  blade,
  blue,
  drill,
  grove,
  gun,
  legs,
  mortar,
  plate,
  red,
  skirmish,
} from "../../../support/skirmish.js";

describe("a unit's values", () => {
  const { unit } = skirmish({
    modules: [gun("Bow"), plate("Mail", { armour: 30 })],
    units: [
      blue("A", 100, 100, {
        manning: 20,
        damagePoints: 10,
        attacks: ["Bow"],
        defence: "Mail",
        movement: "Walk",
      }),
      red("B", 900, 900, { zone: 35 }),
    ],
  });
  // Margins of 89 down to 1 on a d100 average 40.05% of 10 points, six times a minute.
  const offence = 20 * 6 * 4.005;

  it("offence is its expected damage in a minute, against no defence", () =>
    expect(unit("A").offence).toBeCloseTo(offence));
  it("defence is number × damage points × (1 + mean armour ÷ 100)", () =>
    expect(unit("A").defenceValue).toBeCloseTo(260));
  it("strength is their sum", () => expect(unit("A").strength).toBeCloseTo(offence + 260));
  it("its zone of control is its longest range and a minute's movement, unless set", () =>
    expect([unit("A").zone, unit("B").zone]).toEqual([260, 35]));
});

describe("target choice", () => {
  const pick = (tactics: object, ...friends: object[]) => {
    const fight = skirmish({
      modules: [
        gun("Bow"),
        gun("Cannon", { ranges: [{ range: 5, chance: 90, damage: 500 }] }),
        legs("Gallop", { speed: 9 }),
        plate("Mail", { armour: 30 }),
        drill("Drill", tactics),
      ],
      units: [
        ...friends,
        blue("A", 500, 500, { attacks: ["Bow"], tactics: "Drill" }),
        red("Near", 500, 450, { defence: "Mail" }),
        red("Soft", 500, 440, { manning: 9 }),
        red("Tough", 500, 430, { defence: "Mail", damagePoints: 20_000 }),
        red("Fierce", 500, 420, { defence: "Mail", attacks: ["Cannon"] }),
        red("Swift", 500, 410, { defence: "Mail", movement: "Gallop" }),
      ],
    });
    fight.run(12);
    return fight.unit("A").target?.unit.name;
  };

  it.each([
    ["closest", "Near"],
    ["most-damage", "Soft"],
    ["hardest", "Tough"],
    ["most-dangerous", "Fierce"],
    ["fastest", "Swift"],
  ])("%s picks %s", (target, name) => expect(pick({ target })).toBe(name));

  it("least-targeted leaves a friend's target to the friend", () =>
    expect(pick({ target: "least-targeted" }, blue("Friend", 510, 500, { attacks: ["Bow"] }))).toBe("Soft"));

  it.each([
    [false, "Far"],
    [true, "Near"],
  ])(
    "a target with twice its defence spent on it is passed over, unless it concentrates: %s",
    (concentrates, name) => {
      const fight = skirmish({
        dice: always(100),
        modules: [gun("Bow"), drill("Drill", { concentrates })],
        units: [
          // An offence of 24 against a defence of 12.
          blue("Friend", 510, 500, { attacks: ["Bow"] }),
          blue("A", 500, 500, { attacks: ["Bow"], tactics: "Drill" }),
          red("Near", 500, 450, { damagePoints: 12 }),
          red("Far", 500, 400),
        ],
      });
      fight.order("Friend", { do: "attack", contact: fight.contact("Near").id });
      fight.run(12);
      expect(fight.unit("A").target?.unit.name).toBe(name);
    },
  );

  it("a unit fires for those whom it supports", () => {
    const fight = skirmish({
      modules: [mortar("Mortar")],
      units: [
        blue("Gun", 500, 900, { attacks: ["Mortar"], supports: ["Line"] }),
        blue("Line", 500, 300),
        red("Near the gun", 500, 700),
        red("Near the line", 500, 200),
      ],
    });
    fight.run(5);
    expect(fight.unit("Gun").target?.unit.name).toBe("Near the line");
  });
});

describe("distance", () => {
  const ranges = [20, 50, 100, 150, 200].map((range) => ({ range, chance: 90, damage: 10 }));
  const closing = (tactics: object, attack = {}, more = {}) => {
    const fight = skirmish({
      dice: always(20),
      modules: [gun("Bow", { ranges }, attack), blade("Sword"), drill("Drill", tactics)],
      units: [
        blue("A", 500, 750, { attacks: ["Bow", "Sword"], movement: "Walk", tactics: "Drill", ...more }),
        red("B", 500, 500),
      ],
    });
    return { ...fight, gap: () => fight.unit("A").y - 500 };
  };

  it.each([
    ["a missile unit closes to medium range", {}, 100],
    ["max-range holds at extreme range", { maxRange: true }, 200],
    ["reckless closes to point blank", { reckless: true }, 20],
    ["a stated closest approach overrides them", { reckless: true, approach: 70 }, 70],
  ])("%s", (_, tactics, range) => {
    const fight = closing(tactics);
    fight.run(400);
    expect(fight.gap()).toBeLessThanOrEqual(range + 0.1);
    expect(fight.gap()).toBeGreaterThan(range * 0.9);
  });

  it("ideal-range holds its fire until there", () => {
    const fight = closing({ idealRange: true }, { ideal: "short" });
    fight.run(195);
    expect([fight.gap() < 60, fight.harm("B")]).toEqual([true, 0]);
    fight.run(15);
    expect(fight.harm("B")).toBeGreaterThan(0);
  });

  it.each([true, false])("flexible works it out again when the long weapon runs dry: %s", (flexible) => {
    const fight = closing({ flexible }, { ammunition: 1 });
    fight.run(400);
    expect(fight.gap() < 5).toBe(flexible);
  });

  it.each([[{}], [{ approach: 150 }]])("the computer ends a stand-off after ten minutes: %j", (tactics) => {
    const fight = closing(tactics, { ammunition: 1 });
    fight.seats.length = 0;
    fight.battle.forces[1].plan.stance = "kill";
    fight.run(600);
    expect(fight.gap()).toBeGreaterThan(90);
    fight.run(300);
    expect(fight.gap()).toBeLessThan(5);
  });

  it("an observer goes no closer than sight needs", () => {
    const fight = closing({ observer: true });
    fight.run(100);
    expect(fight.gap()).toBe(250);
  });

  it("an enemy outside the zone of control is left alone", () => {
    const fight = closing({}, {}, { zone: 240 });
    fight.run(100);
    expect(fight.gap()).toBe(250);
  });

  it("a player's order outranks tactics", () => {
    const fight = closing({});
    fight.order("A", { do: "move", to: [[500, 800]] });
    fight.run(50);
    expect(fight.gap()).toBeCloseTo(300);
  });

  it("a new arrival first reconsiders when its starting countdown runs out", () => {
    const fight = closing({ firstReview: 30 });
    fight.run(29);
    expect(fight.gap()).toBe(250);
    fight.run(11);
    expect(fight.gap()).toBeLessThan(250);
  });
});

it.each([
  [50, true],
  [20, false],
])("active-defence shifts to better cover, within a strategy's limit of %i m", (stray, shifts) => {
  const fight = skirmish({
    seats: [{ id: "red", force: 2 }],
    strokes: [grove("Scrub", 560, 500)],
    forces: [{ name: "Blue", strategy: "Stay", review: 999 }, { name: "Red" }],
    modules: [
      drill("Wary", { activeDefence: true }),
      { kind: "strategy", name: "Stay", labels: ["defensive"], stray },
    ],
    units: [blue("A", 500, 500, { movement: "Walk", tactics: "Wary" }), red("B", 100, 500)],
  });
  fight.run(90);
  expect(fight.unit("A").x > 530).toBe(shifts);
});
