import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { endingShares, percentWords } from "../../../commands/skirmish/forecast/wording.js";
import { freeze } from "../../../engine/core/json.js";
import { chanceOf } from "../../../engine/encounter/forecast/figures.js";
import { Forecast } from "../../../engine/encounter/forecast/forecast.js";
import { prospectOf } from "../../../engine/encounter/forecast/prospect.js";
import { inThread } from "../../support/in-thread.js";
import { Table } from "../../support/table.js";
import { trial, YARDSTICKS } from "../../support/trial.js";

const create = (name, kit) =>
  `@${name} /character create name:${name} hardiness:16 agility:10 charisma:12 kit:${kit}`;
const DUMMY = "/encounter add name:Dummy offence:-100";

async function tableWith(...lines) {
  const table = new Table();
  await table.say(create("Brenna", "fighter"), ...lines);
  return table;
}

const forecast = async (table, options = "") =>
  (await table.say(`/encounter forecast fights:1000 ${options}`)).data;

test("a duel comes out as the arithmetic says", async () => {
  // Brenna strikes first: her offence of 30 reaches 75 on 55 rolls, and any wound kills. Only a critical gets through
  // her armour, and no shield stops a touch: an offence of 70 reaches 135 on 35 rolls.
  const table = await tableWith(
    "/encounter add name:Glass hp:1 offence:70 attack:touch damage:-10",
    "/rule set target:Brenna stat:armour value:100",
  );
  const { data } = await table.say("/encounter forecast careless:true");
  const ends = 1 - 0.45 * 0.65;
  expect(data.fights).toBe(10_000);
  expect(data.margin).toBeLessThan(0.01);
  expect(Math.abs(data.won - 0.55 / ends)).toBeLessThan(2 * data.margin);
  expect(data.rounds).toBeCloseTo(1 / ends, 1);
  expect(data.risks).toEqual([{ name: "Brenna", risk: data.lost }]);
});

test("it is the GM's, private, with a chart, and changes nothing", async () => {
  const table = await tableWith("/encounter add monster:orc count:2");
  const before = JSON.stringify(table.state);
  expect(await table.refusal("@Brenna /encounter forecast")).toContain("Only the GM");
  const answer = await table.say("/encounter forecast fights:100");
  expect([answer.public, answer.events, JSON.stringify(table.state)]).toEqual([undefined, [], before]);
  expect(answer.text).toMatch(/wins \d+% .* Brenna [\d.]+%.*From 100 fights/s);
  const [{ job }] = answer.private.files;
  expect(decode(await inThread.run(job.name, job.input)).width).toBe(1200);
});

test("a draft is fought alone, as reinforcements, after a rest, or by some of the party", async () => {
  const table = await tableWith(create("Ulf", "barbarian"), "/encounter add monster:orc count:3 draft:gate");
  const alone = await forecast(table, "draft:gate");
  expect((await forecast(table, "draft:gate ambush:foes")).won).toBeLessThan(alone.won - 0.05);
  const lone = await forecast(table, "draft:gate with:Ulf");
  expect(lone.risks.map(({ name }) => name)).toEqual(["Ulf"]);
  await table.say("/encounter add monster:troll", "/rule damage target:Ulf amount:15");
  expect((await forecast(table, "draft:gate")).won).toBeLessThan(0.1);
  expect(await forecast(table, "draft:gate rested:true")).toEqual(alone);
  expect((await table.say("@gm #study /encounter forecast draft:gate fights:100")).data.risks).toHaveLength(
    2,
  );
  await table.say("/encounter end", "/encounter start draft:gate with:Ulf");
  expect(table.tracker().text).not.toContain("Brenna");
});

test("hidden foes take part, and a fight that cannot end is called undecided", async () => {
  const table = await tableWith(`${DUMMY} hp:10000 size:-10 armour:100`);
  expect((await table.say("/encounter forecast fights:100")).data).toMatchObject({
    undecided: 1,
    rounds: 100,
  });
  await table.say("/encounter add monster:elder dragon hidden:true");
  expect((await forecast(table)).lost).toBe(1);
});

test("what has been declared is played first", async () => {
  const table = await tableWith(`${DUMMY} hp:5`, "/encounter hold", "@Brenna /flee");
  expect(await forecast(table)).toMatchObject({ fled: 1, rounds: 1, withFall: 0 });
});

test("with nobody to fight, it says so", async () => {
  expect(await (await tableWith("/campaign gm")).refusal("/encounter forecast")).toContain("no foe");
  const empty = new Table();
  await empty.say("/encounter add monster:orc draft:gate");
  expect(await empty.refusal("/encounter forecast draft:gate")).toContain("Nobody in the party");
});

describe("how characters are played", () => {
  function eventsOf(table) {
    const events = [];
    const prospect = freeze(
      structuredClone(prospectOf(table.state, table.session.host.shipped, { channel: "table" })),
    );
    return { events, playing: new Forecast(prospect, (event) => events.push(event)) };
  }

  test("a mage casts while the mp last, the bloodied are healed, and an archer out of arrows draws a dagger", async () => {
    const table = await tableWith(create("Mira", "mage"), create("Oren", "cleric"), create("Pia", "archer"));
    await table.say(`${DUMMY} hp:10000 size:-10 armour:100`, "/rule damage target:Brenna amount:12");
    const { events, playing } = eventsOf(table);
    playing.playOnce();
    const used = events.filter(({ type }) => type === "ability").map(({ name }) => name);
    // Of her 12 mp, too few are left for a Bolt.
    const spent = used.reduce((sum, name) => sum + ({ Bolt: 4, Sleep: 5, Ward: 3 }[name] ?? 0), 0);
    expect([9, 10, 11, 12]).toContain(spent);
    expect(
      events.some(({ type, who, amount }) => type === "change" && who.name === "Brenna" && amount > 0),
    ).toBe(true);
    expect(events.filter(({ type }) => type === "gear").map(({ item }) => item)).toEqual(["Dagger"]);
  });

  test("no monster's tricks write to what the fights share", async () => {
    const table = await tableWith(create("Mira", "mage"), create("Oren", "cleric"), create("Pia", "archer"));
    await table.say(
      "/effect apply effect:plague target:Oren",
      "/encounter add monster:villager",
      "/encounter add monster:war dog count:2",
    );
    for (const { kind, name } of Object.values(table.session.host.shipped.entries)) {
      if (kind !== "monster") continue;
      await table.say(`/encounter add monster:${name} count:2 side:foe`);
      const { playing } = eventsOf(table);
      for (let fight = 0; fight < 5; fight++) playing.playOnce();
      expect(playing.tally.won + playing.tally.lost, name).toBe(5);
      await table.say("/undo");
    }
  });
});

test("the margin is Wilson's, and nothing is called certain", () => {
  // Newcombe (1998), Statistics in Medicine 17, gives 81 of 263 and 0 of 20 as examples.
  expect(chanceOf(81, 263)).toMatchObject({
    low: expect.closeTo(0.2553, 4),
    high: expect.closeTo(0.3662, 4),
  });
  expect(chanceOf(0, 20).high).toBeCloseTo(0.1611, 4);
  expect([0, 31, 5000, 10_000].map((times) => percentWords(times, 10_000))).toEqual([
    "under 0.1%",
    "0.3%",
    "50%",
    "over 99.9%",
  ]);
});

test("the ways to end add up to 100%", () => {
  const ends = (won, lost, fled) =>
    Object.values(endingShares({ fights: 1000, won, lost, fled, undecided: 0 }));
  expect(ends(215, 785, 0).slice(0, 2)).toEqual(["22%", "78%"]);
  expect(ends(334, 333, 333).slice(0, 3)).toEqual(["34%", "33%", "33%"]);
  expect(ends(800, 154, 46).slice(0, 3)).toEqual(["80.0%", "15.4%", "4.6%"]);
});

describe("four new characters who fight plainly, with intents hidden, against the yardsticks of the rules", () => {
  // The yardsticks come from a separate simulation, in which a group keeps a defender's parries divided for longer and so kills more.
  test.each(YARDSTICKS)("%s × %i", (monster, count, won, withDeath, rounds) => {
    const measured = trial(monster, count, 200, 5, true);
    expect(Math.abs(measured.won - won)).toBeLessThan(4);
    expect(Math.abs(measured.rounds - rounds)).toBeLessThan(0.75);
    expect(measured.withDeath - withDeath).toBeLessThan(3);
    expect(withDeath - measured.withDeath).toBeLessThan(monster === "Goblin" ? 11.5 : 9);
  });
});
