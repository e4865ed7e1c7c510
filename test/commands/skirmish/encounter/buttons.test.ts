import { expect, test } from "vitest";
import { skirmish, type Table } from "../../../support/table.js";

const button = (table: Table, label: string) =>
  table
    .tracker()
    ?.buttons?.flat()
    .find((one) => one.label === label) ?? expect.fail(label);
const picker = (answer) => answer.private?.picker ?? expect.fail(`no picker in: ${answer.text}`);

test("a newcomer joins, picks a spell and a target, and fights without typing", async () => {
  const table = await skirmish("/encounter add monster:goblin", "@ann /defend repeat:true");
  await table.press("Bo", picker(await table.press("Bo", button(table, "Attack"))), "mage");
  const spells = picker(await table.press("Bo", button(table, "Cast")));
  const targets = picker(await table.press("Bo", spells, "Bolt"));
  expect(targets.choices.map(({ value }) => value)).toEqual(["Orc", "Goblin"]);
  const round = await table.press("Bo", targets, "Goblin");
  expect(round.events).toContainEqual(
    expect.objectContaining({ type: "ability", who: "Bo", name: "Bolt", target: "Goblin" }),
  );
  expect([round.private, round.public?.buttons?.length]).toEqual([undefined, 2]);
});

test("a button, or a picker, from an earlier round says so and does nothing", async () => {
  const table = await skirmish("/rule set target:Brenna stat:hp value:900", "/encounter add monster:troll");
  const [defend, targets] = [
    button(table, "Defend"),
    picker(await table.press("ann", button(table, "Attack"))),
  ];
  expect((await table.press("ann", defend)).ok).toBe(true);
  for (const again of [await table.press("ann", defend), await table.press("ann", targets, "Orc")]) {
    expect(again).toMatchObject({ ok: false, text: expect.stringContaining("It is round 2 now") });
  }
  await table.say("/encounter end", "/encounter add monster:rat");
  expect((await table.press("ann", defend)).ok).toBe(false);
});

test("Hold is the GM's, and Go is too while somebody has yet to declare", async () => {
  const table = await skirmish();
  for (const label of ["Hold", "Go"])
    expect((await table.press("ann", button(table, label))).text).toContain("Only the GM");
  expect((await table.press("gm", button(table, "Go"))).events).toContainEqual({ type: "round", number: 1 });
});

test("a player with two characters declares for each in turn", async () => {
  const table = await skirmish("@ann /character create name:Odo");
  await table.press("ann", button(table, "Defend"));
  const round = await table.press("ann", button(table, "Defend"));
  expect(round.events.filter(({ type }) => type === "idle")).toMatchObject([
    { who: "Brenna" },
    { who: "Odo" },
  ]);
});

const on = (message, label: string) =>
  message?.buttons?.flat().find((one) => one.label === label) ??
  expect.fail(`no ${label} in: ${message?.text}`);
const values = (answer) => picker(answer).choices.map(({ value }) => value);

test("after a win, a player loots, wears, drinks and heals a friend without typing", async () => {
  const table = await skirmish(
    "@bo /character create name:Mira kit:cleric charisma:12",
    "/rule grant item:Ring of protection",
    "/rule grant target:Mira item:Healing potion",
    "/rule damage target:party amount:5",
  );
  const { public: victory } = await table.say("/rule damage target:orc amount:99 all:true");
  await table.press("bo", picker(await table.press("bo", on(victory, "Loot"))), "Ring of protection");
  const wearable = await table.press(
    "bo",
    on((await table.press("bo", on(victory, "Gear"))).private, "Wear"),
  );
  expect(values(wearable)).toEqual(["Ring of protection"]);
  expect((await table.press("bo", picker(wearable), "Ring of protection")).text).toContain(
    "Mira puts on Ring",
  );

  const targets = await table.press("bo", picker(await table.press("bo", on(victory, "Cast"))), "Heal");
  expect((await table.press("bo", picker(targets), "Brenna")).text).toContain("Mira casts Heal on Brenna");
  const drinkers = await table.press(
    "bo",
    picker(await table.press("bo", on(victory, "Use"))),
    "Healing potion",
  );
  expect((await table.press("bo", picker(drinkers), "Mira")).text).toContain("Mira uses Healing potion");
});

test("in a fight, Status leads to the gear, and a pick is the round's action", async () => {
  const table = await skirmish("/rule grant target:Brenna item:Dagger");
  const gear = await table.press(
    "ann",
    on((await table.press("ann", button(table, "Status"))).private, "Gear"),
  );
  expect(gear.private?.buttons?.flat().map(({ label }) => label)).toEqual(["Ready", "Stow", "Drop"]);
  const round = await table.press(
    "ann",
    picker(await table.press("ann", on(gear.private, "Ready"))),
    "Dagger",
  );
  expect(round.text).toContain("Round 1\nBrenna readies Dagger.");
});

test("a gear button acts for whoever’s list it is on, and a typed command with no item says what there is", async () => {
  const table = await skirmish("/encounter end");
  const stow = on((await table.say("/gear list as:Brenna")).private, "Stow");
  expect((await table.press("gm", picker(await table.press("gm", stow)), "Shield")).text).toBe(
    "Brenna stows Shield.",
  );
  expect(await table.refusal("@ann /gear ready")).toBe("Say which with item:. There is Shield.");
  expect(await table.refusal("@ann /gear take")).toContain("pile is empty");
  expect(await table.refusal("@ann /gear wear")).toContain("nothing to wear");
});

test("Attack offers the weapons that would do when the ready one would not", async () => {
  const table = await skirmish(
    "/encounter add monster:goblin",
    "/encounter distance distance:1",
    "/rule grant target:Brenna item:Dagger",
  );
  expect((await table.press("ann", button(table, "Attack"))).text).toContain("beyond the reach of Sword");
  await table.say("/rule grant target:Brenna item:Javelin");
  const weapons = await table.press("ann", button(table, "Attack"));
  expect(values(weapons)).toEqual(["Javelin"]);
  const round = await table.press(
    "ann",
    picker(await table.press("ann", picker(weapons), "Javelin")),
    "Goblin",
  );
  expect(round.events).toContainEqual(expect.objectContaining({ attacker: "Brenna", defender: "Goblin" }));
});

test("the player of a dead character is offered another, in the fight and after a wipe", async () => {
  const table = await skirmish("@bo /character create name:Mira", "/rule damage target:Brenna amount:99");
  const offer = await table.press("ann", button(table, "Attack"));
  expect([offer.text, values(offer)]).toEqual([
    expect.stringContaining("Brenna is dead"),
    expect.arrayContaining(["mage"]),
  ]);
  const { public: wipe } = await table.say("/rule damage target:Mira amount:99");
  const joined = await table.press("bo", picker(await table.press("bo", on(wipe, "Join"))), "scout");
  expect(joined.text).toContain("bo joins the party");
});
