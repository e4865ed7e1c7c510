import { setTimeout as sleep } from "node:timers/promises";
import { BotProcess } from "../support/discord/process.js";
import { FOES, HERO, quickDiscord, scratchDatabase, usageOf } from "./rig.js";

const discord = await quickDiscord();
const player = discord.member("player", discord.channel("table", discord.server()));
const bot = await new BotProcess(discord, scratchDatabase()).ready();
const report = (when: string) => console.log(`  ${when.padEnd(28)}${usageOf(bot).megabytes.toFixed(0)} MB`);

console.log("The bot's resident memory, in one server (target: under 130 MB when idle)");
report("just after the log-in:");
for (const line of [HERO, FOES, "/attack"]) await player.type(line);
report("just after a first round:");
await sleep(30_000);
report("after 30 idle seconds:");
await bot.stop();
await discord.close();
