import { expect, test } from "vitest";
import { Table } from "../../../support/table.js";
import { ambush, drill, secondsOf, tableWith, threadOf, unitOf } from "./drill.js";

test("a battle takes the full rules unless it is told not to, and keeps those that it began with", async () => {
  const table = await drill();
  expect(await unitOf(table, "Pikes 1")).toMatchObject({ ranks: "line", shock: 0 });
  expect(await table.refusal("/battle settings rules:energion")).toMatch(/keeps the rules/);
  await table.say("/battle end", "/battle start Ambush rules:energion", "/battle settings turn:2m");
  expect((await unitOf(table, "Pikes 1")).ranks).toBeUndefined();
  expect(await table.refusal("/order set Pikes 1 ranks:square")).toMatch(/has no ranks/);
});

test("the end tells what it cost, and counts the dead, the fled and the captured", async () => {
  const table = new Table();
  const { forces: before } = (await table.say("/battle start river-crossing")).data;
  const { data, public: told } = await table.say("/battle advance 1h");
  expect(data.forces.map(({ number, dead, fled, captured }) => number + dead + fled + captured)).toEqual(
    before.map(({ number }) => number),
  );
  expect(told.card.sections[0].text).toMatch(/Victory for.*\d+% of the winners died/s);
});

test("a turn runs on while orders are carried out, unless its length has been set", async () => {
  const quiet = ambush();
  quiet.sightLimit = 10;
  const table = await drill(quiet);
  const turn = async () => {
    await table.say("@ann /order hold all", "@ann /battle ready", "@bob /battle ready");
    return secondsOf(table);
  };
  expect(await turn()).toBe(600);
  await table.say("/battle settings turn:2m");
  expect(await turn()).toBe(720);
});

test("an order of battle's Quality is its grade", async () => {
  const table = await drill();
  table.files.set("oob.csv", "Unit,Side,Type,Position,Quality\nOld Guard,Red,Line infantry,B2,Elite");
  await table.say("/unit import oob.csv");
  expect(await unitOf(table, "Old Guard")).toMatchObject({ grade: "elite" });
});

test("the hour and the weather are set, checked and reported", async () => {
  const table = await drill();
  expect(await table.refusal("/battle settings start:25:00")).toMatch(/05:30/);
  await table.say("/battle settings start:09:58 weather:fog", "/battle advance 10s");
  expect((await table.say("@ann /battle report")).text).toContain("It is 9:58 · fog · sight reaches 120 m");
});

test("units without a force can be set on each other", async () => {
  const units = [200, 260].map((x, at) => ({ name: ["One", "Two"][at], template: "Archers", at: [x, 200] }));
  const table = await tableWith({ name: "Duel", maps: ambush().maps, units });
  await table.say("/battle start Duel", "/order attack One target:Two", "/battle advance");
  expect((await unitOf(table, "Two")).number).toBeLessThan(80);
  expect(await table.refusal("/order attack One target:One")).toMatch(/itself/);
});

test("a dispatch, and a force with a password, ask for it in a form", async () => {
  const table = await drill();
  const asked = ({ buttons }) => buttons.flat().flatMap(({ label, ask }) => (ask ? [[label, ask]] : []));
  expect(asked((await table.say("@ann /battle report")).private)).toEqual([["Dispatch", ["to", "text"]]]);
  await table.say("/battle end", "/force edit Blue password:heron scenario:Ambush");
  expect(asked((await table.say("/battle start Ambush")).public)).toEqual([["Join Blue", ["password"]]]);
});

test("a force that is picked from a list of many asks for its password in a form too", async () => {
  const scenario = ambush();
  scenario.forces.push(...["C", "D", "E", "F"].map((name) => ({ name })));
  scenario.forces[1].password = "heron";
  const table = await tableWith(scenario);
  const { picker } = (await table.say("/battle start Ambush")).public;
  const before = table.state;
  const { form } = await table.press("bob", picker, "Blue");
  expect(table.state).toBe(before);
  expect(form).toMatchObject({ title: "Join Blue", inputs: [{ option: "password", required: true }] });
  expect((await table.submit("bob", form, { password: "egret" })).ok).toBe(false);
  expect((await table.submit("bob", form, { password: "heron" })).data).toEqual({ force: "Blue" });
  expect((await table.press("ann", picker, "Red")).data).toEqual({ force: "Red" });
  // A button that names no force offers them all.
  const asked = await table.press("cy", { label: "Take a command", command: "battle join" });
  expect(asked.private.picker.choices).toHaveLength(6);
});

test("a report tells of a rout or an empty quiver once, and of a broken army first", async () => {
  const table = new Table({ seed: "w" });
  await table.say("/battle start river-crossing", "@ann /battle join Blue", "@bob /battle join Red");
  const given = await table.say("@ann /order move all to:Millbrook engage:true");
  expect(given.text).toContain("All 6 units: move to Millbrook");
  await table.say("@bob /order hold all");
  const reports: string[] = [];
  while (!table.state.battles.table.over)
    reports.push(threadOf(await table.say("@bob /battle ready", "@ann /battle ready"), "ann"));
  const told = reports.join("\n");
  expect(told).toContain("broke and fled");
  expect(told).toContain("ran out of ammunition");
  for (const report of reports)
    for (const [, unit] of report.matchAll(/(Blue [\w ]+) broke and fled/g))
      expect(report).not.toMatch(new RegExp(`Fleeing: .*${unit}`));
  const collapse = reports.find((report) => report.includes("The army of"));
  expect(collapse.split("\n")[1]).toMatch(/The army of \w+ broke/);
  // They all have swords or knives left, and Blue has no depot.
  expect(told).not.toContain("Out of ammunition:");
});

test.each([
  ["", "A turn is 1 minute, or more while"],
  [" rules:energion", "A turn is 1 minute ·"],
  [" turn:2m", "A turn is 2 minutes\n"],
])("a battle's opening card says whether its turns run on%s", async (option, words) => {
  expect((await new Table().say(`/battle start river-crossing${option}`)).text).toContain(words);
});
