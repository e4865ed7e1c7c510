import { describe, expect, it } from "vitest";
import { retreat } from "../../../engine/battle/combat/morale.js";
import { seeBattleEvents } from "../../../engine/view/battle-report.js";
import { UMPIRE } from "../../../engine/view/battle-staff.js";
import { band, blue, drill, gun, red, skirmish } from "../../support/skirmish.js";

function thirsty(depot = {}, self = {}, rest = {}) {
  const fight = skirmish({
    modules: [gun("Bow", {}, { ammunition: 12 }), drill("Slow", { review: 600 })],
    units: [blue("A", 500, 500, { attacks: ["Bow"], movement: "Walk", ...self }), red("B", 990, 990)],
    depots: [{ name: "Stores", force: "Blue", at: [500, 500], seconds: 30, ...depot }],
    ...rest,
  });
  const [quiver] = fight.unit("A").arms;
  quiver.ammunition = 0;
  const filledAfter = (seconds: number, more = {}) => {
    fight.run(seconds, more);
    return quiver.ammunition === 12;
  };
  return { ...fight, filledAfter };
}

describe("a depot", () => {
  it("refills ammunition after its set time", () => {
    const fight = thirsty();
    expect([fight.filledAfter(29), fight.filledAfter(1)]).toEqual([false, true]);
  });

  it("serves only its own force", () => expect(thirsty({ force: "Red" }).filledAfter(30)).toBe(false));

  it.each([
    [1, 1, true],
    [1, 2, false],
    [0, 2, true],
    [1, 0, true],
  ])("of supply type %i serves a unit of type %i: %s", (depot, unit, served) =>
    expect(thirsty({ supplyType: depot }, { supplyType: unit }).filledAfter(30)).toBe(served),
  );

  it("starts its count again after a break", () => {
    const fight = thirsty();
    fight.run(25);
    fight.order("A", { do: "move", to: [[502, 500]] });
    expect([fight.filledAfter(30), fight.filledAfter(5)]).toEqual([false, true]);
  });

  it("moves with the unit that carries it", () => {
    const fight = thirsty(
      { at: "Cart" },
      {},
      {
        units: [
          blue("A", 500, 500, { attacks: ["Bow"] }),
          blue("Cart", 500, 600, { movement: "Walk" }),
          red("B", 990, 990),
        ],
      },
    );
    expect(fight.filledAfter(40)).toBe(false);
    fight.order("Cart", { do: "move", to: [[500, 505]] });
    expect(fight.filledAfter(130)).toBe(true);
  });

  it("is destroyed by enemies who have it to themselves for half a minute", () => {
    const fight = thirsty({ at: [980, 980] });
    fight.run(25);
    expect(fight.told("depot-destroyed")).toEqual([]);
    fight.run(5);
    expect(fight.told("depot-destroyed").map(({ force }) => force)).toEqual([1, 2]);
    expect(seeBattleEvents(fight.battle, fight.told("depot-destroyed"), UMPIRE)).toMatchObject([
      { force: 1 },
    ]);
  });
});

describe("a depot's conditions", () => {
  it("at: within 10 m", () =>
    expect([510, 511].map((x) => thirsty({ at: [x, 500], conditions: ["at"] }).filledAfter(30))).toEqual([
      true,
      false,
    ]));

  it.each([
    [["stopped"], false],
    [[], true],
  ])("stopped: with %j a marching unit is served: %s", (conditions, served) => {
    const fight = thirsty({ conditions });
    fight.order("A", { do: "move", to: [[100, 500]] });
    expect(fight.filledAfter(30)).toBe(served);
  });

  it("sees", () => {
    const depot = { at: [200, 500], conditions: ["sees"] };
    const forest = { strokes: [band("Forest", [250, 0], [450, 1000])] };
    expect([thirsty(depot).filledAfter(30), thirsty(depot, {}, forest).filledAfter(30)]).toEqual([
      true,
      false,
    ]);
  });

  it("on-map", () => {
    const fight = thirsty({ conditions: ["on-map"] });
    fight.battle.depots[0].site.x = -50;
    expect([fight.filledAfter(30), thirsty({ conditions: ["on-map"] }).filledAfter(30)]).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    [{ conditions: [] }, false],
    [{ conditions: [], servesRetreating: true }, true],
    [{ conditions: ["in-control"], servesRetreating: true }, false],
  ])("a retreating unit is served only if the depot allows it: %j", (depot, served) => {
    const fight = thirsty(depot, { tactics: "Slow" });
    const second = (battle) => battle.second === 1 && retreat(battle, fight.unit("A"));
    expect(fight.filledAfter(40, { hooks: { second } })).toBe(served);
  });
});

it.each(["ordered", "run by the computer"])("a dry unit goes to its depot when %s", (how) => {
  const fight = thirsty({ at: [400, 500] }, {}, how === "ordered" ? {} : { seats: [] });
  if (how === "ordered") fight.order("A", { do: "resupply" });
  expect([fight.filledAfter(110), fight.filledAfter(40)]).toEqual([false, true]);
});
