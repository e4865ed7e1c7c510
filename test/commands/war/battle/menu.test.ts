import { expect, test } from "vitest";
import { plainText } from "../../../../commands/frame/markup.js";
import { Table } from "../../../support/table.js";
import { ambush, drill, unitOf } from "./drill.js";

const labelsOf = ({ private: { buttons = [], picker } }) => [
  ...buttons.flat().map(({ label }) => label),
  ...(picker?.choices ?? []).map(({ label }) => label),
];

/** From the report, presses or picks by label. A label may be cut short with `…`. */
async function tap(table: Table, speaker: string, ...labels: string[]) {
  let answer = await table.say(`@${speaker} /battle report`);
  for (const label of ["Give orders", ...labels]) {
    const fits = (one) =>
      label.endsWith("…") ? one.label.startsWith(label.slice(0, -1)) : one.label === label;
    const { buttons = [], picker } = answer.private;
    const [button, choice] = [buttons.flat().find(fits), picker?.choices.find(fits)];
    if (!button && !choice) throw new Error(`No ${label} among ${labelsOf(answer)}`);
    answer = await table.press(speaker, button ?? picker, choice?.value);
    expect(answer, answer.text).toMatchObject({ ok: true });
  }
  return answer;
}

test.each([
  [["Pikes 1", "Move", "Keep"], "Pikes 1: move to Keep (J6), fighting on the way"],
  [
    ["All Pikes", "Move", "Jog", "Don't stop", "A cell", "C", "C2"],
    "Pikes 1 and Pikes 2: move to C2, at 200%.",
  ],
  [["Bows", "Move", "Captain"], "Bows: move to Captain (B4)"],
  [["Captain", "With subordinates", "Hold"], "Captain, Pikes 1 and Pikes 2: hold"],
  [["Bows", "Attack", "#1…"], "Bows: attack #1 Pikemen"],
  [["Engine", "Fire Lob", "A cell", "H", "H5"], "Engine: bombard H5, with Lob"],
  [["Pikes 2", "Breach", "Fence"], "Pikes 2: breach Fence"],
  [["Bows", "Mount", "Cart"], "Bows: mount Cart"],
  [["Hawks", "Land"], "Hawks: land"],
  [["Bows", "Hold fire"], "Bows: hold fire"],
  [["Bows", "Move", "Back", "Back", "Cart", "Delegate"], "Cart: follow the force's strategy"],
  [["Open Wicket"], "Open Wicket"],
])("%j gives an order without a word typed", async (labels, words) => {
  const table = await drill();
  const answer = await tap(table, "ann", ...labels);
  expect(answer.text).toContain(words);
  expect(answer.private.replaces).toBe(true);
  expect((await table.say("@ann /order list")).data.orders).toHaveLength(1);
});

test("it offers only what the units can do, and only cells of the map", async () => {
  const table = await drill();
  expect(labelsOf(await tap(table, "ann", "Cart"))).toEqual([
    "Move",
    "Hold",
    "Hold fire",
    "Delegate",
    "Back",
  ]);
  expect(labelsOf(await tap(table, "ann", "Cart", "Move", "A cell")).join("")).toBe("BackABCDEFGHIJ");
  expect(labelsOf(await tap(table, "ann", "Cart", "Move", "A cell", "J")).at(-1)).toBe("J6");
  expect(labelsOf(await tap(table, "bob"))).not.toContain("Open Wicket");
});

test("idle units are those with nothing to do and no order waiting", async () => {
  const table = await drill();
  await table.say(
    "@ann /order move Bows to:A1",
    "/battle advance 5s",
    "@ann /order hold Captain subordinates:true",
  );
  expect(labelsOf(await tap(table, "ann"))).toContain("Pikes 1 📜");
  expect((await tap(table, "ann", "Those without orders", "Hold")).data.units).toEqual([
    "Cart",
    "Engine",
    "Hawks",
  ]);
  expect(await table.refusal("@ann /order hold idle")).toBe("None of your units is without orders.");
});

test("a menu of an earlier turn gives no order", async () => {
  const table = await drill();
  const { picker } = (await tap(table, "ann", "Bows", "Move")).private;
  await table.say("/battle advance 5s");
  expect((await table.press("ann", picker, "Keep")).text).toContain("earlier turn");
});

test("the GM picks a force first, and orders in its name", async () => {
  const table = await drill(ambush());
  await tap(table, "gm", "Blue", "Lurkers", "Move", "Postern");
  await table.say("/battle advance 20s");
  expect((await unitOf(table, "Lurkers")).y).toBeGreaterThan(120);
});

test("a cell can be picked on another plane", async () => {
  const table = new Table();
  await table.say("/battle start planar-raid", "@ann /battle join Raiders");
  const places = await tap(table, "ann", "Banshees", "Move");
  const [, other] = labelsOf(places).filter((label) => label.startsWith("A cell on "));
  const answer = await tap(table, "ann", "Banshees", "Move", other, "B", "B10");
  expect(plainText(answer.private.text)).toContain(`move to B10 ${other.slice("A cell ".length)}`);
});
