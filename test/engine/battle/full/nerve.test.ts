import { describe, expect, it } from "vitest";
import { hurt } from "../../../../engine/battle/combat/wounds.js";
import { writeBack } from "../../../../engine/battle/heroes.js";
import { standingOf } from "../../../../engine/view/battle-staff.js";
import { always, blue, RED, red } from "../../../support/skirmish.js";
import { foot, full } from "./drilled.js";

const FAR = red("Far", 900, 100, foot());
const others = (count: number) => [blue("Rest", 100, 900, foot({ copies: count, step: [150, 0] }))];

/** Kills so many of each unit named, from afar, in the next second. */
function slay(fight, count: number, ...names: string[]) {
  const second = (battle) => {
    for (const name of names) hurt(battle, fight.unit(name), 10, count);
  };
  fight.turn(1, { hooks: { second } });
}

describe("shock", () => {
  const after = (count: number, rest = {}, ...more) => {
    const fight = full({
      dice: always(100),
      units: [blue("A", 500, 500, foot(rest)), ...others(4), ...more, FAR],
    });
    slay(fight, count, "A");
    return fight;
  };

  it("is 4.5 for each percent that is shot, as of ten more members", () =>
    expect(after(11).unit("A").shock).toBeCloseTo(45));

  it("passes off with rest, down to 2.5 for each", () => {
    const fight = after(11);
    fight.run(600);
    expect(fight.unit("A").shock).toBeCloseTo(25);
  });

  it("is a quarter less near a leader", () =>
    expect(after(11, { superior: "Chief" }, blue("Chief", 500, 600)).unit("A").shock).toBeCloseTo(33.75));

  it.each([
    [24, "trained", false],
    [25, "trained", true],
    [18, "raw", true],
    [31, "elite", false],
  ])("of %d dead breaks a %s unit of morale 100: %s", (count, grade, routed) =>
    expect(after(count, { grade }).unit("A").routed).toBe(routed),
  );

  it("never breaks a unit that has no morale", () =>
    expect(after(90, { tactics: undefined }).unit("A").routed).toBe(false));

  it("spreads to a neighbour, and from a leader to all under it", () => {
    const fight = after(
      40,
      {},
      blue("Beside", 530, 500, foot()),
      blue("Under", 800, 500, foot({ superior: "A" })),
    );
    fight.run(10);
    expect(["Beside", "Under", "Rest 1"].map((name) => Math.round(fight.unit(name).shock))).toEqual([
      14, 25, 0,
    ]);
  });
});

describe("a routed unit", () => {
  const routed = (roll: number, ...more) => {
    const fight = full({
      dice: always(roll),
      units: [blue("A", 500, 500, foot()), ...others(4), ...more, FAR],
    });
    for (const { name } of more) fight.order(name, { do: "hold" }, RED);
    slay(fight, 30, "A");
    return fight;
  };

  it("leaves the field if it fails to rally", () => {
    const fight = routed(100);
    fight.run(170);
    expect(standingOf(fight.battle).forces[0]).toEqual({
      name: "Blue",
      number: 400,
      dead: 30,
      fled: 70,
      captured: 0,
    });
  });

  it("rallies once, and no more", () => {
    const fight = routed(1);
    fight.run(100);
    slay(fight, 30, "A");
    fight.run(200);
    expect([fight.told("rallied").length, fight.unit("A").presence]).toEqual([1, "fled"]);
  });

  it("surrenders between two enemies", () => {
    const fight = routed(
      100,
      red("Before", 500, 490, foot({ facing: 180 })),
      red("Behind", 500, 512, foot()),
    );
    fight.run(3);
    expect(standingOf(fight.battle).forces[0]).toMatchObject({ captured: 70, fled: 0 });
  });
});

describe("an army of ten units", () => {
  const lose = (blues: number, reds: number, plan = {}) => {
    const row = (side, name: string, y: number) => side(name, 50, y, foot({ copies: 10, step: [100, 0] }));
    const fight = full({
      dice: always(100),
      forces: [{ name: "Blue", ...plan }, { name: "Red" }],
      units: [row(blue, "B", 800), row(red, "R", 200)],
    });
    const first = (name: string, count: number) =>
      Array.from({ length: count }, (_, at) => `${name} ${at + 1}`);
    slay(fight, 100, ...first("B", blues), ...first("R", reds));
    fight.run(200);
    return fight.battle.outcome;
  };

  it.each([
    [3, 0],
    [4, 2],
    [5, 3],
  ])("stands with %d lost to the enemy's %d", (blues, reds) => expect(lose(blues, reds)).toBeUndefined());

  it.each([
    [4, 1],
    [6, 5],
  ])("breaks with %d lost to the enemy's %d", (blues, reds) =>
    expect(lose(blues, reds)).toMatchObject({ why: "broken", winners: [2] }),
  );

  it("draws if both break at once", () => expect(lose(6, 6)?.winners).toEqual([]));
  it("fights on to the break point that it is given", () =>
    expect(lose(8, 0, { breakPoint: 100 })).toBeUndefined());
});

it("a melee of heroes shakes the losers and heartens the winners", () => {
  const fight = full({ units: [blue("A", 500, 500, foot()), red("B", 500, 491, foot())] });
  fight.unit("A").shock = 40;
  const side = (name: string, fallen: number) => ({
    unit: fight.unit(name).id,
    dead: 8 * fallen,
    fallen,
    fled: false,
    lost: [],
    gained: [],
  });
  writeBack(fight.battle, [side("A", 0), side("B", 1)], always(50));
  expect([fight.unit("A").shock, fight.unit("B").shock]).toEqual([10, 45]);
});
