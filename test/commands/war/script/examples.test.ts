import { expect, test } from "vitest";
import { HOOKS } from "../../../../engine/script/script.js";
import { Table } from "../../../support/table.js";
import { unitOf } from "../battle/drill.js";
import { onRange, range } from "./range.js";

/** The range, changed, with an example installed. Those for projections are in project.test.ts. */
async function tableFor(example, change = (_) => {}) {
  const scenario = range();
  change(scenario);
  const table = await onRange(scenario);
  await table.say(`/script install example:${example}`);
  return table;
}

async function advance(table: Table, time: string) {
  await table.say(`/battle advance ${time}`);
  expect((await table.say("/script log")).data.notes.filter(({ failed }) => failed)).toEqual([]);
}

const lone = (name, x, y) => ({ name, force: "Blue", manning: 1, damagePoints: 1, at: [x, y] });

test("lightning leaps to the two nearest, and no farther", async () => {
  const table = await tableFor("lightning", ({ units }) => {
    units.push(lone("Second", 480, 500), lone("Third", 515, 500), lone("Fourth", 555, 500));
    Object.assign(units[0], { tactics: undefined, movement: undefined });
  });
  await table.say("/script attach lightning module:Volley args:dice=10, reach=45");
  await advance(table, "5s");
  const numbers = [];
  for (const name of ["Bows", "Dummies", "Second", "Third", "Fourth"])
    numbers.push((await unitOf(table, name)).number);
  expect(numbers).toEqual([10, 99, 0, 0, 1]);
});

test("rune-ward turns aside as many volleys as it has charges", async () => {
  const table = await tableFor("rune-ward");
  await table.say("/script attach rune-ward module:Straw args:charges=2");
  await advance(table, "20s");
  expect((await unitOf(table, "Dummies")).number).toBe(100);
  expect((await table.say("/script log")).text).toContain("The ward of Dummies is spent.");
  await advance(table, "10s");
  expect((await unitOf(table, "Dummies")).number).toBe(90);
});

test("burrow goes straight under a pond, at half speed", async () => {
  const table = await tableFor("burrow", (scenario) => {
    Object.assign(scenario.maps[0], {
      strokes: [{ shape: "circle", at: [400, 400], radius: 60, paint: "Water" }],
    });
    Object.assign(scenario.modules[0], { terrains: { Water: 0 } });
    Object.assign(scenario.units[0], { attacks: [], destinations: [[400, 300]] });
  });
  await table.say("/script attach burrow module:Feet");
  await advance(table, "100s");
  expect(await unitOf(table, "Bows")).toMatchObject({ x: 400, y: expect.closeTo(400, -0.5) });
  await advance(table, "110s");
  expect(await unitOf(table, "Bows")).toMatchObject({ y: expect.closeTo(300, -1), destinations: [] });
});

test("skirmish falls back from a near enemy, and then picks on the weakest", async () => {
  const table = await tableFor("skirmish", ({ units, modules, forces }) => {
    units.push({ ...lone("Weakling", 470, 560), manning: 20, damagePoints: 10 });
    Object.assign(modules[1], { review: 2 });
    Object.assign(modules[3], { gap: 600 });
    forces[0].stance = "kill";
  });
  await table.say("/script attach skirmish module:Drilled args:keep=80");
  await advance(table, "4s");
  expect((await unitOf(table, "Bows")).x).toBeLessThanOrEqual(400 - 3 * 4);
  await advance(table, "20s");
  expect((await unitOf(table, "Bows")).target).toBe("Weakling");
});

test("encircle is chosen at long odds, and sends a unit round each flank", async () => {
  const table = await tableFor("encircle", (scenario) => {
    const [bows, dummies] = scenario.units;
    scenario.modules.push({ kind: "strategy", name: "Ring", labels: ["offensive"], merit: 0, behind: 100 });
    scenario.forces[0] = { name: "Red", review: 20 };
    scenario.units = [
      { ...bows, name: "North", manning: 500, zone: 1, at: [100, 480] },
      { ...bows, name: "South", manning: 500, zone: 1, at: [100, 520] },
      { ...dummies, at: [700, 500] },
    ];
  });
  await table.say("/script attach encircle module:Ring args:berth=200");
  await advance(table, "45s");
  for (const [name, y] of [
    ["North", 300],
    ["South", 700],
  ])
    expect((await unitOf(table, name)).destinations).toMatchObject([
      { x: expect.closeTo(700, -2), y: expect.closeTo(y, -2) },
      { x: expect.closeTo(800, -2), y: expect.closeTo(500, -2) },
    ]);
});

test("toll takes its share of those who enter a map, and rusts their armour", async () => {
  const table = await tableFor("toll", ({ maps, units, modules }) => {
    maps.push({ name: "Marsh", width: 20, height: 100, scale: 10, origin: [1000, 0, 0] });
    Object.assign(modules[2], { armour: 20 });
    Object.assign(units[0], { defence: "Straw", attacks: [], at: [980, 500], destinations: [[1100, 500]] });
  });
  await table.say("/script attach toll args:map=Marsh, lost=30");
  await advance(table, "30s");
  expect((await unitOf(table, "Bows")).number).toBe(7);
  const { data } = await table.say("/battle module kind:defence name:Rusty Straw");
  expect(data.module.armour).toBe(15);
  expect((await table.say("/unit show Bows")).text).toContain("Rusty Straw");
});

test("every example can be tried with no battle", async () => {
  const table = new Table();
  const { examples } = (await table.say("/script list")).data;
  const hooks = [];
  for (const name of examples) {
    hooks.push(...(await table.say(`/script install example:${name}`)).data.hooks);
    expect((await table.say(`/script try ${name}`)).text).not.toContain("⚠️");
  }
  expect(new Set(hooks)).toEqual(new Set(HOOKS));
});
