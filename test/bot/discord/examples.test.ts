import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Store } from "../../../bot/store/store.js";
import { COMMANDS } from "../../../commands/catalogue.js";
import { refuse } from "../../../engine/core/refusal.js";
import { emptyClub, eventually } from "../../support/discord/club.js";
import type { Member } from "../../support/discord/member.js";

const FIXTURES = "test/fixtures/examples";
const files = readdirSync(FIXTURES).map((file) => [file, readFileSync(`${FIXTURES}/${file}`)] as const);

test("every command's examples can be typed in Discord, and Discord takes every answer", async () => {
  const { discord, start } = await emptyClub();
  discord.thorough = false;
  // The jobs are slow, and the commands' own test of their examples runs them.
  const jobs = { run: async () => refuse("Not today.") };
  const bot = await start({ jobs, store: new Store(":memory:") });
  const failures: string[] = [];
  for (const { name, examples } of COMMANDS) {
    const channel = discord.channel("table", discord.server());
    const cast = new Map<string, Member>();
    const run = async (example: string) => {
      const [, speaker = "gm", line = ""] = /^(?:@(\S+) )?(?:#\S+ )?(.*)$/.exec(example) ?? [];
      const member = cast.get(speaker) ?? discord.member(speaker, channel, { manages: speaker === "gm" });
      cast.set(speaker, member);
      for (const [file, bytes] of files) member.files.set(file, bytes);
      const exchange = await member.type(line);
      await eventually(() => expect(exchange.messages).not.toEqual([]));
    };
    try {
      for (const example of [
        "@player /character create name:Brenna",
        "/encounter add monster:orc count:3",
        ...examples,
      ])
        await run(example);
    } catch (error) {
      failures.push(`/${name}: ${(error as Error).message}`);
    }
  }
  await bot.stop();
  expect([failures, bot.logs.filter((line) => JSON.parse(line).level >= 40)]).toEqual([[], []]);
});
