import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGround } from "../../../engine/map/ground.js";
import { colourGap, labOf, rgbOf } from "../../../engine/map/painting/colour.js";
import { sketchedMap, sketchSchema } from "../../../engine/map/painting/sketch.js";
import { surveyOf } from "../../../engine/map/survey.js";
import { altitudeAt, coverAt, goingAt, goingOf, pixelAt } from "../../../engine/map/terrain.js";
import { drawn, shipped, surveyFrom, terrain, tidied } from "../../support/ground.js";

describe("the 3 × 3 average", () => {
  const plain = terrain("Plain");
  const wood = terrain("Wood", { altitude: 9, margin: 18, cover: 45, density: 10 });
  const MIXED = `
    .....
    .TTT.
    ..x..
    .....
    .....`;
  const middleOf = (key, text = MIXED) => {
    const { ground, at } = drawn(text, key);
    const { x, y } = at("x");
    const pixel = pixelAt(ground, x, y);
    const { altitude, margin, density } = ground;
    return {
      altitude: altitude[pixel],
      margin: margin[pixel],
      density: density[pixel],
      cover: coverAt(ground, x, y, 1),
    };
  };

  test("mixed colours make in-between terrain", () => {
    expect(middleOf({ ".": plain, T: wood })).toEqual({ altitude: 3, margin: 6, density: 4, cover: 15 });
  });

  test("each average takes only the pixels that count for it", () => {
    const sightless = { ...plain, countsFor: ["altitude", "cover"] };
    expect(middleOf({ ".": sightless, T: wood })).toEqual({
      altitude: 3,
      margin: 18,
      density: 10,
      cover: 15,
    });
    const ornament = { ...wood, countsFor: [] };
    expect(middleOf({ ".": plain, T: ornament })).toEqual({ altitude: 0, margin: 0, density: 1, cover: 0 });
  });

  test("where no pixel counts, and off the picture, the default terrain stands in", () => {
    const ink = terrain("Ink", { altitude: 500, countsFor: [] });
    expect(middleOf({ T: wood, x: ink }, "Txxx\nTxxx\nTxxx").altitude).toBe(9);
    const { ground } = drawn("...\n...\n...", { T: wood, ".": plain });
    expect([...ground.altitude]).toEqual([5, 3, 5, 3, 0, 3, 5, 3, 5]);
    expect([altitudeAt(ground, -1, 5), coverAt(ground, 99, 5, 1)]).toEqual([9, 45]);
  });

  test("it is what a plain count gives on any picture", () => {
    const kinds = [plain, wood, terrain("Hill", { altitude: 27 })];
    const pictures = fc.array(fc.constantFrom(0, 1, 1, 1, 1, 1, 1, 1, 1, 2), {
      minLength: 42,
      maxLength: 42,
    });
    const property = fc.property(pictures, (inks) => {
      const own = (x, y) => (x < 0 || y < 0 || x > 6 || y > 5 ? 0 : kinds[inks[y * 7 + x]].altitude);
      const around = (x, y) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => own(x + dx, y + dy)));
      const expected = inks.map((_, at) => around(at % 7, Math.floor(at / 7)).reduce((a, b) => a + b) / 9);
      expect([...loadGround(surveyFrom(7, 1, kinds, Uint16Array.from(inks))).altitude]).toEqual(expected);
    });
    fc.assert(property, { seed: 1 });
  });

  test("cover shrinks for whoever stands taller than the margin", () => {
    const { ground } = drawn("TTT", { T: wood });
    expect([2, 18, 36].map((height) => coverAt(ground, 15, 5, height))).toEqual([45, 45, 22.5]);
  });

  test("movement is averaged too, but a pixel that cannot be crossed stays so", () => {
    const { ground, at } = drawn(MIXED, { ".": plain, T: wood });
    const going = goingOf(ground, ({ name }) => Number(name === "Plain"));
    expect(goingAt(ground, going, at("x").x, at("x").y)).toBeCloseTo(6 / 9);
    expect(goingAt(ground, going, at("T").x, at("T").y)).toBe(0);
  });
});

describe("painting", () => {
  const box = {
    terrain: (name) => terrain(name),
    pattern: (name) =>
      name === "Checks"
        ? {
            rows: [
              ["Woods", "Sand"],
              ["Sand", "Woods"],
            ],
          }
        : undefined,
  };
  function painted(...strokes) {
    const blobs = [];
    const sketch = sketchSchema.parse({ name: "Test", width: 9, height: 5, scale: 10, strokes });
    const map = sketchedMap("m1", sketch, box, (bytes) => `${blobs.push(bytes) - 1}`);
    const ground = loadGround(surveyOf(map, box.terrain, (hash) => blobs[hash]));
    const marks = Array.from(
      ground.terrain,
      (index) => ({ Grass: ".", Woods: "T", Sand: "s" })[ground.terrains[index].name],
    );
    return { ground, text: marks.join("").match(/.{9}/g).join("\n") };
  }

  test("a rectangle and a circle take the pixels whose centres they hold", () => {
    const rectangle = { shape: "rectangle", from: [30, 40], to: [-99, 10], paint: "Sand" };
    expect(painted(rectangle, { shape: "circle", at: [65, 25], radius: 21, paint: "Woods" }).text).toBe(
      tidied(`
        ......T..
        sss..TTT.
        sss.TTTTT
        sss..TTT.
        ......T..`),
    );
  });

  test("the thinnest line has no gap, so a fill stops at it; a pattern repeats from the corner", () => {
    const line = {
      shape: "line",
      through: [
        [25, 5],
        [65, 45],
      ],
      width: 0.1,
      paint: "Sand",
    };
    expect(painted(line, { shape: "fill", at: [85, 5], paint: "Checks" }).text).toBe(
      tidied(`
        ..ssTsTsT
        ..sssTsTs
        ...sssTsT
        ....sssTs
        .....sssT`),
    );
  });

  test("a hill has its full rise in the middle, half of it half way out, and none at its foot", () => {
    const { ground } = painted({ shape: "circle", at: [45, 25], radius: 40, rise: 20 });
    expect([45, 65, 85].map((x) => Math.round(altitudeAt(ground, x, 25) * 100) / 100)).toEqual([20, 10, 0]);
  });
});

describe("the shipped terrains", () => {
  // Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
  const SIGHTS = {
    protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
    deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
    tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
  };

  test("there are 32, and ten icons or more", () => {
    expect(shipped("terrain")).toHaveLength(32);
    expect(shipped("icon").length).toBeGreaterThanOrEqual(10);
  });

  test.each(Object.entries(SIGHTS))("two with one texture still differ in colour under %s", (_, matrix) => {
    const seen = (colour: string) => {
      const linear = [16, 8, 0].map((shift) => (((rgbOf(colour) >> shift) & 255) / 255) ** 2.2);
      const level = (row: number) =>
        linear.reduce((sum, light, column) => sum + light * matrix[row * 3 + column], 0);
      return labOf(
        [0, 1, 2].reduce(
          (rgb, row) => (rgb << 8) | (255 * Math.min(1, Math.max(0, level(row))) ** (1 / 2.2)),
          0,
        ),
      );
    };
    const alike = shipped("terrain").flatMap((a, index, all) =>
      all
        .slice(0, index)
        .flatMap((b) =>
          a.texture === b.texture && colourGap(seen(a.colour), seen(b.colour)) < 0.07
            ? `${a.name}, ${b.name}`
            : [],
        ),
    );
    expect(alike).toEqual([]);
  });
});
