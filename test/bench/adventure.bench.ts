import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { drawDungeon } from "../../bot/pictures/dungeon/dungeon.js";
import { BotProcess } from "../support/discord/process.js";
import { gridAdventure, gridMap } from "../support/dungeons.js";
import { HERO, percentile, quickDiscord, scratchDatabase } from "./rig.js";

const [WARM_UP, MEASURED] = [500, 1500];
const SIZES = [30, 3000];
/** For each size. One player alone would meet the rate limit. */
const TABLES = 6;

const [ours, theirs, database] = [await quickDiscord(), await quickDiscord(), scratchDatabase()];
const newPlayer = () => ours.member("player", ours.channel("table", ours.server()));
const [importer, players] = [newPlayer(), SIZES.map(() => Array.from({ length: TABLES }, newPlayer))];
const pinger = theirs.member("player", theirs.channel("table", theirs.server()));
const command = [process.execPath, fileURLToPath(new URL("pong.js", import.meta.url))];
const bots = await Promise.all([
  new BotProcess(ours, database).ready(),
  new BotProcess(theirs, database, { command }).ready(),
]);

async function timed(player, line: string, expected: string) {
  const began = performance.now();
  const exchange = await player.type(line);
  // A long job is deferred, and its answer comes later.
  while (exchange.messages.length === 0) await new Promise((resolve) => setTimeout(resolve, 2));
  if (!exchange.text.includes(expected)) throw new Error(`${line}: ${exchange.text}`);
  return `${(performance.now() - began).toFixed(0)} ms`;
}

console.log("From the command to its answer; the first starts a worker");
importer.files.set("grid.yaml", stringify(gridAdventure(300)));
for (const time of ["first", "again"])
  console.log(
    `  300 rooms of YAML imported, ${time}: ${await timed(importer, "/adventure import file:grid.yaml", "300 rooms")} (target: under 1 s)`,
  );
await importer.type(HERO);
console.log(`  a dungeon generated for one: ${await timed(importer, "/adventure generate seed:bench", "")}`);

for (const [at, player] of players.flat().entries()) {
  player.files.set("grid.json", JSON.stringify(gridAdventure(SIZES[Math.floor(at / TABLES)])));
  await player.type(HERO);
  await timed(player, "/adventure import file:grid.json", "Imported");
  await timed(player, "/adventure start name:Grid", "Vaulted room 0");
}

// Turn and turn about, so that all meet the same noise. Each party walks round and round the first 25 rooms.
const WALK = "eeeeswwwseeeswwwseeewwwwnnnn";
const pause = () => new Promise((resolve) => setTimeout(resolve, 1));
const [moves, pongs] = [SIZES.map((): number[] => []), [] as number[]];
for (let turn = 0; turn < WARM_UP + MEASURED; turn++) {
  for (const [at, tables] of players.entries()) {
    const player = tables[turn % TABLES];
    const { took, original } = await player.type(`/go ${WALK[Math.floor(turn / TABLES) % WALK.length]}`);
    if (!original?.markdown.includes("Vaulted room"))
      throw new Error(`No move was made: ${original?.markdown}`);
    moves[at].push(took);
    player.channel.messages = player.channel.messages.slice(-10);
    await pause();
  }
  pongs.push((await pinger.type("/ping")).took);
  await pause();
}
const median = (times: number[]) => percentile(times.slice(WARM_UP), 0.5);
console.log(
  `A move, committed to disk; medians of ${MEASURED}. A bare bot's pong: ${median(pongs).toFixed(2)} ms`,
);
for (const [at, times] of moves.entries())
  console.log(
    `  in ${SIZES[at]} rooms: ${median(times).toFixed(2)} ms, ${(median(times) / median(pongs)).toFixed(1)} times pong (target: at most 3.5)`,
  );
await Promise.all(bots.map((bot) => bot.stop()));
await Promise.all([ours.close(), theirs.close()]);

console.log("The map, in processor time; medians of 7 (target: under 200 ms)");
for (const rooms of [10, 49, 300, 10_000]) {
  const [map, times] = [gridMap(rooms), [] as number[]];
  while (times.length < 7) {
    const before = process.cpuUsage();
    await drawDungeon(map);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  console.log(`  ${rooms} rooms: ${percentile(times, 0.5).toFixed(0)} ms`);
}
