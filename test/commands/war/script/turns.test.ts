import { describe, expect, onTestFinished, test } from "vitest";
import { WorkerPool } from "../../../../bot/workers/pool.js";
import { inThread } from "../../../support/in-thread.js";
import { Table } from "../../../support/table.js";
import { threadOf, unitOf } from "../battle/drill.js";
import { install, onRange, range, withAttack } from "./range.js";

const left = async (table) => (await unitOf(table, "Dummies")).number;

test("a scripted attack takes the place of the built-in one", async () => {
  const table = await withAttack([
    "target.hurt(10, 3);",
    "battle.item('Volleys').value = (battle.item('Volleys').value ?? 0) + 1;",
  ]);
  await table.say("/battle advance 45s");
  const volleys = Number(table.state.items.volleys.note);
  expect(volleys).toBeGreaterThanOrEqual(3);
  expect(await left(table)).toBe(100 - 3 * volleys);
});

describe("a failing script is reported with its line, its writes are dropped, and the built-in rule runs", async () => {
  const plain = await onRange();
  await plain.say("/battle advance 45s");
  const builtIn = await left(plain);

  test.each([
    ["one that loops", "while (true) {}", /took more than 1,000,000 steps/],
    ["one that recurses", "(function down() { down(); })();", /call itself/],
    ["one that hoards", "for (const all = []; ; ) all.push(new Array(1e5).fill(0));", /32 MB/],
    ["one that throws", "throw new Error('no');", /threw Error: no/],
    ["one that returns nonsense", "return 7;", /returned 7 from attack/],
    ["one that rolls nonsense", "battle.roll(2.5);", /sides cannot be 2.5/],
    ["one that deals nonsense", "target.hurt(-1);", /damage cannot be -1/],
    ["one that sets nonsense", "unit.speed = 0 / 0;", /speed cannot be NaN/],
  ])("%s", async (_, line, complaint) => {
    const table = await withAttack([
      "target.hurt(10, 50); unit.note = 'x'; battle.item('Tally').value = battle.roll(6);",
      line,
    ]);
    const { text } = await table.say("/battle advance 45s");
    expect(text).toContain("The script mine, at line 3,");
    expect(text).toMatch(complaint);
    expect(builtIn).toBeLessThan(100);
    expect(await left(table)).toBe(builtIn);
    expect(await unitOf(table, "Bows")).toEqual(await unitOf(plain, "Bows"));
    expect(table.state.items).toEqual({});
  });
});

test("what a script logs or throws reaches the GM alone", async () => {
  const table = await withAttack(["console.log('SECRET one');", "throw 'SECRET two';"]);
  await table.say("@ann /battle join Red", "@bob /battle join Blue", "@ann /battle ready");
  const answer = await table.say("@bob /battle ready");
  await table.say("/battle advance 30s");
  expect(threadOf(answer, "gm")).toMatch(/SECRET one.*SECRET two|SECRET two.*SECRET one/s);
  const { posts, owed, ...rest } = answer;
  const told = [rest, posts.filter(({ thread }) => !thread?.members.includes("gm"))];
  // The whole field is open to them after this, but a script's words may tell of more than one battle.
  await table.say("/battle end");
  for (const line of ["/battle report", "/battle history", "/battle report as:GM", "/battle history as:GM"])
    for (const who of ["ann", "bob"]) {
      told.push(await table.say(`@${who} ${line}`));
    }
  expect(await table.refusal("@ann /script log")).toMatch(/Only the GM/);
  expect((await table.say("/script log turn:1")).text).toMatch(/SECRET two.*SECRET one/s);
  expect(JSON.stringify(told).match(/.{0,80}(SECRET|script mine)/g)).toBeNull();
});

test("a GM who commands a force hears where a script failed, and not what it said", async () => {
  const table = await withAttack(["throw 'SECRET';"]);
  await table.say("/battle join Red", "@bob /battle join Blue", "/battle ready");
  const told = [
    threadOf(await table.say("@bob /battle ready"), "gm"),
    (await table.say("/battle advance 20s")).text,
  ];
  for (const text of told) {
    expect(text).toContain("mine, at line 2");
    expect(text).not.toContain("SECRET");
  }
});

test("a turn keeps twenty lines of a script's log, and each failing line once", async () => {
  const table = await withAttack(["for (let n = 0; n < 1000; n++) console.log(n);", "throw 1;"]);
  await table.say("/battle advance 45s");
  const { notes } = (await table.say("/script log")).data;
  expect(notes.filter(({ failed }) => failed)).toMatchObject([{ line: 3, script: "mine" }]);
  expect(notes.filter(({ failed }) => !failed).map(({ text }) => text)).toEqual([
    ...Array.from({ length: 20 }, (_, n) => `${n}`),
    expect.stringContaining("More was logged"),
  ]);
});

test("a script that is named but not installed is reported, and the built-in rule runs", async () => {
  const scenario = range();
  Object.assign(scenario.modules.at(-1), { script: { name: "absent" } });
  const table = await onRange(scenario);
  const { text } = await table.say("/battle advance 45s");
  expect(text.match(/No script called absent is installed/g)).toHaveLength(1);
  expect(await left(table)).toBeLessThan(100);
});

const GAMBLE = ["target.hurt(10, battle.roll(6));", "battle.item('Luck').value = [Math.random(), args];"];

test("the same turn gives the same result, and another seed another", async () => {
  const outcome = async (seed) => {
    const table = await withAttack(GAMBLE, await onRange(range(), { seed }));
    await table.say("/battle advance 45s");
    return [table.state.battles.table.blob, table.state.items.luck.note];
  };
  const first = await outcome("one");
  expect(await outcome("one")).toEqual(first);
  expect((await outcome("two"))[1]).not.toBe(first[1]);
});

test("an item lasts from turn to turn, and a variable does not", async () => {
  const table = await onRange();
  await install(
    table,
    "let calls = 0;",
    "export function attack({ battle }) {",
    "  const item = battle.item('Calls');",
    "  item.value = [...(item.value ?? []), ++calls];",
    "}",
  );
  await table.say("/script attach mine module:Volley", "/battle advance 20s", "/battle advance 20s");
  expect(table.state.items.calls.note).toBe("[1,2,1,2]");
});

test("undo takes back a turn with its items, then the attaching, then the script", async () => {
  const table = await withAttack(GAMBLE);
  await table.say("/battle advance 20s");
  const { items } = structuredClone(table.state);
  await table.say("/undo");
  expect([table.state.items, await left(table)]).toEqual([{}, 100]);
  await table.say("/redo");
  expect(table.state.items).toEqual(items);
  await table.say("/undo", "/undo", "/undo", "/battle advance 20s");
  expect([table.state.scripts, table.state.items]).toEqual([{}, {}]);
});

test("an exported campaign takes its scripts and their items along, and each campaign keeps to its own", async () => {
  const table = await withAttack([
    "const tally = battle.item('Tally');",
    "tally.value = (tally.value ?? 0) + 1;",
  ]);
  await table.say("/battle advance 20s");
  const [file] = (await table.say("/campaign export")).private.files;
  const other = new Table();
  other.files.set("war.zip", file.bytes ?? (await inThread.run(file.job.name, file.job.input)));
  await other.say("/campaign import file:war.zip", "/battle advance 20s");
  expect([table, other].map(({ state }) => state.items.tally.note)).toEqual(["2", "4"]);
});

test("a turn is dropped if the GM changed an item that its script changed too", async () => {
  const run = async (name, input, progress) => {
    if (name === "play-turn") await table.say("/item add name:Tally note:100");
    return inThread.run(name, input, progress);
  };
  const table = await withAttack(
    ["battle.item('Tally').value = 1;"],
    await onRange(range(), { jobs: { run } }),
  );
  expect((await table.try("/battle advance 20s")).text).toMatch(/turn was dropped/);
  expect([table.state.items.tally.note, table.state.battles.table.turn]).toEqual(["100", 0]);
});

test("a script that hangs inside a built-in function has its worker ended, and its turn commits nothing", async () => {
  const pool = new WorkerPool({ threads: 1, secondsInCall: 2 });
  onTestFinished(() => pool.close());
  const run = (name, input, progress) => (name === "play-turn" ? pool : inThread).run(name, input, progress);
  const body = ["target.hurt(10, 5);", "Array.prototype.includes.call({ length: 2 ** 50 }, 1);"];
  const table = await withAttack(body, await onRange(range(), { jobs: { run } }));
  expect(await table.refusal("/battle advance")).toMatch(/The script mine, .*hung for 2 seconds/);
  await table.say("@ann /battle join Red");
  expect(await table.refusal("@ann /battle ready")).toMatch(/^A script hung/);
  await table.say("/script detach mine", "/battle advance");
  expect(await left(table)).toBeLessThan(100);
});
