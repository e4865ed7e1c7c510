import type { Armament, Loadout } from "./kit.js";
import type { RangeBand } from "./modules/weapon.js";
import { formBlock } from "./ranks/blocks.js";
import type { Arm, Unit } from "./unit.js";

const MEAN_D10 = 5.5;

/** The mean share of a weapon's damage that a shot deals, where `edge` is its hit chance less the defence. */
function meanShare(edge: number): number {
  const hits = Math.min(100, Math.ceil(edge) - 1);
  return hits <= 0 ? 0 : (hits * edge - (hits * (hits + 1)) / 2) / 10_000;
}

export function bandAt({ bands }: Armament, distance: number): RangeBand | undefined {
  for (const band of bands) if (distance <= band.range) return band;
  return undefined;
}

export function usersOf({ attack }: Armament, number: number): number {
  return Math.min(number, attack.users ?? number);
}

/** Each full crew works one piece of an indirect weapon. */
export function piecesOf(armament: Armament, number: number): number {
  return Math.floor(usersOf(armament, number) / (armament.blast?.crew ?? 1));
}

export function loaded(arm: Arm): boolean {
  return arm.ammunition > 0 || arm.magic > 0;
}

/** The damage that so many members expect to deal in a minute with one attack, at a distance and a defence. */
export function expectedDamage(
  armament: Armament,
  number: number,
  distance: number,
  defence: number,
): number {
  if (distance > armament.reach) return 0;
  const { attack, blast } = armament;
  // Members stand about π square metres apart, so that is how many an area can catch.
  const burst = blast
    ? (blast.dice * MEAN_D10 * blast.struck * Math.max(1, armament.blastArea / Math.PI)) / 100
    : 0;
  const volleys = ((60 / armament.gap) * attack.shots * attack.effect) / 100;
  if (blast && armament.indirect) {
    const chance = armament.needsNoTarget ? 100 : blast.chance * (1 - distance / (blast.range || 1) / 2);
    return (volleys * piecesOf(armament, number) * burst * Math.min(100, chance)) / 100;
  }
  const { chance, damage } = bandAt(armament, distance) as RangeBand;
  const each = damage * meanShare(chance - defence) + (burst * Math.min(100, chance)) / 100;
  return volleys * usersOf(armament, number) * each;
}

export function armourAgainst({ armour, defence }: Loadout, { type }: Armament): number {
  return armour.size === 0 ? defence.armour : (armour.get(type) ?? defence.armour);
}

/** The best chain's expected damage in a minute, each attack at its ideal range, against a kit's armour or none. */
export function offenceOf(unit: Unit, against?: Loadout): number {
  let best = 0;
  for (let choice = 0; choice < unit.kit.choices; choice++) {
    let sum = 0;
    for (const index of (unit.arms[choice] as Arm).armament.chain) {
      const arm = unit.arms[index] as Arm;
      const { armament } = arm;
      if (!loaded(arm)) continue;
      const armour = against ? armourAgainst(against, armament) : 0;
      sum += expectedDamage(armament, unit.number, armament.ranges[armament.ideal] as number, armour);
    }
    if (sum > best) best = sum;
  }
  return best;
}

/** Works out again all that follows from a unit's number, modules and ammunition. */
export function appraise(unit: Unit): void {
  const { kit, number } = unit;
  if (unit.ranks === "none") unit.radius = Math.sqrt(number);
  else formBlock(unit);
  unit.zone =
    unit.statedZone >= 0 ? unit.statedZone : kit.reach + ((kit.movement?.speed ?? 0) * 60 * unit.speed) / 100;
  unit.offence = offenceOf(unit);
  unit.defenceValue = number * unit.damagePoints * Math.max(0.01, 1 + kit.meanArmour / 100);
  unit.strength = unit.offence + unit.defenceValue;
}
