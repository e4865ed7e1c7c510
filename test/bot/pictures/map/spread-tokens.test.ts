import { expect, test } from "vitest";
import { spreadOut } from "../../../../bot/pictures/map/spread-tokens.js";

const FRAME = { left: 50, top: 100, width: 1000, height: 800 };
const at = (x: number, y: number) => ({ dot: { x, y }, home: undefined });

test.each([
  ["in the middle", 500, 500],
  ["in a corner", 50, 100],
])("a melee %s is parted until no token hides another, and all stay in the frame", (_, x, y) => {
  const tokens = Array.from({ length: 14 }, (_, nth) => at(x + (nth % 3), y));
  const radius = spreadOut(tokens, 25, FRAME);
  for (const [nth, { dot, home }] of tokens.entries()) {
    expect(home).toEqual({ x: x + (nth % 3), y });
    expect(Math.min(dot.x - FRAME.left, dot.y - FRAME.top)).toBeGreaterThanOrEqual(radius - 3);
    for (const other of tokens.slice(0, nth))
      expect(Math.hypot(other.dot.x - dot.x, other.dot.y - dot.y)).toBeGreaterThan(2 * radius);
  }
});

test("tokens with room keep their places and their size", () => {
  const tokens = [at(200, 200), at(400, 200)];
  expect(spreadOut(tokens, 25, FRAME)).toBe(25);
  expect(tokens.map(({ dot }) => dot.x)).toEqual([200, 400]);
});

test("a host keeps its ranks, and its tokens shrink", () => {
  const ranks = () =>
    Array.from({ length: 400 }, (_, nth) => at(100 + (nth % 80) * 10, 300 + Math.floor(nth / 80) * 10));
  const tokens = ranks();
  expect(spreadOut(tokens, 11, FRAME)).toBeLessThan(7);
  expect(tokens).toEqual(ranks());
});
