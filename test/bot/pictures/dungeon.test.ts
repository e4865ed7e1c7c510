import { loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { drawDungeon } from "../../../bot/pictures/dungeon/dungeon.js";
import { layOut } from "../../../bot/pictures/dungeon/layout.js";
import { gridMap } from "../../support/dungeons.js";

const room = (id: string, exits: object, more = {}) => ({
  id,
  name: id,
  seen: true,
  exits: Object.entries(exits).map(([direction, to]) => ({ direction, to })),
  ...more,
});
const cells = (...rooms) =>
  Object.fromEntries([...layOut({ title: "", rooms })].map(([id, { x, y }]) => [id, [x, y]]));

test("north is up, and a room that states its place lies there", () => {
  expect(
    cells(
      room("a", { north: "b", southeast: "c", west: "d" }, { at: [5, 5] }),
      room("b", {}),
      room("c", {}),
      room("d", {}, { at: [2, 5] }),
    ),
  ).toEqual({ a: [0, 0], b: [0, -1], c: [1, 1], d: [-3, 0] });
});

test("a floor keeps its shape beside another, and no two rooms share a cell", () => {
  const laid = cells(
    room("hall", { east: "porch", south: "yard", down: "crypt" }),
    room("porch", { southwest: "shed" }),
    room("crypt", { east: "tomb" }),
    ...["yard", "shed", "tomb", "island"].map((id) => room(id, {})),
  );
  expect(laid.tomb).toEqual([laid.crypt[0] + 1, laid.crypt[1]]);
  expect(new Set(Object.values(laid).map(String)).size).toBe(7);
});

test("the picture grows with the rooms, up to a window that holds the party", async () => {
  const heights = [];
  for (const rooms of [1, 30, 3000])
    heights.push((await loadImage(await drawDungeon(gridMap(rooms)))).height);
  expect(heights[0]).toBeLessThan(heights[1]);
  expect(heights[2]).toBeLessThan(1800);
  expect(layOut({ ...gridMap(3000), here: "r2999" }).has("r2999")).toBe(true);
});
