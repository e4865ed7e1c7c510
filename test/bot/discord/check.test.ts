import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../bot/bundle.js";
import { checkDiscord } from "../../../bot/discord/check/check.js";
import { emptyClub } from "../../support/discord/club.js";
import { PERMISSION } from "../../support/discord/world.js";

async function open() {
  const club = await emptyClub();
  const { discord, table } = club;
  const check = async (where = table.id, token = discord.token) => {
    const said = [];
    const config = { token, apiUrl: `${discord.origin}/api`, logLevel: "silent", databasePath: "" };
    const code = await checkDiscord(config, where, (line) => said.push(line));
    expect(
      [...discord.channels.values()].flatMap(({ messages, pinNotices }) => [...messages, ...pinNotices]),
    ).toEqual([]);
    return { code, said, refused: said.filter((line) => line.startsWith("✗")) };
  };
  return { ...club, check };
}

test("the check posts every kind of message, leaves none behind, and does not log in", async () => {
  const { discord, table, server, check } = await open();
  const thread = discord.channel("thread", table);
  for (const where of [table.id, `https://discord.com/channels/${server.id}/${thread.id}`])
    expect(await check(where)).toMatchObject({ code: 0, refused: [] });
  expect([discord.count(/^POST .*messages/), discord.gateway.knocks]).toEqual([18, 0]);
});

test.each([
  ["send", "Send Messages", 8],
  ["embed", "Embed Links", 1],
  ["attach", "Attach Files", 3],
  ["pin", "Pin Messages", 1],
  ["history", "Read Message History", 1],
  ["privateThreads", "Create Private Threads", 1],
  ["sendInThreads", "Send Messages in Threads", 1],
])("without %s, it names the permission", async (permission, name, times) => {
  const { table, check } = await open();
  table.denied = PERMISSION[permission];
  expect(await check()).toMatchObject({ code: 1, refused: Array(times).fill(expect.stringContaining(name)) });
});

test("it says what Discord refused, and what is wrong with the application", async () => {
  const { discord, check } = await open();
  discord.settings.bot_require_code_grant = true;
  discord.fail(/^PATCH/, { status: 400, code: 50_035 });
  expect((await check()).refused).toEqual([
    expect.stringContaining("Code Grant"),
    "✗ Editing words into a card: 50035: A fault.",
  ]);
});

test("it stops, with the cause, at a wrong token or channel", async () => {
  const { table, check } = await open();
  await expect(check(table.id, "wrong")).rejects.toThrow(/refused the token/);
  await expect(check("general")).rejects.toThrow(/link or id/);
  table.denied = PERMISSION.view;
  await expect(check()).rejects.toThrow(/cannot see that channel.*View Channel/);
});

test("the program runs it", async () => {
  const { table, spawn } = await emptyClub();
  const program = spawn({
    command: [process.execPath, join(ROOT, "dist/bot/main.js"), "check", "--discord", table.id],
  });
  expect([await program.ended, program.stdout]).toEqual([
    0,
    expect.stringMatching(/✓ A card\n.*All is well/s),
  ]);
});
