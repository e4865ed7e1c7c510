import { z } from "zod";
import { listOf, statSchema, tallySchema, textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { triggersSchema } from "./trigger.js";

export const WEAPON_TYPES = ["edged", "blunt", "thrust", "thrown", "projected"] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

/** A charm is worn, any number at once; an item is only carried or used. */
const GEAR_TYPES = [...WEAPON_TYPES, "ammunition", "shield", "armour", "charm", "item"] as const;
const MATERIALS = ["wood", "covered-wood", "metal"] as const;
export type Material = (typeof MATERIALS)[number];

export const gearSchema = z.strictObject({
  kind: z.literal("gear"),
  name: nameSchema,
  text: textSchema.optional(),
  type: z.enum(GEAR_TYPES).default("item"),
  weight: z.number().min(0).max(10_000).default(1),
  hands: z.literal([1, 1.5, 2]).default(1),
  offence: statSchema.default(0),
  damage: statSchema.default(0),
  /** What a projected weapon shoots, and what a piece of ammunition is: "arrow". Unset, a weapon needs none. */
  ammunition: nameSchema.optional(),
  /** A shield's: coverage 0, wood and strength 10 unless stated. */
  coverage: statSchema.optional(),
  material: z.enum(MATERIALS).optional(),
  strength: tallySchema.min(1).optional(),
  /** Armour points while worn. */
  armour: tallySchema.optional(),
  /** Effects on whoever holds or wears it. */
  effects: listOf(nameSchema),
  /** Effects on whoever it wounds. */
  inflicts: listOf(nameSchema),
  /** What using it does. With `charges` it stays when they run out; without, a use consumes it. */
  ability: nameSchema.optional(),
  charges: tallySchema.min(1).optional(),
  /** In gold. */
  price: z.int().min(0).max(1_000_000).optional(),
  /** What it is called until it is identified. */
  unidentified: nameSchema.optional(),
  /** Once held or worn, it stays so until a soul cure. */
  cursed: z.boolean().optional(),
  /** It can be packed, but never dropped or given. */
  bound: z.boolean().optional(),
  /** For the GM alone. */
  note: textSchema.optional(),
  triggers: triggersSchema.optional(),
});

export type Gear = z.output<typeof gearSchema>;
