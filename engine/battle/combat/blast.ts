import type { Point } from "../../map/map.js";
import { type Battle, d100, diceOf, unitOf, unitsAround } from "../battle.js";
import { apart, near, type Spot } from "../field.js";
import type { IndirectWeapon } from "../modules/weapon.js";
import { ahead } from "../movement/habits.js";
import { DRILLS } from "../ranks/blocks.js";
import { ALOFT, type Arm, type Unit } from "../unit.js";
import { batter, nearestOn, stands } from "../walls.js";
import { blastDefence } from "./defence.js";
import { effectOf, magicDamage, rollDice, takeFire, wound } from "./wounds.js";

const SLICES = 32;
/** A blast does to a section of wall what it would to this many people. */
const WALL_SHARE = 10;

export interface Impact extends Spot {
  altitude: number;
  between: boolean;
  /** The line of fire, of length 1. */
  alongX: number;
  alongY: number;
}

export function impactOn(from: Point, at: Spot, altitude: number, between = false): Impact {
  const distance = apart(from, at);
  const [alongX, alongY] = distance > 0 ? [(at.x - from.x) / distance, (at.y - from.y) / distance] : [0, -1];
  return { x: at.x, y: at.y, realm: at.realm, altitude, between, alongX, alongY };
}

/** A miss lands in a random direction, off by (roll − chance)% of a fifth of the distance. */
export function scattered(battle: Battle, unit: Unit, aim: Impact, over: number, distance: number): Impact {
  if (over <= 0) return aim;
  const { x, y } = ahead(aim, 1, 0, diceOf(battle, unit)() * 360, ((over / 100) * distance) / 5);
  return { ...aim, x, y };
}

/** The share of a unit's disc that an area overlaps. */
export function shareCaught(
  { area }: IndirectWeapon,
  impact: Impact,
  unit: Pick<Unit, "x" | "y" | "radius">,
): number {
  const { radius } = unit;
  if ("radius" in area)
    return overlapOfDiscs(area.radius, radius, apart(impact, unit)) / (Math.PI * radius * radius);
  const along = (unit.x - impact.x) * impact.alongX + (unit.y - impact.y) * impact.alongY;
  const across = (unit.y - impact.y) * impact.alongX - (unit.x - impact.x) * impact.alongY;
  const from = Math.max(-area.depth / 2, along - radius);
  const slice = (Math.min(area.depth / 2, along + radius) - from) / SLICES;
  let caught = 0;
  for (let at = 0.5; at < SLICES && slice > 0; at++) {
    const half = Math.sqrt(radius * radius - (from + at * slice - along) ** 2);
    caught +=
      Math.max(0, Math.min(area.width / 2, across + half) - Math.max(-area.width / 2, across - half)) * slice;
  }
  return Math.min(1, caught / (Math.PI * radius * radius));
}

/** The area that two circles have in common. */
function overlapOfDiscs(a: number, b: number, distance: number): number {
  if (distance >= a + b) return 0;
  if (distance <= Math.abs(a - b)) return Math.PI * Math.min(a, b) ** 2;
  const segment = (near: number, far: number): number => {
    const angle = Math.acos((distance * distance + near * near - far * far) / (2 * distance * near));
    return near * near * (angle - Math.sin(2 * angle) / 2);
  };
  return segment(a, b) + segment(b, a);
}

/** Strikes everybody in the area, friend or foe, and returns how many of them fell. */
function strikeArea(battle: Battle, unit: Unit, arm: Arm, impact: Impact, magic: boolean): number {
  const { blast, blastReach, needsNoTarget } = arm.armament;
  if (!blast || (blast.dice === 0 && !magic)) return 0;
  const dice = diceOf(battle, unit);
  const effect = effectOf(unit, arm);
  let fallen = 0;
  for (const victim of unitsAround(battle, impact, blastReach + battle.widest)) {
    if ((victim === unit && needsNoTarget) || (victim.jump === "between") !== impact.between) continue;
    if (Math.abs(victim.altitude - impact.altitude) > Math.max(ALOFT, blastReach)) continue;
    const radius = Math.sqrt(victim.number) * DRILLS[victim.ranks].scatter;
    const exposed = shareCaught(blast, impact, { x: victim.x, y: victim.y, radius }) * victim.number;
    if (!(exposed > 0)) continue;
    takeFire(battle, victim, unit);
    const through = effect * Math.max(0, 1 - blastDefence(battle, victim, unit, arm) / 100);
    const before = victim.falling;
    for (let person = Math.floor(exposed + dice()); person > 0; person--) {
      if (blast.struck < 100 && d100(dice) > blast.struck) continue;
      wound(victim, rollDice(dice, blast.dice, 10) * through + (magic ? magicDamage(dice, arm, victim) : 0));
    }
    fallen += victim.falling - before;
  }
  for (const section of battle.sections) {
    if (impact.altitude > ALOFT || !stands(battle, section, impact.realm)) continue;
    if (apart(impact, nearestOn(section, impact)) > blastReach) continue;
    batter(battle, section, Math.round(rollDice(dice, blast.dice, 10) * effect * WALL_SHARE));
  }
  return fallen;
}

/** One shell, spell or burst: its blast, its smoke, and what it leaves burning. */
export function burst(battle: Battle, unit: Unit, arm: Arm, impact: Impact, magic: boolean): number {
  const { smoke, standing, gap, blastReach: radius, attack } = arm.armament;
  const { x, y, realm, alongX, alongY } = impact;
  const { second } = battle;
  // What lands on an earlier one of its kind renews it, so that a great volley leaves a few and not hundreds.
  if (smoke > 0) {
    const cloud = battle.clouds.find((one) => one.radius === radius && near(one, impact, radius / 4));
    if (cloud) cloud.until = Math.max(cloud.until, second + smoke);
    else battle.clouds.push({ x, y, realm, radius, until: second + smoke });
  }
  if (standing > 0) {
    const fire = battle.standing.find(
      (one) => one.unit === unit.id && one.attack === attack.name && near(one, impact, radius / 4),
    );
    const rest = { radius, alongX, alongY, until: second + standing, next: second + gap };
    if (fire) Object.assign(fire, rest);
    else battle.standing.push({ x, y, realm, unit: unit.id, attack: attack.name, ...rest });
  }
  return strikeArea(battle, unit, arm, impact, magic);
}

/** Standing attacks strike again at each gap, and they and smoke die down. */
export function burnOn(battle: Battle): void {
  const { second } = battle;
  for (const fire of battle.standing) {
    const unit = unitOf(battle, fire.unit);
    const arm = unit?.arms.find(({ armament }) => armament.attack.name === fire.attack);
    if (!unit || !arm || fire.next > second) continue;
    fire.next = second + arm.armament.gap;
    strikeArea(battle, unit, arm, { ...fire, altitude: 0, between: false }, false);
  }
  if (battle.standing.length > 0) battle.standing = battle.standing.filter(({ until }) => until > second);
  if (battle.clouds.length > 0) battle.clouds = battle.clouds.filter(({ until }) => until > second);
}
