import { describe, expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

const mob = (count: number, settings?: string) =>
  new Fight(settings)
    .hero("Ann", { charisma: 30 })
    .teach("Ann", "Sleep", "Hold", "Bolt", "Fireball")
    .add("Mob", `count:${count} hp:10`);
const blowsOf = (fight: Fight) => fight.and("@Ann /pass").blows.length;

describe("the cap on attackers", () => {
  test.each([
    [4, 5, 4],
    [8, 5, 5],
    [8, 1, 1],
    [30, 20, 20],
  ])("of %i members under a cap of %i, %i attack", (count, cap, blows) => {
    expect(blowsOf(mob(count, cap === 5 ? undefined : `group-attacks:${cap}`))).toBe(blows);
  });

  test("it holds across the parts of a group, and sleepers leave their places to the waking", () => {
    expect(blowsOf(mob(8).afflict("Mob", "might", "members:4"))).toBe(5);
    expect(blowsOf(mob(8).afflict("Mob", "sleep", "members:3"))).toBe(5);
    expect(blowsOf(mob(8).afflict("Mob", "sleep", "members:6"))).toBe(2);
  });

  test("what is left of a group's turn is not told once the other side is gone", () => {
    const fight = mob(4)
      .afflict("Mob", "sleep", "members:1")
      .afflict("Mob", { name: "fury", stats: { offence: 50 } });
    expect(fight.do("@Ann /pass", { blow: 99 })).toEqual([
      "Ann pass",
      "Mob > Ann critical kills",
      "ended lost",
    ]);
  });
});

describe("the wound counter", () => {
  test("a kill takes one member and clears it, and nothing spills over", () => {
    const fight = mob(3).and("/rule damage target:Mob amount:7");
    expect(fight.parts("Mob")).toEqual(["3 hp 3"]);
    expect(fight.and("/rule damage target:Mob amount:25").parts("Mob")).toEqual(["2 hp 10"]);
  });

  test("a critical kills one", () => {
    expect(mob(3).and("/rule strike attacker:Ann defender:Mob roll:99").parts("Mob")).toEqual(["2 hp 10"]);
  });

  test("damage to all is rolled once and added to it, and when that reaches hp they all die", () => {
    const fight = mob(3);
    fight.do("@Ann /cast spell:Fireball", { damage: [3, 3], physical: [31, 31, 31] });
    expect(fight.parts("Mob")).toEqual(["3 hp 4"]);
    expect(fight.do("@Ann /cast spell:Fireball", { damage: [2, 2], physical: [31, 31, 31] })).toContain(
      "Mob×3 fall",
    );
  });

  test("each carries damage to all by its own save, and the wounded one its own wound too", () => {
    const fight = mob(3).and("/rule damage target:Mob amount:3");
    fight.do("@Ann /cast spell:Fireball", { damage: [3, 4], physical: [31, 30, 31] });
    expect(fight.parts("Mob")).toEqual(["1 hp 4", "2 hp 3"]);
    expect(fight.and("/rule damage target:Mob amount:3").parts("Mob")).toEqual(["1 hp 4", "1 hp 3"]);
  });

  test("after 11 damage to four of 13 hp, 2 more kill each of them", () => {
    const fight = new Fight()
      .hero("Ann")
      .add("Orc", "monster:orc count:4")
      .and("/rule damage target:Orc amount:11 all:true");
    const left = [1, 2, 3].map(() => fight.and("/rule damage target:Orc amount:2").parts("Orc"));
    expect(left).toEqual([["3 hp 2"], ["2 hp 2"], ["1 hp 2"]]);
  });

  test("damage to all kills only the wounded one, if the rest can bear it; healing to all mends them all", () => {
    const fight = mob(3).and("/rule damage target:Mob amount:8", "/rule damage target:Mob amount:4 all:true");
    expect(fight.parts("Mob")).toEqual(["2 hp 6"]);
    fight.and("/rule heal target:Mob amount:3 all:true", "/rule damage target:Mob amount:9");
    expect(fight.parts("Mob")).toEqual(["1 hp 9"]);
  });

  test("recurring damage is rolled once, however the group is split", () => {
    const fight = mob(4).afflict("Mob", "burning").afflict("Mob", "might", "members:2");
    fight.do("@Ann /pass", { hp: 3 });
    expect(fight.parts("Mob")).toEqual(["2 burning hp 7", "2 burning might hp 7"]);
  });

  test.each([
    ["a ruling", "/effect apply effect:sleep target:Mob members:2", {}],
    ["a spell", "@Ann /cast spell:Sleep", { mental: [1, 99, 99, 1] }],
    ["a trap", "/check who:Mob effect:sleep", { mental: [1, 99, 99, 1] }],
  ])("it stays with one part when %s affects only some", (_, line, dice) => {
    const fight = mob(4).and("/rule damage target:Mob amount:6");
    fight.do(line, dice);
    expect(fight.parts("Mob")).toEqual(["2 hp 4", "2 sleep hp 10"]);
  });
});

describe("members whose effects differ", () => {
  test("a spell for one reaches one, and a spell for a group all, each with its own save", () => {
    const fight = mob(8);
    expect(fight.imagine("@Ann /cast spell:Hold", { mental: 31 })).toContain("Mob×1 +held");
    expect(fight.do("@Ann /cast spell:Sleep", { mental: [30, 31, 1, 100, 1, 50, 1, 1] })).toContain(
      "Mob×3 +sleep",
    );
    expect(fight.status("Mob").count).toBe(8);
  });

  test("a blow wakes the one that it finds, who rejoins the waking", () => {
    const fight = mob(8).afflict("Mob", "sleep", "members:3");
    expect(fight.imagine("/rule strike attacker:Ann defender:Mob", { member: 5 })).toEqual([
      "Ann > Mob miss",
    ]);
    expect(fight.do("/rule strike attacker:Ann defender:Mob roll:45 die:1", { member: 6 })).toEqual([
      "Ann > Mob medium 3",
      "Mob×1 -sleep (disturbed)",
    ]);
    expect(fight.parts("Mob")).toEqual(["6 hp 7", "2 sleep hp 10"]);
  });

  test("they rejoin when an effect runs out, though it was a secret one", () => {
    expect(mob(4).afflict("Mob", "stun", "members:2").and("@Ann /pass").parts("Mob")).toEqual(["4 hp 10"]);
    const fight = mob(4)
      .hero("Bob")
      .afflict("Mob", "might", "members:2 caster:Bob")
      .afflict("Mob", "curse", "caster:Bob secret:true");
    expect(fight.and("@Bob /party away").parts("Mob")).toEqual(["4 hp 10"]);
  });

  test("they stay one entry for the defender choice", () => {
    const fight = mob(4).dummy().afflict("Mob", "sleep", "members:2");
    expect(fight.do("@Ann /attack", { target: 71 })[0]).toBe("Ann > Dummy miss");
  });

  test("a charmed member turns on its fellows, never on itself", () => {
    const fight = mob(3).afflict("Mob", "charm", "members:1");
    expect(fight.do("@Ann /pass", { blow: [0, 0, 75], wound: 1 }).slice(1)).toEqual([
      "Mob > Ann miss",
      "Mob > Ann miss",
      "Mob×1 random-friend",
      "Mob > Mob medium 7",
    ]);
    expect(fight.parts("Mob")).toEqual(["2 hp 3", "1 charm hp 10"]);
  });

  test("none acts twice, though parts rejoin in the middle of the turn", () => {
    const fight = mob(3).afflict("Mob", "might", "members:2").afflict("Mob", "charm", "members:1");
    fight.afflict("Mob", { name: "daydream", expiry: "disturbed" }, "members:2");
    expect(fight.do("@Ann /pass", { member: 2 })).toContain("Mob×1 -daydream (disturbed)");
    expect(fight.blows).toHaveLength(3);
  });
});

test("the GM can split a group into two entries, each with its own cap, and merge them again", () => {
  const fight = mob(9).and(
    "/rule damage target:Mob amount:4",
    "/encounter split target:Mob count:3 name:Flank",
  );
  expect([fight.parts("Mob"), fight.parts("Flank"), blowsOf(fight)]).toEqual([["6 hp 6"], ["3 hp 10"], 8]);
  expect(fight.and("/encounter merge target:Flank into:Mob").parts("Mob")).toEqual(["9 hp 6"]);
  expect(fight.dummy().refusal("/encounter merge target:Dummy into:Mob")).toMatch(/differ/);
  expect(fight.refusal("/encounter split target:Mob count:9")).toMatch(/one must stay/);
});
