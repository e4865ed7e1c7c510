import { describe, expect, test } from "vitest";
import { carded } from "../../../../commands/frame/message.js";
import { eventually, openClub, texts } from "../../../support/discord/club.js";
import { count, families, puppet, tally } from "../puppets.js";

const MEGABYTE = 2 ** 20;
const files = [{ name: "world.png", bytes: new Uint8Array(MEGABYTE) }];
const message = carded({ sections: [{ text: "The world" }] }, { files });
const commands = families(
  count,
  puppet("tell", () => ({ private: { text: "The world", files } })),
  puppet("say", (call) => tally(call) && { public: message }),
  puppet("post", (call) => tally(call) && { posts: [{ channel: call.channel, message }] }),
);
const WORDS_ALONE = /^The world\nworld.png could not be sent/;

describe.each(["tell", "say", "post"])("a large file from /%s", (command) => {
  async function sent(uplink: number, megabyte: number) {
    const { ann, discord } = await openClub({ families: commands, timing: { request: 600, megabyte } });
    discord.uplink = uplink;
    await ann.type(`/${command}`);
    return eventually(
      () => ann.sees.find(({ text }) => text.startsWith("The world")) ?? expect.unreachable(),
    );
  }

  test("is given more time than words are", async () => {
    expect((await sent(MEGABYTE, 20_000)).files).toHaveLength(1);
  });

  test("that takes longer still is left out, and the words say so", async () => {
    expect(await sent(1000, 1)).toMatchObject({ files: [], text: expect.stringMatching(WORDS_ALONE) });
  });
});

test.each([
  ["is too large for Discord", { status: 413, code: 40_005 }],
  ["always breaks the connection", { drop: true }],
])("a file that %s does not block its channel", async (_, fault) => {
  const { ann, table, discord } = await openClub({ families: commands });
  discord.fail(/channels/, { ...fault, uploads: true, times: Infinity });
  await ann.type("/post");
  await ann.type("/count");
  await eventually(() => expect(texts(table.open)).toEqual([expect.stringMatching(WORDS_ALONE), "Count 2"]));
});

test("a file outlasts an outage", async () => {
  const { ann, table, discord } = await openClub({ families: commands });
  const mend = discord.fail(/channels/, { drop: true, times: Infinity });
  await ann.type("/post");
  await eventually(() => expect(discord.count(/channels/)).toBeGreaterThan(8));
  mend();
  await eventually(() => expect(table.open.map(({ files }) => files.length)).toEqual([1]));
});
