import { closeSync, fsyncSync, openSync, writeSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BotProcess } from "../support/discord/process.js";
import { Brawl, FOES, HERO, percentile, quickDiscord, scratchDatabase } from "./rig.js";

const [WARM_UP, MEASURED, TABLES] = [1000, 3000, 10];

const [ours, theirs, database] = [await quickDiscord(), await quickDiscord(), scratchDatabase()];
const brawls = Array.from({ length: TABLES }, () => {
  const channel = ours.channel("table", ours.server());
  return new Brawl(ours.member("gm", channel), ours.member("player", channel));
});
const pinger = theirs.member("player", theirs.channel("table", theirs.server()));
const command = [process.execPath, fileURLToPath(new URL("pong.js", import.meta.url))];
const bots = await Promise.all([
  new BotProcess(ours, database).ready(),
  new BotProcess(theirs, database, { command }).ready(),
]);
for (const { gm, player } of brawls) {
  await player.type(HERO);
  await gm.type(FOES);
}

// Turn and turn about, so that both meet the same noise; with a pause, so that neither runs in the other's wake.
const pause = () => new Promise((resolve) => setTimeout(resolve, 1));
const [rounds, pongs, syncs]: [number[], number[], number[]] = [[], [], []];
for (let turn = 0; rounds.length < WARM_UP + MEASURED; turn++) {
  const answer = await brawls[turn % TABLES]?.next();
  await pause();
  if (!answer?.round) continue;
  rounds.push(answer.took);
  pongs.push((await pinger.type("/ping")).took ?? Number.NaN);
  await pause();
}
const file = openSync(`${database}.sync`, "w");
while (syncs.length < 200) {
  const began = performance.now();
  writeSync(file, Buffer.alloc(4096), 0, 4096, 0);
  fsyncSync(file);
  syncs.push(performance.now() - began);
}
closeSync(file);

const [round, pong] = [rounds, pongs].map((times) => percentile(times.slice(WARM_UP), 0.5)) as [
  number,
  number,
];
console.log(
  `From the gateway's event to the reply, one at a time; medians of ${MEASURED}, after ${WARM_UP} to warm up`,
);
console.log(`  a round against three orcs, committed to disk: ${round.toFixed(2)} ms`);
console.log(`  a bare discord.js bot's pong:                  ${pong.toFixed(2)} ms`);
console.log(
  `  ratio:                                         ${(round / pong).toFixed(1)} (target: at most 3.5)`,
);
console.log(`  one write and sync of this disk:               ${percentile(syncs, 0.5).toFixed(2)} ms`);
await Promise.all(bots.map((bot) => bot.stop()));
await Promise.all([ours.close(), theirs.close()]);
