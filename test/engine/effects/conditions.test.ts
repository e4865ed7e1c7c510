import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

/** Ann has one effect, jinx. Bob defends, and the foes do nothing. */
function jinxed(...conditions: unknown[]) {
  const fight = new Fight("own-dice:on")
    .define(
      { kind: "ability", name: "Zap", damage: 11 },
      { kind: "ability", name: "Kick", type: "skill", damage: 11 },
    )
    .hero("Ann", { kit: "fighter" })
    .hero("Bob")
    .teach("Ann", "Zap", "Kick");
  fight.dummy("X").dummy("Y").and("@Bob /defend repeat:true");
  return conditions.length > 0 ? fight.afflict("Ann", { name: "jinx", conditions }) : fight;
}

const ATTACK = "@Ann /attack target:Y roll:50 die:5";
const STRUCK = "Ann > Y medium 11";

/** Name, steady code, irregular code, Ann's declaration, what it comes to unhindered, and hindered with which dice. */
const ON_ACTIONS = [
  ["disable-target", "Dta", "Idt", ATTACK, STRUCK, "Ann > X medium 11", { target: 70 }],
  ["disable-action", "Dac", "Ida", ATTACK, STRUCK, "Ann disable-action"],
  ["disable-spells", "Dsp", "Ids", "@Ann /cast spell:Zap target:Y", "Y hp -11", "Ann disable-spells"],
  ["disable-skills", "Dsk", "Idk", "@Ann /use ability:Kick target:Y", "Y hp -11", "Ann disable-skills"],
  ["random-target", "Rdt", "Irt", ATTACK, STRUCK, "Ann > X medium 11", { stray: 2 }],
  ["random-action", "Rda", "Ira", ATTACK, STRUCK, "Ann defend", { whim: 3 }],
  ["random-friend", "Rdf", "Irf", ATTACK, STRUCK, "Ann > Bob dodged"],
  ["insane", "Rdi", "Iri", ATTACK, STRUCK, "Ann insane", { oddity: 1 }],
  ["fail-attack", "Fat", undefined, ATTACK, STRUCK, "Ann > Y miss"],
  ["reduce-damage", "Rdm", "Ird", ATTACK, STRUCK, "Ann > Y medium 2"],
  ["reduce-magic", "Rmd", "Irm", "@Ann /cast spell:Zap target:Y", "Y hp -11", "Y hp -2"],
  ["fail-action", undefined, "Ifa", ATTACK, STRUCK, "Ann fail-action"],
].map(([name, steady, irregular, line, free, hindered, dice = {}]) => ({
  name,
  steady,
  irregular,
  line,
  free,
  hindered,
  dice,
}));

/** The last thing to happen in Ann's turn. */
const upshot = (traced: string[]) => traced[traced.indexOf("Bob defend") - 1];

describe("steady conditions", () => {
  test.each(ON_ACTIONS.filter(({ steady }) => steady))(
    "$name ($steady): $hindered",
    ({ name, steady, line, free, hindered, dice }) => {
      expect(upshot(jinxed().do(line))).toBe(free);
      // Laid on after the declaration, which some would refuse.
      for (const condition of [name, steady]) {
        const fight = jinxed()
          .and("/encounter hold", line)
          .afflict("Ann", { name: "jinx", conditions: [condition] });
        expect(upshot(fight.round(dice))).toBe(hindered);
      }
    },
  );

  test.each([
    ["physical", "Fps", "mental"],
    ["mental", "Fms", "physical"],
  ])("fail-%s (%s) fails that save without a roll, in a fight or out of one", (save, code, other) => {
    const fight = jinxed().afflict("Ann", { name: "jinx", expiry: "rest", conditions: [code] });
    const trap = (test: string, dice = {}) =>
      fight.imagine(`/check who:Ann save:${test} damage:3`, dice).includes("Ann hp -3");
    expect([trap(save), trap(other, { [other]: 1 })]).toEqual([true, false]);
    fight.do("/encounter end");
    expect(trap(save)).toBe(true);
  });

  test("fail-dodge (Fdo): blows skip the dodge and the block, but gain no 20", () => {
    const strike = (fight: Fight, roll: number) =>
      fight
        .and("/rule set target:Ann stat:natural value:10")
        .do(`/rule strike attacker:X defender:Ann roll:${roll} die:4`)[0];
    expect([strike(jinxed(), 60), strike(jinxed(), 70)]).toEqual(["X > Ann dodged", "X > Ann blocked"]);
    expect([strike(jinxed("Fdo"), 59), strike(jinxed("Fdo"), 60)]).toEqual([
      "X > Ann miss",
      "X > Ann light 1",
    ]);
  });

  test.each([
    ["Dta", ATTACK],
    ["Dac", "@Ann /defend"],
    ["Dsp", "@Ann /cast spell:Zap"],
    ["Dsk", "@Ann /use ability:Kick"],
  ])("%s refuses %s at once, and names the effect", (code, line) => {
    expect(jinxed(code).refusal(line)).toContain("jinx");
  });

  test.each([
    ["Dsp", "@Ann /use ability:Kick target:Y", "Y hp -11"],
    ["Dsk", "@Ann /cast spell:Zap target:Y", "Y hp -11"],
    ["Dsk", ATTACK, STRUCK],
    ["Rmd", ATTACK, STRUCK],
    ["Rmd", "@Ann /use ability:Kick target:Y", "Y hp -11"],
  ])("%s leaves %s alone", (code, line, free) => {
    expect(upshot(jinxed(code).do(line))).toBe(free);
  });

  test("outside a fight the paralysed travel, but the bans on spells and skills hold", () => {
    const fight = new Fight()
      .hero("Ann")
      .teach("Ann", "Calm")
      .afflict("Ann", "paralysis")
      .afflict("Ann", "silence");
    expect(fight.do("/party travel steps:2")).toEqual(["time 2"]);
    expect(fight.refusal("@Ann /cast spell:Calm")).toMatch(/cannot cast spells just now: silence/);
    fight
      .and("/effect remove effect:silence target:Ann")
      .afflict("Ann", "foul air")
      .afflict("Ann", "madness");
    expect(fight.do("@Ann /cast spell:Calm", { "disable-spells": 50 })).toEqual(["Ann disable-spells"]);
    expect(fight.do("@Ann /cast spell:Calm", { "disable-spells": 51 })).toContain("Ann -madness (cure)");
  });
});

describe("irregular conditions", () => {
  const IRREGULAR = ON_ACTIONS.filter(({ irregular }) => irregular);

  test.each(IRREGULAR)(
    "$name ($irregular) holds on 50 and not on 51",
    ({ name, irregular, line, free, hindered, dice }) => {
      const fight = jinxed(irregular);
      expect(upshot(fight.imagine(line, { [name]: 50, ...dice }))).toBe(hindered);
      expect(upshot(fight.imagine(line, { [name]: 51 }))).toBe(free);
    },
  );

  test.each(IRREGULAR)(
    "$irregular holds in about half of the rounds, on the campaign's own dice",
    ({ name, irregular, line }) => {
      const fight = jinxed(irregular);
      const { state } = fight;
      let held = 0;
      for (let round = 1; round <= 100; round++) {
        fight.state = { ...state, encounters: { table: { ...state.encounters.table, round } } };
        fight.do(line, "seeded");
        held += Number(fight.events.some((event) => (event.by ?? event.reducedBy)?.name === "jinx"));
      }
      expect(Math.abs(held - 50), name).toBeLessThanOrEqual(15);
    },
  );

  test("one is rolled once a round, however many blows the bearer strikes", () => {
    const fight = jinxed("Ird").teach("Ann", "Flurry");
    fight.do("@Ann /use ability:Flurry target:Y", { "reduce-damage": 1, blow: [60, 60], wound: [5, 5] });
    expect(fight.blows.map(({ damage }) => damage)).toEqual([2, 2]);
  });

  test("from two effects it is rolled once, at the higher chance, and a steady one wins", () => {
    const fight = jinxed({ name: "fail-attack", chance: 20 }).afflict("Ann", {
      name: "worse",
      conditions: [{ name: "fail-attack", chance: 70 }],
    });
    expect([70, 71].map((roll) => upshot(fight.imagine(ATTACK, { "fail-attack": roll })))).toEqual([
      "Ann > Y miss",
      STRUCK,
    ]);
    expect(upshot(fight.afflict("Ann", "mist form").do(ATTACK))).toBe("Ann > Y miss");
  });

  test("a defence that fails gives no bonus, and a spell that fails costs nothing", () => {
    const fight = jinxed("Ifa").teach("Ann", "Bolt").and("/attack as:X target:Ann repeat:true");
    fight.do("@Ann /defend", { "fail-action": 1 });
    expect(fight.blows[0].ladder.defence).toBe(35);
    fight.do("@Ann /cast spell:Bolt", { "fail-action": 1 });
    expect(fight.status("Ann").mp).toBe(10);
  });
});

describe("together", () => {
  const sure = (name: string) => ({ name, chance: 100 });

  test.each([
    [["Dac", "Rda"], { whim: 3 }, ["Ann random-action", "Ann defend"]],
    [["Dac", "Rdi"], { oddity: 1 }, ["Ann insane"]],
    [["Rdi", "Rda"], { oddity: 1 }, ["Ann insane"]],
    [["Rda", "Ids"], { whim: 7, "disable-spells": 1 }, ["Ann random-action", "Ann disable-spells"]],
    [["Rda", sure("fail-action")], { whim: 1 }, ["Ann random-action", "Ann fail-action"]],
    [["Dsp", sure("fail-action")], {}, ["Ann disable-spells"]],
    [[sure("fail-action"), "Rdt"], {}, ["Ann fail-action"]],
    [["Dta", "Rdt"], { stray: 3 }, ["Ann random-target", "Ann uses Zap on Y", "Y hp -11"]],
    [["Rdt", "Rdf"], {}, ["Ann random-friend", "Ann uses Zap on Bob", "Bob hp -11"]],
  ])("%j apply in their order", (conditions, dice, told) => {
    const traced = jinxed()
      .and("/encounter hold", "@Ann /cast spell:Zap target:X")
      .afflict("Ann", { name: "jinx", conditions })
      .round(dice);
    expect(traced.slice(0, traced.indexOf("Bob defend"))).toEqual(told);
  });

  test("a random target is drawn evenly among all others, friends included", () => {
    const fight = jinxed("Rdt");
    expect([1, 2, 3].map((stray) => upshot(fight.imagine("@Ann /attack", { stray })))).toEqual(
      ["Bob", "X", "Y"].map((who) => `Ann > ${who} miss`),
    );
    expect(() => fight.do("@Ann /attack", { stray: 4 })).toThrow("d3");
  });

  test("with no friend to turn on, the action is lost, by character and monster alike", () => {
    const fight = new Fight().hero("Ann").add("B").afflict("Ann", "charm").afflict("B", "charm");
    expect(fight.round()).toEqual(["Ann random-friend", "Ann no-target", "B random-friend", "B no-target"]);
  });

  test("reduced damage is a quarter of the wound after armour, and the two reductions do not compound", () => {
    expect(
      upshot(
        jinxed("Rdm").and("/rule set target:Y stat:armour value:1").do("@Ann /attack target:Y roll:50 die:2"),
      ),
    ).toBe("Ann > Y medium 1");
    expect(upshot(jinxed("Rdm", "Rmd").do("@Ann /cast spell:Zap target:Y"))).toBe("Y hp -2");
  });

  test("a reduced critical is a serious hit, quartered", () => {
    expect(upshot(jinxed("Rdm").do("@Ann /attack target:Y roll:99 die:5"))).toBe("Ann > Y serious 4");
  });
});
