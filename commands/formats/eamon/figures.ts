import type { WeaponType } from "../../../engine/encounter/entries/gear.js";
import { figure, signed } from "../../wording/phrases.js";

/** Eamon's weapon types, 1 to 5. */
export const ARMS = ["axe", "bow", "club", "spear", "sword"] as const;
export type EamonWeaponType = (typeof ARMS)[number];

export const TYPES: Record<EamonWeaponType, WeaponType> = {
  axe: "edged",
  bow: "projected",
  club: "blunt",
  spear: "thrust",
  sword: "edged",
};

export interface OldWeapon {
  name: string;
  text?: string;
  type: number;
  odds: number;
  dice: number;
  sides: number;
  hands?: number;
  weight?: number;
}

/** Keeps a figure within bounds, and says so when it had to. */
export type Clamp = (what: string, value: number, min: number, max: number) => number;

export function clampFor(owner: string, changed: string[]): Clamp {
  return (what, value, min, max) => {
    const kept = Math.min(Math.max(Math.floor(value), min), max) + 0;
    if (kept !== Math.floor(value))
      changed.push(
        `${owner}: ${what} ${figure(Math.floor(value))} is held to ${figure(kept)}`.replace(
          / -(?=\d)/g,
          " −",
        ),
      );
    return kept;
  };
}

/** A mean under the first of these is −5, under the next −4, and so on up to +5. */
const MEANS = [1.5, 2, 2.5, 3, 4, 5.5, 8, 11, 15, 20];

export function damageBonus(mean: number): number {
  return MEANS.filter((limit) => mean >= limit).length - 5;
}

export function diceBonus(dice: number, sides: number): number {
  return damageBonus(dice > 0 && sides > 0 ? (dice * (sides + 1)) / 2 : 0);
}

export interface NewWeapon {
  arm: EamonWeaponType;
  offence: number;
  damage: number;
  /** Its old figures beside the new. */
  told: string;
}

export function convertWeapon(old: OldWeapon, clamp: Clamp): NewWeapon {
  const arm = ARMS[old.type - 1] ?? "club";
  const offence = clamp(`${old.name}'s offence`, old.odds / 3, -10, 25);
  const damage = diceBonus(old.dice, old.sides);
  const was = `${ARMS[old.type - 1] ?? `unknown type ${old.type}`}, odds ${old.odds}, ${old.dice}d${old.sides}`;
  return {
    arm,
    offence,
    damage,
    told: `${old.name}: ${was} → ${TYPES[arm]}, offence ${signed(offence)}, damage ${signed(damage)}`,
  };
}
