import { expect, test } from "vitest";
import { emptyClub, eventually, openClub, texts } from "../../support/discord/club.js";
import type { Discord } from "../../support/discord/discord.js";
import type { Member } from "../../support/discord/member.js";
import { type Channel, type Exchange, KIND, PERMISSION } from "../../support/discord/world.js";

const threadsOf = (discord: Discord) =>
  [...discord.channels.values()].filter(({ kind }) => kind === KIND.privateThread);

/** The member, in the one private thread that they have been let into. */
function inThreadOf(discord: Discord, member: Member) {
  return eventually(() => {
    const own = threadsOf(discord).filter(({ members }) => members.has(member.id));
    expect(own.map(({ open }) => open.length > 0)).toEqual([true]);
    return member.in(own[0] as Channel);
  });
}

/** A picture or a turn is answered only after a first, empty response. */
async function answer(asked: Promise<Exchange>, words: string | RegExp) {
  const exchange = await asked;
  await eventually(() => expect(exchange.text).toMatch(words));
  return exchange;
}

const reportsIn = ({ open }: Channel) => open.filter(({ text }) => /^.* · turn \d+ · /m.test(text));

test("two players fight river-crossing to a victory by buttons alone, each in a private thread", async () => {
  const { gm, ann, bob, table, discord } = await openClub({ seed: "the Arle" });
  await answer(gm.type("/battle start river-crossing"), "Join a force");
  await gm.type("/battle settings shortest-turn:10m");
  await ann.press("Join Blue");
  await bob.press("Join Red");
  const [blue, red] = [await inThreadOf(discord, ann), await inThreadOf(discord, bob)];
  expect(blue.channel.open[0]?.text).toMatch(/hold Millbrook[\s\S]*administrators can read it/);

  await blue.press("Give orders");
  await blue.pick("All");
  await blue.press("Move");
  expect((await blue.pick("Millbrook")).text).toContain("move to Millbrook (H3), fighting on the way");
  await red.press("Give orders");
  await red.pick("All");
  await red.press("Hold");

  // Red wins by holding out for an hour, so six turns must decide it.
  let turns = 0;
  while (!table.open.some(({ text }) => text.includes("is over"))) {
    expect(++turns).toBeLessThanOrEqual(6);
    for (const one of [blue, red])
      await one.press(
        "Ready for 10 min",
        one.channel.open.findLast(({ files }) => files.length > 0),
      );
    await eventually(() => {
      expect([blue, red].map(({ channel }) => reportsIn(channel).length)).toEqual([turns, turns]);
      expect(table.open.filter(({ text }) => /is fought|is over/.test(text))).toHaveLength(turns);
    });
  }
  const [verdict] = /Victory for (Blue|Red)/.exec(table.open.at(-1)?.text ?? "") ?? ["no victory"];
  const umpire = await inThreadOf(discord, gm);
  await eventually(() => expect(reportsIn(umpire.channel)).toHaveLength(turns));
  for (const { id, channel } of [blue, red, umpire]) {
    expect([...channel.members]).toEqual([id]);
    expect(reportsIn(channel).at(-1)?.text).toContain(verdict);
    expect(reportsIn(channel).map(({ files, pinged }) => [files.length, pinged])).toEqual(
      Array(turns).fill([1, id === gm.id ? [] : [id]]),
    );
  }
  // A unit's own name is its force's secret.
  const named = (force: string) => new RegExp(`${force} (General|Spears|Swords|Archers|Horse|Levy|Slingers)`);
  expect(texts(blue.channel.messages).join()).toMatch(named("Blue"));
  expect(texts([...blue.channel.messages, ...table.open]).join()).not.toMatch(named("Red"));
  expect(texts([...red.channel.messages, ...table.open]).join()).not.toMatch(named("Blue"));
  expect(table.open.slice(0, -1).flatMap(({ files }) => files)).toEqual([]);
});

test("where threads are not allowed, the players are called, and their reports come in private by button", async () => {
  const { gm, ann, bob, table, discord } = await openClub();
  table.denied = PERMISSION.privateThreads;
  await answer(gm.type("/battle start river-crossing"), "reports come by button");
  const briefing = await answer(ann.press("Join Blue"), "hold Millbrook");
  expect(briefing.private?.files).toHaveLength(1);
  await answer(bob.press("Join Red"), "Keep Millbrook");
  await ann.press("Ready");
  await answer(bob.press("Ready"), /./);
  await eventually(() => expect(table.open.at(-1)?.text).toContain("turn 1 is fought"));
  expect(table.open.at(-1)?.pinged).toEqual([ann.id, bob.id]);
  const report = await answer(ann.press("My report"), /^Blue · turn 1/);
  expect([report.public, report.private?.files.length]).toEqual([undefined, 1]);
  expect(threadsOf(discord)).toEqual([]);
  expect(texts(table.open).join()).not.toMatch(/Contacts|Spears/);
});

test.each([
  ["a forum post", true],
  ["a channel that loses the permission", false],
])("in %s no report falls into the open, and the GM is told what to do", async (_, forum) => {
  const club = await openClub();
  const { discord, server } = club;
  const table = forum ? discord.channel("post", discord.channel("forum", server, KIND.forum)) : club.table;
  const [gm, ann] = [club.gm.in(table), club.ann.in(table)];
  await answer(gm.type("/battle start river-crossing"), "Join a force");
  if (!forum) table.denied = PERMISSION.privateThreads;
  await answer(ann.press("Join Blue"), "press My report");
  await answer(ann.press("My report"), /^Blue · before the first turn/);
  await eventually(async () => expect((await gm.type("/battle status")).text).toContain("threads:false"));
  expect(texts(table.open).join()).not.toMatch(/Contacts|Spears/);
});

test("killed in mid-turn, the bot comes back with the battle and its orders as they were", async () => {
  const { gm, ann, table, spawn, start } = await emptyClub();
  const bot = await spawn().ready();
  await answer(gm.type("/battle start river-crossing threads:false"), "Join a force");
  // With a week to fight and nobody to fight, the turn is far from done when its progress first shows.
  for (const force of ["Red", "Blue"])
    await answer(gm.type(`/force edit ${force} objective:none stance:static`), "static");
  await answer(gm.type("/unit add at:A12 template:Levy force:Blue count:300 spacing:5"), "Levy");
  await answer(gm.type("/battle settings time-limit:7 days sight-limit:10"), "sight limit");
  await answer(ann.press("Join Blue"), "hold Millbrook");
  await ann.type("/order move Blue Horse to:J10");
  const standing = async () => [
    (await answer(ann.type("/unit list"), "Blue Horse")).text,
    (await answer(ann.type("/order list"), "move to J10")).text,
    (await answer(gm.type("/battle status"), "Turn 1 is fought")).text,
  ];
  const before = await standing();
  await answer(gm.type("/battle advance 7 days"), "Fighting turn 1");
  await bot.stop("SIGKILL");
  expect(texts(table.open).join()).not.toMatch(/is fought|is over/);

  await start();
  expect(await standing()).toEqual(before);
  await gm.type("/battle advance 90s");
  await eventually(() => expect(table.open.at(-1)?.text).toContain("turn 1 is fought, from 0:00 to 1:30"));
  expect((await ann.type("/unit show Blue Horse")).text).toContain("J10");
});

test("32 forces with the longest names break no limit, and can be commanded by buttons", async () => {
  const { gm, ann, discord } = await openClub();
  const long = (stem: string) =>
    `${stem} of the Very Old and Honourable Order of the Eastern Marches`.slice(0, 60).trim();
  const forces = Array.from({ length: 32 }, (_, at) => ({
    name: long(`Host ${at + 10}`),
    briefing: "Hold. ".repeat(170),
  }));
  const units = forces.flatMap(({ name }, at) =>
    ["Bows", "Guns", "Wardens"].map((kind, row) => ({
      name: long(`${kind} ${at + 10}`),
      force: name,
      template: kind === "Guns" ? "Catapults" : "Archers",
      at: [100 + at * 50, 100 + row * 50],
    })),
  );
  const [map, mill] = [long("Plain"), long("Mill")];
  const maps = [{ name: map, width: 200, height: 100, scale: 10 }];
  gm.files.set(
    "war.json",
    JSON.stringify({ name: long("War"), maps, forces, units, markers: [{ name: mill, at: [200, 400] }] }),
  );
  await answer(gm.type("/scenario import war.json"), "Imported");
  await answer(gm.type(`/battle start ${long("War")}`), "Join a force");
  await answer(ann.pick("Host 11"), "private thread");
  const general = await inThreadOf(discord, ann);
  await general.press("Give orders");
  await general.pick("Bows");
  await general.press("Move");
  await general.press("Jog");
  expect((await general.pick("Mill")).text).toContain(`move to ${mill}`);

  await answer(gm.type("/battle advance 10s"), "· turn 1 ·");
  await gm.press("Give orders");
  await gm.pick("Host 12");
  await gm.pick("Guns");
  await gm.press("Fire Catapult");
  await gm.press("A cell");
  await gm.pick("C");
  expect((await gm.pick("C2")).text).toContain("bombard C2");
  for (const button of ["Status", "Map", "Units", "History"]) await answer(gm.press(button), /./);
});
