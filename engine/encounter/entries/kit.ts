import { z } from "zod";
import { amountSchema } from "../../core/amount.js";
import { COUNT_LIMIT, listOf, statSchema, textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { SKILLS } from "../../effects/effect.js";

export const PLACES = ["right", "left", "worn", "packed"] as const;
export type Slot = (typeof PLACES)[number];

export const kitSchema = z.strictObject({
  kind: z.literal("kit"),
  name: nameSchema,
  text: textSchema.optional(),
  /** Skills left out start at 15. */
  skills: z.partialRecord(z.enum(SKILLS), statSchema).default({}),
  gear: listOf(
    z.strictObject({
      name: nameSchema,
      count: z.int().min(1).max(COUNT_LIMIT).default(1),
      place: z.enum(PLACES).default("packed"),
    }),
  ),
  abilities: listOf(nameSchema),
  gold: amountSchema.default(0),
});

export type Kit = z.output<typeof kitSchema>;
