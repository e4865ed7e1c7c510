import { z } from "zod";
import { amountSchema } from "../../core/amount.js";
import { COUNT_LIMIT, listOf, statSchema, tallySchema, textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { SAVES, SKILLS } from "../../effects/effect.js";

export const PLACES = ["right", "left", "worn", "packed"] as const;
export type Slot = (typeof PLACES)[number];

/** Hp is not among them, since ACE caps it. */
const GAINABLE = [...SKILLS, ...SAVES, "maxMp", "natural", "offence", "damage", "capacity"] as const;

/** An ability, or a standing gain to a skill or a stat. */
const gainSchema = z
  .strictObject({
    ability: nameSchema.optional(),
    stat: z.enum(GAINABLE).optional(),
    by: tallySchema.min(1).optional(),
  })
  .refine(
    ({ ability, stat, by }) => (ability === undefined ? stat && by : !stat && !by),
    "a gain is an ability, or a stat and by how much",
  );

export type Gain = z.output<typeof gainSchema>;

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
  /** What a rank may offer. */
  gains: z.array(gainSchema).max(50).optional(),
});

export type Kit = z.output<typeof kitSchema>;
