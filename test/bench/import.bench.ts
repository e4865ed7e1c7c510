import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { WorkerPool } from "../../bot/workers/pool.js";
import { FORMATS, writeLibrary } from "../../commands/formats/library/write.js";
import { entrySchema } from "../../engine/campaign/entries.js";
import { Table } from "../support/table.js";

const random = seedrandom.alea("library");
const upTo = (most: number) => Math.floor(random() * most);
const word = () =>
  Array.from({ length: 3 }, () => ["gor", "ul", "éth", "ka", "mor", "zin", "ob", "ra"][upTo(8)]).join("");
const monsters = Array.from({ length: 10_000 }, (_, at) =>
  entrySchema.parse({
    kind: "monster",
    name: `${word()} ${word()} ${at}`,
    text: `A ${word()} of the ${word()} hills.`,
    hp: 1 + upTo(90),
    armour: upTo(5),
    offence: upTo(50),
    damage: upTo(7) - 4,
    parry: upTo(30),
    courage: upTo(101),
    attacks: [{ type: ["edged", "claw", "bite"][upTo(3)], effects: upTo(5) ? [] : ["poison"] }],
  }),
);

const folder = mkdtempSync(join(tmpdir(), "referee-bench-"));
const jobs = new WorkerPool();
let tables = 0;

/** The whole command: read in a worker, committed to a file on disk, and worded. */
async function imported(bytes: Uint8Array, count: number) {
  const table = new Table({ jobs, path: join(folder, `${tables++}.db`) });
  table.files.set("bestiary", bytes);
  const start = performance.now();
  const { data } = await table.say("/library import file:bestiary");
  const time = performance.now() - start;
  if ((data.imported as string[]).length !== count) throw new Error("Some monsters were not imported.");
  return { table, time };
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;
const fileOf = (format: (typeof FORMATS)[number], count: number) =>
  writeLibrary({ entries: monsters.slice(0, count), format });

const first = await imported(await fileOf("csv", 1000), 1000);
console.log(`1,000 monsters from csv, with a worker to start: ${first.time.toFixed(0)} ms`);
let { table } = first;
for (const format of FORMATS) {
  const medians: number[] = [];
  for (const count of [1000, 10_000]) {
    const bytes = await fileOf(format, count);
    const times: number[] = [];
    for (let run = 0; run < 3; run++) {
      table.session.store.close();
      const done = await imported(bytes, count);
      times.push(done.time);
      table = done.table;
    }
    medians.push(median(times));
  }
  const [small = 0, large = 0] = medians;
  console.log(
    `${format.padEnd(4)} 1,000: ${small.toFixed(0)} ms (target under 500); 10,000: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times that (target at most 12)`,
  );
}

const checksum = createHash("sha256");
const times = Array.from({ length: 400 }, (_, at) => {
  const text = [word().slice(0, 1 + upTo(6)), ` ${upTo(10_000)}`, "nothing", ""][at % 4];
  const start = performance.now();
  const found =
    at % 2 ? table.suggest("library show", "name", text) : table.suggest("encounter add", "monster", text);
  const time = performance.now() - start;
  checksum.update(found.map(({ value }) => value).join());
  return time;
});
const [cold = 0] = times;
const sorted = times.toSorted((a, b) => a - b);
console.log(
  `autocomplete over 10,000: median ${median(times).toFixed(2)} ms, 99th percentile ${sorted[395]?.toFixed(2)} ms, ` +
    `first after a change ${cold.toFixed(1)} ms (target under 10); checksum ${checksum.digest("hex").slice(0, 8)}`,
);
table.session.store.close();
await jobs.close();
rmSync(folder, { recursive: true });
