import { describe, expect, test } from "vitest";
import { Table } from "../../../support/table.js";
import { unitOf } from "../battle/drill.js";
import { install, onRange, withAttack } from "./range.js";

const usedBy = async (table) => (await table.say("/script list")).data.scripts[0].usedBy;

describe("installing", () => {
  test.each([
    ["is not JavaScript", "\nexport function attack( {", /line 2, is not valid JavaScript/],
    ["exports nothing", "function attack() {}", /exports no hook.*Write export/],
    [
      "misspells its hook",
      "\n\nexport function defense() {}",
      /line 3, exports defense, which is not a hook/,
    ],
    ["loops as it loads", "export function attack() {}\nfor (;;);", /line 2, took more than/],
    ["reads the clock as it loads", "export function attack() {}\nDate.now();", /line 2, .*Date/],
    ["imports", "import fs from 'node:fs';", /line 1, imports something/],
    ["has half a projection", "export function toPlace() {}", /needs both/],
    ["is too long", `export function attack() {}${" ".repeat(65_536)}`, /65,536 characters/],
  ])("refuses a script that %s", async (_, source, why) => {
    const table = new Table();
    table.files.set("mine.js", source);
    await table.say("/item add name:Lamp");
    expect(await table.refusal("/script install file:mine.js")).toMatch(why);
  });

  test.each(["\r\n", "\r"])("counts lines that end in %j", async (ending) => {
    const table = new Table();
    await install(table, ["\ufeff// Zoë's", "export function tactics() {", "  throw 1;", "}"].join(ending));
    expect((await table.say("/script try mine")).text).toContain("at line 3");
  });

  test("a new version takes over at once, but must keep the hooks that are in use", async () => {
    const table = await withAttack(["target.hurt(10, 1);"]);
    await install(table, "export const attack = ({ target }) => target.hurt(10, 7);");
    await table.say("/battle advance 5s");
    expect((await unitOf(table, "Dummies")).number).toBe(93);
    table.files.set("mine.js", "export function tactics() {}");
    expect(await table.refusal("/script install file:mine.js")).toMatch(
      /must export attack.*the battle Range/,
    );
  });
});

test("every command is the GM's, even in an experiment", async () => {
  const table = await withAttack([]);
  await table.say("/battle settings mode:experiment");
  const lines = [
    "install example:toll",
    "list",
    "show mine",
    "try mine",
    "log",
    "remove mine",
    "project mine",
  ];
  for (const line of [...lines, "attach mine module:Volley", "detach mine"])
    expect(await table.refusal(`@ann /script ${line}`)).toMatch(/Only the GM/);
});

test("a script is not removed while a battle, a scenario or the library names it", async () => {
  const table = await withAttack([]);
  await table.say("/script attach mine module:Volley scenario:Range");
  await table.say("/library define kind:attack name:Zap from:Bow more:script mine");
  expect(await usedBy(table)).toEqual(["the attack Zap", "the scenario Range", "the battle Range"]);
  expect(await table.refusal("/script remove mine")).toMatch(/still in use/);
  await table.say("/script detach mine", "/script detach mine scenario:Range", "/library remove Zap");
  expect(await usedBy(table)).toEqual([]);
  await table.say("/script remove mine");
});

test("a scenario's battles run what was attached to it, with its arguments", async () => {
  const table = await onRange();
  await install(table, "export function attack({ battle, args }) { battle.item('Args').value = args; }");
  await table.say(
    '/script attach mine module:Volley scenario:Range args:power=-2.5, loud=true element=wild fire, code="007"',
    "/battle end",
    "/battle start Range",
    "/battle advance 5s",
  );
  expect(JSON.parse(table.state.items.args.note)).toEqual({
    power: -2.5,
    loud: true,
    element: "wild fire",
    code: "007",
  });
});

describe("a trial", () => {
  test("shows the writes and the log of a call in the battle here, and keeps nothing", async () => {
    const table = await withAttack([
      "console.log(target.number);",
      "target.hurt(args.power, 2);",
      "battle.item('A').value = 1;",
    ]);
    const before = JSON.stringify(table.state);
    const { data } = await table.say("/script try mine args:power=4");
    expect(data.tried).toEqual([
      {
        hook: "attack",
        occasion: "Bows at Dummies, with Volley",
        result: "done",
        writes: ["Dummies.hurt(4, 2)", "A.value = 1"],
        logged: ["100"],
      },
    ]);
    expect(JSON.stringify(table.state)).toBe(before);
  });

  test("uses the arguments that the script was attached with, unless it is given others", async () => {
    const table = await withAttack(["console.log(args);"]);
    await table.say("/script attach mine module:Volley args:power=3");
    expect((await table.say("/script try mine")).data.tried[0].logged).toEqual(['{"power":3}']);
  });

  test("shows a failure with its line, and needs no battle", async () => {
    const table = new Table();
    await install(
      table,
      "export function tactics({ unit }) {",
      "  unit.speed = 200;",
      "  unit.sped = 1;",
      "}",
    );
    const { text, data } = await table.say("/script try mine");
    expect(text).toMatch(/line 3, .*no field called sped/);
    expect(data.tried[0].writes).toEqual([]);
  });
});
