import { expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

function against(attacks: object[], heroes = ["Ann"]) {
  const fight = new Fight("absent:pass").define({ kind: "monster", name: "Beast", hp: 50, attacks });
  for (const name of heroes) fight.hero(name);
  return fight.and("/encounter add monster:Beast");
}
const verbsOf = (fight: Fight, dice = {}) => fight.round(dice) && fight.blows.map((blow) => blow.with);

test.each([
  ["wound", "a wound", 75, 0, true],
  ["wound", "a hit that armour absorbs", 60, 9, false],
  ["touch", "a hit that armour absorbs", 60, 9, true],
  ["touch", "a miss", 59, 9, false],
])("an effect on a %s, after %s", (on, _, blow, armour, takes) => {
  const fight = against([{ type: "sting", effects: ["poison"], on }]).and(
    `/rule set target:Ann stat:armour value:${armour}`,
  );
  fight.round({ blow, wound: blow > 59 ? [1] : [], physical: takes ? [61] : [] });
  expect(fight.effects("Ann")).toEqual(takes ? ["poison"] : []);
});

test("a weapon's effect needs a wound and a failed save", () => {
  const fight = new Fight().hero("Ann").gear("Ann", "Adder fang", "ready").dummy();
  expect(fight.do("@Ann /attack", { blow: 50, wound: 1, physical: 30 })).not.toContain("Dummy +poison");
  expect(fight.do("@Ann /attack", { blow: 50, wound: 1, physical: 31 })).toContain("Dummy +poison");
});

test("several attacks each choose a defender, and add their own bonuses", () => {
  const fight = against([{ type: "claw" }, { type: "bite", offence: 10, damage: 2 }], ["Ann", "Bob"]);
  expect(fight.round({ target: [60, 61], blow: [65, 65], wound: 1 }).slice(2)).toEqual([
    "Beast > Ann miss",
    "Beast > Bob medium 11",
  ]);
});

test.each([
  [2, "Ann Bob"],
  [4, "Ann Bob Cy"],
])("an attack on %i defenders strikes each at most once", (targets, struck) => {
  const fight = against([{ type: "breath", targets }], ["Ann", "Bob", "Cy"]);
  fight.round();
  expect(fight.blows.map(({ defender }) => defender.name).join(" ")).toBe(struck);
});

test("a drain heals the attacker by the wound, up to its maximum", () => {
  const fight = against([{ type: "touch", drain: true }]).and("/rule damage target:Beast amount:10");
  expect([1, 2].map(() => fight.round({ blow: 75, wound: 1 }).at(-1))).toEqual([
    "Beast hp +7",
    "Beast hp +3",
  ]);
});

test("an attack that recharges in 2 rounds is left out of two, and one made alone replaces the rest", () => {
  const fight = against([
    { type: "claw", name: "claw" },
    { type: "breath", name: "fire", recharge: { rounds: 2 }, alone: true },
  ]);
  expect([1, 2, 3, 4, 5].flatMap(() => verbsOf(fight))).toEqual(["fire", "claw", "claw", "fire", "claw"]);
});

test("a recharge by chance is rolled at the end of each round, and announced", () => {
  const fight = against([{ type: "breath", name: "fire", recharge: { chance: 33 } }]);
  expect(verbsOf(fight, { recharge: 34 })).toEqual(["fire"]);
  expect(fight.round({ recharge: 33 })).toEqual(["Ann pass", "Beast pass", "Beast recharged fire"]);
  expect(verbsOf(fight, { recharge: 100 })).toEqual(["fire"]);
});

test("silence stops a monster's magical attack, and leaves it the others", () => {
  const fight = against([
    { type: "claw", name: "claw" },
    { type: "spell", name: "ray", alone: true },
  ]);
  expect([verbsOf(fight), verbsOf(fight.afflict("Beast", "silence"))]).toEqual([["ray"], ["claw"]]);
});

test("a monster uses an ability in half of its turns, unless it cannot pay or is silenced", () => {
  const fight = against([{ type: "claw" }]).teach("Beast", "Bolt");
  expect(fight.imagine("/encounter resolve")).toContain("Beast > Ann miss");
  fight.do("/rule set target:Beast stat:mp value:4");
  expect(fight.imagine("/encounter resolve", { cunning: 50, damage: 2 })).toContain("Beast uses Bolt on Ann");
  expect(fight.imagine("/encounter resolve", { cunning: 51 })).toContain("Beast > Ann miss");
  expect(fight.afflict("Beast", "silence").round()).toContain("Beast > Ann miss");
});
