import { geoMercator } from "d3-geo";
import { expect, test } from "vitest";
import { chartOf } from "../../../../engine/map/projection/globe.js";
import { Table } from "../../../support/table.js";

const mapCalled = (table, wanted) => Object.values(table.state.maps).find(({ name }) => name === wanted);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The western and the eastern hemisphere, with a gap between them. */
const HALVES = `
export function toPlace({ pixel: { x, y } }) {
  if (x > 45 && x < 55) return;
  return { longitude: x <= 45 ? x * 4 - 180 : (x - 55) * 4, latitude: 90 - y * 3 };
}
export function toPixel({ place: { longitude, latitude } }) {
  return { x: longitude < 0 ? (longitude + 180) / 4 : 55 + longitude / 4, y: (90 - latitude) / 3 };
}`;

async function tableWith(source) {
  const table = new Table();
  table.files.set("mine.js", source);
  await table.say("/map create name:World kind:square pixels:100 x 60", "/script install file:mine.js");
  return table;
}

test("the Mercator example agrees with d3's, to a third of a pixel", async () => {
  const table = new Table();
  await table.say(
    "/script install example:mercator",
    "/map create name:World kind:square pixels:200 x 200",
    "/script project mercator args:north=85.0511, south=-85.0511",
  );
  const chart = chartOf(mapCalled(table, "World"));
  const d3 = geoMercator()
    .scale(100 / Math.PI)
    .translate([100, 100]);
  for (let latitude = -83; latitude < 84; latitude += 7.3) {
    const place = { x: latitude * 2.1, y: latitude };
    const [x, y] = d3([place.x, place.y]);
    expect(apart(chart.toPixel(place), { x, y })).toBeLessThan(1 / 3);
    const back = chart.fromPixel({ x, y });
    expect(Math.hypot(...d3([back.x, back.y]).map((value, axis) => value - [x, y][axis]))).toBeLessThan(
      1 / 3,
    );
  }
});

test("the isometric example measures in metres, and markers keep their pixels", async () => {
  const table = new Table();
  await table.say(
    "/script install example:isometric",
    "/map create name:Hall pixels:320 x 200",
    "/marker add name:Door at:160, 0",
    "/marker add name:Throne at:128, 112",
    "/script project isometric",
  );
  // Three diamonds along one wall and four along the other, at two metres each.
  expect((await table.say("/map distance from:Door to:Throne")).text).toContain("10 m");
  expect(await table.refusal("/map sight from:Door to:Throne")).toMatch(/scripted/);
  await table.say("/map reproject name:Plan kind:tactical pixels:60 x 60");
  expect((await table.say("/map distance map:Plan from:Door to:Throne")).text).toContain("10 m");
});

test("gaps and cuts are followed", async () => {
  const table = await tableWith(HALVES);
  await table.say("/marker add name:Isle at:30N 2E", "/script project mine redraw:Halves");
  const chart = chartOf(mapCalled(table, "Halves"));
  expect(chart.fromPixel({ x: 50, y: 20 })).toBeUndefined();
  expect(apart(chart.toPixel({ x: 2, y: 30 }), { x: 55.5, y: 20 })).toBeLessThan(0.25);
  expect(apart(chart.toPixel({ x: -2, y: 30 }), { x: 44.5, y: 20 })).toBeLessThan(0.25);
  expect((await table.say("/map show map:Halves")).data.markers).toMatchObject([
    { name: "Isle", x: 2, y: 30 },
  ]);
});

test("a map keeps its script from being removed, follows a new version, and travels without it", async () => {
  const table = await tableWith(HALVES);
  await table.say("/script project mine");
  expect(await table.refusal("/script remove mine")).toMatch(/in use by the map World/);
  table.files.set("mine.js", "export function attack() {}");
  expect(await table.refusal("/script install file:mine.js")).toMatch(/projection of World/);
  table.files.set(
    "mine.js",
    HALVES.replace("90 - y * 3", "60 - y * 2").replace("(90 - latitude) / 3", "(60 - latitude) / 2"),
  );
  await table.say("/script install file:mine.js");

  const [file] = (await table.say("/map export")).private.files;
  const other = new Table();
  other.files.set(
    "world.json",
    file.bytes ?? (await table.session.host.jobs.run(file.job.name, file.job.input)),
  );
  await other.say("/map import file:world.json");
  expect(chartOf(mapCalled(other, "World")).fromPixel({ x: 10, y: 5 }).y).toBeCloseTo(50);

  await table.say("/map edit kind:square", "/script remove mine");
});

test.each([
  ["returns nonsense", HALVES.replace("return;", "return 'sea';"), /line 3, returned “sea” from toPlace/],
  ["returns no number", HALVES.replace("90 - y * 3", "0 / 0"), /line 4, returned .*latitude: NaN/],
  ["mixes degrees and metres", HALVES.replace("return;", "return { x, y };"), /same kind of place/],
  ["does not undo itself", HALVES.replace("/ 3 }", "/ 2 }"), /line 7, .*toPixel must undo toPlace/],
  ["rolls dice", HALVES.replace("return;", "Math.random();"), /line 3, .*dice only inside a battle/],
])("a projection that %s is refused", async (_, source, why) => {
  expect(await (await tableWith(source)).refusal("/script project mine")).toMatch(why);
});
