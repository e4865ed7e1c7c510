import { readdirSync, readFileSync } from "node:fs";
import type { Command } from "../../commands/frame/command.js";
import { Table } from "./table.js";

const FIXTURES = "test/fixtures/examples";
const SCENE = [
  "@player /character create name:Brenna hardiness:16 agility:20 kit:fighter",
  "/encounter add monster:orc count:3",
] as const;

/** Plays a command's examples at a fresh table. None may be refused. */
export async function playExamples({ examples }: Command) {
  const table = new Table();
  for (const file of readdirSync(FIXTURES)) table.files.set(file, readFileSync(`${FIXTURES}/${file}`));
  await table.say(...SCENE);
  const answers = [];
  for (const line of examples) answers.push({ line, ...(await table.say(line)) });
  return answers;
}
