import { describe, expect, it } from "vitest";
import { always, blade, blue, gun, legs, RED, red, skirmish } from "../../support/skirmish.js";

/** Red's wall runs right across the map, with a gate in the middle. Blue is south of it. */
function castle(units: object[], { wall = {}, gate = {}, modules = [] } = {}) {
  const across = (name: string, from: number, to: number, rest: object) => ({
    name,
    owner: "Red",
    through: [
      [from, 500],
      [to, 500],
    ],
    ...wall,
    ...rest,
  });
  return skirmish({
    dice: always(20),
    modules: [gun("Bow"), blade("Sword"), ...modules],
    walls: [
      across("West", -10, 490, {}),
      across("Gate", 490, 510, { gate: true, ...gate }),
      across("East", 510, 1010, {}),
    ],
    units,
  });
}

const NORTH = { do: "move", to: [[500, 450]] };
const FAR = red("B", 50, 50);

describe("a wall", () => {
  it("blocks movement, however thin it is", () =>
    expect(() => castle([blue("A", 500, 550, { movement: "Walk" }), FAR]).order("A", NORTH)).toThrow(
      /route|wall/,
    ));

  it("blocks sight, unless the watcher is tall enough", () => {
    const sees = (height: number) =>
      castle([blue("A", 300, 550, { height }), red("B", 300, 400)]).contact("B")?.seen;
    expect([sees(1.8), sees(12)]).toEqual([undefined, true]);
  });

  it("lets those on it see and be seen, and gives them its cover", () => {
    const fight = castle([
      blue("A", 300, 600, { attacks: ["Bow"] }),
      red("B", 300, 495, { attacks: ["Bow"] }),
    ]);
    fight.run(1);
    expect(fight.harm("A")).toBeCloseTo((90 - 20) / 10);
    expect(fight.harm("B")).toBeCloseTo((90 - 30 - 20) / 10);
  });

  it("gives those on it its melee bonus, to strike and to defend", () => {
    const fight = castle([
      blue("A", 300, 501.5, { attacks: ["Sword"] }),
      red("B", 300, 498.5, { attacks: ["Sword"] }),
    ]);
    fight.run(1);
    expect(fight.harm("A")).toBeCloseTo((90 + 20 - 20) / 10);
    expect(fight.harm("B")).toBeCloseTo((90 - 20 - 20) / 10);
  });

  it("is slowly climbed", () => {
    const fight = castle([blue("A", 300, 510, { movement: "Ladders" }), FAR], {
      modules: [legs("Ladders", { climbing: 10 })],
    });
    fight.order("A", { do: "move", to: [[300, 450]], by: "climb" });
    // Ten metres to its foot, and six up at ten seconds each.
    fight.run(65);
    expect(fight.unit("A").y).toBeGreaterThanOrEqual(500);
    fight.run(65);
    expect(fight.unit("A").y).toBeCloseTo(450);
  });

  it("is breached when a section's damage points are gone, and can then be passed", () => {
    const fight = castle([blue("A", 300, 520, { movement: "Walk", attacks: ["Ram"] }), FAR], {
      wall: { damagePoints: 21 },
      modules: [gun("Ram", { type: "ram" })],
    });
    fight.order("A", { do: "breach", wall: "West" });
    fight.run(30);
    // Three blows of 7.
    expect(fight.told("breached")).toMatchObject([{ name: "West", second: 21 }]);
    fight.order("A", { do: "move", to: [[300, 450]] });
    fight.run(120);
    expect(fight.unit("A").y).toBeCloseTo(450);
  });

  it("takes its armour off any weapon that it is not weak to", () => {
    const fight = castle([blue("A", 500, 520, { attacks: ["Bow"] }), FAR], {
      wall: { damagePoints: 100, armour: 50 },
    });
    fight.order("A", { do: "breach", wall: "Gate" });
    fight.run(5);
    const left = fight.battle.sections.map(({ damagePoints }) => damagePoints);
    expect(Math.min(...left)).toBeCloseTo(100 - (90 - 50 - 20) / 10);
  });
});

describe("a gate", () => {
  it("is opened by its owner alone, and then lets anybody through", () => {
    const fight = castle([blue("A", 500, 550, { movement: "Walk" }), FAR]);
    const open = { do: "gate", gate: "Gate", open: true };
    fight.order([], open, RED);
    fight.run(1);
    fight.order("A", NORTH);
    fight.run(110);
    expect(fight.unit("A").y).toBeCloseTo(450);
    expect(() => fight.order([], { ...open, open: false })).toThrow("not yours");
  });

  it("opens for its owner's units on their way", () => {
    const fight = castle([blue("A", 50, 950), red("B", 500, 450, { movement: "Walk" })]);
    fight.order("B", { do: "move", to: [[500, 550]] }, RED);
    fight.run(110);
    expect([fight.told("arrived").length, fight.told("gate-opened").length]).toEqual([1, 1]);
  });
});
