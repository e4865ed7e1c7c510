import { describe, expect, it } from "vitest";
import { advantageOver } from "../../../../engine/battle/ground/advantage.js";
import { sightLimitAt } from "../../../../engine/battle/ground/daylight.js";
import { rulesSchema } from "../../../../engine/battle/setup/scenario.js";
import { groundUnder } from "../../../../engine/battle/sight/lines.js";
import { band, blue, legs, red } from "../../../support/skirmish.js";
import { foot, full } from "./drilled.js";

const RIDGE = {
  shape: "line",
  through: [
    [0, 200],
    [1000, 200],
  ],
  width: 800,
  rise: 60,
};

describe("a slope", () => {
  const climb = (ruleset: string) => {
    const fight = full({ ruleset, strokes: [RIDGE], units: [blue("A", 500, 420, foot({ endurance: 60 }))] });
    const [unit, from] = [fight.unit("A"), groundUnder(fight.battle, fight.unit("A"))];
    fight.order("A", { do: "move", to: [[500, 200]] });
    fight.run(100);
    return { run: 420 - unit.y, rise: groundUnder(fight.battle, unit) - from, spent: 60 - unit.endurance };
  };

  it("slows by Tobler's function, and costs a point of endurance for every 5 m", () => {
    const { run, rise, spent } = climb("full");
    expect(rise).toBeGreaterThan(8);
    expect(run / 100).toBeCloseTo(Math.exp((-3.5 * rise) / run), 1);
    expect(spent).toBeCloseTo(rise / 5, 0);
  });

  it("does neither under Energion's rules alone", () => expect(climb("energion").run).toBeCloseTo(100));
});

describe("in a melee", () => {
  /** What the attacker, to the south, and the unit that stood there first add to their chances. */
  const edges = (strokes: object[], y = 400) => {
    const wader = { movement: "Wade" };
    const fight = full({
      strokes,
      modules: [legs("Wade", { terrains: { Ford: 0.5 } })],
      units: [blue("A", 500, y + 4, foot(wader)), red("B", 500, y - 4, foot({ facing: 180, ...wader }))],
    });
    const [a, b] = [fight.unit("A"), fight.unit("B")];
    a.marchedAt = 60;
    return [advantageOver(fight.battle, a, b, true), advantageOver(fight.battle, b, a, true)];
  };
  it("a unit that is flanked strikes 8 worse", () => {
    const fight = full({
      units: [
        blue("A", 485.5, 500, foot({ facing: 90 })),
        blue("Pin", 500, 491.5, foot({ facing: 180 })),
        red("B", 500, 500, foot()),
      ],
    });
    fight.run(12);
    expect(advantageOver(fight.battle, fight.unit("B"), fight.unit("A"), true)).toBe(-8);
  });
  it("level ground favours nobody", () => expect(edges([])).toEqual([0, 0]));
  it("a steep hill is worth 7 each way", () => expect(edges([RIDGE])).toEqual([-7, 7]));
  it("a bank above a ford is too", () =>
    expect(edges([band("Ford", [0, 400], [1000, 450])])).toEqual([-7, 7]));
  it("buildings give their holders three tenths of their cover", () =>
    expect(edges([band("Buildings", [0, 300], [1000, 500])])).toEqual([expect.closeTo(-16.5), 0]));
});

describe("sight", () => {
  it.each([
    [{}, 0, 2000],
    [{ weather: "fog" }, 0, 120],
    [{ weather: "rain", sightLimit: 300 }, 0, 300],
    [{ start: "03:00" }, 0, 100],
    [{ start: "03:00" }, 3 * 3600, 2000],
    [{ start: "17:00", sightLimit: 400 }, 3600 + 1350, 200],
    [{ start: "23:00" }, 8 * 3600, 2000],
    [{ start: "20:00", sunset: "21:30" }, 0, 2000],
  ])("with %o, after %d s, reaches %d m", (rules, second, metres) =>
    expect(sightLimitAt(rulesSchema.parse({ name: "A", ...rules }), second)).toBe(metres),
  );

  it("finds the enemy as the day breaks", () => {
    const fight = full({ start: "05:00", units: [blue("A", 500, 700, foot()), red("B", 500, 300, foot())] });
    fight.run(1800);
    expect(fight.contact("B")).toBeUndefined();
    fight.run(900);
    expect(fight.contact("B")?.seen).toBe(true);
  });
});
