import { describe, expect, test } from "vitest";
import { actorOf } from "../../../../engine/encounter/abilities/hindrance.js";
import { chooseAmong } from "../../../../engine/encounter/attack/defender.js";
import { Fight } from "../../../support/fight.js";
import { everyRoll } from "../../../support/scripted-dice.js";

const near = (shares: number[]) => shares.map((share) => expect.closeTo(share, 5));

/** Each one's share in percent: counted over all rolls, as /odds has it, and as the marching order prints it. */
function expectShares(fight: Fight, names: string[], shares: number[]) {
  const [line, foe] = [names.map((name) => fight.who(name)), actorOf(fight.who("Foe"))];
  const counted = everyRoll((dice) => chooseAmong({ state: fight.state, dice }, foe, line, ""));
  expect(line.map((who) => 100 * counted.get(who))).toEqual(near(shares));
  expect(names.map((name) => 100 * fight.and(`/odds as:${name}`).data.attacked)).toEqual(near(shares));
  const printed = [...fight.and("/party order").text.matchAll(/🎯 ([\d.]+)%/g)].map(([, share]) =>
    Number(share),
  );
  expect(printed).toEqual(shares.map((share) => expect.closeTo(share, 0)));
}

function party(settings: string, heroes: string[], allies: number) {
  const fight = new Fight(settings);
  const names = ["Pa", "Pe", "Pi", "Po"].slice(0, allies);
  for (const name of heroes) fight.hero(name);
  for (const name of names) fight.add(name, "side:ally count:3");
  return [fight.add("Foe"), [...heroes, ...names]] as const;
}

describe("who a foe attacks", () => {
  const ODDS = [
    [0, 100, []],
    [1, 60, [40]],
    [2, 40, [42, 18]],
    [3, 30, [49, 14.7, 6.3]],
    [4, 30, [49, 14.7, 4.41, 1.89]],
  ];

  test.each(ODDS)("with %i allies, the lead has %i in 100 and they have %j", (allies, lead, others) => {
    expectShares(...party("targeting:lead", ["Ann"], allies), [lead, ...others]);
  });

  test.each(ODDS)(
    "under shared, with %i allies, two characters split %i in 100 and they have %j",
    (allies, lead, others) => {
      expectShares(...party("targeting:shared", ["Ann", "Bob"], allies), [lead / 2, lead / 2, ...others]);
    },
  );

  test("under lead, the other characters are entries", () => {
    expectShares(...party("targeting:lead", ["Ann", "Bob", "Cy"], 1), [30, 49, 14.7, 6.3]);
  });

  test("the lead is the first character, though an ally walks in front", () => {
    const [fight] = party("targeting:lead", ["Ann"], 2);
    expectShares(fight.and("/party order names:Pa"), ["Pa", "Ann", "Pe"], [42, 40, 18]);
  });

  test("when the lead is dead the next one leads, and with no character standing the cascade runs", () => {
    const [fight] = party("targeting:lead", ["Ann", "Bob"], 2);
    expectShares(fight.and("/rule damage target:Ann amount:18"), ["Bob", "Pa", "Pe"], [40, 42, 18]);
    expectShares(fight.and("/rule damage target:Bob amount:18"), ["Pa", "Pe"], [70, 30]);
  });

  test("each member of a group chooses afresh, among the living", () => {
    const fight = new Fight("absent:pass").hero("Ann").hero("Bob").add("Mob", "count:4 offence:20");
    expect(fight.round({ target: [60, 61, 61], blow: [0, 0, 99] }).slice(2)).toEqual([
      "Mob > Ann miss",
      "Mob > Bob miss",
      "Mob > Bob critical kills",
      "Mob > Ann miss",
    ]);
  });
});

test.each([
  [[70], "X"],
  [[71, 70], "Y"],
  [[71, 71], "Z"],
])("an ally, or a character who names nobody, uses the cascade: %j finds %s", (rolls, foe) => {
  const fight = new Fight()
    .hero("Ann")
    .add("Pal", "side:ally")
    .dummy("Idler", "side:neutral")
    .dummy("X")
    .dummy("Y")
    .dummy("Z");
  expect(fight.do("@Ann /attack", { target: [...rolls, ...rolls] }).slice(0, 2)).toEqual([
    `Ann > ${foe} miss`,
    `Pal > ${foe} miss`,
  ]);
});
