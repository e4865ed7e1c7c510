import { existsSync, readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { WorkerPool } from "../../bot/workers/pool.js";
import { readLibrary } from "../../commands/formats/library/read.js";
import { dangerOf } from "../support/danger.js";
import { Table } from "../support/table.js";

const SAMPLES = "../shared/samples";
const random = seedrandom.alea("d20");
const upTo = (most: number) => Math.floor(random() * most);

/** Monsters of the fifth edition's shape, whose figures stray by half from those usual for their challenge. */
const bestiary = Array.from({ length: 1000 }, (_, at) => {
  const challenge = [0.125, 0.25, 0.5, 1, 2, 3, 5, 8, 11, 15, 20][at % 11];
  const stray = (usual: number) => Math.max(1, Math.round(usual * (0.6 + random())));
  const blow = (name: string) => ({
    name,
    desc: `Melee Weapon Attack: +${stray(3 + challenge / 2)} to hit. Hit: ${stray(4 + 1.5 * challenge)} slashing damage.`,
  });
  const several = {
    name: "Multiattack",
    desc: "It makes three attacks: one with its bite and two with its claws.",
  };
  return {
    name: `Beast ${at}`,
    size: ["Small", "Medium", "Large", "Huge"][upTo(4)],
    armor_class: [{ value: 10 + upTo(6) + Math.round(challenge / 3) }],
    hit_points: stray(8 + 16 * challenge),
    dexterity: 6 + upTo(12),
    challenge_rating: challenge,
    actions: [...(upTo(8) < challenge ? [several] : []), blow("Bite"), blow("Claw")],
  };
});

const jobs = new WorkerPool();

/** The whole command, first with a worker that has loaded nothing, then the median of three. */
async function timed(line: string, bytes: Uint8Array) {
  const times: number[] = [];
  for (let run = 0; run < 4; run++) {
    const table = new Table({ jobs });
    table.files.set("file", bytes);
    const start = performance.now();
    await table.say(line);
    times.push(performance.now() - start);
  }
  const [cold, ...warm] = times;
  return `${warm.sort((a, b) => a - b)[1].toFixed(0)} ms; the first time ${cold.toFixed(0)} ms`;
}

const json = (data) => Buffer.from(JSON.stringify(data));
console.log(
  `1,000 d20 monsters: ${await timed("/library import file:file", json(bestiary))} (target under 2,000)`,
);
const vtt = `${SAMPLES}/maps/sampleMap.dd2vtt`;
if (existsSync(vtt))
  console.log(
    `a Universal VTT map of 3.8 MB: ${await timed("/map import file:file", readFileSync(vtt))} (target under 1,000)`,
  );
await jobs.close();

/** Of the pairs whose challenge differs, the share in which the higher is no less dangerous by the forecast. */
async function inOrder(monsters) {
  const { found } = await readLibrary({ bytes: json(monsters) });
  const rated = found.map(({ entry }, at) => ({
    challenge: monsters[at].challenge_rating,
    danger: dangerOf(entry, 10),
  }));
  const pairs = rated.flatMap((low) =>
    rated.flatMap((high) => (high.challenge > low.challenge ? [high.danger >= low.danger] : [])),
  );
  return `${((100 * pairs.filter(Boolean).length) / pairs.length).toFixed(1)}% of ${pairs.length} pairs`;
}

console.log(`challenge keeps its order, 55 made-up monsters: ${await inOrder(bestiary.slice(0, 55))}`);
const srd = `${SAMPLES}/d20/srd-monsters-part.json`;
if (existsSync(srd))
  console.log(`and the 56 that the fit was set by: ${await inOrder(JSON.parse(readFileSync(srd, "utf8")))}`);
