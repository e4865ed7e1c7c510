import { createHash } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import seedrandom from "seedrandom";
import { canvasOf, opaque } from "../../bot/pictures/canvas.js";
import { decodeCanvas } from "../../bot/pictures/decode.js";
import { WorkerPool } from "../../bot/workers/pool.js";
import { loadGround } from "../../engine/map/ground.js";
import { rgbOf } from "../../engine/map/painting/colour.js";
import { sightChance } from "../../engine/map/sight/sight.js";
import { viewshed } from "../../engine/map/sight/viewshed.js";
import { altitudeAt } from "../../engine/map/terrain.js";
import { bareHills, gdalViewshed, hasGdal, hills, overlap, surveyFrom, terrain } from "../support/ground.js";
import { Table } from "../support/table.js";

const RUNS = 7;
const COUNTRY = ["Water", "Marsh", "Grass", "Field", "Woods", "Forest", "Rocks"].map((name) => terrain(name));
const middle = (figures: number[]) => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const checksum = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex").slice(0, 8);

/** The first run, which also loads code and ground, and the median of the rest. */
async function timed(work: (run: number) => unknown, runs = RUNS) {
  const times = [];
  for (let run = 0; run <= runs; run++) {
    const began = performance.now();
    await work(run);
    times.push(performance.now() - began);
  }
  return `${middle(times.slice(1)).toFixed(0)} ms (first ${times[0].toFixed(0)} ms)`;
}

function countryInks(width: number, height: number) {
  return Uint16Array.from(hills(width, height, "country", 16), (level) =>
    Math.max(0, Math.min(6, level - 4.5)),
  );
}

function picture(width: number, height: number, format: "png" | "jpeg") {
  const colours = COUNTRY.map(({ colour }) => opaque(rgbOf(colour)));
  return canvasOf(
    Uint32Array.from(countryInks(width, height), (ink) => colours[ink]),
    width,
    height,
  ).encode(format as "png");
}

const pool = new WorkerPool();
const table = new Table({ jobs: pool });
const greys = Uint32Array.from(hills(1024, 626, "relief", 255), (level) =>
  opaque(Math.round(level) * 0x010101),
);
table.files.set("flat.png", await picture(1280, 1280, "png"));
table.files.set("noisy.jpg", await picture(1280, 1280, "jpeg"));
table.files.set("largest.png", await picture(4096, 4096, "png"));
table.files.set("vale.png", await picture(1024, 626, "png"));
table.files.set("heights.png", await canvasOf(greys, 1024, 626).encode("png"));
table.files.set("world.png", await picture(640, 400, "png"));

/** A command through the worker pool, with the pictures of its answer drawn. */
async function answered(line: string): Promise<Uint8Array[]> {
  const { private: message } = await table.say(line);
  return Promise.all(
    (message.files ?? []).map((file) =>
      "job" in file ? pool.run(file.job.name, file.job.input) : file.bytes,
    ),
  );
}

await answered("/map create name:Warm");
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
console.log("Whole commands, through the worker pool");
console.log("Import 1280 × 1280, with its legend drawn (target: under 1,000 ms)");
for (const file of ["flat.png", "noisy.jpg"])
  console.log(`  ${file.padEnd(10)} ${await timed(() => answered(`/map import file:${file}`))}`);
console.log(`  4096 × 4096, for contrast: ${await timed(() => answered("/map import file:largest.png"), 1)}`);

await table.say("/map import file:vale.png name:Vale scale:2 heights:heights.png");
const random = seedrandom.alea("markers");
for (let n = 1; n <= 200; n++) {
  await table.say(
    `/marker add name:Post ${n} at:${(random() * 2048) | 0},${(random() * 1252) | 0} icon:tower`,
  );
  await new Promise(setImmediate);
}
let view: Uint8Array;
const viewing = await timed(async () => ([view] = await answered("/map show")));
const { width, height } = await decodeCanvas(view);
console.log(`A ${width} × ${height} view with relief and 200 markers (target: under 200 ms, and 10 MB)`);
console.log(`  ${viewing}, ${Math.round(view.length / 1024)} kB`);

await table.say("/map import file:world.png name:Square kind:square");
console.log("Reproject 640 × 400 into 640 × 400 (target: under 300 ms)");
for (const [from, name, rest] of [
  ["Square", "Peel", "kind:orange-peel"],
  ["Peel 0", "Plate", "kind:square"],
  ["Peel 0", "Cut", "kind:tactical at:40N 20E size:6400km x 4000km"],
]) {
  const time = await timed((run) =>
    table.say(`/map reproject name:${name} ${run} map:${from} ${rest} pixels:640x400`),
  );
  console.log(`  ${from.split(" ")[0]} → ${name}: ${time}`);
}
console.log(`The event loop's longest wait in all of those: ${(delay.max / 1e6).toFixed(0)} ms`);
await pool.close();

const bare = bareHills(1024, "bench");
const wooded = surveyFrom(1024, 10, COUNTRY, countryInks(1024, 1024), hills(1024, 1024, "bench"));
const lookout = { x: 5125, y: 5125, eye: 30, target: 1.8, limit: 1e6 };
console.log("What can be seen from the middle of 1024 × 1024 (target: no longer than gdal_viewshed)");
for (const [name, survey] of Object.entries({ bare, wooded })) {
  const ground = loadGround(survey);
  console.log(
    `  ${name.padEnd(7)} ${await timed(() => viewshed(ground, lookout))}, checksum ${checksum(viewshed(ground, lookout))}`,
  );
  console.log(
    `          with loading the ground: ${await timed(() => viewshed(loadGround(survey), lookout))}`,
  );
}
if (hasGdal()) {
  const ground = loadGround(bare);
  const runs = Array.from({ length: RUNS }, () => gdalViewshed(ground, lookout));
  console.log(
    `  gdal_viewshed, bare, the whole process: ${middle(runs.map((run) => run.milliseconds)).toFixed(0)} ms`,
  );
  const overlaps = Array.from({ length: 12 }, (_, n) => {
    const from = {
      ...lookout,
      x: 5 + 10 * ((random() * 1024) | 0),
      y: 5 + 10 * ((random() * 1024) | 0),
      eye: [1.8, 10, 30][n % 3],
    };
    return overlap(viewshed(ground, from), gdalViewshed(ground, from).seen);
  });
  console.log(
    `  overlap from 12 points (target: 0.9): least ${Math.min(...overlaps).toFixed(3)}, median ${middle(overlaps).toFixed(3)}`,
  );
} else console.log("  gdal_viewshed is not on the PATH, so there is no comparison.");

const held = async () => {
  for (let pass = 0; pass < 3; pass++) await new Promise((done) => setTimeout(done, 50)).then(globalThis.gc);
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
};
const before = await held();
const grounds = Array.from({ length: 8 }, () => loadGround(wooded));
console.log(
  `A loaded map (target: at most 16): ${(((await held()) - before) / grounds.length / 2 ** 20).toFixed(1)} bytes a pixel`,
);

const [ground] = grounds;
const ends = Float64Array.from({ length: 400_000 }, () => 4000 + random() * 1400);
const top = (at: number) => altitudeAt(ground, ends[at], ends[at + 1]) + 1.8;
const lines = await timed(() => {
  for (let at = 0; at < ends.length; at += 4)
    sightChance(ground, ends[at], ends[at + 1], top(at), ends[at + 2], ends[at + 3], top(at + 2));
});
console.log(`100,000 lines of sight of up to 2 km over wooded hills: ${lines}`);
