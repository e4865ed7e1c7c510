import { LRUCache } from "lru-cache";
import { climb, isHit, type Ladder, sidesOf, woundOf } from "../../../engine/encounter/attack/blow.js";
import type { Attack, Monster } from "../../../engine/encounter/entries/monster.js";
import { within } from "../limits.js";

/**
 * A monster's threat is the wounds that it deals a new character before that one has killed it. These are set by the
 * library's own monsters and the challenge of their namesakes, from the rat and the goblin to the troll and the dragon.
 */
const THREATS: Polyline = [
  [0, 0.2],
  [0.125, 0.9],
  [0.25, 2],
  [0.5, 7],
  [1, 17],
  [2, 42],
  [5, 140],
  [13, 450],
  [24, 1400],
  [30, 2000],
];

/** About the mean of a new party. Only some of it have a shield, which is all that stops a bite. */
const HERO = { offence: 35, damage: 0, armour: 2, parry: 15, block: 5, hp: 15 };
const PARRIED = ["edged", "blunt", "thrust", "unarmed", "claw"];
const BLOCKED = ["bite", "gore", "sting", "thrown", "projected"];
const WEAPONS = ["edged", "blunt", "thrust"];
/** About what a dose of poison comes to. */
const POISON = 3;
/** More only makes a fight long. */
const MOST_HP = 180;

export type Polyline = readonly (readonly [number, number])[];

/** Straight between its points, and level beyond its ends. */
export function along(curve: Polyline, x: number): number {
  const next = curve.findIndex(([at]) => at > x);
  const [from, low] = curve.at(next < 0 ? -1 : Math.max(0, next - 1)) ?? [0, 0];
  const [to, high] = curve[next] ?? [from, low];
  return to === from ? low : low + ((high - low) * (x - from)) / (to - from);
}

type Blow = Pick<Ladder, "offence" | "damage" | "natural" | "defence" | "armour" | "size">;

const YIELDS = new LRUCache<string, { wound: number; hit: number; critical: number }>({ max: 20_000 });

/** A blow's mean wound, criticals aside, and its chances to hit and to kill outright. */
function yieldOf(blow: Blow): { wound: number; hit: number; critical: number } {
  const { offence, damage, natural, defence, armour, size } = blow;
  const key = [offence, damage, natural, defence, armour, size].join();
  const known = YIELDS.get(key);
  if (known) return known;
  const ladder: Ladder = { ...blow, encumbrance: 0, inactive: false, helpless: false, guard: "parried" };
  const [sums, sides] = [{ wound: 0, hit: 0, critical: 0 }, sidesOf(damage)];
  for (let roll = 0; roll < 100; roll++) {
    const { outcome } = climb(roll, ladder);
    if (!isHit(outcome)) continue;
    sums.hit += 0.01;
    if (outcome === "critical") sums.critical += 0.01;
    else
      for (let die = 1; die <= sides; die++)
        sums.wound += woundOf(outcome, die, damage, armour) / sides / 100;
  }
  YIELDS.set(key, sums);
  return sums;
}

function threatOf(monster: Monster): number {
  const { hp, armour, size, natural, parry, block, resists = [], weak = [] } = monster;
  const taken = yieldOf({
    offence: HERO.offence,
    damage: HERO.damage,
    natural,
    defence: parry + block,
    armour,
    size,
  });
  const felt = WEAPONS.reduce(
    (sum, type) => sum + (resists.includes(type) ? 0.5 : weak.includes(type) ? 2 : 1),
    0,
  );
  const wound = (taken.wound * felt) / WEAPONS.length;
  // The last wound is mostly more than was needed.
  const blows = 1 / (wound / (hp + wound / taken.hit / 2) + taken.critical);
  const dealtBy = ({ type, offence, damage, targets, effects }: Attack): number => {
    const figures = { offence: monster.offence + offence, damage: monster.damage + damage };
    const defence = PARRIED.includes(type) ? HERO.parry : BLOCKED.includes(type) ? HERO.block : 0;
    const dealt = yieldOf({ ...figures, natural: 0, defence, armour: HERO.armour, size: 0 });
    return targets * (dealt.wound + dealt.critical * HERO.hp + dealt.hit * effects.length * POISON);
  };
  const dealt = (alone: boolean): number =>
    monster.attacks.reduce(
      (sum, attack) => sum + ((attack.alone ?? false) === alone ? dealtBy(attack) : 0),
      0,
    );
  // A breath and its wind-up take about two turns in five.
  return blows * (dealt(true) > 0 ? 0.6 * dealt(false) + 0.3 * dealt(true) : dealt(false));
}

/** The monster made stronger or weaker all round, until it is the threat that its challenge calls for. */
export function fitted(monster: Monster, challenge: number): Monster {
  const wanted = along(THREATS, challenge);
  const shifted = (by: number): Monster => {
    const hp = within(monster.hp * Math.exp(by / 2), 1, MOST_HP);
    // A critical kills outright, so the mighty count as large, as the library's own do; the unarmoured most of all.
    const bulk = hp < 20 ? 0 : hp / 16 + Math.max(0, 2 - monster.armour) * Math.min(1.5, hp / 40);
    return {
      ...monster,
      hp,
      size: Math.min(monster.size, within(-bulk, -10, 0)),
      offence: within(monster.offence + 12 * by, -10, 60),
      damage: within(monster.damage + 1.5 * by, -4, 5),
    };
  };
  let [low, high] = [-2, 2];
  while (high - low > 0.04) {
    const middle = (low + high) / 2;
    if (threatOf(shifted(middle)) < wanted) low = middle;
    else high = middle;
  }
  const miss = (one: Monster): number => Math.abs(Math.log(threatOf(one) / wanted));
  const [weaker, stronger] = [shifted(low), shifted(high)];
  return miss(weaker) < miss(stronger) ? weaker : stronger;
}
