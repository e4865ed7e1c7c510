import { describe, expect, it } from "vitest";
import { always, blade, blue, red, skirmish } from "../../../support/skirmish.js";

const dice = always(20);

describe("melee", () => {
  it("at most six attackers reach each defender, and the rest turn on the second target", () => {
    const fight = skirmish({
      dice,
      modules: [blade("Sword")],
      units: [
        blue("Mob", 500, 500, { manning: 16, attacks: ["Sword"] }),
        red("First", 500, 495),
        red("Second", 500, 506, { manning: 4 }),
      ],
    });
    fight.run(1);
    expect([fight.harm("First"), fight.harm("Second")]).toEqual([
      expect.closeTo(6 * 7),
      expect.closeTo(10 * 7),
    ]);
  });
  it("the six are counted over all the attacking units", () => {
    const mob = { manning: 4, attacks: ["Sword"] };
    const fight = skirmish({
      dice,
      modules: [blade("Sword")],
      units: [blue("A", 500, 503, mob), blue("B", 500, 497, mob), red("Hero", 500, 500)],
    });
    fight.run(1);
    expect(fight.harm("Hero")).toBeCloseTo(6 * 7);
  });

  function charge(lance: object, pike: object, foot = {}) {
    const fight = skirmish({
      dice,
      modules: [blade("Lance", { gap: 100, ...lance }), blade("Pike", { gap: 100, ...pike })],
      units: [
        blue("Horse", 500, 440, { movement: "Walk", attacks: ["Lance"] }),
        red("Foot", 500, 400, { attacks: ["Pike"], facing: 180, ...foot }),
      ],
    });
    fight.run(50);
    return fight;
  }
  const dealt = ({ harm }: ReturnType<typeof charge>) =>
    [harm("Foot"), harm("Horse")].map((n) => Math.round(n * 10) / 10);

  it("a charge adds half to the first exchange alone", () => {
    const fight = charge({ charge: true }, {});
    expect(dealt(fight)).toEqual([10.5, 7]);
    fight.run(100);
    expect(dealt(fight)).toEqual([17.5, 14]);
    expect(dealt(charge({}, {}))).toEqual([7, 7]);
  });
  it("a prepared weapon that meets a charge takes the bonus instead", () => {
    expect(dealt(charge({ charge: true }, { meetCharge: true }))).toEqual([7, 10.5]);
    expect(dealt(charge({ charge: true }, { meetCharge: true, ready: 500 }))).toEqual([10.5, 0]);
  });
  it("it strikes first, so the fallen never land their blow", () => {
    const fight = charge(
      { charge: true },
      { meetCharge: true, ranges: [{ range: 2, chance: 90, damage: 20_000 }] },
    );
    expect([fight.unit("Horse").number, fight.harm("Foot")]).toEqual([0, 0]);
  });
});
