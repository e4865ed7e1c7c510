import { expect, test } from "vitest";
import { unitOf } from "../battle/drill.js";
import { onRange, range, withAttack } from "./range.js";

/** The range, with a cart for twenty beside the Bows, a lone scout of Blue's out of range, and Blue's depot. */
async function after(...body: string[]) {
  const scenario = { ...range(), depots: [{ name: "Stores", force: "Blue", at: [900, 900] }] };
  const wheels = { kind: "movement", name: "Wheels", speed: 4, capacity: 20 };
  const others = [
    { name: "Cart", force: "Red", manning: 1, movement: "Wheels", at: [380, 500] },
    { name: "Scout", force: "Blue", manning: 1, at: [900, 100] },
  ];
  Object.assign(scenario, { modules: [...scenario.modules, wheels], units: [...scenario.units, ...others] });
  const table = await withAttack(body, await onRange(scenario));
  await table.say("/battle advance 30s");
  const { notes } = (await table.say("/script log")).data;
  return { table, said: notes.map(({ text }) => text) };
}

test("every figure, counter and flag of a unit that is set reads the same in the next turn", async () => {
  const fields = {
    ...{ note: "Weary", class: 7, facing: 90, speed: 60, teleports: 2, transfers: 3, shifts: 4 },
    ...{ maxEndurance: 80, endurance: 80, manning: 15, number: 12, damagePoints: 9, wound: 2, height: 3 },
    ...{
      zone: 400,
      intelligence: 11,
      secrecy: 12,
      hide: 13,
      supplyType: 5,
      holdFire: true,
      generalCounter: -6,
    },
  };
  const { table } = await after(
    `const [fields, scout] = [${JSON.stringify(fields)}, battle.unit("Scout")];`,
    "if (battle.second < 5) Object.assign(scout, fields);",
    "else battle.item('Read').value = Object.keys(fields).map((name) => scout[name]);",
  );
  await table.say("/battle advance 10s");
  expect(JSON.parse(table.state.items.read.note)).toEqual(Object.values(fields));
});

test("a script mounts a unit and sets it down", async () => {
  const { table, said } = await after(
    "if (battle.second < 5) unit.carrier = battle.unit('Cart');",
    "console.log(unit.x, unit.carrier);",
  );
  expect(said[0]).toBe("400 Cart");
  expect((await unitOf(table, "Bows")).x).toBe(380);
  expect((await table.say("/battle history")).text).toMatch(/Bows mounted Cart/);
});

test("an objective that a script sets decides the battle, and outlasts the GM's other changes", async () => {
  const { table } = await after(
    "if (!unit.force.objective) unit.force.setObjective('occupy', { x: 400, y: 520 }, { seconds: 50, radius: 30 });",
  );
  await table.say("/force edit Red colour:pink");
  expect((await table.say("/battle advance 5m")).text).toMatch(/is over, at 0:5\d.*Victory for Red/s);

  const hunt = await after(
    "unit.force.setObjective('destroy', battle.unit('Scout'));",
    "if (battle.second > 5) battle.unit('Scout').hurt(1000);",
  );
  expect((await hunt.table.say("/battle summary")).text).toContain("Victory for Red: the objective is won");
});

test("an objective can be on a depot, and can be taken away", async () => {
  const { said } = await after(
    "console.log(unit.force.objective?.goal, unit.force.objective?.x);",
    "if (battle.second < 5) unit.force.setObjective('destroy', battle.depots[0]); else unit.force.setObjective();",
  );
  expect(said).toEqual(["undefined undefined", "destroy 900", "undefined undefined"]);
});

test.each([
  ["unit.carrier = target;", "Dummies is not of the same force as Bows"],
  ["battle.unit('Cart').carrier = unit;", "Cart does not fit on Bows"],
  ["unit.force.setObjective('destroy', { x: 1, y: 1 });", "Only a unit or a depot can be destroyed"],
  ["unit.force.setObjective('occupy', unit);", "objective.seconds cannot be"],
  ["unit.force.setObjective('reach', { x: -5, y: 1 });", "off the field"],
  ["unit.force = target.force;", "force can only be read"],
])("%s is refused at its line", async (line, complaint) => {
  const { said } = await after(line);
  expect(said).toEqual([expect.stringMatching(`at line 2, .*${complaint}`)]);
});
