import fc from "fast-check";
import { expect, test } from "vitest";
import { readLine, writeLine } from "../../../commands/frame/line.js";
import { tidy } from "../../../engine/core/names.js";

const COMMANDS = [
  { name: "attack", who: "anybody", options: { target: {}, say: {} } },
  { name: "encounter add", who: "gm", options: { name: {}, hp: {} } },
  { name: "encounter end", who: "gm", options: {} },
  { name: "deadline", who: "referee", options: {} },
];

test.each([
  ["/attack target:cave troll say:Have at you!", { target: "cave troll", say: "Have at you!" }],
  ["ATTACK cave troll", { target: "cave troll" }],
  ["\ufeff /attack\tTarget: orc\u00a0 say: at 10:30 \r", { target: "orc", say: "at 10:30" }],
  ['/attack say:"my target: \\"you\\"" target:orc', { say: 'my target: "you"', target: "orc" }],
  ["/attack say:“my target: you”", { say: "my target: you" }],
  ['/attack say:"Die," she said', { say: '"Die," she said' }],
  ["/attack target:'Tis say:it's", { target: "'Tis", say: "it's" }],
  ["/attack C:\\orcs", { target: "C:\\orcs" }],
])("%s is read", (text, options) => {
  expect(readLine(text, COMMANDS).options).toEqual(options);
});

test("a speaker and a channel come first, and a leading # is a comment", () => {
  expect(readLine("@ana #cave/pit /encounter end", COMMANDS)).toMatchObject({
    speaker: "ana",
    channel: "cave/pit",
  });
  expect(readLine("@ana/attack", COMMANDS)).toMatchObject({ speaker: "ana", command: { name: "attack" } });
  for (const text of ["", "  ", " #cave /attack"]) expect(readLine(text, COMMANDS)).toBeUndefined();
});

test.each([
  ["/atack", "Did you mean /attack?"],
  ["/encounter", "goes on with add or end"],
  ["/encounter end now", "takes no options"],
  ["/attack taget:orc", "It takes target and say"],
  ["/attack orc target:elf", "given twice"],
  ["/deadline", "no command called"],
  ["@ana", "no command in it"],
])("%s is refused", (text, why) => {
  expect(() => readLine(text, COMMANDS)).toThrow(why);
});

test("any values, written as a line, are read back the same", () => {
  const pieces = fc.constantFrom("say:", "target:", " ", '"', "'", "\\", "“", "”", "‘", "’", "orc", "#", "@");
  const value = fc.array(pieces, { maxLength: 6 }).map((parts) => tidy(parts.join("")));
  fc.assert(
    fc.property(value, value, (target, say) => {
      expect(readLine(writeLine("attack", { target, say }), COMMANDS).options).toEqual({ target, say });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
