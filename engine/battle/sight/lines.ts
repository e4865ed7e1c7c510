import type { Stream } from "../../core/dice.js";
import { crossing } from "../../map/routes/regions.js";
import { sightChance } from "../../map/sight/sight.js";
import { altitudeAt } from "../../map/terrain.js";
import type { Battle } from "../battle.js";
import { apart, closeTo, realmOf, type Spot } from "../field.js";
import type { Unit } from "../unit.js";
import { nearestOn, stands, WALKWAY, wallOf, wallUnder } from "../walls.js";

/** Smoke rises as high as it is wide, and at least this far. */
const LEAST_SMOKE_HEIGHT = 10;
/** What is looked for at a bare place is about as tall as a person. */
const PLACE_HEIGHT = 2;

export function groundUnder(battle: Battle, spot: Spot): number {
  return altitudeAt(realmOf(battle.field, spot.realm).ground, spot.x, spot.y);
}

function topOf(battle: Battle, unit: Unit): number {
  const lift = unit.carrier ? unit.carrier.height / 2 : 0;
  return (
    groundUnder(battle, unit) + unit.altitude + lift + unit.height + (wallUnder(battle, unit)?.height ?? 0)
  );
}

/** The chance, from 0 to 1, that one unit has a line to another, whatever either does to hide. */
export function lineBetween(battle: Battle, observer: Unit, target: Unit): number {
  if (observer.realm !== target.realm) return 0;
  const hidden = target.jump === "between";
  if (hidden !== (observer.jump === "between") && !(hidden && observer.kit.seesInterstice)) return 0;
  const touching = closeTo(observer, target, observer.radius + target.radius + 2);
  if (touching && battle.sections.length === 0) return 1;
  return line(battle, observer, target, topOf(battle, target), target.manned >= 0, touching);
}

export function lineTo(battle: Battle, observer: Unit, spot: Spot, altitude = 0): number {
  if (observer.realm !== spot.realm || observer.jump === "between") return 0;
  return line(battle, observer, spot, groundUnder(battle, spot) + altitude + PLACE_HEIGHT, false, false);
}

/** Rolls a chance from 0 to 1, and spends no roll on a certainty. */
export function comesOff(chance: number, dice: Stream): boolean {
  return chance >= 1 || (chance > 0 && dice() < chance);
}

function line(
  battle: Battle,
  from: Unit,
  to: Spot,
  toZ: number,
  toManned: boolean,
  touching: boolean,
): number {
  const { ground } = realmOf(battle.field, from.realm);
  const fromZ = topOf(battle, from);
  const chance = touching
    ? 1
    : sightChance(ground, from.x, from.y, fromZ, to.x, to.y, toZ, battle.sightLimit);
  if (chance === 0) return 0;
  if (!touching && battle.clouds.length > 0 && throughSmoke(battle, from, fromZ, to, toZ)) return 0;
  for (const section of battle.sections) {
    const share = crossing(section, from.x, from.y, to.x, to.y);
    if (share < 0 || !stands(battle, section, from.realm)) continue;
    if (from.manned >= 0 && apart(from, nearestOn(section, from)) <= WALKWAY) continue;
    if (toManned && apart(to, nearestOn(section, to)) <= WALKWAY) continue;
    const foot = altitudeAt(ground, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    if (fromZ + (toZ - fromZ) * share < foot + wallOf(battle, section).height) return 0;
  }
  return chance;
}

function throughSmoke(battle: Battle, from: Spot, fromZ: number, to: Spot, toZ: number): boolean {
  const runX = to.x - from.x;
  const runY = to.y - from.y;
  for (const cloud of battle.clouds) {
    if (cloud.realm !== from.realm) continue;
    const along = ((cloud.x - from.x) * runX + (cloud.y - from.y) * runY) / (runX * runX + runY * runY || 1);
    const share = Math.max(0, Math.min(1, along));
    if ((from.x + runX * share - cloud.x) ** 2 + (from.y + runY * share - cloud.y) ** 2 > cloud.radius ** 2)
      continue;
    const top = groundUnder(battle, cloud) + Math.max(LEAST_SMOKE_HEIGHT, cloud.radius * 2);
    if (fromZ + (toZ - fromZ) * share < top) return true;
  }
  return false;
}
