import { expect, test } from "vitest";
import { roughen } from "../../../engine/map/painting/roughen.js";

test("a line is frayed by no more than it is told, keeps its ends, and frays alike every time", () => {
  const ends = [
    { x: 0, y: 0 },
    { x: 1000, y: 0 },
  ];
  const frayed = roughen(ends, 40, false);
  const farthest = Math.max(...frayed.map(({ y }) => Math.abs(y)));
  expect([farthest > 0, farthest <= 40]).toEqual([true, true]);
  expect([frayed[0], frayed.at(-1)]).toEqual(ends);
  expect(roughen(ends, 40, false)).toEqual(frayed);
});
