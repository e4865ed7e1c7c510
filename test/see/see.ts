import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { serve } from "../../bot/discord/bot.js";
import { openLog } from "../../bot/discord/log.js";
import { TIMING } from "../../bot/discord/timing.js";
import { Store } from "../../bot/store/store.js";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import { addressOf } from "../../commands/frame/line.js";
import { Discord } from "../support/discord/discord.js";
import type { Member } from "../support/discord/member.js";
import type { Message } from "../support/discord/world.js";
import { inThread } from "../support/in-thread.js";
import { photograph } from "./camera.js";
import { pageOf } from "./page.js";
import { take } from "./steps.js";

const USAGE = `npm run see -- STEPS [PICTURE.png] [--seed TEXT]

Plays steps on the loopback Discord, and draws the channel as the last speaker's phone would show it.
Each line is the GM's, unless it starts with @name or @name #channel:

  /attack target:orc     a command; a value that is a file's path is uploaded
  tap Attack             the newest button of that label
  beside Longsword       the button beside those words
  pick Rope; Torch       choices, by the start of their labels
  fill name:Brenna       sends the open form
  clear                  leaves the messages so far out of later pictures
  forget                 leaves them out even if they change, as the tracker does
  draw PICTURE.png       draws now, and then clears`;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "see" } },
  allowPositionals: true,
});
const [file, last] = positionals;
if (!file) {
  console.error(USAGE);
  process.exit(2);
}

const discord = await Discord.open();
discord.firstResponseMs = 120_000;
const server = discord.server();
const timing = { ...TIMING, patience: 60_000, trackerDelay: 1, trackerRest: 1 };
const config = {
  token: discord.token,
  databasePath: ":memory:",
  logLevel: "warn",
  requestsPerSecond: 10_000,
  apiUrl: `${discord.origin}/api`,
};
await new Promise((announce, fail) => {
  const parts = {
    families: FAMILIES,
    commands: COMMANDS,
    store: new Store(":memory:"),
    jobs: inThread,
    log: openLog("warn"),
  };
  serve(
    config,
    { ...parts, timing, now: Date.now, seed: values.seed, announce },
    new AbortController().signal,
  ).catch(fail);
});

const members = new Map<string, Member>();
const forgotten = new Set<Message>();
const cleared = new Map<Message, string>();

function memberAt(name = "gm", where = "table") {
  const channel =
    [...discord.channels.values()].find(({ name }) => name === where) ?? discord.channel(where, server);
  const member = members.get(name) ?? discord.member(name, channel, { manages: name === "gm" });
  members.set(name, member);
  return member.in(channel);
}

/** Until the bot has asked nothing of Discord for so long. */
async function quiet(milliseconds: number) {
  for (let heard = -1; heard < discord.requests.length; await sleep(milliseconds))
    heard = discord.requests.length;
}

function clear() {
  for (const { messages } of discord.channels.values())
    for (const message of messages) cleared.set(message, message.markdown);
}

async function draw(member: Member, path: string) {
  await quiet(700);
  // One whose words have changed since is new again.
  const messages = member.sees.filter(
    (message) => !forgotten.has(message) && cleared.get(message) !== message.markdown,
  );
  writeFileSync(path, await photograph(pageOf(member, messages)));
  console.log(`Drew ${path}`);
  clear();
}

let speaker = memberAt();
for (const [at, line] of readFileSync(file, "utf8").split("\n").entries()) {
  const { rest, ...address } = addressOf(line);
  if (/^(#|$)/.test(rest)) continue;
  try {
    speaker = memberAt(address.speaker, address.channel);
    if (rest === "clear") clear();
    else if (rest === "forget") for (const message of speaker.sees) forgotten.add(message);
    else if (rest.startsWith("draw ")) await draw(speaker, rest.slice("draw ".length));
    else await take(speaker, rest, dirname(file));
    await quiet(60);
  } catch (error) {
    const newest = speaker.sees.at(-1);
    console.error(
      `Line ${at + 1}: ${error.message}\nThe newest message:\n${newest?.text}\n${newest?.buttons.join(" | ")}`,
    );
    process.exit(1);
  }
}
if (last) await draw(speaker, last);
for (const violation of discord.violations) console.error(violation);
process.exit(discord.violations.length > 0 ? 1 : 0);
