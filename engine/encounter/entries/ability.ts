import { z } from "zod";
import { amountSchema } from "../../core/amount.js";
import { listOf, percentSchema, statSchema, tallySchema, textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { cureGroupSchema, SAVES } from "../../effects/effect.js";
import { FARTHEST } from "./attack-type.js";
import { rechargeSchema } from "./recharge.js";

export const abilitySchema = z.strictObject({
  kind: z.literal("ability"),
  name: nameSchema,
  text: textSchema.optional(),
  type: z.enum(["spell", "skill", "item"]).default("spell"),
  mp: tallySchema.default(0),
  /** Between two rests. */
  uses: tallySchema.min(1).optional(),
  recharge: rechargeSchema.optional(),
  /** The chance that it works. */
  chance: percentSchema.default(100),
  target: z.enum(["self", "one", "group", "side"]).default("one"),
  /** Whom it is meant for. Unset: friends if it heals, cures or revives, else foes. */
  aim: z.enum(["foe", "friend"]).optional(),
  /** How far it carries against foes. Unset: 3 for a spell, 1 for an item, 0 for a skill. */
  reach: z.int().min(0).max(FARTHEST).optional(),
  /** Ignores armour. */
  damage: amountSchema.optional(),
  /** Passing it halves the damage. */
  save: z.enum(SAVES).optional(),
  heal: amountSchema.optional(),
  /** Magic points given back. */
  restore: amountSchema.optional(),
  /** A blow with these bonuses: with the user's weapon, or of its own attack type. */
  blow: z
    .strictObject({
      type: nameSchema.optional(),
      offence: statSchema.default(0),
      damage: statSchema.default(0),
      times: z.int().min(1).max(10).default(1),
    })
    .optional(),
  /** With a blow, they need a wound. */
  effects: listOf(nameSchema),
  cures: listOf(cureGroupSchema),
  /** The dead rise, with `heal` hp or 1. */
  revive: z.boolean().optional(),
  /** The attack type of its damage, for resistance. Unset: `spell`, but none for a skill. */
  damageType: nameSchema.optional(),
  /** In a fight it takes a turn to prepare, in view. */
  windUp: z.boolean().optional(),
});

export type Ability = z.output<typeof abilitySchema>;
