import { describe, expect, test } from "vitest";
import { threadOf, unitOf } from "../battle/drill.js";
import { onRange, withAttack } from "./range.js";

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
  for (const line of ["/battle report", "/battle history", "/battle status"])
    for (const who of ["ann", "bob"]) {
      const seen = await table.say(`@${who} ${line}`);
      told.push(
        seen,
        (seen.private?.files ?? []).map(({ bytes = [] }) => Buffer.from(bytes).toString()),
      );
    }
  expect(JSON.stringify(told).match(/.{0,80}(SECRET|script mine)/g)).toBeNull();
});
