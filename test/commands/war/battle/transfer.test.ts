import { expect, test } from "vitest";
import { Table } from "../../../support/table.js";
import { drill, secondsOf, threadOf, unitOf } from "./drill.js";

const [GM, ANN] = ["100000000000000001", "100000000000000002"];

/** A battle one turn old, with an order waiting and one commander ready, and another table that has its file. */
async function exported() {
  const home = await drill();
  await home.say("/battle settings deadline:4h", "@ann /order move Bows to:A1", "/battle advance 20s");
  await home.say("@ann /order move Cart to:C1", "@ann /battle ready");
  const away = new Table();
  away.files.set("file", (await home.say("/campaign export")).private.files[0].bytes);
  return { home, away };
}

test("a running battle travels with its campaign: field, fog, history, orders, readiness and deadline", async () => {
  const { home, away } = await exported();
  const imported = await away.say("/campaign import file");
  expect(imported.text).toContain("Ambush stands before turn 2");
  expect((await away.press("bob", imported.public.buttons[0][0])).text).toMatch(/^Blue · turn 1/);
  for (const line of [
    "/battle report",
    "@ann /battle report",
    "@ann /battle history",
    "@ann /order list",
    "/scenario show Ambush",
  ]) {
    const [there, here] = [await away.say(line), await home.say(line)];
    expect([there.text, there.data]).toEqual([here.text, here.data]);
  }
  expect(away.session.nextWake()).toBe(away.now + 3 * 3_600_000);
  expect(threadOf(await away.say("@bob /battle ready"), "ann")).toMatch(/^Red · turn 2/);
  expect(await unitOf(away, "Cart")).toMatchObject({ x: expect.closeTo(250, -1), y: expect.closeTo(50, -1) });
  await away.say("/undo", "/undo");
  expect(await secondsOf(away)).toBe(0);
});

test("commanders from the terminal give up their seats in Discord, where nobody could speak for them", async () => {
  const { away } = await exported();
  await away.say(`@${GM} /campaign import file`, `@${ANN} /battle join Red`);
  expect((await away.say(`@${ANN} /order list`)).data.orders).toEqual([]);
  expect((await away.say(`@${ANN} /battle ready`)).text).toContain("turn 2 is fought");
});
