import { describe, expect, it } from "vitest";
import { gapBetween } from "../../../../engine/battle/ranks/blocks.js";
import { always, band, blue, gun, RED, red } from "../../../support/skirmish.js";
import { foot, full, horse } from "./drilled.js";

const SOUTH = { facing: 180 };
const dummy = (rest = {}) => foot({ tactics: undefined, movement: undefined, ...SOUTH, ...rest });

describe("a block", () => {
  it.each([
    [{}, 20, 7.5],
    [{ ranks: "column" }, 7, (100 / 7) * 1.5],
    [{ ranks: "open" }, 40, 15],
    [{ depth: 2 }, 50, 3],
    [{ number: 40 }, 20, 3],
  ])("of a hundred with %o is %d m by %d", (rest, front, depth) => {
    const unit = full({ units: [blue("A", 500, 500, foot(rest))] }).unit("A");
    expect([2 * unit.halfFront, 2 * unit.halfDepth]).toEqual([front, expect.closeTo(depth)]);
  });

  it("is as far from another as their edges are, however they face", () => {
    const fight = full({ units: [blue("A", 500, 500, foot()), red("B", 530, 500, foot({ facing: 90 }))] });
    expect(gapBetween(fight.unit("A"), fight.unit("B"))).toBeCloseTo(30 - 10 - 3.75);
  });

  it("stands for twenty seconds to form column, and then marches a quarter faster", () => {
    const fight = full({ units: [blue("A", 500, 500, foot())] });
    fight.order("A", { do: "move", to: [[500, 100]], formation: "column" });
    fight.run(19);
    expect(fight.unit("A").y).toBe(500);
    fight.run(40);
    expect(fight.unit("A").y).toBeCloseTo(450);
  });

  it("is not a square if it is of horse", () =>
    expect(() =>
      full({ units: [blue("A", 500, 500, horse())] }).order("A", { do: "set", ranks: "square" }),
    ).toThrow("cannot form square"));
});

describe("the front", () => {
  const firstBlow = (manning: number, depth: number, rest = {}) => {
    const fight = full({
      units: [
        blue("A", 500, 500, foot({ manning, attacks: ["Keen"] })),
        red("B", 500, 499 - depth, dummy({ manning })),
      ],
      ...rest,
    });
    fight.run(5);
    return fight;
  };

  it.each([
    [100, 7.5, 20],
    [2500, 37.5, 100],
  ])("of %d strikes with one rank", (manning, depth, files) =>
    expect(firstBlow(manning, depth).unit("B").dead).toBe(files),
  );

  it("strikes with a fifth of that after the first rush", () => {
    const fight = firstBlow(2500, 37.5);
    fight.run(20);
    const before = fight.unit("B").dead;
    fight.run(10);
    expect(fight.unit("B").dead - before).toBe(20);
  });

  it("is no wider than a bridge", () => {
    const strokes = [band("Water", [0, 490], [1000, 560]), band("Bridge", [490, 490], [510, 560])];
    expect(firstBlow(2500, 37.5, { strokes }).unit("B").dead).toBe(20);
  });

  it("shoots with three ranks", () => {
    const fight = full({
      dice: always(1),
      modules: [gun("Bow", { ranges: [{ range: 200, chance: 200, damage: 100 }] })],
      units: [blue("A", 500, 500, foot({ attacks: ["Bow", "Blunt"] })), red("B", 500, 400, dummy())],
    });
    fight.run(5);
    expect(fight.unit("B").dead).toBe(60);
  });
});

describe("blocking", () => {
  const ride = (rest = {}) => {
    const fight = full({
      units: [blue("A", 500, 600, horse({ tactics: undefined })), red("B", 500, 500, dummy(rest))],
    });
    fight.order("A", { do: "move", to: [[500, 300]], speed: 300 });
    fight.run(60);
    return fight.unit("A").y;
  };
  it("a formed enemy cannot be ridden through", () => expect(ride()).toBeGreaterThan(503.75));
  it("one in open order can", () => expect(ride({ ranks: "open" })).toBeCloseTo(300));
});

describe("a charge of horse", () => {
  const charge = (rest = {}) => {
    const fight = full({
      units: [blue("A", 500, 560, horse()), red("B", 500, 500, foot({ ...SOUTH, ...rest }))],
    });
    fight.order("B", { do: "hold", facing: rest.facing ?? 180 }, RED);
    while (fight.unit("A").shock + fight.unit("B").shock < 10 && fight.battle.second < 60) fight.run(1);
    return [fight.unit("A").shock, fight.unit("B").shock].map(Math.round);
  };
  it("shocks foot in line by 50", () => expect(charge()).toEqual([0, 50]));
  it("shocks a column by 80, less the 15% for its depth", () =>
    expect(charge({ ranks: "column" })).toEqual([0, 68]));
  it("balks at pikes", () => expect(charge({ attacks: ["Pike"] })).toEqual([30, 0]));
  it("balks at a square from any side", () =>
    expect(charge({ ranks: "square", facing: 0 })).toEqual([30, 0]));
  it("shocks pikes from behind by 35 more", () =>
    expect(charge({ attacks: ["Pike"], facing: 0 })).toEqual([0, 85]));
});

it("an enemy that changes its ranks in plain sight is seen to", () => {
  const fight = full({ units: [blue("A", 500, 500, foot()), red("B", 500, 100, foot(SOUTH))] });
  fight.order("A", { do: "set", ranks: "open" });
  fight.run(1);
  expect(fight.unit("B").force.known[fight.unit("A").id]).toMatchObject({ ranks: "open", halfFront: 20 });
});
