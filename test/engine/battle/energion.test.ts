import { describe, expect, it } from "vitest";
import { advance } from "../../../engine/battle/advance.js";
import { packBattle, unpackBattle } from "../../../engine/battle/storage/pack.js";
import { beginUnder, checksum, fieldOf, seeded } from "../../support/armies.js";
import { hosts } from "../../support/hosts.js";
import { always, blade, blue, drill, gun, legs, mortar, red, skirmish } from "../../support/skirmish.js";

it("a battle begun by 1.0.0 comes to the checksum that release gave", () => {
  const scenario = hosts(200, "intermingled");
  const field = fieldOf(scenario);
  const battle = unpackBattle(packBattle(beginUnder("1.0.0", scenario, seeded("begin"), field)), field);
  for (let minute = 0; minute < 5; minute++) advance(battle, { seconds: 60, dice: seeded(minute) });
  expect(checksum(battle)).toBe("8cec609f7752");
});

describe("a strategy", () => {
  const march = (force: object, rest = {}) => {
    const fight = skirmish({
      seats: [],
      forces: [
        { name: "Blue", strategy: "Frontal assault", review: 9000, ...force },
        { name: "Red", stance: "static" },
      ],
      modules: [blade("Sword")],
      units: [blue("A", 500, 900, { movement: "Walk", attacks: ["Sword"], zone: 30 }), red("B", 400, 700)],
      ...rest,
    });
    fight.run(1200);
    return fight;
  };

  it("holds past an enemy that is outside the zone", () => {
    const fight = march({ objective: { goal: "reach", at: [500, 100] } });
    expect([fight.battle.outcome?.winners, fight.harm("B")]).toEqual([[1], 0]);
  });

  it("leaves a unit that has found nobody standing at its goal", () => {
    const fight = march({}, { sightLimit: 20 });
    const { x, y } = fight.unit("A");
    fight.run(300);
    expect(fight.unit("A")).toMatchObject({ x, y });
  });

  it("is sprung by any one of its triggers", () => {
    const wait = (trigger: string[]) =>
      march(
        { strategy: "Wait" },
        { modules: [blade("Sword"), { kind: "strategy", name: "Wait", labels: ["defensive"], trigger }] },
      ).told("triggered").length;
    expect([wait(["fire", "combat"]), wait(["fire", "sighting"])]).toEqual([0, 1]);
  });
});

it("a second choice of target settles what the first leaves equal", () => {
  const fight = skirmish({
    modules: [gun("Bow"), legs("Gallop", { speed: 9 }), drill("Picky", { target: ["hardest", "fastest"] })],
    units: [
      blue("A", 500, 500, { attacks: ["Bow"], tactics: "Picky" }),
      red("Slow", 500, 450),
      red("Soft", 500, 440, { movement: "Gallop", damagePoints: 5000, manning: 50 }),
      red("Swift", 500, 430, { movement: "Gallop" }),
    ],
  });
  fight.run(2);
  expect(fight.unit("A").target?.unit.name).toBe("Swift");
});

it.each([
  [0, 0],
  [300, 4],
])("a unit of morale %d deals %d in opening fire", (morale, harm) => {
  const fight = skirmish({
    dice: always(50),
    modules: [gun("Bow"), drill("Nerve", { morale })],
    units: [blue("A", 500, 500, { attacks: ["Bow"], tactics: "Nerve" }), red("B", 500, 400)],
  });
  fight.run(5);
  expect(fight.harm("B")).toBe(harm);
});

it("a unit that must stop to fire, and holds its fire until the ideal range, closes to that", () => {
  const ranges = [50, 80, 100, 150, 200].map((range) => ({ range, chance: 90, damage: 10 }));
  const fight = skirmish({
    dice: always(50),
    modules: [gun("Musket", { ranges, mustStop: true }), drill("Volleys", { idealRange: true })],
    units: [
      blue("A", 500, 500, { attacks: ["Musket"], tactics: "Volleys", movement: "Walk" }),
      red("B", 500, 350),
    ],
  });
  fight.run(55);
  expect(fight.harm("B")).toBe(4);
});

it("an attack that is not to charge takes no bonus at a run", () => {
  const fight = skirmish({
    dice: always(50),
    modules: [blade("Lance", { charge: true, gap: 100 }, { charge: false })],
    units: [blue("A", 500, 500, { attacks: ["Lance"], movement: "Walk", speed: 200 }), red("B", 500, 470)],
  });
  fight.run(30);
  expect(fight.harm("B")).toBe(4);
});

it("an attack that targets nothing needs no enemy", () => {
  const fight = skirmish({
    modules: [mortar("Chant", { range: 0, dice: 0 }, { targets: ["nothing"] })],
    units: [blue("A", 500, 500, { attacks: ["Chant"] })],
  });
  fight.run(30);
  expect(fight.told("fired")[0]?.count).toBe(3);
});
