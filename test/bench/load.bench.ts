import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { BotProcess } from "../support/discord/process.js";
import { Table } from "../support/table.js";
import { Brawl, FOES, HERO, percentile, quickDiscord, scratchDatabase, usageOf } from "./rig.js";

/** The target is for five minutes. `LOAD_SECONDS=30` gives a quick look. */
const SECONDS = Number(process.env.LOAD_SECONDS ?? 300);
const PER_SECOND = Number(process.env.LOAD_RATE ?? 500);
const [STORED, PLAYING] = [10_000, 1000];
/** Before the clock starts, the rate rises evenly from nothing, while campaigns are opened and trackers first posted. */
const RAMP_SECONDS = 40;
const LINES = [...Array(7).fill("/attack"), "/status", "/odds", "/roll d20+5"];

const [discord, database] = [await quickDiscord(), scratchDatabase()];
const table = new Table({ path: database, prompt: true });
table.session.store.database.$client.pragma("synchronous = OFF");
const brawls: Brawl[] = [];
for (let count = 0; count < STORED; count++) {
  const channel = discord.channel("table", discord.server());
  const [gm, player] = [discord.member("gm", channel), discord.member("player", channel)];
  table.server = channel.server.id;
  await table.say(`@${player.id} #${channel.id} ${HERO}`, `@${gm.id} #${channel.id} ${FOES}`);
  if (count % (STORED / PLAYING) === 0) brawls.push(new Brawl(gm, player));
}
table.session.store.close();
discord.advisedShards = STORED / 1000;

/** Commands come at a steady rate, answered or not, and each is timed from when it was due. */
async function run(title: string, seconds: number, variables: Record<string, string>) {
  const bot = await new BotProcess(discord, database, { variables }).ready();
  await sleep(2000);
  const random = seedrandom("load");
  const play = (sent: number) =>
    (brawls[sent % PLAYING] as Brawl).next(LINES[Math.floor(random() * LINES.length)]);
  const until = (due: number) => (due > performance.now() ? sleep(due - performance.now()) : setImmediate());
  for (let [sent, from] = [0, performance.now()]; sent < (RAMP_SECONDS * PER_SECOND) / 2; sent++) {
    await until(from + 1000 * Math.sqrt((2 * sent * RAMP_SECONDS) / PER_SECOND));
    void play(sent);
  }
  const [times, memory, before]: [number[], number[], number] = [[], [], usageOf(bot).seconds];
  const tally = { rounds: 0, deferred: 0, busy: 0 };
  discord.requests.length = 0;
  const [start, total] = [performance.now(), seconds * PER_SECOND];
  for (let sent = 0; sent < total; sent++) {
    const due = start + (sent * 1000) / PER_SECOND;
    await until(due);
    const lag = Math.max(0, performance.now() - due);
    void play(sent).then(({ took, round, deferred, busy }) => {
      tally.busy += Number(busy);
      times.push(lag + took);
      tally.rounds += Number(round);
      tally.deferred += Number(deferred);
    });
    if ((sent + 1) % (total / 10) === 0) memory.push(Math.round(usageOf(bot).megabytes));
  }
  const [processor, drawings] = [usageOf(bot).seconds - before, discord.count(/channels/)];
  await sleep(3000);
  const ms = (share: number) => `${percentile(times, share).toFixed(1)} ms`;
  console.log(`${title}: ${total} commands in ${seconds} s, of which ${tally.rounds} played a round`);
  console.log(
    `  unanswered in 3 s: ${total - times.filter((time) => time <= 3000).length} (target: 0); deferred: ${tally.deferred}; turned away as too many: ${tally.busy}`,
  );
  console.log(`  median ${ms(0.5)}; 99th percentile ${ms(0.99)} (target: under 50 ms); slowest ${ms(1)}`);
  const tenths = memory.map((_, at) =>
    percentile(times.slice((at * total) / 10, ((at + 1) * total) / 10), 0.99),
  );
  console.log(`  99th percentile in each tenth: ${tenths.map(Math.round).join(", ")} ms`);
  console.log(`  memory at each tenth: ${memory.join(", ")} MB (target: under 400 MB, and flat)`);
  console.log(
    `  processor: ${((processor / total) * 1000).toFixed(2)} ms a command; requests for trackers: ${Math.round(drawings / seconds)} a second`,
  );
  await bot.stop("SIGKILL");
}

console.log(
  `${STORED} campaigns in as many servers, ${PLAYING} in play, ${PER_SECOND} commands a second. The loopback Discord shares the machine.`,
);
await run("With discord.js's cap of 50 requests a second lifted", SECONDS, {
  DISCORD_REQUESTS_PER_SECOND: "100000",
});
await run("Under the cap", Math.min(SECONDS, 30), {});
await discord.close();
if (discord.violations.length > 0) throw new Error(discord.violations.join("\n"));
