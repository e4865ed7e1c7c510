import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sheet, write } from "../../../bot/pictures/canvas.js";
import { doorsNear } from "../../../engine/map/doors.js";
import { loadGround } from "../../../engine/map/ground.js";
import { blobsOf } from "../../../engine/map/map.js";
import { routesOver } from "../../../engine/map/routes/routes.js";
import { surveyOf } from "../../../engine/map/survey.js";
import { goingOf } from "../../../engine/map/terrain.js";
import { terrain } from "../../support/ground.js";
import { fileOf, pictureFile, png } from "../../support/pictures.js";
import { Table } from "../../support/table.js";

const SAMPLE = "../shared/samples/maps/sampleMap.dd2vtt";
const fixture = (name: string) => readFileSync(`test/fixtures/files/${name}`);

async function imported(file, options = "", name = "map.dd2vtt") {
  const table = new Table();
  table.files.set(name, await file);
  return { table, ...(await table.say(`/map import file:${name} ${options}`)) };
}
const sees = async (table: Table, from: string, to: string) =>
  (await table.say(`/map sight from:${from} to:${to}`)).data.chance;
const at = async (table: Table, place: string) => (await table.say(`/map at ${place}`)).data;

describe("a Universal VTT map", () => {
  const points = (...all: number[][]) => all.map(([x, y]) => ({ x, y }));
  /** A wall down the middle of 4 × 3 squares, with a door in its second row. */
  const DIVIDED = JSON.stringify({
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 3 } },
    line_of_sight: [points([2, 0], [2, 1]), points([2, 2], [2, 3])],
    portals: [{ bounds: points([2, 1], [2, 2]), closed: true }],
    image: "",
  });

  test("has its squares in feet, and its wall counted from its origin", async () => {
    const { table, text } = await imported(fixture("room.dd2vtt"));
    expect(text).toContain("25 ft × 25 ft");
    expect([
      await sees(table, "A3", "C3"),
      await sees(table, "C3", "D3"),
      await sees(table, "D1", "E5"),
    ]).toEqual([1, 0, 1]);
    expect((await at(table, "15, 12")).terrain).toBe("Wall");
  });

  test("takes the size of its square", async () => {
    const { table, text } = await imported(fixture("room.dd2vtt"), "cell:1m terrain:earth");
    expect(text).toContain("5 m × 5 m");
    expect([await sees(table, "C3", "D3"), (await at(table, "A1")).terrain]).toEqual([0, "Earth"]);
  });

  test("has doors that sight and routes obey, and that undo, a new scale and an export keep", async () => {
    const { table } = await imported(DIVIDED);
    const joined = () => {
      const { state, blob } = { state: table.state, blob: (hash) => table.session.store.blob(1, hash) };
      const ground = loadGround(surveyOf(state.maps.m1, (name) => terrain(name), blob));
      const going = goingOf(ground, ({ name }) => Number(name !== "Wall"));
      return routesOver(ground, going, []).reaches({ x: 1, y: 1 }, { x: 5, y: 1 });
    };
    expect([await sees(table, "A2", "D2"), joined()]).toEqual([0, false]);
    const { data, private: list } = await table.say("/map door");
    expect(data.doors).toEqual([{ number: 1, where: "between B2 and C2", open: false }]);
    await table.press("gm", list.picker, "1");
    expect([await sees(table, "A2", "D2"), await sees(table, "A1", "D1"), joined()]).toEqual([1, 0, true]);
    await table.say("/undo", "/map edit across:40ft", "/map grid spacing:10ft");
    const { table: other } = await imported(fileOf((await table.say("/map export")).private));
    expect(await sees(other, "A2", "D2")).toBe(0);
    await other.say("/map door at:C2 open:true");
    expect(await sees(other, "A2", "D2")).toBe(1);
    expect(await other.refusal("/map door at:A1")).toContain("no door");
  });

  test("tells a rule which doors are near a place", async () => {
    const map = (await imported(DIVIDED)).table.state.maps.m1;
    const middle = (column: number, row: number) => ({ x: (column + 0.5) * 1.524, y: (row + 0.5) * 1.524 });
    expect([1, 0].map((column) => doorsNear(map, middle(column, 1), 1).length)).toEqual([1, 0]);
  });

  test("that is spoilt is refused with the fault", async () => {
    await expect(imported(DIVIDED.replace('"x":4', '"x":4000'))).rejects.toThrow("400 squares");
    await expect(imported(DIVIDED.replace('"image":""', '"image":"AAAA"'))).rejects.toThrow("no picture");
  });

  test.skipIf(!existsSync(SAMPLE))("from Dungeondraft has bare floor, a wall and two doors", async () => {
    const { table } = await imported(readFileSync(SAMPLE));
    const pairs = ["G5 H5", "E5 F5", "B2 A2", "20,10 30,10"].map((pair) => pair.split(" "));
    for (const [index, [from, to]] of pairs.entries())
      expect(await sees(table, from, to)).toBe(Number(index === 0));
    expect(await sees(table, "23,40", "30,40")).toBe(1);
    expect((await table.say("/map door")).data.doors.map(({ open }) => open)).toEqual([false, true]);
  });
});

test("a door can be put across a gap in a painted wall, and taken away", async () => {
  const table = new Table();
  await table.say(
    "/map create name:Crypt size:25ft x 25ft cell:5",
    "/map paint at:C1 C2 terrain:wall",
    "/map paint at:C4 C5 terrain:wall",
  );
  await table.say("/map door ends:C2 C4");
  expect(await sees(table, "A3", "E3")).toBe(0);
  await table.say("/map door at:C3 remove:true");
  expect(await sees(table, "A3", "E3")).toBe(1);
});

describe("a battle map's picture", () => {
  test("as art, has no walls where its grid is printed; otherwise the GM is told of them", async () => {
    const [file, options] = [fixture("floor-with-printed-grid.png"), "across:25ft measure:foot cell:5"];
    expect(await sees((await imported(file, `${options} as-art:true`)).table, "B2", "C2")).toBe(1);
    expect((await imported(file, options)).text).toContain("printed grid");
  });

  test("as art, loses its lettering and its dark floor, and keeps its solid rock", async () => {
    const { pen, canvas } = sheet(420, 280, "#5e5048");
    pen.fillStyle = "#000000";
    pen.fillRect(280, 0, 70, 280);
    write(pen, "Crypt 12", 20, 105, { size: 56, bold: true, colour: "#000000" });
    const { table } = await imported(canvas.encode("jpeg", 80), "across:30ft cell:5 as-art:true");
    expect([await sees(table, "A2", "D2"), await sees(table, "D2", "F2")]).toEqual([1, 0]);
    expect((await at(table, "A4")).terrain).toBe("Grass");
  });

  test.each([
    ["alpha", fixture("ink-on-clear.png")],
    ["a clear colour", png(4, 1, 2, 3, [[0b0000_0001]], { PLTE: [0, 0, 0, 9, 9, 9], tRNS: [0, 255] })],
  ])("with %s is walls on open ground", async (_, file) => {
    const { legend } = (await (await imported(file)).table.say("/map legend")).data;
    expect(legend.map(({ terrain }) => terrain)).toEqual(["Grass", "Wall"]);
  });

  test("that is too large for a map is scaled down, and keeps its size on the ground", async () => {
    const row = Array.from({ length: 4200 / 8 }, (_, byte) => (byte < 100 ? 0 : 255));
    const { data, text } = await imported(png(4200, 5600, 1, 0, Array(5600).fill(row)), "scale:0.1m");
    expect([data.width, data.height, data.colours.length]).toEqual([2100, 2800, 2]);
    expect(text).toContain("420 m × 560 m");
  });
});

test("a gentle slope in 256 greys is an even one, and a cliff stays sheer", async () => {
  const table = new Table();
  table.files.set("h.png", await pictureFile(200, 3, (x) => (x < 160 ? Math.round(x / 10) : 200) * 0x010101));
  await table.say("/map create name:Down pixels:200 x 3", "/map heights file:h.png high:255");
  for (const [x, metres] of [
    [52, 5.2],
    [54, 5.4],
    [57, 5.7],
    [63, 6.3],
    [160, 200],
  ])
    expect(Math.abs((await at(table, `px ${x},1`)).altitude - metres)).toBeLessThan(0.1);
});

test.each([
  ["a Tiled map", '<?xml version="1.0"?>\n<map version="1.10" tiledversion="1.10.2" tilewidth="32">'],
  ["a Tiled map", '{"height":2,"layers":[],"tiledversion":"1.10.2","tilewidth":32,"type":"map"}'],
  ["a PDF", "%PDF-1.7"],
  ["an SVG drawing", '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'],
])("%s is refused by name", (what, file) => expect(imported(file)).rejects.toThrow(`is ${what}`));

describe("as people type", () => {
  test.each([
    ["size:100ft x 50ft cell:5'", "100 ft × 50 ft"],
    ["size:30 x 20 yd", "30 yd × 20 yd"],
    ["size:2km x 1km", "2 km × 1 km"],
    ["size:1,5m x 1,500", "1.5 m × 1.5 km"],
  ])("%s is %s", async (size, words) => {
    expect((await new Table().say(`/map create name:Inn ${size}`)).text).toContain(words);
  });

  test.each([
    ["3 squares east of B2", "6.75, 2.25"],
    ["2 cells south-east of B2", "D4"],
    ["А1", "A1"],
    ["Ｂ２", "B2"],
    ["4,5 1,5", "4.5, 1.5"],
    ["4,5", "4, 5"],
  ])("%s is %s", async (typed, plain) => {
    const table = new Table();
    await table.say("/map create name:Yard size:30x20 cell:1,5m");
    expect((await table.say(`/map distance from:${typed} to:${plain}`)).data.metres).toBeCloseTo(0);
  });

  test.each(["48,85 2,35", "48,85N 2,35E", "48,85, 2,35"])("%s is Paris", async (typed) => {
    const table = new Table();
    await table.say("/map create name:Globe kind:square");
    expect((await table.say(`/marker add name:Town at:${typed}`)).text).toContain("48°51′N 2°21′E");
  });
});

test("a small stroke stores about what it changes, and undo and both exports keep it", async () => {
  const noise = (x: number, y: number) => (((x * 7919) ^ (y * 104_729) ^ (x * y * 31)) % 251) * 0x010101;
  const table = new Table();
  table.files.set("a.png", await pictureFile(512, 512, noise));
  await table.say("/map import file:a.png heights:a.png");
  const hashes = new Set<string>();
  const stored = () => {
    for (const hash of blobsOf(table.state.maps.m1)) hashes.add(hash);
    return [...hashes].reduce((sum, hash) => sum + table.session.store.blob(1, hash).length, 0);
  };
  const [before, ground] = [stored(), await at(table, "px 128,128")];
  await table.say(
    "/map paint at:px 128,128 radius:6 rise:2 terrain:lava",
    "/map paint at:px 128,128 radius:4 rise:300",
  );
  expect(before).toBeGreaterThan(200_000);
  expect(stored() - before).toBeLessThan(8000);
  const { table: other } = await imported(fileOf((await table.say("/map export")).private));
  const third = new Table();
  third.files.set("all.zip", await fileOf((await table.say("/campaign export")).private));
  await third.say("/campaign import file:all.zip");
  for (const one of [table, other, third]) {
    const { terrain, altitude } = await at(one, "px 128,128");
    expect([terrain, Math.round(altitude - ground.altitude)]).toEqual(["Lava", 302]);
  }
  expect((await table.say("/map legend")).text).toContain("Lava");
  await table.say("/undo", "/undo");
  expect(await at(table, "px 128,128")).toEqual(ground);
});
