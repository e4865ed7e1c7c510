import { describe, expect, test } from "vitest";
import { skirmish, Table } from "../../../support/table.js";

const foes = async (table: Table, line = "@ann /tracker") =>
  ((await table.say(line)).data.foes as { name: string }[]).map(({ name }) => name);

describe("a hidden foe", () => {
  test("takes no public number until it is revealed", async () => {
    const table = await skirmish("/encounter add monster:orc hidden:true", "/encounter add monster:orc");
    expect(await foes(table)).toEqual(["Orc", "Orc 2"]);
    expect(await foes(table, "/encounter show")).toEqual(["Orc", "Orc (hidden)", "Orc 2"]);
    await table.say("/encounter reveal");
    expect(await foes(table)).toEqual(["Orc", "Orc 3", "Orc 2"]);
  });

  test("gives its name up to a newcomer in plain sight", async () => {
    const table = await skirmish("/encounter add name:Shade hidden:true", "@bo /character create name:Shade");
    expect((await table.say("@ann /status who:Shade")).data).toMatchObject({
      name: "Shade",
      side: "character",
    });
    expect(await foes(table, "/encounter show")).toEqual(["Orc", "Shade (hidden)"]);
  });

  test("starts no fight that the players can tell from none", async () => {
    const [plain, haunted] = [new Table(), new Table()];
    for (const table of [plain, haunted])
      await table.say("/campaign gm", "@ann /character create name:Brenna");
    expect((await haunted.say("/encounter add monster:troll hidden:true")).public).toBeUndefined();
    expect(haunted.tracker()).toBeUndefined();
    for (const line of ["@ann /attack", "@ann /tracker", "@ann /status who:troll", "@ann /party join"]) {
      expect(await haunted.refusal(line)).toBe(await plain.refusal(line));
    }
  });

  test("keeps the fight from ending, and is revealed by the blow that the GM orders", async () => {
    const table = await skirmish(
      "/encounter add name:Shade hidden:true",
      "/rule damage target:orc amount:99 all:true",
    );
    expect(table.tracker()?.text).toContain("No foe is in sight");
    await table.say("/attack as:Shade");
    expect((await table.say("@ann /defend")).events).toContainEqual(
      expect.objectContaining({ type: "revealed", who: "Shade" }),
    );
  });

  test("is not left behind for players to find when the fight is called off", async () => {
    const table = await skirmish(
      "/encounter add monster:goblin name:Shade hidden:true",
      "/rule damage target:Shade amount:99",
    );
    expect((await table.say("/encounter end")).text).not.toMatch(/Shade|pile/);
    expect(await foes(table)).toEqual(["Orc"]);
  });
});

test("a draft is prepared in secret, and arrives in mid-fight as reinforcements", async () => {
  const table = await skirmish();
  for (const line of [
    "add monster:orc count:2",
    "add monster:wolf hidden:true",
    "event name:Horns",
    "distance distance:2",
  ]) {
    expect((await table.say(`/encounter ${line} draft:More`)).public).toBeUndefined();
  }
  expect(await foes(table)).toEqual(["Orc"]);
  const arrival = await table.say("/encounter start draft:more");
  expect([arrival.public?.text.includes("Wolf"), arrival.private?.text.includes("Wolf")]).toEqual([
    false,
    true,
  ]);
  expect(await foes(table)).toEqual(["Orc", "Orc 2"]);
  expect(table.state.encounters.table).toMatchObject({ distance: 0, events: [{ name: "Horns" }] });
  await table.say("/rule damage target:Orc 2 amount:99", "/encounter start draft:more");
  expect(await foes(table)).toEqual(["Orc", "Orc 2", "Orc 3"]);
  expect((await table.say("/status who:Orc 3")).data).toMatchObject({ count: 2, hp: 13 });
  expect(table.state.encounters.table.events).toHaveLength(1);
});

test("a secret effect works, and is named to the GM alone", async () => {
  const table = await skirmish("/effect apply effect:stun target:Brenna secret:true");
  expect((await table.say("@ann /status")).data.effects).toEqual([]);
  const round = await table.say("@ann /attack");
  expect(round.text).toContain("Brenna cannot act (something unseen)");
  expect(JSON.stringify([round, await table.say("@ann /why")])).not.toContain("stun");
  expect((await table.say("/why")).text).toContain("stun");
});

test("a secret effect on some of a group shows neither on the tracker nor in the blows, and the GM is warned", async () => {
  const start = () =>
    skirmish("/library define kind:effect name:omen", "/rule set target:Brenna stat:hp value:900");
  const [plain, marked] = [await start(), await start()];
  const ruling = await marked.say("/effect apply effect:omen target:orc members:1 secret:true");
  expect([ruling.public, ruling.text]).toEqual([undefined, expect.stringContaining("told in two parts")]);
  expect((await marked.say("/effect list")).text).toContain("omen (1 of them, secret)");
  for (const line of ["/status who:orc", "/odds", "/attack", "/attack", "/attack"]) {
    const { text, events, data } = await plain.say(`@ann ${line}`);
    expect(await marked.say(`@ann ${line}`)).toMatchObject({ text, events, data });
    expect(marked.tracker()).toEqual(plain.tracker());
  }
});

describe("foe-health", () => {
  test.each([
    [20, "unhurt"],
    [19, "hurt"],
    [11, "hurt"],
    [10, "bloodied"],
    [4, "bloodied"],
    [3, "near death"],
  ])("%i of 20 hp is %s to a player, and exact to the GM", async (hp, band) => {
    const table = await skirmish(
      "/encounter add name:Ogre hp:20",
      `/rule damage target:Ogre amount:${20 - hp}`,
    );
    expect((await table.say("@ann /status who:Ogre")).data).toMatchObject({
      band,
      hp: undefined,
      maxHp: undefined,
      armour: 0,
    });
    expect((await table.say("/status who:Ogre")).data).toMatchObject({ hp, maxHp: 20 });
  });

  test("exact shows players the figures", async () => {
    const table = await skirmish("/campaign settings foe-health:exact");
    expect((await table.say("@ann /status who:orc")).data).toMatchObject({ hp: 13, maxHp: 13, count: 3 });
  });

  test("under none, nothing that a player sees depends on a living foe's hp", async () => {
    const seen = async (hp: number) => {
      const table = await skirmish("/campaign settings foe-health:none");
      const answers = [];
      for (const line of [
        `/encounter add name:Ogre hp:${hp}`,
        "/rule damage target:Ogre amount:3",
        "@ann /odds target:Ogre",
        "/rule heal target:Ogre amount:5",
        `/rule set target:Ogre stat:hp value:${hp - 1}`,
        "@ann /status who:Ogre",
        "/rule set target:Brenna stat:offence value:90",
        "/rule strike attacker:Brenna defender:Ogre roll:99",
        "@ann /why",
        "/encounter end",
      ]) {
        const answer = await table.say(line);
        answers.push(line.startsWith("@") ? answer : answer.public, table.tracker());
      }
      return answers;
    };
    expect(await seen(5)).toEqual(await seen(500));
  });
});
