import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const sources = new Map(
  ["bot", "commands", "engine"]
    .flatMap((top) =>
      readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`.replaceAll("\\", "/")),
    )
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [file, readFileSync(file, "utf8")]),
);

/** Types and dynamic imports count too. */
const imports = new Map(
  [...sources].map(([file, text]) => [
    file,
    [...text.matchAll(/(?:^(?:import|export|\}).* from |import\()"(\.[^"]+)\.js"/gm)].map(([, path]) =>
      posix.join(posix.dirname(file), `${path}.ts`),
    ),
  ]),
);

/** Each line may import the lines under it. Neighbours on a line may import each other one way only. */
const LAYERS = {
  bot: [
    ["main.ts"],
    ["upkeep", "build"],
    ["discord", "terminal"],
    ["session"],
    ["workers", "pictures", "store"],
    ["bundle.ts", "config.ts", "shards.ts", "shipped.ts"],
  ],
  commands: [
    ["catalogue.ts", "run"],
    ["campaign", "help", "play"],
    ["adventure", "war"],
    ["skirmish"],
    ["map", "library", "dice"],
    ["formats", "options", "wording"],
    ["frame"],
  ],
  engine: [
    ["view"],
    ["campaign"],
    ["adventure", "script"],
    ["encounter", "battle"],
    ["effects", "map"],
    ["core"],
  ],
};

/** A rule may name the campaign's state, settings and library. */
const STATE = /^engine\/campaign\/(campaign|settings|library|entries|dice-cup)\.ts$/;

function reach(edges: Map<string, string[]>, from: string) {
  const found = new Set(edges.get(from));
  for (const node of found) for (const next of edges.get(node) ?? []) found.add(next);
  return found;
}

function circles(edges: Map<string, string[]>) {
  const reached = new Map([...edges.keys()].map((node) => [node, reach(edges, node)]));
  const all = [...reached].map(([node, others]) =>
    [...others].filter((other) => reached.get(other)?.has(node)).sort(),
  );
  return [...new Map(all.filter(({ length }) => length > 1).map((circle) => [circle[0], circle])).values()];
}

test("every import is of a source file", () => {
  const all = [...imports.values()].flat();
  expect(all.length).toBeGreaterThan(3000);
  expect(all.filter((file) => !sources.has(file) && !file.startsWith("data/"))).toEqual([]);
});

test.each(Object.entries(LAYERS))("the layers of %s import downwards only", (top, layers) => {
  const depth = (file: string) => layers.findIndex((line) => line.includes(file.split("/")[1]));
  const own = [...imports].filter(([file]) => file.startsWith(`${top}/`));
  expect(own.map(([file]) => file).filter((file) => depth(file) < 0)).toEqual([]);
  const upwards = own.flatMap(([file, targets]) =>
    targets
      .filter((to) => to.startsWith(`${top}/`) && depth(to) < depth(file) && !STATE.test(to))
      .map((to) => `${file} → ${to}`),
  );
  expect(upwards).toEqual([]);
});

test("no circle has more than three files", () => {
  expect(circles(imports).filter(({ length }) => length > 3)).toEqual([]);
});

test("the folders of commands form no circle", () => {
  const folders = new Map<string, string[]>();
  const folderOf = (file: string) => file.split("/", 2).join("/");
  for (const [file, targets] of imports)
    if (file.startsWith("commands/"))
      folders.set(folderOf(file), [...(folders.get(folderOf(file)) ?? []), ...targets.map(folderOf)]);
  expect(circles(folders)).toEqual([]);
});

test("no folder holds more than 25 source files", () => {
  const counts = new Map<string, number>();
  for (const file of sources.keys())
    counts.set(posix.dirname(file), (counts.get(posix.dirname(file)) ?? 0) + 1);
  expect([...counts].filter(([, count]) => count > 25)).toEqual([]);
});

test("an exported type's name has one meaning", () => {
  const names = [...sources.values()].flatMap((text) =>
    [...text.matchAll(/^export (?:type|interface|class) (\w+)/gm)].map(([, name]) => name),
  );
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test("outside the engine, only the access check asks whether a viewer is the GM", () => {
  const asking = [...sources].filter(
    ([file, text]) => !file.startsWith("engine/") && /viewer\.gm\b/.test(text),
  );
  expect(asking.map(([file]) => file)).toEqual(["commands/frame/access.ts"]);
});
