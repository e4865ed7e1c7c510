import { describe, expect, test } from "vitest";
import { seeEncounter } from "../../../engine/view/encounter.js";
import { seeHand } from "../../../engine/view/hand.js";
import { TABLE } from "../../../engine/view/viewer.js";
import { Fight } from "../../support/fight.js";
import { Table } from "../../support/table.js";

/** Ann has a block of 35, and Bob none. Of two, a foe takes Ann on 60 or under. */
const [ANN, BOB] = [60, 61];
const pair = () => new Fight("intents:shown absent:pass").hero("Ann", { kit: "fighter" }).hero("Bob");

function facing(targets: number[], figures = "") {
  const fight = pair();
  fight.do(`/encounter add name:Orc hp:20 count:${targets.length} ${figures}`, { target: targets });
  return fight;
}

const seen = ({ state }) => seeEncounter(state, TABLE, state.encounters.table);
const shown = (fight) =>
  seen(fight).intents.map(({ attacker, defender, blows }) => `${attacker} > ${defender} ${blows}`);
const struck = (fight) => fight.blows.map(({ defender, ladder }) => `${defender.name} ${ladder.defence}`);

describe("intents", () => {
  test("each member chooses once, and what is shown is what happens", () => {
    const fight = facing([ANN, BOB, ANN]);
    expect(shown(fight)).toEqual(["Orc > Ann 2", "Orc > Bob 1"]);
    fight.round();
    expect(struck(fight)).toEqual(["Ann 17", "Bob 0", "Ann 17"]);
  });

  test.each([
    [[ANN, BOB, BOB, BOB], 35],
    [[ANN, ANN, BOB, BOB], 17],
    [[ANN, ANN, ANN, ANN], 11],
  ])("a defence is divided by those shown to attack it: %j", (targets, defence) => {
    const fight = facing(targets);
    const { outcomes } = fight.and("/odds as:Orc target:Ann").data.targets[0];
    // Mail is hit on 60, so 40 rolls get as far as the shield.
    expect(outcomes.blocked).toBeCloseTo(defence / 100);
    fight.round();
    expect(struck(fight)[0]).toBe(`Ann ${defence}`);
  });

  test("all of a monster's attacks go to its one defender, and a wide one to others as well", () => {
    const fight = pair().define({
      kind: "monster",
      name: "Beast",
      hp: 9,
      attacks: [{ type: "claw" }, { type: "bite", targets: 2 }],
    });
    fight.do("/encounter add monster:Beast", { target: BOB });
    expect(shown(fight)).toEqual(["Beast > Bob 2", "Beast > Ann 1"]);
    fight.round();
    expect(struck(fight)).toEqual(["Bob 0", "Bob 0", "Ann 35"]);
  });

  test("a spell is chosen with its defender, and shown", () => {
    const fight = pair().define({ kind: "monster", name: "Witch", hp: 9, mp: 4, abilities: ["Spark"] });
    fight.do("/encounter add monster:Witch", { cunning: 1, target: BOB });
    expect(seen(fight).intents).toEqual([{ attacker: "Witch", defender: "Bob", blows: 0, with: "Spark" }]);
    expect(fight.round({ damage: 2 })).toContain("Witch uses Spark on Bob");
  });

  test("one whose defender falls chooses again, in the round or between two", () => {
    const fight = facing([BOB, BOB], "offence:20");
    expect(fight.imagine("/encounter resolve", { blow: 99 })).toEqual(
      expect.arrayContaining(["Orc > Bob critical kills", "Orc > Ann miss"]),
    );
    expect(shown(fight.and("/rule damage target:Bob amount:99"))).toEqual(["Orc > Ann 2"]);
  });

  test("foes choose again for one who joins before round 1 is played, and not after", () => {
    const join = (fight, dice) =>
      fight.do("@Cy /character create name:Cy kit:bare hardiness:18 agility:9 charisma:9", dice);
    const [early, late] = [facing([ANN]), facing([ANN])];
    join(early, { target: [41, 71] });
    late.round({ target: BOB });
    join(late, {});
    expect([shown(early), shown(late)]).toEqual([["Orc > Cy 1"], ["Orc > Bob 1"]]);
  });

  test("the hidden show nothing, and neither secret effects nor the GM's orders show before the round", () => {
    const fight = facing([ANN, BOB]).add("Lurker", "hidden:true").add("Viper", "surprise:true");
    fight.afflict("Orc", "sleep", "members:1 secret:true").and("/attack as:Orc target:Bob");
    expect(shown(fight)).toEqual(["Orc > Ann 1", "Orc > Bob 1"]);
    expect(shown(fight.afflict("Orc", "held"))).toEqual([]);
    expect(shown(facing([ANN]).and("/campaign settings intents:hidden"))).toEqual([]);
  });

  test("undo restores them, and amend keeps the next round's that still hold", async () => {
    const table = new Table();
    for (const name of ["Ann", "Bob", "Cy", "Di"])
      await table.say(`@${name} /character create name:${name} kit:fighter`);
    await table.say("/encounter add name:Orc count:5 hp:500 size:-10 offence:-100");
    const aims = () =>
      Object.values(table.state.encounters.table.intents)[0].map(({ marks }) => marks[0].defender);
    const first = aims();
    await table.say("/encounter resolve", "/undo");
    expect(aims()).toEqual(first);
    await table.say("/encounter resolve");
    const second = aims();
    await table.say("/rule amend blow:5 outcome:critical");
    const dead = Object.values(table.state.combatants).find(({ status }) => status === "dead").id;
    expect(aims()).not.toContain(dead);
    expect(aims().filter((_, at) => second[at] !== dead)).toEqual(second.filter((id) => id !== dead));
  });
});

describe("guard and swap", () => {
  test("a guard takes a friend's blows, which do not divide its defence further", () => {
    const fight = facing([ANN, BOB, BOB]).and("@Ann /guard who:Bob");
    fight.round();
    expect(struck(fight)).toEqual(["Ann 35", "Ann 35", "Ann 35"]);
    expect(fight.blows.map(({ guarded }) => guarded)).toEqual([undefined, "Bob", "Bob"]);
  });

  test("a guard who falls guards no more", () => {
    const fight = facing([BOB, BOB], "offence:80").and("@Ann /guard");
    expect(fight.round({ blow: [99, 0], wound: 1 }).slice(-2)).toEqual([
      "Orc > Ann critical kills",
      "Orc > Bob medium 7",
    ]);
  });

  test.each(["order", "rolled"])(
    "a swap comes first under initiative %s, and intents stay with the places",
    (initiative) => {
      const fight = facing([BOB, BOB]).and(
        `/campaign settings initiative:${initiative}`,
        "@Bob /swap who:Ann",
      );
      fight.round(initiative === "rolled" ? { initiative: [1, 1, 100] } : {});
      expect(struck(fight)).toEqual(["Ann 17", "Ann 17"]);
      expect(seen(fight).party.map(({ name }) => name)).toEqual(["Bob", "Ann"]);
    },
  );

  test("two who ask each other trade once", () => {
    const fight = facing([BOB]).and("@Bob /swap", "@Ann /swap");
    expect(struck(fight)).toEqual(["Ann 35"]);
  });

  test("a foe or oneself is refused, and a friend in no danger gets a warning", () => {
    const fight = facing([ANN]);
    expect(fight.refusal("@Ann /guard who:Orc")).toMatch(/not on Ann’s side/);
    expect(fight.refusal("@Ann /swap who:Ann")).toMatch(/somebody else/);
    expect(fight.and("@Ann /guard who:Bob").text).toMatch(/No foe is seen to aim at Bob/);
  });
});

describe("a wind-up", () => {
  const attacks = [
    { type: "blunt" },
    { type: "stomp", name: "smash", offence: 20, windUp: true, recharge: { rounds: 2 } },
  ];
  function wound() {
    const fight = pair()
      .define({ kind: "monster", name: "Giant", hp: 40, attacks })
      .add("Giant", "monster:Giant");
    expect(shown(fight)).toEqual([]);
    expect(fight.round({ target: BOB })).toContain("Giant wind-up smash");
    return fight;
  }

  test("takes a turn, and is then in view", () => {
    const fight = wound();
    expect(seen(fight)).toMatchObject({
      windUps: [{ who: "Giant", name: "smash" }],
      intents: [{ defender: "Bob", with: "smash" }],
    });
    expect(fight.round({ blow: 70, wound: 4 })).toContain("Giant > Bob serious 16");
    expect(seen(fight).windUps).toEqual([]);
  });

  test("is halved for one who braces, and cannot be critical", () => {
    const fight = wound().and("/rule set target:Giant stat:offence value:30", "@Bob /defend");
    expect(fight.round({ blow: 99, wound: 4 })).toContain("Giant > Bob serious 8");
  });

  test.each([
    ["/rule damage target:Giant amount:9", 1],
    ["/rule damage target:Giant amount:10", 0],
    ["/effect apply effect:stun target:Giant", 0],
  ])("after %s makes %i blows", (line, blows) => {
    const fight = wound().and(line);
    fight.round();
    expect([fight.blows.length, fight.events.some(({ broken }) => broken)]).toEqual([blows, blows === 0]);
    expect(shown(fight)).toEqual(["Giant > Ann 1"]);
  });

  test("of a character's spell goes on by itself, and is paid for when it comes", () => {
    const fight = pair().teach("Bob", "Firestorm").dummy().and("@Bob /cast", "@Ann /pass");
    expect(fight.status("Bob").mp).toBe(10);
    expect(fight.do("@Ann /pass", { damage: [1, 2, 3], physical: 99 })).toContain("Dummy hp -6");
    expect(fight.status("Bob").mp).toBe(0);
  });

  test("turns the hand's Defend into Brace", () => {
    const fight = wound();
    const hand = (name) => seeHand(fight, TABLE, fight.who(name));
    expect(hand("Bob").map(({ label }) => label)).toEqual([
      "Attack",
      "Brace",
      "Guard",
      "Swap",
      "Flee",
      "Pass",
    ]);
    // Offence 30 reaches 75 on 55 rolls, and the bash adds 20.
    expect(hand("Ann").slice(0, 5)).toMatchObject([
      { label: "Attack", chance: expect.closeTo(0.55), targets: [{ name: "Giant" }] },
      { label: "Shield bash", chance: expect.closeTo(0.75), options: { ability: "Shield bash" } },
      { label: "Second wind", warning: expect.stringContaining("no need") },
      { label: "Defend", warning: expect.stringContaining("No foe") },
      { label: "Guard", targets: [{ name: "Bob", incoming: 1 }] },
    ]);
  });
});

describe("intents without a blow to come", () => {
  const apart = (distance: number) => pair().and(`/encounter start distance:${distance}`);

  test("a foe a step away shows whom it strikes if charged, and strikes that one", () => {
    const fight = apart(1);
    fight.do("/encounter add name:Orc hp:99 count:2", { target: [BOB, BOB] });
    expect(fight.and("/tracker").text).toContain("🎯 Orc → Bob ×2, if charged");
    expect(fight.imagine("/encounter resolve")).toContain("Orc far");
    fight.and("@Ann /attack").round();
    expect(fight.blows.map(({ defender }) => defender.name)).toEqual(["Orc", "Bob", "Bob"]);
  });

  test("one who cannot be reached this round shows nothing", () => {
    expect(shown(apart(2).add("Orc"))).toEqual([]);
    expect(shown(apart(1).add("Orc").and("/encounter distance distance:1 hold:true"))).toEqual([]);
  });

  test("those who must be charged first do not divide a defence against a shot", () => {
    const fight = apart(1);
    fight.do("/encounter add name:Orc hp:99 count:2", { target: [ANN, ANN] });
    fight.do("/encounter add name:Slinger hp:99 attack:thrown", { target: [ANN] });
    fight.round();
    expect(struck(fight)).toEqual(["Ann 35"]);
  });

  test("a foe shows that it will wind up, and then whom the blow is for", () => {
    const fight = pair().add("Ogre", "monster:ogre");
    expect(fight.and("/tracker").text).toContain("🎯 Ogre will wind up overhead smash");
    fight.round();
    expect(fight.text).toMatch(/Ogre winds up overhead smash.*Ogre \(overhead smash\) → /s);
    expect(seen(fight).plans).toEqual([]);
  });

  test("a foe shows that it will aid its own side", () => {
    const fight = pair().define(
      { kind: "ability", name: "Mend", type: "skill", heal: 5 },
      { kind: "monster", name: "Shaman", hp: 20, abilities: ["Mend"] },
    );
    fight.add("Shaman", "monster:Shaman").and("/rule damage target:Shaman amount:12");
    fight.round({ cunning: [1] });
    expect(fight.text).toContain("🎯 Shaman will use Mend");
  });
});
