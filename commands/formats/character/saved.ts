import { z } from "zod";
import { entrySchema } from "../../../engine/campaign/entries.js";
import { COUNT_LIMIT, HP_LIMIT, STAT_LIMIT, statSchema, tallySchema } from "../../../engine/core/fields.js";
import { nameSchema } from "../../../engine/core/names.js";
import { effectSchema, SKILLS } from "../../../engine/effects/effect.js";
import { ADJUSTABLE } from "../../../engine/encounter/combatant.js";
import { abilitySchema } from "../../../engine/encounter/entries/ability.js";
import { gearSchema } from "../../../engine/encounter/entries/gear.js";
import { PLACES } from "../../../engine/encounter/entries/kit.js";
import { ITEM_LIMIT } from "../../../engine/encounter/gear/pack.js";

export const GOLD_LIMIT = 1e12;

const points = z
  .int()
  .min(0)
  .max(2 * HP_LIMIT);
const count = z.int().min(1).max(COUNT_LIMIT);

/** A character as a file holds it: all that it is, and nothing of the table at which it was played. */
export const savedSchema = z.object({
  name: nameSchema,
  hardiness: z.int().min(1).max(STAT_LIMIT),
  agility: tallySchema,
  charisma: tallySchema,
  skills: z.record(z.enum(SKILLS), statSchema),
  gold: z.int().min(0).max(GOLD_LIMIT).default(0),
  kit: nameSchema.optional(),
  expertise: tallySchema.optional(),
  deeds: points.optional(),
  rank: tallySchema.optional(),
  practised: z.array(z.enum(SKILLS)).max(SKILLS.length).default([]),
  adjustments: z
    .partialRecord(
      z.enum(ADJUSTABLE),
      z
        .int()
        .min(-2 * HP_LIMIT)
        .max(2 * HP_LIMIT),
    )
    .default({}),
  items: z
    .array(
      z.strictObject({
        gear: gearSchema,
        count: count.default(1),
        place: z.enum(PLACES).default("packed"),
        battered: tallySchema.optional(),
        spent: tallySchema.optional(),
      }),
    )
    .max(2 * ITEM_LIMIT)
    .default([]),
  abilities: z
    .array(z.strictObject({ ability: abilitySchema, used: tallySchema.default(0) }))
    .max(500)
    .default([]),
  /** Unset, it is at full health. */
  hp: points.optional(),
  mp: points.optional(),
  temporaryHp: points.default(0),
  effects: z
    .array(
      z.strictObject({
        effect: effectSchema,
        left: points.optional(),
        age: points.default(0),
        broughtBy: nameSchema.optional(),
      }),
    )
    .max(500)
    .default([]),
  /** A small picture, in base64. */
  portrait: z.string().max(200_000).optional(),
  /** The homebrew that its gear, abilities and effects name. */
  needs: z.array(entrySchema).max(500).default([]),
});

export type Saved = z.output<typeof savedSchema>;
