import type { Skill } from "../../effects/effect.js";
import type { Item, Sheet } from "../combatant.js";
import { type Gear, type Material, WEAPON_TYPES, type WeaponType } from "../entries/gear.js";

export function isWeapon(gear: Gear): gear is Gear & { type: WeaponType } {
  return (WEAPON_TYPES as readonly string[]).includes(gear.type);
}

export function inHand({ items }: Pick<Sheet, "items">, hand: "right" | "left"): Item | undefined {
  for (const item of items) if (item.place === hand) return item;
  return undefined;
}

/** A charm or a coat works when worn, not when waved about. */
export function isEquipped({ place, gear }: Item): boolean {
  return gear.type === "charm" || gear.type === "armour" ? place === "worn" : place !== "packed";
}

export function isHeld({ place }: Item): boolean {
  return place === "right" || place === "left";
}

/** What the right hand makes of whatever it holds. */
export interface Grip {
  /** An attack type. */
  type: string;
  skill: Skill;
  offence: number;
  damage: number;
  parries: boolean;
}

const BARE_HANDS: Grip = { type: "unarmed", skill: "blunt", offence: 15, damage: -4, parries: false };
const IMPROVISED: Grip = { type: "blunt", skill: "blunt", offence: -10, damage: -3, parries: true };
const ONE_HANDED = { offence: -10, damage: -1 };

export function gripOf(sheet: Sheet): Grip {
  const gear = inHand(sheet, "right")?.gear;
  if (!gear) return BARE_HANDS;
  if (!isWeapon(gear)) return IMPROVISED;
  const cramped = gear.hands === 1.5 && inHand(sheet, "left") !== undefined;
  return {
    type: gear.type,
    skill: gear.type,
    offence: gear.offence + (cramped ? ONE_HANDED.offence : 0),
    damage: gear.damage + (cramped ? ONE_HANDED.damage : 0),
    parries: gear.type !== "thrown" && gear.type !== "projected",
  };
}

export interface Shield {
  item: Item;
  coverage: number;
  material: Material;
  /** What is left of it. */
  strength: number;
}

/** Anything can be held up as a shield. A weapon is never battered. */
export function asShield(item: Item | undefined): Shield | undefined {
  if (!item) return undefined;
  const battered = item.battered ?? 0;
  if (item.gear.type !== "shield") return { item, coverage: 0, material: "wood", strength: 3 - battered };
  const { coverage = 0, material = "wood", strength = 10 } = item.gear;
  return { item, coverage, material, strength: strength - battered };
}
