import { setTimeout as sleep } from "node:timers/promises";
import { WorkerPool } from "../../bot/workers/pool.js";
import { Table } from "../support/table.js";

const jobs = new WorkerPool();
const table = new Table({ jobs });
for (const kit of ["fighter", "barbarian", "scout", "mage"])
  await table.say(`@${kit} /character create name:${kit} kit:${kit}`);
await table.say("/encounter add monster:goblin count:8");

console.log("A forecast of 10,000 fights, four characters against eight goblins (target: under 2,000 ms)");
for (const which of ["first, starting the worker", "second", "third"]) {
  const began = performance.now();
  let took = 0;
  const forecast = table.say("/encounter forecast").finally(() => {
    took = performance.now() - began;
  });
  const waits = [];
  while (took === 0) {
    const due = performance.now() + 20;
    await sleep(20);
    await table.say("@scout /status");
    waits.push(Math.max(performance.now() - due, 0));
  }
  waits.sort((a, b) => a - b);
  const { fights, rounds } = (await forecast).data;
  const meanwhile = `${waits.length} other commands waited a median ${waits[waits.length >> 1].toFixed(1)} ms, at worst ${waits.at(-1).toFixed(0)}`;
  console.log(`  ${which}: ${took.toFixed(0)} ms; ${meanwhile} (checksum ${Math.round(fights * rounds)})`);
}
await jobs.close();
