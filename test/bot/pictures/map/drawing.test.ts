import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../../../bot/pictures/decode.js";
import { Labels } from "../../../../bot/pictures/map/labels.js";
import { mapCanvas } from "../../../../bot/pictures/map/map.js";
import { Viewport } from "../../../../bot/pictures/map/viewport.js";
import type { Scene } from "../../../../commands/map/scene.js";
import { drawn, shipped, terrain } from "../../../support/ground.js";
import { fileOf, pictureFile } from "../../../support/pictures.js";
import { Table } from "../../../support/table.js";

const all = shipped("measure");
const { survey } = drawn(`${"..........bbbbbbbbbb\n".repeat(10)}`, {
  ".": terrain("Red", { colour: "#c00000" }),
  b: terrain("Blue", { colour: "#0000c0", altitude: 30 }),
});
const BASE: Scene = {
  survey,
  measures: { all, own: all[0] },
  title: "Test",
  tokens: [],
  trails: [],
  flat: true,
  grids: false,
};

/** The colour at shares of the map's frame. */
async function painted(more: Partial<Scene>) {
  const pen = (await mapCanvas({ ...BASE, ...more })).getContext("2d");
  return (x: number, y: number) => [...pen.getImageData(60 + x * 1116, 106 + y * 558, 1, 1).data.slice(0, 3)];
}

describe("a map's picture", () => {
  test("has each terrain where it lies, and a window shows its part", async () => {
    const whole = await painted({});
    expect([whole(0.49, 0.5), whole(0.51, 0.5)]).toEqual([
      [192, 0, 0],
      [0, 0, 192],
    ]);
    const part = await painted({ window: { left: 8, top: 0, width: 8, height: 4 } });
    expect([part(0.24, 0.5), part(0.26, 0.5)]).toEqual([
      [192, 0, 0],
      [0, 0, 192],
    ]);
  });

  test("has tokens at their places, and inverted lines in the ground's opposite", async () => {
    const points = [
      { x: 0, y: 80 },
      { x: 200, y: 80 },
    ];
    const at = await painted({
      tokens: [{ at: { x: 150, y: 25 }, colour: "#00ff00" }],
      trails: [{ points, colour: "inverted" }],
    });
    expect([at(0.75, 0.25), at(0.2, 0.8), at(0.8, 0.8)]).toEqual([
      [0, 255, 0],
      [63, 255, 255],
      [255, 255, 63],
    ]);
  });

  test("draws a token plain if its icon is broken", async () => {
    const icons = [{ path: "M1 z a" }, { picture: "AAAA" }];
    const at = await painted({
      tokens: icons.map((icon, n) => ({ at: { x: 50 + 100 * n, y: 25 }, colour: "#00ff00", icon })),
    });
    expect([at(0.25, 0.25), at(0.75, 0.25)]).toEqual([
      [0, 255, 0],
      [0, 255, 0],
    ]);
  });

  test("lights a slope that faces west, and leaves level ground alone", async () => {
    const at = await painted({ flat: false });
    expect(at(0.25, 0.5)).toEqual([192, 0, 0]);
    expect(at(0.48, 0.5)[1]).toBeGreaterThan(10);
  });

  test("fogs what a lookout cannot see", async () => {
    const at = await painted({ lookouts: [{ x: 25, y: 55, eye: 2, target: 2, limit: 2000 }] });
    expect(at(0.3, 0.5)).toEqual([192, 0, 0]);
    expect(at(0.8, 0.5)[2]).toBeLessThan(140);
  });
});

test("labels cover neither each other nor a token, and stay in the frame", () => {
  const [random, frame] = [seedrandom.alea("labels"), { left: 50, top: 100, width: 1000, height: 700 }];
  const labels = new Labels(frame);
  const dots = Array.from({ length: 120 }, () => ({ x: 50 + random() * 1000, y: 100 + random() * 700 }));
  const tokens = dots.map(({ x, y }) => ({ left: x - 12, top: y - 12, width: 24, height: 24 }));
  for (const token of tokens) labels.take(token);
  const boxes = dots.flatMap((dot) => labels.place(dot, 12, 40 + random() * 60, 28) ?? []);
  const meet = (a, b) =>
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height;
  expect(boxes.length).toBeGreaterThan(60);
  expect(
    boxes.filter((box) => [...boxes, ...tokens].some((other) => other !== box && meet(box, other))),
  ).toEqual([]);
  expect(
    boxes.filter(
      ({ left, top, width, height }) => left < 50 || top < 100 || left + width > 1050 || top + height > 800,
    ),
  ).toEqual([]);
});

test("a line on the globe breaks at each gap and at the 180th meridian", () => {
  const room = { left: 0, top: 0, width: 1000, height: 1000 };
  const viewport = new Viewport(
    { ...survey.map, projection: { kind: "orange-peel", sections: 6 } },
    undefined,
    room,
  );
  expect(
    viewport.route([
      { x: -100, y: 50 },
      { x: 20, y: 50 },
    ]),
  ).toHaveLength(3);
  expect(
    viewport.route([
      { x: 170, y: 0 },
      { x: -170, y: 0 },
    ]),
  ).toHaveLength(2);
  expect(
    viewport.route([
      { x: 10, y: 50 },
      { x: 50, y: -50 },
    ]),
  ).toHaveLength(1);
});

test("every picture is drawn for maps of awkward shapes and figures", async () => {
  const table = new Table();
  table.files.set("dot.png", await pictureFile(1, 1, () => 0x5b9fd8));
  table.files.set("thread.png", await pictureFile(2, 900, (_, y) => (y % 2) * 0xffffff));
  for (const line of [
    "/map import file:dot.png",
    "/map show zoom:64",
    "/map lookout from:A1",
    "/map sight from:A1 to:A1",
    "/map import file:thread.png scale:1cm x 3km",
    "/map grid spacing:0.001",
    "/map grid name:Fine spacing:0°0'1\" grain:0.1",
    "/map profile from:px 0,0 to:px 1,899 true-scale:true",
    "/map create name:Pole bounds:80N 170E; 90N 170W pixels:30",
    "/map grid name:Leagues spacing:10 leagues colour:inverted",
    "/map create name:Peel sections:36 pixels:72x36",
    "/map show at:0%,0% zoom:64",
    "/map profile from:0N 0E to:0N 180E",
    "/terrain list",
  ]) {
    const { width, height } = await decodePicture(await fileOf((await table.say(line)).private));
    expect([width, height > 150 && height < 2000], line).toEqual([1200, true]);
  }
});
