// The built program on a loopback Discord. One server gives it the costliest inputs that we know of, one at a time,
// while another rolls dice and asks for its map. ONLY=word runs the inputs whose titles hold that word.
import { setTimeout as sleep } from "node:timers/promises";
import { type CostlyPlan, costlyLibrary, costlyLines } from "../support/costly.js";
import type { Member } from "../support/discord/member.js";
import { BotProcess } from "../support/discord/process.js";
import { hosts } from "../support/hosts.js";
import { quickDiscord, scratchDatabase, usageOf } from "./rig.js";

const ROLL_MS = 50;
const PICTURE_MS = 1500;

const discord = await quickDiscord();
discord.firstResponseMs = 60_000;
const bot = await new BotProcess(discord, scratchDatabase()).ready();

/** Waits past any line of progress. */
async function say(member: Member, line: string) {
  const exchange = await member.type(line);
  const began = performance.now();
  while (exchange.text === "" || /^(Fighting|Working|Running|Playing)/.test(exchange.text)) {
    if (performance.now() - began > 120_000) throw new Error(`No answer to ${line}. ${bot.stderr}`);
    await sleep(5);
  }
  return exchange;
}

function newTable() {
  const channel = discord.channel("table", discord.server());
  const members = new Map<string, Member>();
  const member = (name: string) =>
    members.get(name) ??
    (members.set(name, discord.member(name, channel, { manages: name === "gm" })).get(name) as Member);
  const play = async (...lines: string[]) => {
    for (const line of lines) {
      const [, name = "gm", command = line] = /^@(\w+) (.*)/.exec(line) ?? [];
      await say(member(name), command);
    }
  };
  return { gm: member("gm"), play, channel };
}

type Hog = ReturnType<typeof newTable>;

const MILD: CostlyPlan = {
  ...{
    effects: 3,
    brings: "nothing",
    carried: 0,
    saved: false,
    amount: undefined,
    wordy: false,
    innate: false,
  },
  ...{ attacks: 1, targets: 1, members: 1, groups: 1, heroes: 1 },
};

const costly = (plan: Partial<CostlyPlan>) => (table: Hog) => {
  table.gm.files.set("library.json", JSON.stringify(costlyLibrary({ ...MILD, ...plan })));
  return table.play(...costlyLines({ ...MILD, ...plan }));
};

const INPUTS: Record<string, (table: Hog) => Promise<unknown>> = {
  "ten effects that each bring all the others": costly({ effects: 10, brings: "web", carried: 1 }),
  "a ladder of 50 effects": costly({ effects: 50, brings: "ladder", carried: 1 }),
  "a chain of 5,000 effects": costly({ effects: 5000, brings: "chain", carried: 1 }),
  "12 saves on 10,000 members": costly({ effects: 12, carried: 12, saved: true, members: 10_000 }),
  "100,000 steps of 20 characters": costly({ effects: 2, brings: "chain", amount: "1d2", heroes: 20 }),
  "20 groups a side, 200 blows each": costly({ groups: 20, members: 30, attacks: 10, targets: 20 }),
  "20 groups a side, 20 blows each": costly({ groups: 20, members: 30, targets: 20, heroes: 20 }),
  "10,000 monsters imported, undone, redone and exported": ({ gm, play }) => {
    const monsters = Array.from({ length: 10_000 }, (_, at) => ({ kind: "monster", name: `M${at}`, hp: 9 }));
    gm.files.set("m.json", JSON.stringify(monsters));
    return play("/library import file:m.json", "/undo", "/redo", "/campaign history", "/campaign export");
  },
  "two turns of an hour for 10,000 units": async ({ gm, play, channel }) => {
    const other = discord.member("other", discord.channel("second", channel.server), { manages: true });
    gm.files.set("hosts.json", JSON.stringify({ ...hosts(10_000, "fronts"), shortestTurn: 3600 }));
    await play("/scenario import file:hosts.json", "/battle start scenario:Hosts", "/battle status");
    await say(gm, `/campaign gm user:${other.id} action:add`);
    await say(other, "/battle start scenario:Hosts");
    for (const member of [gm, other]) member.send("/battle advance time:1h");
    await sleep(20_000);
  },
};

const neighbour = newTable();
await neighbour.play("/map create name:Vale", "/map show", "/roll 3d6");

/** The longest wait for a line, which is sent again and again until the work is done. */
async function slowest(work: Promise<unknown>, pause: number, ask: () => Promise<unknown>) {
  let [busy, longest] = [true, 0];
  void work.finally(() => (busy = false));
  do {
    const began = performance.now();
    await ask();
    longest = Math.max(longest, performance.now() - began);
    await sleep(pause);
  } while (busy);
  return longest.toFixed(0).padStart(5);
}

console.log("Another server's slowest roll (target: 300 ms) and picture (target: 2,000 ms), beside:");
let asked = 0;
for (const [title, input] of Object.entries(INPUTS)) {
  if (!title.includes(process.env.ONLY ?? "")) continue;
  const roller = discord.member(`roller${asked++}`, discord.channel("dice", discord.server()));
  const viewer = discord.member(`viewer${asked}`, neighbour.channel);
  const work = input(newTable());
  const [roll, picture] = await Promise.all([
    slowest(work, ROLL_MS, () => roller.type("/roll 3d6")),
    slowest(work, PICTURE_MS, () => say(viewer, "/map show")),
    work,
  ]);
  console.log(`  ${roll} ms ${picture} ms  ${title}`);
}
console.log(
  `Memory ${usageOf(bot).megabytes.toFixed(0)} MB; faults logged: ${bot.stderr.split('"level":"error"').length - 1}`,
);
await bot.stop("SIGKILL");
await discord.close();
