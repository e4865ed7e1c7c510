import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";
import { Table } from "../../support/table.js";

const pair = () =>
  new Fight()
    .hero("Ann", { kit: "fighter" })
    .hero("Bob")
    .teach("Ann", "Fireball", "Rage")
    .dummy("Orc")
    .dummy("Rat");

describe("an action that cannot be taken is refused when declared, and costs nothing", () => {
  const BOW = [
    "/encounter end",
    "@Ann /gear stow item:Shield",
    "/rule grant target:Ann item:Short bow",
    "@Ann /gear ready item:Short bow",
    "/encounter add name:Orc",
  ];

  test.each([
    ["silenced", ["/effect apply effect:silence target:Ann"], "/cast spell:Fireball", /cannot cast.*silence/],
    ["no mp", ["/rule set target:Ann stat:mp value:9"], "/cast spell:Fireball", /10 mp.*has 9/],
    ["an unknown spell", [], "/cast spell:Bolt", /no spell/],
    ["no spell named, of two", ["/rule grant target:Ann ability:Sleep"], "/cast", /Fireball, Sleep/],
    ["no arrows", BOW, "/attack", /no arrow/],
    ["hands full", ["/rule grant target:Ann item:Pike"], "/attack weapon:Pike", /hands are full/],
    ["a weapon that is not carried", [], "/attack weapon:Pike", /no item/],
    ["too far to slap", ["/encounter distance distance:1"], "/slap target:Orc", /too far/],
    ["asleep", ["/effect apply effect:sleep target:Ann"], "/flee", /sleep/],
    ["inactive", ["/rule set target:Ann stat:inactive value:1"], "/attack", /off guard/],
    ["dead", ["/rule damage target:Ann amount:18"], "/pass", /dead/],
    ["a dead target", ["/rule damage target:Rat amount:100"], "/attack target:Rat", /Rat is dead/],
    ["oneself", [], "/attack target:Ann", /both attacker and target/],
    ["a skill for oneself alone", [], "/use ability:Rage target:Bob", /only on its user/],
    ["another's character", [], "/attack as:Bob", /played by/],
    ["real dice that are not allowed", [], "/attack roll:99", /own-dice/],
    [
      "a face that the die lacks",
      ["/campaign settings own-dice:on", "/rule grant target:Ann item:Dagger"],
      "/attack weapon:Dagger die:5",
      /4 sides/,
    ],
    ["no encounter", ["/encounter end"], "/attack", /no fight.*\/encounter add/],
  ])("%s", (_, before, line, reason) => {
    expect(
      pair()
        .and(...before)
        .refusal(`@Ann ${line}`),
    ).toMatch(reason);
  });

  test("an earlier declaration stands", () => {
    const fight = pair().and("@Ann /defend");
    fight.refusal("@Ann /attack target:Ann");
    expect(fight.do("@Bob /pass")[0]).toBe("Ann defend");
  });
});

test("a weapon can be drawn and struck with in one, at −10 for that blow alone", () => {
  const fight = new Fight().hero("Ann", { kit: "scout" }).gear("Ann", "Rapier").dummy();
  const offences = [1, 2].map(() => fight.and("@Ann /attack weapon:Rapier").blows[0].ladder.offence);
  expect([offences, fight.status("Ann").parry]).toEqual([[30, 40], 40]);
  expect(fight.items("Ann")).toEqual(["Heavy leather worn", "Rapier right", "Short sword"]);
});

test("/repeat declares the last action again, at another target if that one has fallen", () => {
  const fight = pair().and("@Bob /pass repeat:true", "@Ann /attack target:Rat");
  expect(fight.do("@Ann /repeat")[0]).toBe("Ann > Rat miss");
  expect(fight.and("/rule damage target:Rat amount:100").do("@Ann /repeat")[0]).toBe("Ann > Orc miss");
});

describe("what goes wrong at real tables", () => {
  test("the first combatant on each side is dead: the round runs, and the next one leads", () => {
    const fight = pair().add("Wolf").and("/rule damage target:Ann, Orc, Rat amount:100");
    expect(fight.do("@Bob /attack")).toEqual(["Bob > Wolf miss", "Wolf > Bob miss"]);
  });

  test("the GM reorders and removes combatants: no effect ticks twice or is skipped", () => {
    const fight = pair().dummy("Elk").afflict("party", "poison").afflict("foes", "poison");
    for (const line of [
      "/party order names:Bob",
      "/encounter order names:Rat",
      "/encounter remove target:Elk",
      "/encounter order names:Orc",
    ])
      fight.and(line).round();
    expect(["Ann", "Bob", "Orc", "Rat"].map((who) => fight.status(who).hp)).toEqual([14, 14, 96, 96]);
  });

  test.each([
    "@Bob /party away",
    "/party away as:Bob",
    "@Bob /character retire",
    "/encounter remove target:Bob",
  ])("the round waits no longer after %s", (line) => {
    expect(pair().and("@Ann /defend").do(line)).toContain("Ann defend");
  });

  test("/rule strike and /check work in a fight and outside one, and play no round", () => {
    for (const fight of [pair(), pair().and("/encounter end")]) {
      expect(fight.do("/rule strike attacker:Ann defender:Bob roll:45 die:1")).toEqual([
        "Ann > Bob medium 7",
      ]);
      expect(fight.do("/check who:Bob damage:2", { physical: 61 })).toEqual([
        "Bob physical 60 0/1",
        "Bob hp -2",
      ]);
    }
  });

  test("the GM plays an absent player's character, and the history shows it", async () => {
    const table = new Table();
    await table.say("@ann /character create name:Ann", "/encounter add name:Post hp:999 offence:-100");
    expect((await table.say("/attack as:Ann")).events).toContainEqual(
      expect.objectContaining({ type: "blow", attacker: "Ann" }),
    );
    expect((await table.say("/campaign history")).text).toMatch(/\/attack as:Ann\s+gm/);
  });

  test("two press at the same moment, one of them twice, and then an old button", async () => {
    const table = new Table();
    await table.say(
      "@ann /character create name:Ann",
      "@bob /character create name:Bob",
      "/encounter add name:Post hp:999 size:-10 offence:-100",
    );
    const button = table
      .tracker()
      .buttons.flat()
      .find(({ label }) => label === "Attack");
    const answers = await Promise.all(["ann", "ann", "bob", "bob"].map((who) => table.press(who, button)));
    const attackers = answers.flatMap(({ events }) => events.flatMap(({ attacker }) => attacker ?? []));
    expect(attackers).toEqual(["Ann", "Bob", "Post"]);
    expect(answers[3]).toMatchObject({ ok: false, text: expect.stringMatching(/earlier round/) });
    expect(table.state.declarations).toEqual({});
  });

  test("two fights run at once, one in a thread, and a character is in only one", () => {
    const fight = new Fight()
      .hero("Ann")
      .hero("Bob")
      .and("/encounter start with:Ann")
      .add("Orc")
      .and("@gm #table/cellar /encounter add name:Rat");
    expect(fight.do("@Bob #table/cellar /attack")).toEqual(["Bob > Rat miss", "Rat > Bob miss"]);
    expect(fight.do("@Ann /attack")).toEqual(["Ann > Orc miss", "Orc > Ann miss"]);
    for (const line of [
      "@Ann #table/cellar /attack",
      "@Ann #table/cellar /party join",
      "/encounter start with:Ann, Bob",
    ])
      expect(fight.refusal(line)).toMatch(/is in a fight in/);
  });
});
