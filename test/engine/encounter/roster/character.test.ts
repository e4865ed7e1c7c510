import { describe, expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

describe("attributes", () => {
  test.each([
    // hardiness, strength bonus, hp when capped, hp in full
    [3, 0, 3, 3],
    [18, 0, 18, 18],
    [19, 1, 19, 20],
    [22, 1, 19, 23],
    [23, 2, 20, 25],
    [40, 2, 20, 42],
  ])(
    "hardiness %i gives damage +%i, and %i hp or in full %i, and ten times that in capacity",
    (hardiness, bonus, capped, full) => {
      for (const [setting, hp] of Object.entries({ capped, full })) {
        const fight = new Fight(`hardiness:${setting}`)
          .hero("Ann", { hardiness })
          .gear("Ann", "Sword", "ready");
        expect(fight.status("Ann")).toMatchObject({ hp, maxHp: hp, capacity: 10 * hp, damage: bonus });
        expect(fight.who("Ann").sheet.hardiness).toBe(hardiness);
      }
    },
  );

  test.each([
    [18, 0],
    [19, 5],
    [22, 5],
    [23, 10],
    [40, 10],
  ])("agility %i adds %i to offence, natural defence and block", (agility, bonus) => {
    expect(new Fight().hero("Ann", { agility, kit: "fighter" }).status("Ann")).toMatchObject({
      offence: 30 + bonus,
      natural: bonus,
      block: 35 + bonus,
    });
  });

  test("they are 3d8 each, hardiness again if under 11, and mp is charisma", () => {
    const fight = new Fight();
    fight.do("@Ann /character create name:Ann", {
      hardiness: [4, 3, 3, 4, 4, 3],
      agility: [1, 1, 1],
      charisma: [8, 8, 7],
    });
    expect(fight.who("Ann").sheet).toMatchObject({ hardiness: 11, agility: 3, charisma: 23 });
    expect(fight.status("Ann")).toMatchObject({ hp: 11, mp: 23 });
  });

  test.each([
    ["fighter", { offence: 30, damage: 0, armour: 3, block: 35 }],
    ["barbarian", { offence: 30, damage: 2, armour: 2, parry: 30 }],
    ["scout", { offence: 35, damage: -1, armour: 2, parry: 35 }],
    ["mage", { offence: 35, damage: -2, armour: 1, parry: 35 }],
  ])("the %s's kit", (kit, stats) => {
    expect(new Fight().hero("Ann", { kit }).status("Ann")).toMatchObject({ ...stats, encumbrance: 0 });
  });
});

describe("hands", () => {
  const GEAR = [
    { name: "Blade", type: "edged", offence: 5 },
    { name: "Bastard", type: "edged", offence: 5, damage: 1, hands: 1.5 },
    { name: "Crooked", type: "thrust", offence: -40 },
    { name: "Dart", type: "thrown" },
    { name: "Catapult", type: "projected" },
    { name: "Targe", type: "shield", coverage: 10 },
    { name: "Stool" },
  ].map((gear) => ({ kind: "gear", ...gear }));

  test.each([
    ["nothing", "nothing", { offence: 30, damage: -4 }],
    ["Blade", "nothing", { offence: 20, damage: 0, parry: 20 }],
    ["Blade", "Targe", { offence: 20, damage: 0, block: 25 }],
    ["nothing", "Targe", { offence: 30, damage: -4, block: 25 }],
    ["Bastard", "nothing", { offence: 20, damage: 1, parry: 20 }],
    ["Bastard", "Targe", { offence: 10, damage: 0, block: 25 }],
    ["Bastard", "Blade", { offence: 10, damage: 0, block: 15 }],
    ["Crooked", "nothing", { offence: -25, damage: 0, parry: 0 }],
    ["Dart", "nothing", { offence: 15, damage: 0 }],
    ["Catapult", "nothing", { offence: 15, damage: 0 }],
    ["Stool", "nothing", { offence: 5, damage: -3, parry: 5 }],
    ["Blade", "Stool", { offence: 20, damage: 0, block: 15 }],
  ])("%s in the right and %s in the left: %j", (right, left, stats) => {
    const fight = new Fight().define(...GEAR).hero("Ann");
    for (const [hand, item] of Object.entries({ right, left }))
      if (item !== "nothing") fight.gear("Ann", item).do(`@Ann /gear ready item:${item} hand:${hand}`);
    const { offence, damage, parry, block } = fight.status("Ann");
    expect({ offence, damage, parry, block }).toEqual(stats);
  });

  test("the weapon's type picks the skill, and bare hands use blunt with the unarmed verbs", () => {
    const fight = new Fight().hero("Ann").dummy().and("@Ann /character edit blunt:40 thrust:60");
    expect(fight.and("@Ann /attack").blows[0]).toMatchObject({ verb: "punches at", ladder: { offence: 55 } });
    expect(fight.gear("Ann", "Dagger", "ready").status("Ann").offence).toBe(70);
  });
});

describe("encumbrance", () => {
  const carrying = (weight: number, how?: "ready") =>
    new Fight()
      .define({ kind: "gear", name: "Sack", weight })
      .hero("Ann", { hardiness: 10 })
      .gear("Ann", "Sack", how);

  test.each([
    [20, 0],
    [29.9, 0],
    [30, 5],
    [39.9, 5],
    [40, 10],
    [99, 35],
    [100, 40],
  ])("a burden of %d in 100 costs %i", (weight, penalty) => {
    expect(carrying(weight).status("Ann").encumbrance).toBe(penalty);
  });

  test.each([
    [14, 0],
    [15, 5],
    [50, 40],
    [100, 40],
  ])("held, a weight of %i counts twice and costs %i", (weight, penalty) => {
    expect(carrying(weight, "ready").status("Ann").encumbrance).toBe(penalty);
  });

  test("what is worn counts once", () => {
    expect(
      new Fight().hero("Ann", { hardiness: 10 }).gear("Ann", "Plate armour", "wear").status("Ann")
        .encumbrance,
    ).toBe(10);
  });
});

describe("combat defence is divided among opponents", () => {
  const defenceOf = (fight: Fight, who = "Ann") =>
    fight.and(`/rule strike attacker:B defender:${who}`).blows[0].ladder.defence;

  test.each([
    [1, 1, 35],
    [2, 1, 17],
    [3, 1, 11],
    [9, 1, 11],
    [1, 2, 35],
    [3, 2, 35],
    [4, 2, 17],
    [6, 2, 11],
  ])("%i foes against %i characters leave %i of a block of 35", (count, heroes, defence) => {
    const fight = new Fight();
    for (const name of ["Ann", "Bob"].slice(0, heroes)) fight.hero(name, { kit: "fighter" });
    expect(defenceOf(fight.add("B", `count:${count}`))).toBe(defence);
  });

  test("the inactive, sleeping, unseen, neutral and dead are no opponents", () => {
    const fight = new Fight().hero("Ann", { kit: "fighter" }).add("B");
    for (const figures of ["inactive:1", "surprise:true", "hidden:true", "side:neutral"])
      fight.add("Other", figures);
    fight
      .add("Sleeper")
      .afflict("Sleeper", "sleep")
      .add("Corpse")
      .do("/rule damage target:Corpse amount:100");
    expect(defenceOf(fight)).toBe(35);
  });

  test("allies and fallen characters take no share, and a monster's own is never divided", () => {
    const fight = new Fight()
      .hero("Ann", { kit: "fighter" })
      .hero("Bob")
      .add("B", "count:2")
      .add("Pal", "side:ally parry:30");
    fight.do("/rule damage target:Bob amount:18");
    expect([defenceOf(fight), defenceOf(fight, "Pal")]).toEqual([17, 30]);
  });
});

describe("shields", () => {
  const holding = (shield: object) =>
    new Fight()
      .define({ kind: "gear", name: "Board", ...shield })
      .hero("Ann")
      .gear("Ann", "Sword", "ready")
      .gear("Ann", "Board")
      .and("@Ann /gear ready item:Board hand:left")
      .add("B", "damage:2");
  const block = (fight: Fight, shield: number) =>
    fight.do("/rule strike attacker:B defender:Ann roll:75", { shield });

  test.each([
    ["wood", 3],
    ["covered-wood", 4],
    ["metal", 6],
  ])("%s shrugs off %i of the light wound", (material, tough) => {
    const fight = holding({ type: "shield", material, strength: 10 });
    expect(block(fight, tough - 2)).toEqual(["B > Ann blocked"]);
    expect(block(fight, 6)).toEqual(["B > Ann blocked", `Ann shield ${10 - (8 - tough)}`]);
  });

  test("at 0 it breaks, and the weapon parries in its place", () => {
    const fight = holding({ type: "shield", strength: 6 });
    expect([...block(fight, 6), ...block(fight, 6)].filter((line) => line.includes("shield"))).toEqual([
      "Ann shield 1",
      "Ann shield 0",
    ]);
    expect(fight.items("Ann")).toEqual(["Sword right"]);
    expect(fight.do("/rule strike attacker:B defender:Ann roll:94")).toEqual(["B > Ann parried"]);
  });

  test("any other item is wood of strength 3", () => {
    expect(block(holding({}), 3)).toContain("Ann shield 1");
  });

  test("its damage stays with it when it changes hands", () => {
    const fight = holding({ type: "shield", strength: 10 });
    block(fight, 6);
    fight
      .and(
        "/encounter end",
        "@Ann /gear drop item:Board",
        "@Ann /gear take item:Board",
        "@Ann /gear ready item:Board",
      )
      .add("B", "damage:2");
    expect(block(fight, 2)).toContain("Ann shield 4");
  });

  test("a monster's block is no item, and takes no damage", () => {
    expect(
      new Fight().hero("Ann").add("B", "block:50").do("/rule strike attacker:Ann defender:B roll:50"),
    ).toEqual(["Ann > B blocked"]);
  });
});

describe("growth", () => {
  function practised(settings?: string) {
    const fight = new Fight(settings).hero("Ann", { kit: "fighter" }).add("B");
    fight.do("@Ann /attack", { blow: [45, 60], wound: 1, shield: 1 });
    return fight.and("/encounter end");
  }

  test("at a rest, a skill that has hit or blocked rises by 2 if a d100 exceeds it, once", () => {
    const fight = practised();
    fight.do("/party rest", { growth: [26, 25] });
    fight.do("/party rest");
    expect(fight.who("Ann").sheet.skills).toMatchObject({ edged: 27, shield: 25, blunt: 15 });
  });

  test("a miss is no practice, and nothing grows with the setting off", () => {
    const missed = new Fight().hero("Ann").add("B").and("@Ann /attack", "/encounter end");
    for (const fight of [missed, practised("growth:off")]) expect(fight.do("/party rest")).toEqual(["time"]);
  });
});
