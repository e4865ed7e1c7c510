import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGround } from "../../../../engine/map/ground.js";
import { placeAt } from "../../../../engine/map/map.js";
import { flatChart } from "../../../../engine/map/projection/chart.js";
import { sighting } from "../../../../engine/map/sight/profile.js";
import { sightChance } from "../../../../engine/map/sight/sight.js";
import { CERTAIN, viewshed } from "../../../../engine/map/sight/viewshed.js";
import { altitudeAt } from "../../../../engine/map/terrain.js";
import { bareHills, drawn, hills, overlap, surveyFrom, terrain, tidied } from "../../../support/ground.js";

const KEY = {
  ".": terrain("Earth"),
  T: terrain("Oaks", { margin: 15, density: 26, cover: 30 }),
  '"': terrain("Tall grass"),
  "^": terrain("Ridge", { altitude: 9 }),
  "#": terrain("Wall"),
};
const [PIXIE, HUMAN, GIANT] = [0.3, 1.8, 20];

function between(text: string, a: number, b: number, more = {}, limit = 2000) {
  const { survey, ground, at } = drawn(text, KEY);
  const [from, to] = [placeAt(survey.map, at("a")), placeAt(survey.map, at("b"))];
  return sighting(
    ground,
    flatChart(survey.map),
    { ...from, height: a },
    { ...to, height: b, ...more },
    limit,
  );
}

describe("a line of sight", () => {
  const GROVE = `
    .....TTTTTT.....
    .a...TTTTTT...b.
    .....TTTTTT.....`;
  const MEADOW = `
    ...""""""...
    .a.""""""b..
    ...""""""...`;
  const RIDGE = `
    .....^^^.....
    .a...^^^...b.
    .....^^^.....`;

  test("giants see each other over the oaks, and people do not see through them", () => {
    expect(between(GROVE, GIANT, GIANT).chance).toBe(1);
    expect(between(GROVE, HUMAN, HUMAN)).toMatchObject({ chance: 0, bar: "density" });
  });

  test("the pixie is lost in the grass, over which people see each other", () => {
    expect(between(MEADOW, HUMAN, HUMAN).chance).toBe(1);
    expect(between(MEADOW, HUMAN, PIXIE)).toMatchObject({ chance: 0, bar: "density" });
  });

  test("dense terrain takes off (density − 1) × metres ÷ 1,000", () => {
    const copse = `
      ....TTT....
      .a..TTT..b.
      ....TTT....`;
    expect(between(copse, HUMAN, HUMAN).chance).toBeCloseTo(1 - (25 * 30) / 1000, 5);
  });

  test("ground above it blocks it, and height or flight clears it", () => {
    expect(between(RIDGE, HUMAN, HUMAN)).toMatchObject({ chance: 0, bar: "ground" });
    expect(between(RIDGE, 9.1, 9.1).chance).toBe(1);
    expect(between(RIDGE, 8.9, 8.9).chance).toBe(0);
    expect(between(RIDGE, HUMAN, HUMAN, { altitude: 20 })).toMatchObject({ chance: 1, cover: 0 });
  });

  test("it ends at the sight limit, and at the edge of a plane", () => {
    expect(between("a.........b", 1, 1, {}, 100).chance).toBe(1);
    expect(between("a.........b", 1, 1, {}, 99)).toMatchObject({ chance: 0, bar: "limit" });
    expect(between("a.b", 1, 1, { plane: 1 })).toMatchObject({ chance: 0, bar: "plane" });
    expect(between("a.b", 1, 1, { interstice: 1 }).chance).toBe(0);
  });

  test("off the picture it runs through the default terrain", () => {
    const { ground } = drawn("TT", { T: KEY.T });
    expect(sightChance(ground, -50, -50, 2, -30, -50, 2)).toBeCloseTo(0.5);
  });

  const kinds = [KEY["."], KEY["."], terrain("Orchard"), terrain("Scrub")];
  const inks = Uint16Array.from(hills(96, 96, "woods", 12), (level) => level % 4);
  const ground = loadGround(
    surveyFrom(
      96,
      5,
      kinds.slice(1),
      inks.map((ink) => Math.max(0, ink - 1)),
      hills(96, 96, "woods", 25),
    ),
  );
  const end = fc.tuple(
    fc.integer({ min: -200, max: 5000 }),
    fc.integer({ min: -200, max: 5000 }),
    fc.nat(40),
  );
  const top = ([x, y, up]: number[]) => [x / 10, y / 10, altitudeAt(ground, x / 10, y / 10) + up] as const;

  test("it is the same in both directions, and the same without the skyline's short cut", () => {
    const slow = { ...ground, skyline: ground.skyline.map(() => Number.POSITIVE_INFINITY) };
    const chances = new Set();
    fc.assert(
      fc.property(end, end, (a, b) => {
        const chance = sightChance(ground, ...top(a), ...top(b));
        chances.add(chance);
        return (
          chance === sightChance(ground, ...top(b), ...top(a)) &&
          chance === sightChance(slow, ...top(a), ...top(b))
        );
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(chances.size).toBeGreaterThan(100);
  });

  test.each([2, 15])("a lookout %d m up agrees with single lines", (eye) => {
    const [x, y] = [202.5, 247.5];
    const chances = viewshed(ground, { x, y, eye, target: HUMAN, limit: 250 });
    const gaps = Array.from(chances, (chance, at) => {
      const [tx, ty] = [((at % 96) + 0.5) * 5, (Math.floor(at / 96) + 0.5) * 5];
      const line = sightChance(
        ground,
        x,
        y,
        altitudeAt(ground, x, y) + eye,
        tx,
        ty,
        altitudeAt(ground, tx, ty) + HUMAN,
        250,
      );
      return { gap: Math.abs(line - chance / CERTAIN), seen: line > 0 || chance > 0 };
    }).filter(({ seen }) => seen);
    expect(gaps.length).toBeGreaterThan(300);
    expect(gaps.reduce((sum, { gap }) => sum + gap, 0) / gaps.length).toBeLessThan(0.05);
  });
});

describe("what can be seen from a point", () => {
  const seen = (text: string, eye: number, target: number, limit = 2000) => {
    const { ground, at, redrawn } = drawn(text, KEY);
    const chances = viewshed(ground, { ...at("@"), eye, target, limit });
    return redrawn((pixel) => (chances[pixel] === CERTAIN ? "o" : chances[pixel] > 0 ? "?" : "-"));
  };
  const WOOD = `
    ......TTTTT.....
    .@....TTTTT.....
    ......TTTTT.....`;

  test("a person's sight fades in the oaks, and a giant finds giants beyond them", () => {
    expect(seen(WOOD, HUMAN, HUMAN).split("\n")[1]).toBe("ooooo?????------");
    expect(seen(WOOD, GIANT, GIANT)).not.toMatch(/[?-]/);
  });

  test("it is a disc as wide as the limit", () => {
    expect(
      seen(
        `.......
         .......
         ...@...
         .......
         .......`,
        1,
        1,
        21,
      ),
    ).toBe(
      tidied(`
        ---o---
        --ooo--
        -ooooo-
        --ooo--
        ---o---`),
    );
  });

  const { side, cases } = JSON.parse(readFileSync("test/fixtures/maps/gdal-viewsheds.json", "utf8"));
  test.each(cases)("over the bare $seed from $x, $y it overlaps GDAL's by 0.9", ({ seed, seen, ...from }) => {
    const ground = loadGround(bareHills(side, seed));
    const theirs = inflateSync(Buffer.from(seen, "base64"));
    expect(overlap(viewshed(ground, { ...from, limit: 1e6 }), theirs)).toBeGreaterThanOrEqual(0.9);
    const eye = altitudeAt(ground, from.x, from.y) + from.eye;
    const lines = ground.altitude.map((altitude, at) =>
      sightChance(
        ground,
        from.x,
        from.y,
        eye,
        (at % side) * 10 + 5,
        Math.floor(at / side) * 10 + 5,
        altitude + from.target + 0.01,
        1e6,
      ),
    );
    expect(overlap(lines, theirs)).toBeGreaterThanOrEqual(0.9);
  });
});
