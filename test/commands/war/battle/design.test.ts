import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Table } from "../../../support/table.js";
import { ambush, drill, tableWith, unitOf } from "./drill.js";

const fileOf = async (table: Table, line: string) => (await table.say(line)).private.files[0].bytes;

describe.each([
  ["a running battle", "", drill],
  ["a scenario", " scenario:Ambush", tableWith],
])("editing %s", (_, where, open) => {
  const edited = async (...lines: string[]) => {
    const table = await open();
    for (const line of lines) await table.say(line + where);
    if (where) await table.say("/battle start Ambush");
    return table;
  };

  test("units are made from a template in bulk, copied, changed and removed", async () => {
    const table = await edited(
      "/unit add at:B1 template:Bowmen force:Red name:Pikes count:2 spacing:50 superior:Captain more:hide 30",
      "/unit copy Pikes 1 at:C1 name:Twin manning:7",
      "/unit edit Pikes 2 at:D1 facing:south superior:none more:number 5, speed 200",
      "/unit remove Hawks",
    );
    expect(await unitOf(table, "Pikes 4")).toMatchObject({
      template: "Bowmen",
      manning: 20,
      hide: 30,
      superior: "Captain",
      x: 200,
      y: 50,
    });
    expect(await unitOf(table, "Twin")).toMatchObject({
      template: "Pikemen",
      manning: 7,
      x: 250,
      y: 50,
    });
    expect(await unitOf(table, "Pikes 2")).toMatchObject({
      number: 5,
      speed: 200,
      facing: 180,
      superior: undefined,
      x: 350,
      y: 50,
    });
    await table.refusal("/unit show Hawks as:GM");
  });

  test("a force is added with its objective and relations", async () => {
    const table = await edited(
      "/force add Green objective:occupy at:Keep time:5m relations:Blue friend",
      "/force edit Green relations:Red neutral radius:30",
    );
    const { text } = await table.say("/force show Green");
    expect(text).toContain("occupy Keep (J6) for 5 minutes, within 30 m");
    expect(text).toContain("Red: neutral; Blue: friend");
  });

  test("markers, depots, walls and modules are made, changed and removed", async () => {
    const table = await edited(
      "/battle marker Mill at:C2 seen-by:Red",
      "/battle marker Postern remove:true",
      "/battle depot Train force:Red at:Cart time:10s",
      "/battle depot Train conditions:sees",
      "/battle wall Dyke through:F1; F2 height:10ft",
      "/battle wall Fence remove:true",
      "/battle module tactics name:Drilled set:morale 35",
      "/battle settings turn:20s",
    );
    expect((await table.say("/battle marker Mill")).text).toContain("at C2, seen by Red and the GM");
    expect((await table.say("/battle depot Train")).text).toMatch(
      /with Cart.*\n.*10 seconds · conditions: sees/,
    );
    expect((await table.say("/battle wall Dyke")).text).toMatch(/F1 → F2.*\n.*3.05 m high/);
    for (const gone of ["marker Postern", "wall Fence"]) await table.refusal(`/battle ${gone}`);
    expect((await unitOf(table, "Bows")).morale).toBe(35);
    expect((await table.say("/battle advance")).data.seconds).toBe(20);
  });

  test.each([
    ["/unit edit Bows more:tactics Nonsense", /Nonsense/],
    ["/unit edit Captain superior:Pikes 1", /in a circle/],
    ["/unit add at:A1 template:Bowmen more:hide 400", /hide must be/],
    ["/battle module attack name:Volley set:weapon Nonsense", /Nonsense/],
    ["/battle marker Keep remove:true", /Red/],
    ["/force remove Blue", where ? /Sentries/ : /has begun/],
    ["/force add Red", /already/],
  ])("%s is refused", async (line, reason) => {
    expect(await (await open()).refusal(line + where)).toMatch(reason);
  });
});

describe("scenarios", () => {
  test("one with broken references is refused whole, listing each", async () => {
    const scenario = ambush();
    Object.assign(scenario.units[0], { template: "Halberdiers", force: "Green" });
    scenario.units[2].superior = "Marshal";
    scenario.forces[0].objective.at = "Tower";
    const table = new Table();
    table.files.set("bad.json", JSON.stringify(scenario));
    const text = await table.refusal("/scenario import bad.json");
    for (const name of ["Halberdiers", "Green", "Marshal", "Tower"]) expect(text).toContain(name);
    table.files.set(
      "worse.json",
      JSON.stringify({ ...scenario, turn: 0, units: [{ name: "Odd", at: "A1", manning: -1 }] }),
    );
    expect(await table.refusal("/scenario import worse.json")).toMatch(
      /2 faults[\s\S]*turn[\s\S]*units, Odd, manning/,
    );
  });

  test.each([
    ["width: 200", "width: wide", /maps, Heath, width: .*expected number/],
    ["radius: 45", "radios: 45", /maps, Heath, strokes, number 1: .*radios/],
    ["at: [100, 300]", "at: [100, east]", /units, Captain, at, number 2: .*expected number/],
    ["altitude: 20", "height: 20", /units, Hawks, at: .*height/],
    [", at: [100, 300]", "", /units, Captain, at: it is missing/],
  ])("a fault within a map or a place is named: %s as %s", async (right, wrong, fault) => {
    const table = new Table();
    table.files.set(
      "bad.yaml",
      readFileSync("test/fixtures/examples/ambush.yaml", "utf8").replace(right, wrong),
    );
    expect(await table.refusal("/scenario import bad.yaml")).toMatch(fault);
  });

  test("a key left blank takes its usual value", async () => {
    const scenario = { ...ambush(), turn: null, text: null };
    scenario.units[0].manning = null;
    const table = await drill(scenario);
    expect((await unitOf(table, "Captain")).manning).toBe(40);
    expect((await table.say("/battle advance")).data.seconds).toBe(60);
  });

  test.each(["yaml", "json"])(
    "exported as %s with its homebrew, it fights the same in another campaign",
    async (format) => {
      const [home, away] = [await tableWith(), new Table()];
      await home.say(
        "/library define kind:unit name:Ogres more:manning 9, damagePoints 40",
        "/unit add at:E3 template:Ogres force:Blue scenario:Ambush",
      );
      expect(await home.refusal("/library remove Ogres")).toContain("the scenario Ambush");
      away.files.set("file", await fileOf(home, `/scenario export Ambush format:${format}`));
      await away.say("/scenario import file");
      const fought = async (table: Table) =>
        (await table.say("/battle start Ambush", "/battle advance 3m", "/battle report")).data;
      expect(await fought(away)).toEqual(await fought(home));
    },
  );

  test("one is built on an imported map, whose markers and new paint the battle follows", async () => {
    const table = new Table();
    table.files.set("vale.png", readFileSync("test/fixtures/examples/vale.png"));
    await table.say(
      "/map import vale.png name:Vale",
      "/marker add Cairn at:C3",
      "/scenario create Raid maps:Vale",
    );
    await table.say("/map paint A1 H8 terrain:Grass");
    await table.say(
      "/battle module movement name:Feet set:speed 2, terrains Water 0 scenario:Raid",
      "/force add Red scenario:Raid",
    );
    await table.say("/unit add at:Cairn name:Scouts force:Red more:movement Feet scenario:Raid");
    expect(await table.refusal("/map delete Vale contents:true")).toContain("the scenario Raid");
    await table.say("/battle start Raid", "/order move Scouts to:F6");
    await table.say("/map paint E5 G7 terrain:Water");
    await table.refusal("/order move Scouts to:F6");
  });

  test("a copy is renamed and removed, and the original stays", async () => {
    const table = await tableWith();
    await table.say(
      "/scenario create Twin from:Ambush",
      "/unit remove Hawks scenario:Twin",
      "/scenario edit Twin name:Triplet",
    );
    expect((await table.say("/unit list scenario:Triplet")).data.total).toBe(8);
    await table.say("/scenario remove Triplet");
    expect((await table.say("/unit list scenario:Ambush")).data.total).toBe(9);
    expect(await table.refusal("/unit remove Captain scenario:Ambush")).toContain("Pikes 1 and Pikes 2");
  });
});

describe("an order of battle", () => {
  test.each(["csv", "tsv", "xlsx", "json", "yaml"])("comes back from %s as it was", async (format) => {
    const table = await tableWith();
    await table.say(
      "/unit add at:C2 name:=1+1 force:Red arrives:5m more:destinations C3, supports Bows scenario:Ambush",
    );
    const units = async () => (await table.say("/unit export json scenario:Ambush")).data.units;
    const before = await units();
    table.files.set("file", await fileOf(table, `/unit export ${format} scenario:Ambush`));
    await table.say(
      `/unit remove ${before.map(({ name }) => name).join(", ")} scenario:Ambush`,
      "/unit import file scenario:Ambush",
    );
    expect(await units()).toEqual(before);
  });

  test("is read as people keep one, and says what it left", async () => {
    const table = await drill();
    table.files.set(
      "oob.csv",
      "\ufeffThe levy of 1066;;;;;;\nUnit;Type;Men;X;Y;Arrival;Pay\nFyrd;pikemen;1 200;80,5;90;2m;3d\n",
    );
    expect((await table.say("/unit import oob.csv force:Red")).text).toMatch(/Left out: column G \(Pay\)/);
    expect(await unitOf(table, "Fyrd")).toMatchObject({
      manning: 1200,
      arrives: 120,
      presence: "waiting",
      x: 80.5,
      y: 90,
    });
  });

  test("leaves out a row of totals, and warns of units with no force", async () => {
    const table = await drill();
    table.files.set("oob.csv", "Name,Camp,At,Men\nFyrd,Red,A1,5\nTotal,Red,A2,7\nTotal:,,,12\n");
    const { text, data } = await table.say("/unit import oob.csv");
    expect(data).toEqual({ added: 2, left: ["column B (Camp)", "row 4 (a total)"] });
    expect(text).toContain("No force is named for 2 of them");
  });

  test("with faulty rows is refused whole, naming each", async () => {
    const table = await drill();
    table.files.set("oob.csv", "Name,At,Manning\nGood,A1,5\nNowhere,,5\nMany,A2,lots\n");
    expect(await table.refusal("/unit import oob.csv")).toMatch(
      /row 3: it has no place[\s\S]*row 4: column C \(Manning\) must be/,
    );
  });
});
