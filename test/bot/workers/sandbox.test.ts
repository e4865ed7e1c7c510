import { describe, expect, test } from "vitest";
import { openSandbox } from "../../../bot/workers/sandbox/sandbox.js";
import { refuse } from "../../../engine/core/refusal.js";
import { Constant } from "../../../engine/script/sandbox.js";

class Box {
  size = 1;
}

const logged = [];
const world = {
  kinds: {
    box: {
      size: {
        get: (box) => box.size,
        set: (box, size) => {
          box.size = size > 0 ? size : refuse("size must be over 0.");
        },
      },
      twice: { get: (box) => [box, box] },
      label: { get: () => new Constant({ words: ["fragile"] }) },
      echo: { call: (_, args) => args[0] },
    },
  },
  kindOf: (value) => (value instanceof Box ? "box" : undefined),
  random: () => 0.25,
  log: (text) => logged.push(text),
};

/** The body starts at line 2. */
const open = (...body) =>
  openSandbox({ source: ["export function attack(box) {", ...body, "}"].join("\n") }, world);
const answer = async (...body) => (await open(...body)).call("attack", new Box());
const fault = (...body) =>
  answer(...body).then(
    () => expect.unreachable("it ran"),
    (error) => error,
  );

describe("a script is stopped, with its line,", () => {
  test.each([
    ["in a bare loop", ["let a = 1;", "", "while (true) {}"], 4, /1,000,000 steps/],
    ["in a loop that catches everything", ["for (;;)", "  try { box.size } catch {}"], 2, /steps/],
    ["in a pattern that backtracks", ["", "/(a+)+$/.test('a'.repeat(60) + 'b');"], 3, /steps/],
    ["when it recurses", ["", "const down = (n) => down(n + 1) + 1;", "down(0);"], 3, /call itself/],
    ["when a built-in recurses for it", ["JSON.parse('['.repeat(1e6));"], 1, /call itself/],
    [
      "when it hoards large things",
      ["const all = [];", "for (;;) all.push(new Array(1e5).fill(0));"],
      3,
      /32 MB/,
    ],
    [
      "when it hoards small things for good",
      ["", "for (;;) globalThis.a = [globalThis.a, {}, {}, {}, {}];"],
      3,
      /32 MB/,
    ],
    ["when it asks for one huge thing", ["new ArrayBuffer(2 ** 30);"], 2, /32 MB/],
    ["when it throws an Error", ["", "throw new RangeError('too far');"], 3, /threw RangeError: too far/],
    ["when it throws a word", ["", "", "throw 'ouch';"], 4, /threw “ouch”/],
    ["when it misspells a field", ["", "box.sise = 2;"], 3, /The box has no field called sise/],
    ["when it reads a field that is not there", ["return box.weight;"], 2, /no field called weight/],
    ["when it sets what can only be read", ["box.twice = 2;"], 2, /can only be read/],
    ["when the referee refuses a value", ["", "box.size = -1;"], 3, /size must be over 0/],
    ["when it is not JavaScript", ["", "let x = ;"], 3, /not valid JavaScript/],
    ["when it imports", ["import('node:fs');"], 2, /imports/],
    ["when it waits", ["", "const later = async () => 1;"], 3, /async/],
  ])("%s", async (_, body, line, message) => {
    const error = await fault(...body);
    expect(error.message).toMatch(message);
    expect([error.name, error.line]).toEqual(["ScriptFault", line]);
  });

  test("while it loads", async () => {
    await expect(openSandbox({ source: "\n\nfor (;;);" }, world)).rejects.toMatchObject({ line: 3 });
    await expect(openSandbox({ source: "\nexport function atack() {}" }, world)).rejects.toMatchObject({
      line: 2,
      message: expect.stringContaining("atack, which is not a hook"),
    });
  });
});

test("a script goes on after a throw, but not after it has run out of something", async () => {
  const sandbox = await open("if (box.size === 1) throw 1;", "while (box.size === 2);", "return 'fine';");
  const call = (size) => () => sandbox.call("attack", Object.assign(new Box(), { size }));
  expect(call(1)).toThrow(/threw/);
  expect(call(3)()).toBe("fine");
  expect(call(2)).toThrow(/steps/);
  expect(call(3)).toThrow(/steps/);
});

test("a loop is stopped at the same step every time", async () => {
  const reached = async () => {
    const [box, sandbox] = [new Box(), await open("for (;;) box.size++;")];
    expect(() => sandbox.call("attack", box)).toThrow(/steps/);
    return box.size;
  };
  const first = await reached();
  expect(first).toBeGreaterThan(10_000);
  expect(await reached()).toBe(first);
});

test("a minute's steps are limited too", async () => {
  const sandbox = await open("return box.size;");
  const spend = () => {
    for (let call = 0; call < 200; call++) {
      sandbox.call("attack", new Box());
      sandbox.charge(900_000);
    }
  };
  spend();
  sandbox.renew();
  spend();
  expect(spend).toThrow();
  expect(() => sandbox.call("attack", new Box())).toThrow(/200,000,000 steps in one minute of battle/);
});

test("there is no clock, no file, no network and no timer", async () => {
  const names = [
    "Date",
    "performance",
    "process",
    "require",
    "fetch",
    "setTimeout",
    "std",
    "os",
    "WebAssembly",
  ];
  expect(await answer(`return ${JSON.stringify(names)}.filter((name) => name in globalThis);`)).toEqual([]);
});

test("Math.random is the world's", async () => {
  expect(await answer("return Math.random();")).toBe(0.25);
});

test("nothing is left for the next sandbox of the same script", async () => {
  const body = ["Object.prototype.seen = (({}).seen ?? 0) + 1;", "return ({}).seen;"];
  expect([await answer(...body), await answer(...body)]).toEqual([1, 1]);
});

test("things keep their identity both ways, and constants cannot be changed", async () => {
  expect(await answer("return [box.twice[1] === box, box.echo(box) === box, box.echo('Éowyn 🐎')];")).toEqual(
    [true, true, "Éowyn 🐎"],
  );
  expect(await answer("return box.echo(0 / 0);")).toBeNaN();
  expect((await fault("box.label.words.push('heavy');")).message).toMatch(/TypeError/);
});

test("lists and objects cross whole, with the things and the gaps in them", async () => {
  const echoed = "box.echo([[], [box, 1], { box, none: undefined, far: [1 / 0] }, null])";
  const body = [
    `const [empty, mixed, held, gap] = ${echoed};`,
    "return [empty, mixed, Object.keys(held), gap];",
  ];
  expect(await answer(...body)).toEqual([[], [expect.any(Box), 1], ["box", "far"], undefined]);
  expect(await answer("return { far: [-1 / 0], box };")).toEqual({ far: [-Infinity], box: expect.any(Box) });
  expect(await answer("return box.echo({ toJSON() {} });")).toBeUndefined();
});

test("console.log words its values", async () => {
  await answer("console.log('at', { x: 1 }, [box], 2);");
  expect(logged.at(-1)).toBe('at {"x":1} ["the box"] 2');
});

test("marking lines leaves a program's meaning alone", async () => {
  const body = [
    "let sum = 0;",
    "outer: for (const a of [1, 2, 3]) for (let b = 0; ; b++) if (b > a) continue outer; else sum += b",
    "do sum++; while (sum < 12)",
    "if (sum) while (false); else sum = -1;",
    "const pair = () => { for (;;) return(1),2 }",
    "return[sum, pair()]",
  ];
  const sandbox = await open(...body);
  expect(sandbox.call("attack", new Box())).toEqual([12, 2]);
  expect(sandbox.returnedAt("attack")).toBe(7);
});
