import { describe, expect, it } from "vitest";
import { BLUE, blue, RED, red } from "../../../support/skirmish.js";
import { foot, full } from "./drilled.js";

describe("at the time limit", () => {
  const score = (mill: number, farm: number) => {
    const fight = full({
      timeLimit: 300,
      markers: [
        { name: "Mill", at: [200, 800], points: mill },
        { name: "Farm", at: [800, 200], points: farm },
      ],
      units: [blue("A", 200, 800, foot()), red("B", 800, 200, foot())],
    });
    fight.order("A", { do: "move", to: [[400, 900]] });
    fight.run(400);
    return fight.battle.outcome;
  };
  it("a lead of ten points wins, and a marker is held until it is taken", () =>
    expect(score(30, 20)).toEqual({ second: 300, why: "time-limit", winners: [1], points: [0, 30, 20] }));
  it("a smaller one is a draw", () => expect(score(29, 20)?.winners).toEqual([]));
});

it("a battle whose defenders have lost their place ends at their hour", () => {
  const fight = full({
    forces: [
      { name: "Blue", objective: { goal: "occupy", at: [500, 300], seconds: 3000 } },
      { name: "Red", objective: { goal: "defend", at: [500, 300], seconds: 600 } },
    ],
    units: [blue("A", 500, 300, foot()), red("B", 500, 900, foot())],
  });
  fight.run(3000);
  expect(fight.battle.outcome).toMatchObject({ second: 600, winners: [1], points: [0, 25, 0] });
});

describe("a turn that may run on", () => {
  const length = (blues?: object, reds?: object) => {
    const fight = full({ units: [blue("A", 100, 900, foot()), red("B", 900, 100, foot())] });
    if (blues) fight.order("A", blues, BLUE);
    if (reds) fight.order("B", reds, RED);
    return fight.turn(60, { longest: 600 }).to;
  };
  it("does not, if nobody has orders", () => expect(length()).toBe(60));
  it("does while they hold", () => expect(length({ do: "hold" })).toBe(600));
  it("stops in the minute in which a commander's are all carried out", () =>
    expect(length({ do: "move", to: [[300, 900]] }, { do: "hold" })).toBe(240));
});
