// The built program on a loopback Discord. Two commanders leave their hosts to the computer, turn after turn, while
// another channel rolls dice. A turn is timed from the last Ready to the bulletin, which is sent only after the commit.
// UNITS and FORCES change the size.
import { setTimeout as sleep } from "node:timers/promises";
import { BotProcess } from "../support/discord/process.js";
import { hosts } from "../support/hosts.js";
import { percentile, quickDiscord, scratchDatabase, usageOf } from "./rig.js";

const [UNITS, TURNS] = [Number(process.env.UNITS ?? 2000), 6];

const discord = await quickDiscord();
discord.firstResponseMs = 30_000;
const bot = await new BotProcess(discord, scratchDatabase()).ready();
const server = discord.server();

async function until(holds: () => unknown) {
  const start = performance.now();
  while (!holds()) {
    if (performance.now() - start > 300_000) throw new Error(`Nothing came. ${bot.stderr}`);
    await sleep(5);
  }
}

for (const layout of ["fronts", "intermingled"] as const) {
  const table = discord.channel(layout, server);
  const [gm, ann, bob] = ["gm", "ann", "bob"].map((name) => discord.member(name, table, { manages: true }));
  const bystander = discord.member("cy", discord.channel("elsewhere", server));
  if (!gm || !ann || !bob) throw new Error("Three sit at the table.");
  const say = async (member: typeof gm, line: string) => {
    const exchange = await member.type(line);
    await until(() => exchange.text !== "" && !/^Fighting|^Working/.test(exchange.text));
    return exchange;
  };
  const pictures = () =>
    [...discord.channels.values()]
      .filter(({ parent }) => parent === table)
      .flatMap(({ messages }) => messages.filter(({ files }) => files.length > 0)).length;

  await say(gm, `/campaign start name:${layout}`);
  gm.files.set("hosts.json", JSON.stringify(hosts(UNITS, layout)));
  await say(gm, "/scenario import file:hosts.json");
  await say(gm, "/battle start scenario:Hosts");
  await say(ann, "/battle join force:South");
  await say(bob, "/battle join force:North");
  for (const commander of [ann, bob]) await say(commander, "/order delegate units:all");
  await until(() => pictures() === 2);

  const [commits, reports, rolls]: number[][] = [[], [], []];
  for (let turn = 1; turn <= TURNS; turn++) {
    await say(ann, "/battle ready");
    const start = performance.now();
    const told = () => pictures() === 2 + 3 * turn;
    const rolling = (async () => {
      for (; !told(); await sleep(25)) rolls?.push((await bystander.type("/roll 3d6")).took ?? Number.NaN);
    })();
    bob.send("/battle ready");
    await until(() => table.open.some(({ markdown }) => markdown.includes(`turn ${turn} is fought`)));
    commits?.push(performance.now() - start);
    await until(told);
    reports?.push(performance.now() - start);
    await rolling;
  }
  console.log(table.open.map((m) => m.text.slice(0, 90)));
  const ms = (values: number[] = [], share = 0.5) => percentile(values, share).toFixed(0);
  console.log(
    `${UNITS} units, ${layout.padEnd(12)} committed in ${commits?.map((one) => one.toFixed(0)).join(", ")} ms (target 1000);`,
    `three pictures delivered in ${ms(reports)} ms; ${rolls?.length} rolls meanwhile: median ${ms(rolls)} ms, slowest ${ms(rolls, 1)}`,
  );
}
console.log(`Memory ${usageOf(bot).megabytes.toFixed(0)} MB; broken limits: ${discord.violations.length}`);
await bot.stop();
await discord.close();
