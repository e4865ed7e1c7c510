// Newcomers who only ever press Attack, in each of the quick fights, by the real commands.
import { Table } from "../support/table.js";

const KITS = ["fighter", "barbarian", "scout", "mage", "cleric", "archer"];
const LINES = 5;
const PARTIES = Number(process.env.PARTIES ?? 60);

async function wins(size: number, seed: number, line: number) {
  const table = new Table({ seed: `first ${size} ${seed} ${line}` });
  const players = Array.from({ length: size }, (_, at) => `p${at}`);
  for (const [at, player] of players.entries())
    await table.say(`@${player} /party join kit:${KITS[(seed + at) % KITS.length]}`);
  // Each fight of a campaign takes the next line of monsters.
  for (let skipped = 0; skipped < line; skipped++)
    await table.say("/encounter add monster:rat", "/encounter end");
  await table.say("/encounter quick");
  while (!table.state.encounters.table.outcome) {
    const answers = [];
    for (const player of players) answers.push(await table.try(`@${player} /attack`));
    if (answers.every(({ ok }) => !ok)) await table.try("/encounter resolve");
  }
  return table.state.encounters.table.outcome === "won";
}

for (const size of [1, 3]) {
  const shares = [];
  for (let line = 0; line < LINES; line++) {
    let won = 0;
    for (let seed = 0; seed < PARTIES; seed++) if (await wins(size, seed, line)) won++;
    shares.push(`${Math.round((100 * won) / PARTIES)}%`);
  }
  console.log(`Parties of ${size}, ${PARTIES} for each quick fight, won ${shares.join(", ")} (target 85%)`);
}
