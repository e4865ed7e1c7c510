import { describe, expect, it } from "vitest";
import { BLUE, band, blue, drill, gun, legs, red } from "../../../support/skirmish.js";
import { foot, full, horse } from "./drilled.js";

const DEFENDING = [
  { name: "Blue" },
  {
    name: "Red",
    strategy: "Hold",
    review: 9000,
    objective: { goal: "defend", at: [500, 300], radius: 30, seconds: 3000 },
  },
];
const SOUTH = { facing: 180 };

describe("a defender under fire that it cannot return", () => {
  const shotAt = (strokes: object[] = []) => {
    const fight = full({
      strokes,
      seats: [BLUE],
      forces: DEFENDING,
      modules: [gun("Bow", { ranges: [{ range: 200, chance: 200, damage: 100 }] })],
      units: [
        blue("Sniper", 500, 480, { attacks: ["Bow"], damagePoints: 10 }),
        red("B", 500, 300, foot({ ...SOUTH, attacks: ["Keen"] })),
      ],
    });
    fight.run(400);
    return fight;
  };
  it("goes for the shooters", () => expect(shotAt().unit("Sniper").presence).toBe("destroyed"));
  it("draws back out of range if it cannot get at them", () => {
    const { y, routed } = shotAt([band("Water", [0, 400], [1000, 430])]).unit("B");
    expect([y < 280, routed]).toEqual([true, false]);
  });
});

it("a defender keeps its ground with an enemy in its zone", () => {
  const fight = full({
    seats: [BLUE],
    forces: DEFENDING,
    units: [blue("A", 500, 350, foot()), red("B", 500, 300, foot(SOUTH))],
  });
  fight.order("A", { do: "hold" });
  fight.run(120);
  expect(fight.unit("B").y).toBe(300);
});

describe("an army that attacks", () => {
  const attack = (...blues: object[]) => {
    const fight = full({
      seats: [BLUE],
      forces: [{ name: "Blue" }, { name: "Red", strategy: "Frontal assault", review: 9000 }],
      units: [red("Line", 440, 200, foot({ ...SOUTH, copies: 5, step: [30, 0] })), ...blues],
    });
    fight.order([], { do: "hold", units: "all" });
    return fight;
  };
  const reserveOf = (fight) => fight.battle.forces[2].units.filter(({ role }) => role === "reserve");

  it("keeps a fifth of its line back", () => {
    const fight = attack(blue("A", 500, 900, foot()));
    fight.run(240);
    const [reserve, ...more] = reserveOf(fight);
    expect(more).toEqual([]);
    expect(fight.unit("Line 3").y - reserve.y).toBeGreaterThan(50);
  });

  it("sends it against an enemy that has got round the line", () => {
    const fight = attack(blue("A", 500, 900, foot({ manning: 2000 })), blue("Raiders", 300, 120, foot()));
    fight.run(120);
    expect(reserveOf(fight)).toEqual([]);
    expect(
      fight.battle.forces[2].units.some(
        ({ role, target }) => role === "committed" && target?.unit.name === "Raiders",
      ),
    ).toBe(true);
  });

  it("draws off from an assault that is held, and comes again", () => {
    const fight = attack(blue("A", 440, 300, foot({ copies: 5, step: [30, 0], tactics: undefined })));
    const gaps = [200, 400, 600].map((seconds) => {
      fight.run(seconds);
      return 300 - fight.unit("Line 3").y;
    });
    expect(gaps.map((gap) => gap < 15)).toEqual([true, false, true]);
  });
});

it("drilled musketeers form square against horse", () => {
  const fight = full({
    seats: [BLUE],
    forces: DEFENDING,
    modules: [
      legs("Drill", { exactFormation: true }),
      gun("Musket", { ranges: [{ range: 100, chance: 0, damage: 0 }] }),
    ],
    units: [
      blue("A", 500, 520, horse()),
      red("B", 500, 300, foot({ movement: "Drill", attacks: ["Musket", "Blunt"] })),
    ],
  });
  fight.order("A", { do: "hold" });
  fight.run(30);
  expect(fight.unit("B").ranks).toBe("square");
});

it("a beaten army withdraws before it breaks", () => {
  const fight = full({
    seats: [BLUE],
    forces: DEFENDING,
    modules: [drill("Stout", { morale: 300 })],
    units: [blue("Host", 500, 700, foot({ manning: 1000 })), red("B", 500, 300, foot({ tactics: "Stout" }))],
  });
  Object.assign(fight.unit("B"), { number: 65, dead: 35 });
  fight.run(300);
  expect(fight.battle.outcome).toMatchObject({ why: "withdrawn", winners: [1] });
});
