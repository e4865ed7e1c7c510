import { expect, test } from "vitest";
import { buttonsOf } from "../../../../commands/frame/message.js";
import { button as on } from "../../../support/buttons.js";
import { skirmish, type Table } from "../../../support/table.js";

const button = (table: Table, label: string) =>
  table
    .tracker()
    ?.buttons?.flat()
    .find((one) => one.label === label) ?? expect.fail(label);
const picker = (answer) => answer.private?.picker ?? expect.fail(`no picker in: ${answer.text}`);

test("a newcomer joins by a form, and casts a spell at a target in three taps", async () => {
  const table = await skirmish("/encounter add monster:goblin", "@ann /defend repeat:true");
  await table.submit("Bo", (await table.press("Bo", button(table, "Attack"))).form, { kit: "mage" });
  const bolt = (await handOf(table, "Bo")).card.sections.find(({ text }) => text.includes("Bolt"));
  expect(bolt.text).toMatch(/\d mp/);
  const targets = picker(await table.press("Bo", bolt.button));
  expect(targets.choices.map(({ value }) => value)).toEqual(["Orc", "Goblin"]);
  const round = await table.press("Bo", targets, "Goblin");
  expect(round.events).toContainEqual(
    expect.objectContaining({ type: "ability", who: "Bo", name: "Bolt", target: "Goblin" }),
  );
  expect([round.private, round.public?.buttons?.flat().length]).toEqual([undefined, 4]);
});

test("a hand has only what this character can do, with its chance, and a lone target costs no tap", async () => {
  const table = await skirmish();
  const hand = await handOf(table, "ann");
  const { outcomes } = (await table.say("@ann /odds")).data.targets[0];
  const hits = outcomes.light + outcomes.medium + outcomes.serious + outcomes.critical;
  expect(hand.text).toContain(`${Math.round(hits * 100)}% at Orc`);
  expect(
    buttonsOf(hand)
      .flat()
      .map(({ command }) => command),
  ).toEqual(["attack", "use", "use", "defend", "flee", "attack", "deed", "say", "gear list", "status"]);
  expect((await table.press("ann", on(hand, "Use"))).events).toContainEqual({ type: "round", number: 1 });
});

test("a button, or a picker, from an earlier round says so and does nothing", async () => {
  const table = await skirmish("/rule set target:Brenna stat:hp value:900", "/encounter add monster:troll");
  const [defend, targets] = [button(table, "Defend"), (await handOf(table, "ann")).picker];
  expect((await table.press("ann", defend)).ok).toBe(true);
  for (const again of [await table.press("ann", defend), await table.press("ann", targets, "Orc")]) {
    expect(again).toMatchObject({ ok: false, text: expect.stringContaining("It is round 2 now") });
  }
  await table.say("/encounter end", "/encounter add monster:rat");
  expect((await table.press("ann", defend)).ok).toBe(false);
});

test("Hold is the GM's, and Go is too while somebody has yet to declare", async () => {
  const table = await skirmish();
  const { private: screen } = await table.say("/gm");
  for (const label of ["Hold", "Go"])
    expect((await table.press("ann", on(screen, label))).text).toContain("Only the GM");
  expect((await table.press("gm", on(screen, "Go"))).events).toContainEqual({ type: "round", number: 1 });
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

const handOf = async (table: Table, player: string) =>
  (await table.press(player, button(table, "More…"))).private;

test("after a win, a player loots, wears, drinks and heals a friend without typing", async () => {
  const table = await skirmish(
    "@bo /character create name:Mira kit:cleric charisma:12",
    "/rule grant item:Ring of protection",
    "/rule grant target:Mira item:Healing potion",
    "/rule damage target:party amount:5",
  );
  const { public: victory } = await table.say("/rule damage target:orc amount:99 all:true");
  const { private: pile } = await table.press("bo", on(victory, "Loot"));
  expect((await table.press("bo", on(pile, "Wear"))).text).toContain("Mira puts on Ring");

  const { private: more } = await table.press("bo", on(victory, "Play"));
  const targets = await table.press("bo", picker(await table.press("bo", on(more, "Cast"))), "Heal");
  expect((await table.press("bo", picker(targets), "Brenna")).text).toContain("Mira casts Heal on Brenna");
  const drinkers = await table.press("bo", on(more, "Use"));
  expect((await table.press("bo", picker(drinkers), "Mira")).text).toContain("Mira uses Healing potion");
});

test("in a fight, the hand leads to the gear, and a pick is the round's action", async () => {
  const table = await skirmish("/rule grant target:Brenna item:Dagger");
  const gear = await table.press("ann", on(await handOf(table, "ann"), "Gear"));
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

test("out of reach, the hand offers a charge, and the weapons that would reach", async () => {
  const table = await skirmish("/encounter distance distance:1", "/rule grant target:Brenna item:Javelin");
  const hand = await handOf(table, "ann");
  expect(on(hand, "Charge").command).toBe("attack");
  const round = await table.press("ann", on(hand, "Attack with Javelin"));
  expect(round.events).toContainEqual(expect.objectContaining({ attacker: "Brenna", defender: "Orc" }));
});

test("the player of a dead character is offered another, in the fight and after a wipe", async () => {
  const table = await skirmish("@bo /character create name:Mira", "/rule damage target:Brenna amount:99");
  expect((await table.press("ann", button(table, "Attack"))).form.command).toBe("character create");
  expect((await handOf(table, "ann")).text).toContain("Brenna is dead");
  const { public: wipe } = await table.say("/rule damage target:Mira amount:99");
  const joined = await table.submit("bo", (await table.press("bo", on(wipe, "Join"))).form, { kit: "scout" });
  expect(joined.text).toContain("bo joins the party");
});
