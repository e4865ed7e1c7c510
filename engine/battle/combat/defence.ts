import { coverAt } from "../../map/terrain.js";
import type { Battle } from "../battle.js";
import { realmOf } from "../field.js";
import type { Quarter } from "../ranks/blocks.js";
import { quarterOf } from "../ranks/blocks.js";
import { ALOFT, type Arm, type Unit } from "../unit.js";
import { armourAgainst } from "../values.js";
import { wallUnder } from "../walls.js";

const MOST_SHELTER = 75;

function quadrantOf(unit: Unit, from: Unit): Quarter {
  if (unit.ranks === "square") return "front";
  const forward = (from.x - unit.x) * unit.faceX + (from.y - unit.y) * unit.faceY;
  const right = (from.y - unit.y) * unit.faceX - (from.x - unit.x) * unit.faceY;
  if (Math.abs(forward) >= Math.abs(right)) return forward >= 0 ? "front" : "rear";
  return right > 0 ? "right" : "left";
}

export function sideStruck(unit: Unit, from: Unit): Quarter {
  return unit.ranks === "none" ? quadrantOf(unit, from) : quarterOf(unit, from);
}

export function knowsOf(unit: Unit, attacker: Unit): boolean {
  return unit.force === attacker.force || unit.force.known[attacker.id]?.seen === true;
}

function coverOf(battle: Battle, unit: Unit): number {
  if (unit.altitude > ALOFT || unit.jump === "between") return 0;
  const { ground } = realmOf(battle.field, unit.realm);
  return coverAt(ground, unit.x, unit.y, unit.height) + (wallUnder(battle, unit)?.cover ?? 0);
}

/** What a unit on a wall has over one that is not, both to hit and in defence. */
export function wallBonus(battle: Battle, unit: Unit, opponent: Unit): number {
  return opponent.manned < 0 ? (wallUnder(battle, unit)?.meleeBonus ?? 0) : 0;
}

export function shieldOf({ shieldsUp, helpless, arms, current, kit }: Unit): number {
  return shieldsUp && !helpless && (arms[current]?.armament.shield ?? true) ? kit.defence.shield : 0;
}

/** Armour + shield + awareness + quadrant + cover. */
export function defenceAgainst(battle: Battle, unit: Unit, attacker: Unit, arm: Arm): number {
  const { defence } = unit.kit;
  const aware = !unit.helpless && battle.second > unit.offGuardUntil && knowsOf(unit, attacker);
  const quadrant = arm.armament.melee ? sideStruck(unit, attacker) : quadrantOf(unit, attacker);
  const sum =
    armourAgainst(unit.kit, arm.armament) +
    shieldOf(unit) +
    (aware ? defence.awareness : 0) +
    defence[quadrant] +
    (arm.armament.melee ? wallBonus(battle, unit, attacker) : coverOf(battle, unit)) +
    unit.defenceBonus;
  return scripted(battle, unit, attacker, arm, sum);
}

/** The percentage off a blast: the defence of its school if it is magic, and otherwise the indirect one. */
export function blastDefence(battle: Battle, unit: Unit, attacker: Unit, arm: Arm): number {
  const school = arm.armament.blast?.school ?? (arm.armament.attack.mode === "magical" ? 1 : 0);
  const own = school ? magicDefence(unit, school) : unit.kit.defence.indirect;
  // Under the full rules, cover takes its percentage off what is left of a shell.
  const shelter = battle.full && !school ? Math.min(MOST_SHELTER, coverOf(battle, unit)) : 0;
  return scripted(battle, unit, attacker, arm, own + ((100 - own) * shelter) / 100);
}

export function magicDefence({ kit }: Unit, school: number): number {
  return kit.defence.magic[school - 1] ?? 0;
}

function scripted(battle: Battle, unit: Unit, attacker: Unit, arm: Arm, builtIn: number): number {
  const { script } = unit.kit.defence;
  return (script && battle.turn.hooks.defence?.(battle, script, unit, attacker, arm, builtIn)) ?? builtIn;
}
