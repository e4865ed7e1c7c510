import { expect, test } from "vitest";
import { unitOf } from "../battle/drill.js";
import { install, onRange, range } from "./range.js";

async function scripted(change: (scenario) => void, module: string, ...lines: string[]) {
  const scenario = range();
  change(scenario);
  const table = await onRange(scenario);
  await install(table, ...lines);
  await table.say(`/script attach mine module:${module}`, "/battle advance 15s");
  return { table, said: (await table.say("/script log")).data.notes.map(({ text }) => text) };
}

test("a unit that a script has surprised loses its awareness", async () => {
  const { said } = await scripted(
    ({ modules }) => Object.assign(modules[2], { awareness: 50 }),
    "Straw",
    "export function defence({ unit, defence }) { console.log(defence); unit.surprised = true; return defence; }",
  );
  expect(said).toEqual(["50", "0"]);
});

test("a script reads the item that a marker carries", async () => {
  const { table } = await scripted(
    (scenario) => Object.assign(scenario, { markers: [{ name: "Shrine", at: [10, 10], item: "Relic" }] }),
    "Straw",
    'export function defence({ battle }) { battle.item("Relic").value = 7; return 0; }',
    "export function attack({ battle }) { console.log(battle.markers[0].item.value); }",
  );
  await table.say("/script attach mine module:Volley", "/battle advance 10s");
  expect((await table.say("/script log")).data.notes).toMatchObject([{ text: "7" }]);
});

test("a script sets the place that an attack fires at", async () => {
  const { table } = await scripted(
    ({ modules, units }) => {
      modules.push(
        {
          kind: "indirect-weapon",
          name: "Lob",
          gap: 10,
          range: 900,
          chance: 1000,
          dice: 20,
          area: { radius: 20 },
        },
        { kind: "attack", name: "Lob", mode: "indirect", indirectWeapon: "Lob" },
      );
      units[0].attacks = ["Lob"];
      units.push({ name: "Far", force: "Blue", manning: 5, at: [400, 100] });
    },
    "Drilled",
    "export function tactics({ unit }) { unit.attacks[0].targetPlace = { x: 400, y: 100 }; }",
  );
  expect([(await unitOf(table, "Far")).number, (await unitOf(table, "Dummies")).number]).toEqual([0, 100]);
});
