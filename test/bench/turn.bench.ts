// The built program on a loopback Discord. Two commanders leave their hosts to the computer, turn after turn, while
// another channel rolls dice. A turn is timed from the last Ready to the bulletin, which is sent only after the commit.
// UNITS changes the size, and TURNS the length.
import { setTimeout as sleep } from "node:timers/promises";
import type { Member } from "../support/discord/member.js";
import { BotProcess } from "../support/discord/process.js";
import { hosts } from "../support/hosts.js";
import { percentile, quickDiscord, scratchDatabase, usageOf } from "./rig.js";

const [UNITS, TURNS] = [Number(process.env.UNITS ?? 2000), Number(process.env.TURNS ?? 6)];
/** Slower than the ten commands a second that one user is allowed. */
const ROLL_MS = 110;

const discord = await quickDiscord();
discord.firstResponseMs = 30_000;
const bot = await new BotProcess(discord, scratchDatabase()).ready();

async function until(holds: () => unknown) {
  const start = performance.now();
  while (!holds()) {
    if (performance.now() - start > 120_000) throw new Error(`Nothing came. ${bot.stderr}`);
    await sleep(5);
  }
}

async function say(member: Member, line: string) {
  const exchange = await member.type(line);
  await until(() => exchange.text !== "" && !/^Fighting|^Working/.test(exchange.text));
}

const ms = (values: number[], share: number) => percentile(values, share).toFixed(0);

for (const layout of ["fronts", "intermingled"] as const) {
  const server = discord.server();
  const table = discord.channel(layout, server);
  const gm = discord.member("gm", table, { manages: true });
  const [ann, bob] = [discord.member("ann", table), discord.member("bob", table)];
  const bystander = discord.member("cy", discord.channel("elsewhere", server));
  const pictures = () =>
    [...discord.channels.values()]
      .filter(({ parent }) => parent === table)
      .flatMap(({ messages }) => messages.filter(({ files }) => files.length > 0)).length;

  // No news cuts a minute short, and no quiet lets it run on.
  gm.files.set("hosts.json", JSON.stringify({ ...hosts(UNITS, layout), shortestTurn: 60, longestTurn: 60 }));
  await say(gm, "/scenario import file:hosts.json");
  await say(gm, "/battle start scenario:Hosts");
  await say(ann, "/battle join force:South");
  await say(bob, "/battle join force:North");
  for (const commander of [ann, bob]) await say(commander, "/order delegate units:all");
  await until(() => pictures() === 2);

  const times: Record<"commits" | "reports" | "rolls", number[]> = { commits: [], reports: [], rolls: [] };
  for (let turn = 1; turn <= TURNS; turn++) {
    await say(ann, "/battle ready");
    const start = performance.now();
    const told = () => pictures() === 2 + 3 * turn;
    const rolling = (async () => {
      for (; !told(); await sleep(ROLL_MS))
        times.rolls.push((await bystander.type("/roll 3d6")).took ?? Number.NaN);
    })();
    bob.send("/battle ready");
    const bulletin = `turn ${turn} is fought, from ${turn - 1}:00 to ${turn}:00`;
    await until(() => table.open.some(({ markdown }) => markdown.includes(bulletin)));
    times.commits.push(performance.now() - start);
    await until(told);
    times.reports.push(performance.now() - start);
    await rolling;
  }
  const { commits, reports, rolls } = times;
  console.log(`${UNITS} units, ${layout}`);
  console.log(
    `  a minute's turn committed: median ${ms(commits, 0.5)} ms (target 1000); each ${commits.map(Math.round).join(", ")}`,
  );
  console.log(`  three reports with pictures delivered: median ${ms(reports, 0.5)} ms`);
  console.log(
    `  ${rolls.length} rolls elsewhere meanwhile: median ${ms(rolls, 0.5)} ms, slowest ${ms(rolls, 1)}`,
  );
}
console.log(`Memory ${usageOf(bot).megabytes.toFixed(0)} MB; broken limits: ${discord.violations.length}`);
await bot.stop();
await discord.close();
