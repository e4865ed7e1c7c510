import { expect, test } from "vitest";
import { linesOf } from "./release.js";
import { demands, SURFACE, surface } from "./surface.js";

const promised = new Set(linesOf(SURFACE));

test("no released command demands an option that it did not", () => {
  expect(demands().filter(({ command, line }) => promised.has(command) && !promised.has(line))).toEqual([]);
});

test("every command, option, flag, JSON field and script member that was released is still there", {
  timeout: 600_000,
}, async () => {
  const today = new Set(await surface());
  expect(
    [...promised].filter((line) => !today.has(line) && !line.startsWith("required ")),
    "released, and now missing",
  ).toEqual([]);
  expect(
    [...today].filter((line) => !promised.has(line)),
    "new: add these with npm run freeze",
  ).toEqual([]);
});
