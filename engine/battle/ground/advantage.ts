import { coverAt, type Going, terrainAt } from "../../map/terrain.js";
import type { Battle } from "../battle.js";
import { shieldOf } from "../combat/defence.js";
import { apart, realmOf } from "../field.js";
import { GRADE_FIGURES } from "../modules/template.js";
import { DRILLS, isFormed, quarterOf } from "../ranks/blocks.js";
import { groundUnder } from "../sight/lines.js";
import { ALOFT, type Unit } from "../unit.js";

/** Points of hit chance. Height gives so many for each percent of gradient, up to a limit. */
const HEIGHT = { each: 0.7, most: 7 };
/** For formed ranks on ground that they could not cross at all, and in proportion for any that slows them. */
const FOOTING = 14;
const SQUEEZED = 8;
const EXHAUSTED = 6;
const LOOSE = 6;
const HARRIED = 8;
/** The share of its cover that counts in melee for a unit that stood there first, by so many seconds. */
const HELD = { cover: 0.3, seconds: 10 };

function heightOver(battle: Battle, unit: Unit, target: Unit): number {
  const percent =
    (100 * (groundUnder(battle, unit) - groundUnder(battle, target))) / (apart(unit, target) || 1);
  return Math.max(-HEIGHT.most, Math.min(HEIGHT.most, percent * HEIGHT.each));
}

export function stoodFirst(unit: Unit, against: Unit): boolean {
  return !unit.retreating && unit.marchedAt + HELD.seconds <= against.marchedAt;
}

/** From 0 to 1: how far a ford, a marsh or a wood disorders a unit. One that stood there first has found its feet. */
function disorderOf(battle: Battle, unit: Unit, enemy: Unit): number {
  if (!isFormed(unit) || stoodFirst(unit, enemy)) return 0;
  const { ground } = realmOf(battle.field, unit.realm);
  const going = (unit.kit.goings[unit.realm] as Going).own[terrainAt(ground, unit.x, unit.y)] as number;
  return Math.max(0, 1 - going);
}

function inMeleeOnGround(battle: Battle, unit: Unit, target: Unit): number {
  const footing = FOOTING * (disorderOf(battle, target, unit) - disorderOf(battle, unit, target));
  if (!stoodFirst(target, unit))
    return footing + (stoodFirst(unit, target) && unit.defile > 0 ? SQUEEZED : 0);
  const cover = coverAt(realmOf(battle.field, target.realm).ground, target.x, target.y, target.height);
  return footing - HELD.cover * cover - (unit.defile > 0 ? SQUEEZED : 0);
}

/** A line that stands locks its shields, which then count twice against shots from ahead. */
function shieldWall(unit: Unit, shooter: Unit): number {
  const locked = unit.ranks === "line" && unit.pace === 0 && quarterOf(unit, shooter) === "front";
  return locked ? shieldOf(unit) : 0;
}

/** What grade, ranks, weariness and ground add to a unit's chance to hit. */
export function advantageOver(battle: Battle, unit: Unit, target: Unit, melee: boolean): number {
  if (unit.ranks === "none") return 0;
  const { skill } = GRADE_FIGURES[unit.grade];
  const grounded = unit.altitude <= ALOFT && target.altitude <= ALOFT;
  const height = grounded ? heightOver(battle, unit, target) : 0;
  if (!melee) return skill + height + DRILLS[target.ranks].mark - shieldWall(target, unit);
  const weariness = unit.maxEndurance >= 0 && unit.endurance <= 0 ? EXHAUSTED : 0;
  const order = LOOSE * (Number(target.ranks === "open") - Number(unit.ranks === "open"));
  const harried = unit.harried ? HARRIED : 0;
  return (
    skill + height + order - weariness - harried + (grounded ? inMeleeOnGround(battle, unit, target) : 0)
  );
}
