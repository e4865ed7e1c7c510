import { expect, test } from "vitest";
import { withSharedShapes } from "../../bot/build/spreads.js";

test("the build leads each spread that gains fields with an empty one, and changes nothing else", () => {
  const code =
    'f({ ...a, b: { ...(c), d } }, { ...a }, { b, ...a }, [...a, b], "{ ...a, b }"); let { ...e } = a;';
  expect(withSharedShapes(code)).toBe(
    'f({ ...{}, ...a, b: { ...{}, ...(c), d } }, { ...a }, { b, ...a }, [...a, b], "{ ...a, b }"); let { ...e } = a;',
  );
});
