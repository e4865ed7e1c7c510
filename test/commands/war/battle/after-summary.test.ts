import { expect, test } from "vitest";
import { decodeCanvas } from "../../../../bot/pictures/decode.js";
import { fileOf } from "../../../support/pictures.js";
import { onRange, range } from "../script/range.js";

/** On the range, ten Dummies fall to each volley, and a volley comes every ten seconds. */
async function shooting() {
  const table = await onRange();
  await table.say("/battle advance 30s");
  return table;
}

test("the summary counts each force's losses over all the turns, and charts them", async () => {
  const table = await shooting();
  const { data, text, ...answer } = await table.say("/battle advance 20s", "/battle summary");
  expect(data).toMatchObject({
    seconds: 50,
    over: false,
    times: [0, 10, 20, 30, 40, 50],
    forces: [
      { name: "Red", number: 10, lost: 0, members: [10, 10, 10, 10, 10, 10] },
      { name: "Blue", number: 50, lost: 50, members: [100, 90, 80, 70, 60, 50] },
    ],
  });
  expect(text).toContain("Red: 10 left · none lost");
  expect(text).toContain("Blue: 50 left · 50 lost (50%)");
  expect(answer.public).toBeUndefined();
  expect(answer.private.files[0].alt).toContain("Red from 10 to 10 and Blue from 100 to 50");
  expect((await decodeCanvas(await fileOf(answer.private))).width).toBe(1200);
});

test("while the battle runs a commander gets their own force's figures alone, and after it everybody's", async () => {
  const table = await shooting();
  const own = await table.say("@ann /battle join Red", "@ann /battle summary");
  expect(own.data.forces).toMatchObject([{ name: "Red" }]);
  expect(JSON.stringify(own.private)).not.toContain("Blue");
  for (const eyes of ["Blue", "GM"])
    expect(await table.refusal(`@ann /battle summary as:${eyes}`)).toContain("nobody else's eyes");
  expect(await table.refusal("@cy /battle summary")).toContain("You have no command");

  await table.say("/battle end");
  for (const who of ["ann", "cy"])
    expect((await table.say(`@${who} /battle summary`)).data.forces).toMatchObject([
      { name: "Red", number: 10 },
      { name: "Blue", number: 70 },
    ]);
});

test("members that the GM adds hide no loss, and show at once", async () => {
  const table = await shooting();
  await table.say("/unit edit Dummies more:number=95");
  const [, blue] = (await table.say("/battle summary")).data.forces;
  expect(blue).toMatchObject({ number: 95, lost: 30, members: [100, 90, 80, 70, 95] });
});

test("the message that ends a battle has the chart, down to its last turn", async () => {
  const table = await onRange();
  const ending = await table.say("/battle advance 30s", "/battle advance 5m");
  expect(ending.public.files[0].alt).toContain("Blue from 100 to 0");
  expect((await table.say("/battle summary")).text).toMatch(/Victory for Red.*1 of 1 unit destroyed/s);
});

test("a turn that is undone leaves the summary", async () => {
  const table = await shooting();
  const { data } = await table.say("/battle summary");
  expect((await table.say("/battle advance 20s", "/undo", "/battle summary")).data).toEqual(data);
  await table.say("/undo");
  expect(await table.refusal("/battle summary")).toContain("No turn has been fought yet");
});

test("a long battle's chart is thinned, and keeps its first point and its last", async () => {
  const scenario = range();
  Object.assign(scenario.modules[3], { gap: 3000 });
  const table = await onRange(scenario);
  const { data } = await table.say("/battle advance 1h", "/battle advance 1h", "/battle summary");
  expect(data.times.length).toBeLessThanOrEqual(501);
  expect([data.times[0], data.times.at(-1)]).toEqual([0, 7200]);
  expect(data.forces[1]).toMatchObject({ number: 70, lost: 30 });
});
