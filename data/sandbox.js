// Runs inside the sandbox before a script does: the far end of bot/workers/sandbox/bridge.ts.

const { freeze, create, defineProperty, values } = Object;
const { parse, stringify } = JSON;
const isFigure = Number.isFinite;
const [RETURN, RANDOM, LOG] = [0, 1, 2];
const REFERENCE = Symbol();
const prototypes = new Map();
const things = [];
let withNumbers;
let withJson;
let script;
let exit = 0;

for (const name of ["Date", "WeakRef", "FinalizationRegistry", "Promise"]) delete globalThis[name];
globalThis.$loop = 0;
globalThis.$exit = (value, line) => {
  exit = line;
  return value;
};
Math.random = () => withNumbers(RANDOM, 0);
globalThis.console = freeze({ log: (...parts) => void ask(LOG, 0, parts.map(shown).join(" ")) });

function shown(value) {
  if (typeof value !== "object" || value === null || value[REFERENCE]) return String(value);
  return stringify(value, (_, part) => (part?.[REFERENCE] ? String(part) : part));
}

/** JSON would turn these into null or into nothing, and a slip would pass for a blank. */
function outward(_, value) {
  if (typeof value === "object") return value?.[REFERENCE] ? { $thing: value[REFERENCE] } : value;
  if (typeof value === "number" && !isFigure(value)) return { $number: `${value}` };
  if (typeof value === "function" || typeof value === "symbol" || typeof value === "bigint")
    return `a ${typeof value}`;
  return value;
}

/** One argument as JSON, by the quickest way. */
function written(value) {
  if (value === undefined) return "null";
  if (isFigure(value)) return `${value}`;
  const reference = value?.[REFERENCE];
  return isFigure(reference) ? `{"$thing":${reference}}` : (stringify(value, outward) ?? "null");
}

/** Up to three arguments. One or two numbers cross several times faster than JSON does. */
function ask(operation, reference, first, second, third) {
  if (typeof first === "number" && third === undefined) {
    if (second === undefined) return withNumbers(operation, reference, first);
    if (typeof second === "number") return withNumbers(operation, reference, first, second);
  }
  return withJson(operation, reference, `[${written(first)},${written(second)},${written(third)}]`);
}

/** Under every thing lies a trap, so that a misspelt field fails where it is written. */
function strictBase(kind) {
  const missing = (name) => {
    throw new TypeError(`The ${kind} has no field called ${name}.`);
  };
  return new Proxy(
    {},
    {
      get: (base, name) =>
        typeof name === "symbol" || name in base || name === "toJSON" ? base[name] : missing(name),
      set: (_, name) => missing(String(name)),
    },
  );
}

function prototypeOf(kind, members) {
  const prototype = create(strictBase(kind));
  defineProperty(prototype, "toString", {
    value() {
      return "name" in this ? this.name : `the ${kind}`;
    },
  });
  for (const [name, get, set, call] of members) {
    const field = {
      enumerable: true,
      get() {
        return withNumbers(get, this[REFERENCE]);
      },
      set(value) {
        if (!set) throw new TypeError(`The ${kind}'s ${name} can only be read.`);
        ask(set, this[REFERENCE], value);
      },
    };
    const method = {
      enumerable: true,
      value(first, second, third) {
        if (!this?.[REFERENCE]) throw new TypeError(`Call ${name} on its ${kind}: ${kind}.${name}(…).`);
        return ask(call, this[REFERENCE], first, second, third);
      },
    };
    defineProperty(prototype, name, call ? method : field);
  }
  return freeze(prototype);
}

export function connect(numbers, json) {
  withNumbers = numbers;
  withJson = json;
}

export function teach(json) {
  const [kind, members] = parse(json);
  prototypes.set(kind, prototypeOf(kind, members));
}

export function thing(kind, reference) {
  things[reference] = freeze(create(prototypes.get(kind), { [REFERENCE]: { value: reference } }));
  return things[reference];
}

export function data(json) {
  if (!json.includes('{"$thing":')) return parse(json);
  return parse(json, (_, value) => (value?.$thing ? things[value.$thing] : value));
}

export function list(json) {
  return parse(json).map((reference) => things[reference]);
}

export function constant(json) {
  const deep = (value) => {
    if (typeof value === "object" && value !== null) values(freeze(value)).forEach(deep);
    return value;
  };
  return deep(parse(json));
}

export function refusal(message) {
  return new TypeError(message);
}

/** Answers each function that the script exports, with its line. */
export function adopt(exports) {
  script = exports;
  const functions = Object.entries(exports).filter(([, value]) => typeof value === "function");
  return stringify(functions.map(([name, { lineNumber }]) => [name, lineNumber]));
}

export function run(hook, given) {
  exit = 0;
  $loop = 0;
  const result = script[hook](given);
  if (result !== undefined) ask(RETURN, 0, result);
}

export function trail(error) {
  const marks = { exit, loop: $loop };
  if (!(error instanceof Error)) return stringify({ ...marks, message: shown(error).slice(0, 300) });
  const [name, message, stack] = [
    `${error.name}`,
    `${error.message}`.slice(0, 300),
    `${error.stack}`.slice(0, 2000),
  ];
  return stringify({ ...marks, name, message, stack });
}
