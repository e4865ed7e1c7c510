import { WorkerPool } from "../../bot/workers/pool.js";
import { Table } from "../support/table.js";

const ROUNDS = 2000;

const jobs = new WorkerPool();
const [here, there] = [new Table({ jobs }), new Table({ jobs })];
await here.say("/campaign settings death:downed");
for (const name of ["Ann", "Bo", "Cy", "Di"]) await here.say(`@${name} /character create name:${name}`);
for (let round = 0; round < ROUNDS; round++) {
  if ((await here.try("/encounter resolve")).ok) continue;
  await here.try("/party rest");
  await here.say("/encounter add monster:goblin count:6");
}

async function timed(table: Table, line: string) {
  const start = performance.now();
  const answer = await table.say(line);
  const bytes = answer.private?.files?.[0]?.bytes;
  const size = bytes ? `, ${(bytes.length / 1024).toFixed(0)} KB` : "";
  console.log(`${line.padEnd(26)}${(performance.now() - start).toFixed(0)} ms${size}`);
  return bytes;
}

console.log(`A campaign of ${here.session.campaign(1)?.head} steps, most of them rounds (no target):`);
there.files.set("f", await timed(here, "/campaign export"));
await timed(there, "/campaign import file:f");
await timed(there, "/campaign log");
await jobs.close();
