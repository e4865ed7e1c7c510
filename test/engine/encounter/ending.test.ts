import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const pair = (settings?: string) => new Fight(settings).hero("Ann", { kit: "scout" }).hero("Bob");
const slay = (who: string) => `/rule damage target:${who} amount:100`;

describe("the ending", () => {
  test("comes when a side has nobody left, with a summary, and the rest of the round is not played", () => {
    const fight = pair().add("B", "hp:6").and("@Bob /attack");
    expect(fight.do("@Ann /attack", { blow: 40, wound: 1 })).toEqual(["Ann > B medium 6 kills", "ended won"]);
    expect(fight.events.at(-1)).toMatchObject({
      rounds: 1,
      party: [
        { dealt: 6, kills: 1 },
        { dealt: 0, kills: 0 },
      ],
    });
  });

  test("an ally fights on after the characters", () => {
    const fight = pair().add("B").add("Pal", "side:ally").and(slay("Ann, Bob"));
    expect(fight.do("@Ann /encounter go")).toEqual(["Pal > B miss", "B > Pal miss"]);
    expect(fight.do(slay("Pal"))).toContain("ended lost");
  });

  test("waits for the GM while a hidden foe remains", () => {
    const fight = pair().add("B").add("Lurker", "hidden:true");
    expect(fight.do(slay("B"))).toEqual(["B hp -100", "B fall"]);
    expect(fight.imagine("/encounter end")).toEqual(["ended won"]);
    expect(fight.and("/encounter reveal").round()).toContain("Lurker > Ann miss");
  });

  test("wounds and lasting effects stay on characters and allies, who go on to the next fight", () => {
    const fight = pair()
      .add("B")
      .add("Pal", "side:ally")
      .and("/rule damage target:party amount:5")
      .afflict("party", "curse")
      .and(slay("B"))
      .add("C");
    expect(["Ann", "Pal"].map((who) => fight.parts(who))).toEqual([["1 curse hp 13"], ["1 curse hp 95"]]);
    expect(fight.round()).toContain("Pal > C miss");
  });
});

describe("loot", () => {
  const robbers = () =>
    pair()
      .define({ kind: "monster", name: "Thief", hp: 5, gold: "1d6", loot: ["Dagger"], courage: 0 })
      .add("Thief", "monster:Thief count:3");

  test("what each fallen foe carried goes to the pile, and those who ran keep theirs", () => {
    const fight = robbers().and(slay("Thief"), slay("Thief"));
    expect(fight.round({ morale: 1, gold: [2, 5] }).at(-1)).toBe("spoils 7 gold Dagger×2");
    expect([fight.state.party.gold, fight.items()]).toEqual([7, ["Dagger×2"]]);
  });

  test("an ally's dead leave theirs once, whether they fall in a fight or on the road", () => {
    const fight = pair()
      .define({ kind: "monster", name: "Guard", hp: 5, gold: 3, loot: ["Dagger"], courage: 100 })
      .add("B")
      .add("Guard", "monster:Guard count:3 side:ally")
      .and(slay("Guard"), slay("B"), "/party travel steps:1");
    expect([fight.state.party.gold, fight.items()]).toEqual([3, ["Dagger"]]);
    fight.and(slay("Guard")).add("C").and(slay("C"));
    expect([fight.state.party.gold, fight.items()]).toEqual([6, ["Dagger×2"]]);
  });

  test("members split from a group do not take its earlier losses with them", () => {
    const fight = pair()
      .define({ kind: "monster", name: "Guard", hp: 5, gold: 3, courage: 100 })
      .add("B")
      .add("Guard", "monster:Guard count:4 side:ally")
      .and(slay("Guard"), slay("B"))
      .add("C")
      .and("/encounter split target:Guard count:1 name:Scout", slay("Scout"), slay("C"));
    expect(fight.state.party.gold).toBe(6);
  });

  test("a party that flees takes none", () => {
    const fight = robbers().and(slay("Thief"), "@Ann /flee");
    expect(fight.do("@Bob /flee", { pursue: [1, 1] }).at(-1)).toBe("ended fled");
  });

  test("a dead character's things go there too, once, and a revival gives back the gear that is left", () => {
    const fight = pair().add("B").and(slay("Ann"), slay("B"), "/party travel steps:1");
    expect([fight.state.party.gold, fight.items()]).toEqual([20, ["Heavy leather", "Short sword"]]);
    fight.and("@Bob /gear take item:Heavy leather", "/rule revive target:Ann");
    expect([fight.items("Ann"), fight.items()]).toEqual([["Short sword right"], []]);
  });
});

describe("death:downed", () => {
  const downed = () => pair("death:downed").teach("Bob", "Heal").add("B", "offence:50").and(slay("Ann"));

  test.each([
    ["lethal", "kills", "dead"],
    ["downed", "downs", "downed"],
  ])("under %s a critical %s a character", (death, word, status) => {
    const fight = pair(`death:${death}`).add("B", "offence:50");
    expect(fight.do("/rule strike attacker:B defender:Bob roll:99")).toEqual([`B > Bob critical ${word}`]);
    expect(fight.status("Bob")).toMatchObject({ hp: 0, status });
  });

  test("the downed are no target, take no turn and are not waited for", () => {
    expect(downed().do("@Bob /pass")).toEqual(["Bob pass", "B > Bob miss"]);
  });

  test("they rise when healed, by a spell or by a ruling on the whole party", () => {
    expect(downed().do("@Bob /cast spell:Heal", { heal: 3 }).slice(0, 3)).toEqual([
      "Bob uses Heal on Ann",
      "Ann hp +5",
      "Ann rise",
    ]);
    expect(downed().do("/rule heal target:party amount:2")).toContain("Ann rise");
  });

  test("or with 1 hp after a won fight, and with their gear", () => {
    const fight = downed().and(slay("B"));
    expect([fight.status("Ann").status, fight.parts("Ann"), fight.items()]).toEqual([
      "standing",
      ["1 hp 1"],
      [],
    ]);
  });

  test("with the whole party down, its fate is the GM's", () => {
    const fight = downed();
    expect(fight.do(slay("Bob")).at(-1)).toBe("ended lost");
    expect([fight.status("Ann").status, fight.text]).toEqual(["downed", expect.stringMatching(/GM/)]);
  });

  test("no new fight begins, only to be lost, until somebody is up", () => {
    const fight = downed().and(slay("Bob"));
    expect(fight.refusal("/encounter add name:C")).toContain("Nobody of the party is standing");
    expect(fight.and("/rule heal target:Bob amount:1").do("/encounter add name:C")).not.toContain(
      "ended lost",
    );
  });

  test("allies still die", () => {
    expect(downed().add("Pal", "side:ally").and(slay("Pal")).status("Pal").status).toBe("dead");
  });
});
