// An hour of battle in one-minute turns, then /battle replay as a whole command, through the worker pool.
// UNITS picks the sizes, such as "200 2000".
import { GifReader } from "omggif";
import { WorkerPool } from "../../bot/workers/pool.js";
import { hosts } from "../support/hosts.js";
import { fileOf } from "../support/pictures.js";
import { Table } from "../support/table.js";

const HOUR = 3600;
const pool = new WorkerPool();

for (const count of (process.env.UNITS ?? "200 2000").split(" ").map(Number)) {
  const scenario = hosts(count, "fronts");
  // A fifth of each host comes up every 14 minutes, so that there is fighting all through the hour.
  for (const [at, unit] of scenario.units.entries()) unit.arrives = ((at >> 1) % 5) * 14 * 60;
  const table = new Table({ jobs: pool });
  table.files.set("hosts.json", JSON.stringify({ ...scenario, timeLimit: HOUR }));
  await table.say("/scenario import file:hosts.json", "/battle start Hosts");
  while (!table.state.battles.table?.over) await table.say("/battle advance");

  for (const eyes of ["GM", "South"]) {
    const began = performance.now();
    const answer = await table.say(`/battle replay as:${eyes}`);
    const seconds = (performance.now() - began) / 1000;
    const bytes = await fileOf(answer.private);
    const gif = new GifReader(bytes);
    console.log(
      `${`${count}`.padStart(5)} units, ${answer.data.to} s, as ${eyes.padEnd(5)} ${seconds.toFixed(1)} s (target under 10),`,
      `${(bytes.length / 2 ** 20).toFixed(1)} MB (limit 10); ${gif.numFrames()} frames of ${gif.width} × ${gif.height}`,
    );
  }
}
await pool.close();
