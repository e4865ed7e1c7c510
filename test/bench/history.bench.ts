import { statSync } from "node:fs";
import { Store } from "../../bot/store/store.js";
import { Table } from "../support/table.js";
import { FOES, HERO, percentile, scratchDatabase } from "./rig.js";

/** As far past a snapshot as a campaign can be. */
const ROWS = 100_099;

const path = scratchDatabase();
const table = new Table({ path, prompt: true });
table.session.store.database.$client.pragma("synchronous = OFF");
const head = () => table.session.campaign(1)?.head ?? 0;
await table.say(`@player ${HERO}`);
while (head() < ROWS) {
  const fight = table.state.encounters.table;
  const dead = Object.values(table.state.combatants).some(
    ({ name, status }) => name === "Brenna" && status === "dead",
  );
  await table.say(fight && !fight.outcome ? "@player /attack" : dead ? "/rule revive Brenna" : FOES);
}
const stateBytes = JSON.stringify(table.state).length;
table.session.store.close();

async function timed(work: () => unknown) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const opens: number[] = [];
while (opens.length < 11) {
  const store = new Store(path);
  opens.push(await timed(() => store.load(1)));
  store.close();
}
console.log(
  `A campaign of ${ROWS} rows of fights: a file of ${Math.round(statSync(path).size / 2 ** 20)} MB, a state of ${Math.round(stateBytes / 1024)} kB`,
);
console.log(
  `  opens in ${percentile(opens, 0.5).toFixed(1)} ms, and ${opens[0]?.toFixed(1)} ms the first time (target: under 50 ms)`,
);
const reopened = new Table({ path, prompt: true });
await reopened.try("/status Brenna");
for (const line of [
  "/undo",
  "/redo",
  "/why",
  "/campaign history",
  "@gm #new /undo",
  "@gm #new /redo",
  "@gm #new /why",
]) {
  console.log(`  ${line.padEnd(20)}${(await timed(() => reopened.try(line))).toFixed(1)} ms`);
}
