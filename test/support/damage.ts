import fc from "fast-check";

const SPLINTERS = [
  '"',
  ",",
  ";",
  "\r",
  "\n",
  "\0",
  "(",
  ")",
  "[",
  "{",
  "}",
  ":",
  "-",
  "null",
  "1e999",
  "-0",
  "*a",
  "&a ",
  "__proto__",
  "constructor",
  "9".repeat(30),
  "x2",
  "%",
  "d",
  "\ufdd0",
  "é",
];

/** A file with some of its bytes cut, repeated or overwritten. */
export function damagedCopies(original: Uint8Array) {
  const edit = fc.record({
    at: fc.nat(original.length),
    cut: fc.oneof(fc.nat(3), fc.nat(40)),
    put: fc.oneof(
      fc.constantFrom(...SPLINTERS).map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 3 }),
    ),
  });
  return fc
    .array(fc.noBias(edit), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (bytes, { at, cut, put }) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]),
        Buffer.from(original),
      ),
    );
}

const STRAYS = [
  undefined,
  null,
  -1,
  0,
  1e15,
  2.5,
  "",
  "x",
  "__proto__",
  true,
  [],
  [null],
  {},
  { toString: 1 },
];

function pathsIn(value, path = []) {
  const inner =
    typeof value === "object" && value
      ? Object.entries(value).flatMap(([key, member]) => pathsIn(member, [...path, key]))
      : [];
  return path.length > 0 ? [path, ...inner] : inner;
}

/** Data with one of its values dropped, or replaced by one of another sort. */
export function doctoredCopies(original: object) {
  return fc
    .tuple(fc.noBias(fc.constantFrom(...pathsIn(original))), fc.noBias(fc.constantFrom(...STRAYS)))
    .map(([path, stray]) => {
      const data = structuredClone(original);
      path.slice(0, -1).reduce((holder, key) => holder[key], data)[path.at(-1)] = stray;
      return { data: JSON.parse(JSON.stringify(data)), path, stray };
    });
}
