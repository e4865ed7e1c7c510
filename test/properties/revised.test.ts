import fc from "fast-check";
import { expect, test } from "vitest";
import { freeze, revised } from "../../engine/core/json.js";

/** Few keys and values, so that two of them often have parts in common. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, "a", null),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "constructor"), fc.option(tie("value"), { nil: undefined })),
  ),
}));
const stored = (data) => JSON.parse(JSON.stringify(data));

test("a revised record is the draft as JSON keeps it, and shares what did not change with the old one", () => {
  const holds = fc.property(value, value, value, (steady, before, after) => {
    const old = freeze(stored({ steady, edited: before }));
    const next = revised(old, { steady: stored(steady), edited: after });
    expect(next).toEqual(stored({ steady, edited: after }));
    expect(next.steady).toBe(old.steady);
    expect(revised(old, stored(old))).toBe(old);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});
