import type { EamonWeaponType, OldWeapon } from "./figures.js";

export const SPELLS = ["blast", "heal", "speed", "power"] as const;

export interface OldThing {
  name: string;
  text?: string;
  weight?: number;
}

/** Armour, or without `armour` a shield. */
export interface OldWear extends OldThing {
  armour?: number;
}

/** An Eamon character, whichever file it came from. */
export interface OldCharacter {
  name: string;
  hardiness?: number;
  agility?: number;
  charisma?: number;
  spells: Record<(typeof SPELLS)[number], number>;
  abilities: Record<EamonWeaponType, number>;
  expertise: number;
  gold: number;
  bank: number;
  weapons: OldWeapon[];
  wear: OldWear[];
  trinkets: OldThing[];
  /** What its record had lost. */
  left: string[];
}
