import { z } from "zod";
import { percentSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { figureSchema, labelled, membersSchema, metresSchema, speedSchema } from "./fields.js";

export const RANKS = ["line", "column", "square", "open"] as const;
export type Ranks = (typeof RANKS)[number];

const GRADES = ["raw", "militia", "trained", "veteran", "elite"] as const;
export type Grade = (typeof GRADES)[number];

/** What a grade adds to a unit's chance to hit, and multiplies its morale by. */
export const GRADE_FIGURES: Record<Grade, { skill: number; morale: number }> = {
  raw: { skill: -4, morale: 0.7 },
  militia: { skill: -2, morale: 0.85 },
  trained: { skill: 0, morale: 1 },
  veteran: { skill: 2, morale: 1.15 },
  elite: { skill: 4, morale: 1.3 },
};

/** What a unit can take from a template. Every one may be left out. */
export const traitsSchema = z
  .strictObject({
    manning: membersSchema,
    damagePoints: z.number().min(0.01).max(1_000_000),
    height: z.number().min(0.01).max(10_000),
    zone: metresSchema,
    speed: speedSchema,
    /** −1 turns the accounting off. */
    endurance: z.union([z.literal(-1), figureSchema]),
    intelligence: percentSchema,
    secrecy: percentSchema,
    hide: percentSchema,
    supplyType: z.int().min(0).max(1_000_000),
    class: z.int(),
    /** Only the full rules read these three. `depth` is how many ranks deep it stands in line. */
    grade: z.enum(GRADES),
    ranks: z.enum(RANKS),
    depth: z.int().min(1).max(100),
    movement: nameSchema,
    defence: nameSchema,
    tactics: nameSchema,
    attacks: z.array(nameSchema).max(16),
    icon: nameSchema,
    /** A monster of the library: what its members are in an encounter. */
    monster: nameSchema,
  })
  .partial();

export const templateSchema = z.strictObject({ kind: z.literal("unit"), ...labelled, ...traitsSchema.shape });

export type Traits = z.output<typeof traitsSchema>;
