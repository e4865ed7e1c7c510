import { STAT_LIMIT } from "../../../engine/core/fields.js";
import { type Gear, gearSchema } from "../../../engine/encounter/entries/gear.js";
import { type Clamp, type NewWeapon, type OldWeapon, TYPES } from "./figures.js";
import type { OldThing, OldWear } from "./old-character.js";

export const ARROW = "arrow";

export function gearOf({ name, text, weight }: OldThing, fields: Partial<Gear>, clamp: Clamp): Gear {
  // Eamon marks what cannot be lifted with a weight of −999.
  const weighed = weight === undefined ? {} : { weight: clamp(`${name}'s weight`, weight, 0, STAT_LIMIT) };
  return gearSchema.parse({ kind: "gear", name, ...(text && { text }), ...fields, ...weighed });
}

export function weaponGear(
  old: OldWeapon,
  { arm, offence, damage }: NewWeapon,
  clamp: Clamp,
  weight?: number,
): Gear {
  const hands = (old.hands ?? (arm === "bow" ? 2 : 1)) >= 2 ? 2 : 1;
  return gearOf(
    old,
    { type: TYPES[arm], offence, damage, hands, weight, ...(arm === "bow" && { ammunition: ARROW }) },
    clamp,
  );
}

export function wearGear(old: OldWear, clamp: Clamp, weight?: number): Gear {
  if (old.armour === undefined) {
    return gearOf(old, { type: "shield", material: "wood", coverage: 10, strength: 10, weight }, clamp);
  }
  return gearOf(
    old,
    { type: "armour", armour: clamp(`${old.name}'s armour`, old.armour, 0, STAT_LIMIT), weight },
    clamp,
  );
}
