import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../engine/core/refusal.js";
import { columnName } from "../../../engine/map/cells.js";
import { placeAt } from "../../../engine/map/map.js";
import { lengthIn, lengthWords } from "../../../engine/map/measures.js";
import { blankMap, sketchSchema } from "../../../engine/map/painting/sketch.js";
import { placeTexts, placeWords, readPlace } from "../../../engine/map/places.js";
import { degreeWords, letteredIn } from "../../../engine/map/projection/degrees.js";
import { chartOf } from "../../../engine/map/projection/globe.js";
import { shipped } from "../../support/ground.js";

const all = shipped("measure");
const inUnit = (name: string) => ({ all, own: all.find((one) => one.name === name) });
const field = blankMap(
  "m1",
  sketchSchema.parse({ name: "Field", width: 720, height: 360, scale: 1, cell: 50 }),
);
const peel = { ...field, projection: { kind: "orange-peel", sections: 6 } };
const square = { ...field, projection: { kind: "square", west: 170, east: -160, south: -30, north: 0 } };
const landmarks = [
  { name: "Old Mill", label: "mill", place: placeAt(field, { x: 100, y: 200 }) },
  { name: "K9", place: placeAt(field, { x: 1, y: 2 }) },
];
const on = (map) => ({ map, chart: chartOf(map), measures: inUnit("metre"), landmarks });

describe("lengths", () => {
  test.each([
    ["300ft", 91.44],
    ["1.5 km", 1500],
    ["2 leagues", 9656.064],
    ["12 inches", 0.3048],
    [`5' 6"`, 1.6764],
    ["1 mile 220 yds", 1810.512],
    ["1,200 Meters", 1200],
    ["−.5m", -0.5],
    ["10", 3.048],
  ])("%s is %d m where the measure is the foot", (text, metres) => {
    expect(lengthIn(text, inUnit("foot"))).toBe(metres);
  });

  test("what could be misread is not read", () => {
    for (const text of ["1,5,2 km", "1.2.3", "3 4", "far", ""])
      expect(lengthIn(text, inUnit("metre"))).toBeUndefined();
    expect(() => lengthIn("3 parsecs", inUnit("metre"))).toThrow("“parsecs” is no unit");
  });

  test("they are shown in the map's measure, or in its larger one", () => {
    expect([91.44, 1609.344, 0.3048].map((metres) => lengthWords(metres, inUnit("foot")))).toEqual([
      "300 ft",
      "1 mi",
      "1 ft",
    ]);
    expect([4828.032, 9656.064].map((metres) => lengthWords(metres, inUnit("league")))).toEqual([
      "1 league",
      "2 leagues",
    ]);
  });
});

describe("a place", () => {
  test.each([
    ["F7", { x: 275, y: 325 }],
    ["o8", { x: 710, y: 355 }],
    ["120,45", { x: 120, y: 45, altitude: 0 }],
    ["120 45", { x: 120, y: 45 }],
    ["(0.5 km, 100 ft)", { x: 500, y: 30.48 }],
    ["1, 2, 3, 4, 5", { x: 1, y: 2, altitude: 3, plane: 4, interstice: 5 }],
    ["px 10,20", { x: 10.5, y: 20.5 }],
    ["old", { x: 100, y: 200 }],
    ["MILL", { x: 100, y: 200 }],
    ["K9", { x: 1, y: 2 }],
    ["50 north of mill", { x: 100, y: 150 }],
    ["30 m east of A1", { x: 55, y: 25 }],
    ["A1 up 10ft", { x: 25, y: 25, altitude: 3.048 }],
    ["10,20 up 5", { x: 10, y: 20, altitude: 5 }],
  ])("%s is found on a tactical map", (text, place) => {
    const expected = Object.entries(place).map(([axis, value]) => [axis, expect.closeTo(value, 6)]);
    expect(readPlace(text, on(field))).toMatchObject(Object.fromEntries(expected));
  });

  test("a unit at the end of a pair serves for both", () => {
    expect(readPlace("100, 50 ft", on(field))).toMatchObject({ x: 30.48, y: 15.24 });
  });

  test.each([
    `51°30'N 0°07'30"W`,
    "51.5N, 0.125W",
    "N51 30 W0 7 30",
    "0.125 w 51.5 n",
    "51.5, -0.125",
    "51°30′N 0°07′30″W",
  ])("%s is found on the globe", (text) =>
    expect(readPlace(text, on(peel))).toMatchObject({ x: -0.125, y: 51.5 }),
  );

  test.each([
    ["P1", field, "off the map. Field runs from A1 to O8"],
    ["A0", field, "off the map"],
    ["-1, 5", field, "off the map"],
    ["px 720,0", field, "off the map"],
    ["10N 175E", square, "off the map. Field runs from 0°N 170°E to 30°S 160°W"],
    ["px 120,20", peel, "in a gap"],
    ["px 0,0", peel, "in a gap"],
    ["px 715,300", peel, "in a gap"],
    ["100, 20", peel, "A latitude is at most 90°"],
    ["10°75'N 3E", peel, "under 60"],
    ["30 north", field, "Say from where"],
    ["12", field, "is no place"],
  ])("%s is refused", (text, map, why) => expect(() => readPlace(text, on(map))).toThrow(why));

  test("any text is a finite place or a refusal", () => {
    const bits = fc.constantFrom(
      ..."0 12 1.5 - , ; ° ' \" N w e px up of ft km north A mill ( ) . x".split(" "),
      " ",
    );
    const property = fc.property(
      fc.array(bits, { maxLength: 9 }),
      fc.constantFrom(field, peel, square),
      (words, map) => {
        try {
          const { x, y, altitude } = readPlace(words.join(""), on(map));
          return Number.isFinite(x + y + altitude);
        } catch (error) {
          return error instanceof Refusal;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("it is named as it can be typed", () => {
    expect([0, 25, 26, 701, 702].map(columnName)).toEqual(["A", "Z", "AA", "ZZ", "AAA"]);
    expect(placeWords({ x: 275, y: 325, altitude: 12, plane: 2 }, on(field))).toBe("F7, 12 m up, plane 2");
    expect(degreeWords({ x: -77.0369, y: 38.99999 })).toBe("39°N 77°02′13″W");
    expect(letteredIn("39°N 77°02′13″W").x).toBeCloseTo(-77.0369, 3);
    expect(["A1 b2, C3", "A1:C3", "A1; Old Mill; 3, 4"].map((list) => placeTexts(list).length)).toEqual([
      3, 2, 3,
    ]);
  });
});

describe("the globe", () => {
  const ORACLE = "../shared/samples/oracles/six-gores.csv";
  const flat = ({ x, y }) => [(x / 720 - 0.5) * 2 * Math.PI, (0.5 - y / 360) * Math.PI];

  test.skipIf(!existsSync(ORACLE))("the orange peel agrees with PROJ, both ways", () => {
    const rows = readFileSync(ORACLE, "utf8").trim().split("\n").slice(1);
    expect(rows.length).toBeGreaterThan(100);
    for (const [x, y, ...expected] of rows.map((row) => row.split(",").map(Number))) {
      const pixel = chartOf(peel).toPixel({ x, y });
      expect(flat(pixel)).toEqual(expected.map((value) => expect.closeTo(value, 9)));
      expect(chartOf(peel).fromPixel(pixel)).toEqual({ x: expect.closeTo(x, 7), y: expect.closeTo(y, 7) });
    }
  });

  test.each([1, 2, 5, 6, 36])(
    "a peel of %d sections is sinusoidal in each, and fills 2 ÷ π of its picture",
    (sections) => {
      const chart = chartOf({ ...peel, projection: { kind: "orange-peel", sections } });
      const middle = 180 - 180 / sections;
      expect(flat(chart.toPixel({ x: middle + 4, y: 60 }))[0]).toBeCloseTo(((middle + 2) * Math.PI) / 180, 9);
      const pixels = Array.from({ length: 20_000 }, (_, n) => ({
        x: ((n * 0.618034) % 1) * 720,
        y: (n + 0.5) * 0.018,
      }));
      expect(pixels.filter(chart.fromPixel).length / pixels.length).toBeCloseTo(2 / Math.PI, 2);
    },
  );

  test("a square map can lie across the 180th meridian", () => {
    expect(chartOf(square).toPixel({ x: -175, y: -15 })).toEqual({ x: 360, y: 180 });
    expect(chartOf(square).fromPixel({ x: 720, y: 0 })).toEqual({ x: -160, y: 0 });
  });

  test("distances are great circles on the map's own radius", () => {
    const chart = chartOf({ ...peel, radius: 1000 });
    expect(chart.distance({ x: 0, y: 60 }, { x: 180, y: 60 })).toBeCloseTo((1000 * Math.PI) / 3);
    expect(chart.bearing({ x: 0, y: 0 }, { x: 90, y: 45 })).toBeCloseTo(45);
    expect(chart.travel({ x: 0, y: 0 }, 45, 500 * Math.PI)).toEqual({
      x: expect.closeTo(90),
      y: expect.closeTo(45),
    });
  });

  test("a tactical map keeps distances and bearings from its anchor", () => {
    const anchor = { latitude: 60, longitude: 10, altitude: 0 };
    const degrees = chartOf({ ...field, anchor }).globe.to({ x: 300_000, y: -400_000 });
    expect(chartOf(peel).distance({ x: 10, y: 60 }, degrees)).toBeCloseTo(500_000, 2);
    expect(chartOf(peel).bearing({ x: 10, y: 60 }, degrees)).toBeCloseTo(36.8699, 3);
  });
});
