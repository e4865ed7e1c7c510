import { describe, expect, it } from "vitest";
import {
  always,
  blue,
  grove,
  gun,
  legs,
  mortar,
  plate,
  RED,
  red,
  skirmish,
} from "../../../support/skirmish.js";

const dice = always(20);
/** One archer shoots north at one target 100 m off. */
function shot(
  { weapon = {}, attack = {}, defence = {}, archer = {}, target = {}, ...rest } = {},
  seconds = 1,
) {
  const fight = skirmish({
    dice,
    modules: [gun("Bow", weapon, attack), plate("Mail", defence)],
    units: [
      blue("Archer", 500, 500, { attacks: ["Bow"], ...archer }),
      red("Target", 500, 400, { defence: "Mail", facing: 180, ...target }),
    ],
    ...rest,
  });
  fight.run(seconds);
  return fight;
}
const harm = (...args: Parameters<typeof shot>) => shot(...args).harm("Target");

describe("direct fire", () => {
  it("chance 90, defence 30, roll 20 and damage 10 deal 4", () =>
    expect(harm({ defence: { armour: 30 } })).toBeCloseTo(4));
  it("a margin of 0 or less deals nothing", () => expect(harm({ defence: { armour: 70 } })).toBe(0));
  it("the margin is not capped", () => expect(harm({ defence: { armour: -80 } })).toBeCloseTo(15));
  it("the attack's effect scales the damage", () =>
    expect(harm({ attack: { effect: 50 } })).toBeCloseTo(3.5));
  it("each member using it rolls each shot", () => {
    expect(harm({ archer: { manning: 10 }, attack: { users: 4, shots: 3 } })).toBeCloseTo(4 * 3 * 7);
  });
  it("the first range that reaches is used, and none beyond extreme", () => {
    const ranges = [50, 100, 150].map((range) => ({ range, chance: 90, damage: range }));
    expect(harm({ weapon: { ranges } })).toBeCloseTo(70);
    expect(harm({ weapon: { ranges: ranges.slice(0, 1) } })).toBe(0);
  });
  it("a weapon waits its gap between uses", () => expect(harm({}, 21)).toBeCloseTo(21));
  it("an unprepared weapon takes its ready time", () => {
    expect([5, 6].map((seconds) => harm({ weapon: { ready: 5 } }, seconds))).toEqual(
      [0, 7].map((n) => expect.closeTo(n)),
    );
  });
  it("a wound carries over to the next hit, and excess is lost", () => {
    const target = shot({ archer: { manning: 5 }, target: { manning: 10, damagePoints: 10 } }).unit("Target");
    expect([target.number, target.wound]).toEqual([8, expect.closeTo(7)]);
  });
  it("ammunition is for each member, and runs out", () => {
    const fight = shot({ archer: { manning: 2 }, attack: { ammunition: 3, shots: 2 } }, 60);
    expect(fight.harm("Target")).toBeCloseTo(2 * 3 * 7);
    expect(fight.told("out-of-ammunition")).toHaveLength(1);
  });
  it("magic ammunition is spent first, and adds its dice less the magic defence", () => {
    const setup = {
      attack: { ammunition: 1, magic: { ammunition: 1, dice: 2, school: 3 } },
      defence: { magic: [0, 0, 25, 0, 0] },
    };
    expect(harm(setup)).toBeCloseTo(7 + 2 * 2 * 0.75);
    expect(harm(setup, 60)).toBeCloseTo(7 + 3 + 7);
  });
  it("an attack works only in its terrains", () => {
    expect(harm({ attack: { terrains: ["Water"] } })).toBe(0);
    expect(harm({ attack: { terrains: ["earth"] } })).toBeCloseTo(7);
  });
  it("an attack strikes only at what it may target", () =>
    expect(harm({ attack: { targets: ["air"] } })).toBe(0));
  it("a shooter checks its own line, though its force sees the target", () => {
    const fight = skirmish({
      dice,
      modules: [gun("Bow")],
      strokes: [grove("Wall", 500, 450)],
      units: [
        blue("Archer", 500, 500, { attacks: ["Bow"] }),
        blue("Scout", 400, 400),
        red("Target", 500, 400),
      ],
    });
    fight.run(20);
    expect([fight.contact("Target")?.seen, fight.harm("Target")]).toEqual([true, 0]);
  });
  it("a unit that must stop does not fire on the march", () => {
    const harms = [true, false].map((mustStop) => {
      const fight = shot({ weapon: { mustStop }, archer: { movement: "Walk" } }, 0);
      fight.order("Archer", { do: "move", to: [[600, 500]] });
      fight.run(5);
      return fight.harm("Target");
    });
    expect(harms).toEqual([0, expect.closeTo(7)]);
  });
  it("losses count only when the second is over", () => {
    const both = { attacks: ["Bow"], damagePoints: 1 };
    const { unit, battle } = shot({ archer: both, target: both });
    expect([unit("Archer").number, unit("Target").number]).toEqual([0, 0]);
    expect(battle.outcome).toMatchObject({ why: "no-enemies", winners: [] });
  });
});

describe("defence", () => {
  it("armour goes by the weapon's type", () => {
    expect(harm({ defence: { armour: 50, against: { arrow: 10, edged: 60 } } })).toBeCloseTo(6);
  });
  it.each([
    [180, 1],
    [90, 2],
    [0, 3],
    [270, 4],
  ])("facing %i, a shot from the south meets the quadrant worth %i0", (facing, tens) => {
    expect(harm({ defence: { front: 10, right: 20, rear: 30, left: 40 }, target: { facing } })).toBeCloseTo(
      7 - tens,
    );
  });
  it("a unit raises its shield by itself, and lowers it when ordered", () => {
    expect(harm({ defence: { shield: 20 } })).toBeCloseTo(5);
    const fight = shot({ defence: { shield: 20 } }, 0);
    fight.order("Target", { do: "set", shields: "down" }, RED);
    fight.run(1);
    expect(fight.harm("Target")).toBeCloseTo(7);
  });
  it("the shield counts only if the current attack allows one", () => {
    expect(
      harm({ defence: { shield: 20 }, weapon: { shield: false }, target: { attacks: ["Bow"] } }),
    ).toBeCloseTo(7);
  });
  it("awareness counts only against a known attacker, and an unknown one surprises", () => {
    expect(harm({ defence: { awareness: 20 } })).toBeCloseTo(5);
    const fight = shot({ defence: { awareness: 20 }, archer: { hide: 100, name: "Archer" } });
    expect([fight.harm("Target"), fight.unit("Target").surprisedAt]).toEqual([expect.closeTo(7), 1]);
  });
  it("cover counts against missiles, and not in melee", () => {
    const strokes = [grove("Trench", 500, 400)];
    expect(harm({ strokes, target: { height: 1.5 } })).toBeCloseTo(1);
    expect(harm({ strokes, attack: { mode: "melee" }, target: { height: 1.5 } })).toBeCloseTo(7);
  });
});

describe("attacks", () => {
  const armed = (attacks: string[], modules: object[][], more: object[] = []) =>
    skirmish({ dice, modules, units: [blue("Ship", 500, 500, { attacks }), red("Near", 500, 400), ...more] });

  it("the current attack is the one with the most expected damage, unless ordered", () => {
    const fight = armed(["Weak", "Strong"], [gun("Weak", {}, { effect: 10 }), gun("Strong")]);
    fight.run(1);
    expect(fight.harm("Near")).toBeCloseTo(7);
    fight.order("Ship", { do: "set", with: "weak" });
    fight.run(1);
    expect(fight.harm("Near")).toBeCloseTo(7.7);
  });
  it("linked attacks are released together, each with its own timer and target", () => {
    const wings = legs("Wings", {
      air: { climb: 1, descent: 1, acceleration: 1, ceiling: 99, cruise: 50, hover: true },
    });
    const bird = red("Bird", 0, 0, { at: { x: 500, y: 600, altitude: 50 }, movement: "Wings" });
    const fight = armed(
      ["Main"],
      [gun("Main", {}, { linked: ["Flak"] }), gun("Flak", { gap: 2, targets: ["air"] }), [wings]],
      [bird],
    );
    fight.run(10);
    expect([fight.harm("Near"), fight.harm("Bird")]).toEqual([expect.closeTo(7), expect.closeTo(35)]);
  });
  it("an indirect weapon on a direct attack bursts where the shot lands", () => {
    const fight = armed(
      ["Arrow"],
      [gun("Arrow", {}, { indirectWeapon: "Burst" }), mortar("Burst")],
      [red("Beside", 510, 398)],
    );
    fight.run(1);
    expect([fight.harm("Near"), fight.harm("Beside")]).toEqual([expect.closeTo(9), 2]);
  });
  it("an attack that needs no target goes off around its unit, and spares it", () => {
    const fight = armed(["Aura"], [mortar("Aura", { targets: ["nothing"], area: { radius: 120 } })]);
    fight.run(1);
    expect([fight.harm("Near"), fight.harm("Ship")]).toEqual([2, 0]);
  });
});
