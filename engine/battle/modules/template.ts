import { z } from "zod";
import { percentSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { figureSchema, labelled, membersSchema, metresSchema, speedSchema } from "./fields.js";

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
