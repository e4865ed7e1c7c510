import { z } from "zod";
import { percentSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import {
  figureSchema,
  labelled,
  membersSchema,
  metresSchema,
  schoolSchema,
  secondsSchema,
} from "./fields.js";

export const RANGES = ["point-blank", "short", "medium", "long", "extreme"] as const;

/** Weapons and attacks share these. What an attack leaves unset, it takes from its main weapon. */
export const handling = {
  targets: z
    .array(z.enum(["ground", "air", "interstice", "nothing"]))
    .min(1)
    .max(4)
    .optional(),
  ideal: z.enum(RANGES).exclude(["extreme"]).optional(),
  mustStop: z.boolean().optional(),
  mounted: z.boolean().optional(),
  shield: z.boolean().optional(),
  charge: z.boolean().optional(),
  meetCharge: z.boolean().optional(),
  /** How long its smoke hangs, and how long it keeps striking where it fell. */
  smoke: secondsSchema.optional(),
  standing: secondsSchema.optional(),
};

const times = { gap: secondsSchema.default(0), ready: secondsSchema.default(0) };
const chance = z.number().min(0).max(1000);
const band = z.strictObject({ range: metresSchema, chance, damage: figureSchema });

export const weaponSchema = z.strictObject({
  kind: z.literal("direct-weapon"),
  ...labelled,
  type: nameSchema,
  ...times,
  /** From point blank outward. The last one given stands for any that are left out. */
  ranges: z
    .array(band)
    .min(1)
    .max(RANGES.length)
    .refine(
      (bands) => bands.every(({ range }, at) => range >= (bands[at - 1]?.range ?? 0)),
      "ranges go from the shortest to the longest",
    ),
  ...handling,
});

export const indirectWeaponSchema = z.strictObject({
  kind: z.literal("indirect-weapon"),
  ...labelled,
  ...times,
  range: metresSchema,
  chance,
  /** So many d10 to each person struck. */
  dice: z.int().min(0).max(100),
  /** A rectangle's width lies across the line of fire. */
  area: z.union([
    z.strictObject({ radius: metresSchema }),
    z.strictObject({ width: metresSchema, depth: metresSchema }),
  ]),
  struck: percentSchema.default(100),
  crew: membersSchema.default(1),
  /** Set for a magic weapon. */
  school: schoolSchema.optional(),
  ...handling,
});

export type Weapon = z.output<typeof weaponSchema>;
export type RangeBand = Weapon["ranges"][number];
export type IndirectWeapon = z.output<typeof indirectWeaponSchema>;
