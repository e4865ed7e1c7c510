import { expect, test } from "vitest";
import { copy } from "../../../../engine/core/json.js";
import { actorOf } from "../../../../engine/encounter/abilities/hindrance.js";
import { OUTCOMES } from "../../../../engine/encounter/attack/blow.js";
import { strike } from "../../../../engine/encounter/attack/strike.js";
import { plainSwing } from "../../../../engine/encounter/attack/swing.js";
import { fieldOf } from "../../../../engine/encounter/play.js";
import { Fight } from "../../../support/fight.js";
import { everyRoll } from "../../../support/scripted-dice.js";

/** Strikes the real blow with every face of every die. A die whose only use is a 50% condition is tried as a coin. */
function counted(fight: Fight, from: string, at: string) {
  const { library } = fight;
  const chances = everyRoll(({ roll }) => {
    const state = {
      ...fight.state,
      combatants: copy(fight.state.combatants),
      encounters: copy(fight.state.encounters),
    };
    const [attacker, defender] = [from, at].map((name) => state.combatants[fight.who(name).id]);
    const dice = {
      roll: (sides, _actor, _member, purpose) =>
        purpose.startsWith("shield") ? 1 : /^(fail|reduce)-/.test(purpose) ? 49 + roll(2) : roll(sides),
    };
    const play = { state, library, dice, emit: () => {}, field: fieldOf(state, state.encounters.table) };
    return strike(play, actorOf(attacker), defender, { swing: plainSwing(play, attacker), slot: "" });
  });
  const mean = (of) =>
    expect.closeTo(
      [...chances].reduce((sum, [blow, chance]) => sum + chance * Number(of(blow)), 0),
      9,
    );
  return {
    outcomes: Object.fromEntries(
      OUTCOMES.map((outcome) => [outcome, mean((blow) => blow.outcome === outcome)]),
    ),
    wound: mean(({ outcome, damage }) => (outcome === "critical" ? 0 : damage)),
    kill: mean(({ killed }) => killed),
  };
}

const SCENES: Record<string, (fight: Fight) => Fight> = {
  "a plain exchange": (fight) =>
    fight.hero("Ann", { kit: "fighter" }).add("B", "hp:13 armour:1 offence:25 parry:15"),
  "every rung, and a defence divided": (fight) =>
    fight
      .hero("Ann", { kit: "scout", agility: 23, hardiness: 11 })
      .gear("Ann", "Plate armour")
      .add("B", "count:3 hp:9 offence:60 damage:2 natural:10 block:10"),
  "the huge, slow and inactive": (fight) =>
    fight
      .hero("Ann", { kit: "barbarian" })
      .add("B", "hp:20 armour:4 size:-4 natural:-15 inactive:1 attack:stomp"),
  "shots at a distance": (fight) =>
    fight
      .hero("Ann", { kit: "archer" })
      .add("B", "hp:5 parry:40 attack:projected offence:30")
      .and("/encounter distance distance:3"),
  "a shot from the front place": (fight) => fight.hero("Ann", { kit: "archer" }).add("B", "block:5"),
  surprise: (fight) =>
    fight.hero("Ann", { kit: "mage" }).add("B", "hp:3").and("/rule set target:Ann stat:surprise value:true"),
  "irregular conditions, and temporary hp": (fight) =>
    fight
      .hero("Ann", { kit: "barbarian" })
      .add("B", "hp:6 parry:20 offence:50 attack:spell")
      .afflict("Ann", "blind")
      .afflict("Ann", "fatigue")
      .afflict("B", { name: "reeling", conditions: [{ name: "fail-dodge", chance: 50 }, "Irm"] })
      .and("/rule heal target:B amount:4 kind:temporary"),
  "a group that is partly asleep": (fight) =>
    fight.hero("Ann").add("B", "count:3 hp:4 natural:30").afflict("B", "sleep", "members:1"),
  "a group with a wounded member": (fight) =>
    fight
      .hero("Ann")
      .add("B", "count:3 hp:9 natural:30")
      .and("/rule damage target:B amount:5")
      .afflict("B", "sleep", "members:2"),
};

test.each(Object.keys(SCENES))("/odds agrees with counting the real blow, both ways: %s", (scene) => {
  const fight = SCENES[scene](new Fight());
  for (const [from, at] of [
    ["Ann", "B"],
    ["B", "Ann"],
  ])
    expect(fight.and(`/odds as:${from} target:${at}`).data.targets).toEqual([
      { name: at, ...counted(fight, from, at) },
    ]);
});

test.each([
  ["a weapon drawn", "/status who:B", "weapon:Grudge"],
  ["an arrow chosen", "/status who:B", "weapon:Barbed arrow"],
  ["a defender on guard", "/defend as:B", ""],
])("/odds agrees with all 100 rolls of a real round: %s", (_, before, options) => {
  const fight = new Fight("own-dice:on")
    .hero("Ann", { kit: "archer" })
    .gear("Ann", "Grudge")
    .gear("Ann", "Barbed arrow");
  fight
    .define({
      kind: "monster",
      name: "B",
      hp: 99,
      armour: 2,
      block: 10,
      immune: ["bleeding"],
      peaceful: true,
    })
    .add("B", "monster:B")
    .and(before);
  const outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
  for (let roll = 0; roll < 100; roll++) {
    fight.imagine(`@Ann /attack roll:${roll} die:1 ${options}`);
    outcomes[fight.blows[0].outcome]++;
  }
  const shown = fight.and(`/odds as:Ann ${options}`).data.targets[0].outcomes;
  expect(Object.fromEntries(OUTCOMES.map((outcome) => [outcome, Math.round(100 * shown[outcome])]))).toEqual(
    outcomes,
  );
});

test("by hand: offence 30 at armour 1 and parry 15", () => {
  const { outcomes } = new Fight().hero("Ann").add("B", "armour:1 parry:15").and("@Ann /odds").data
    .targets[0];
  const percent = { miss: 40, parried: 15, light: 10, medium: 10, serious: 25, critical: 0 };
  expect(outcomes).toMatchObject(
    Object.fromEntries(
      Object.entries(percent).map(([outcome, share]) => [outcome, expect.closeTo(share / 100, 9)]),
    ),
  );
});
