import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readShipped } from "../../bot/bundle.js";
import { COMMANDS } from "../../commands/catalogue.js";
import type { Command } from "../../commands/frame/command.js";
import { playExamples } from "../support/examples.js";
import { FOLDER, RELEASES, run, tableOf } from "./release.js";

export const SURFACE = join(FOLDER, "surface.txt");

const typed = COMMANDS.filter(({ who }) => who !== "referee");

/** The first option can be typed without its name, so its place is a promise too. */
function commandLines({ name, options }: Command) {
  const all = Object.entries(options);
  return [
    `command /${name}`,
    ...all.slice(0, 1).map(([option]) => `command /${name} begins with ${option}`),
    ...all.flatMap(([option, { kind }]) => [
      `option /${name} ${option}: ${kind.type}`,
      ...(kind.choices ?? []).map((choice) => `choice /${name} ${option}: ${choice}`),
    ]),
  ];
}

function programLines() {
  const usage = execFileSync(process.execPath, ["dist/bot/main.js", "--help"], { encoding: "utf8" });
  const verbs = [...usage.matchAll(/^ {2}referee ([a-z]*) ?(.*)$/gm)].flatMap(([, verb, rest]) =>
    ["", ...(rest.match(/--[a-z-]+/g) ?? [])].map((flag) =>
      `program referee ${verb} ${flag}`.replace(/ +/g, " ").trim(),
    ),
  );
  return [...verbs, ...(usage.match(/\b[A-Z]+(_[A-Z]+)+\b/g) ?? []).map((name) => `environment ${name}`)];
}

function pathsOf(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return [path, ...value.flatMap((member) => pathsOf(member, `${path}[]`))];
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [path];
  return [path, ...Object.entries(value).flatMap(([key, member]) => pathsOf(member, `${path}.${key}`))];
}

/** Every field that the examples and the releases' own scripts bring out. */
async function jsonLines() {
  const answers = [];
  for (const command of typed) answers.push(...(await playExamples(command)));
  for (const release of RELEASES) {
    const table = tableOf(release);
    for (const script of ["play", "look", "export"] as const)
      answers.push(...(await run(table, release, script)));
  }
  return answers.flatMap(({ line, data, events }) => {
    const name = typed.filter((one) => `${line} `.includes(`/${one.name} `))[0]?.name;
    return [
      ...pathsOf(data, `json /${name} data`).slice(1),
      ...events.flatMap((event) => pathsOf(event, `json event ${event.type}`)),
    ];
  });
}

function scriptLines() {
  const types = readFileSync("data/scripts/referee.d.ts", "utf8");
  return [...types.matchAll(/^(?:export )?(?:interface (\w+)[^{]*\{$([\s\S]*?)^\}|type (\w+))/gm)].flatMap(
    ([, name, body = "", alias]) => [
      `script ${name ?? alias}`,
      ...[...body.matchAll(/^ {2}(?:readonly )?(\w+)/gm)].map(([, member]) => `script ${name}.${member}`),
    ],
  );
}

/** Scripts name these as they name commands. */
function shippedLines() {
  const stems = (folder: string, ending: string) =>
    readdirSync(`data/${folder}`).flatMap((file) =>
      file.endsWith(ending) ? file.slice(0, -ending.length) : [],
    );
  return [
    ...Object.keys(readShipped().entries).map((key) => `shipped ${key}`),
    ...stems("scenarios", ".json").map((name) => `shipped scenario:${name}`),
    ...stems("scripts", ".js").map((name) => `shipped script:${name}`),
  ];
}

/** Options that must be given. One more of these would refuse lines that a release took. */
export function demands() {
  return typed.flatMap(({ name, options }) =>
    Object.entries(options).flatMap(([option, { required }]) =>
      required ? { command: `command /${name}`, line: `required /${name} ${option}` } : [],
    ),
  );
}

/** One line for each name that a user's program can lean on. */
export async function surface() {
  const lines = [...typed.flatMap(commandLines), ...programLines(), ...scriptLines(), ...shippedLines()];
  return [...new Set([...lines, ...(await jsonLines())])];
}
