import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Table } from "../support/table.js";

export const FOLDER = "test/releases";
export const RELEASES = readdirSync(FOLDER).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

export const fileOf = (release: string, ...names: string[]) => join(FOLDER, release, ...names);

export function linesOf(path: string) {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"));
}

/** A table at which `file:` finds what a release took in and what it gave out. */
export function tableOf(release: string, path = ":memory:") {
  const table = new Table({ path });
  for (const file of readdirSync(fileOf(release), { recursive: true, withFileTypes: true }))
    if (file.isFile()) table.files.set(file.name, readFileSync(join(file.parentPath, file.name)));
  return table;
}

/** Says every line of one of a release's scripts, none of which may be refused. */
export async function run(table: Table, release: string, script: "play" | "look" | "export") {
  const answers = [];
  for (const line of linesOf(fileOf(release, `${script}.txt`)))
    answers.push({ line, ...(await table.say(line)) });
  return answers;
}

export function dataOf(answers: Awaited<ReturnType<typeof run>>) {
  return JSON.parse(JSON.stringify(Object.fromEntries(answers.map(({ line, data }) => [line, data]))));
}
