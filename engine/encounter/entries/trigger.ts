import { z } from "zod";
import { amountSchema } from "../../core/amount.js";
import { textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { SAVES } from "../../effects/effect.js";

export const MOMENTS = ["start", "round", "bloodied", "struck", "fallen", "equipped"] as const;
export type TriggerMoment = (typeof MOMENTS)[number];

/** `other` is who struck the bearer, and `one` an enemy by the choice of defender. A place is the party's enemy. */
const WHOM = ["self", "other", "one", "enemies", "friends", "party"] as const;

/** Text that stands among other fields, and so is quoted where it is typed. */
export const sayingSchema = textSchema.max(300);

const roundSchema = z.int().min(1).max(1000);

/** What narrows a trigger's moment. */
const timingFields = {
  /** Only in this round; with `every`, from this round on. */
  round: roundSchema.optional(),
  every: roundSchema.optional(),
  chance: z.int().min(1).max(100).optional(),
  /** The most times in one fight. */
  times: roundSchema.optional(),
};

/** What a trigger does, in the order in which it is done. */
export const outcomeFields = {
  reveal: z.boolean().optional(),
  say: sayingSchema.optional(),
  /** An entry of the bearer's own kind. */
  become: nameSchema.optional(),
  summon: nameSchema.optional(),
  count: amountSchema.optional(),
  wound: amountSchema.optional(),
  /** Passing it halves the wound. */
  save: z.enum(SAVES).optional(),
  heal: amountSchema.optional(),
  effect: nameSchema.optional(),
  /** Who takes the wound, the healing and the effect. Unset: the bearer, or for a place the party. */
  whom: z.enum(WHOM).optional(),
};

export type TriggerOutcome = z.output<z.ZodObject<typeof outcomeFields>>;

function doesSomething({ reveal, say, become, summon, wound, heal, effect }: TriggerOutcome): boolean {
  return Boolean(reveal || say || become || summon || wound || heal || effect);
}

const triggerSchema = z
  .strictObject({ when: z.enum(MOMENTS).default("round"), ...timingFields, ...outcomeFields })
  .refine(doesSomething, "a trigger needs say, summon, become, effect, wound, heal or reveal")
  .refine(
    ({ when, round, every }) => when === "round" || !(round || every),
    "round and every need when: round",
  )
  .refine(({ when, whom }) => whom !== "other" || when === "struck", "whom: other needs when: struck");

export type Trigger = z.output<typeof triggerSchema>;

export const triggersSchema = z.array(triggerSchema).max(10);
