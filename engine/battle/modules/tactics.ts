import { z } from "zod";
import { percentSchema } from "../../core/fields.js";
import { flagSchema, labelled, metresSchema, oneOrMore, scriptSchema, secondsSchema } from "./fields.js";

const TARGET_CHOICES = [
  "most-damage",
  "hardest",
  "closest",
  "most-dangerous",
  "least-targeted",
  "fastest",
] as const;

export type TargetChoice = (typeof TARGET_CHOICES)[number];

export const tacticsSchema = z.strictObject({
  kind: z.literal("tactics"),
  ...labelled,
  /** Of several, each settles what those before it leave equal. */
  target: oneOrMore(TARGET_CHOICES).default("closest"),
  concentrates: flagSchema,
  maxRange: flagSchema,
  reckless: flagSchema,
  idealRange: flagSchema,
  flexible: flagSchema,
  observer: flagSchema,
  /** The closest that it wishes to come to its target. */
  approach: metresSchema.optional(),
  activeDefence: flagSchema,
  /** Unset, the unit never rolls morale. */
  morale: z.int().min(0).max(300).optional(),
  /** Its morale does not suffer for want of a depot. */
  selfSufficient: flagSchema,
  berserkness: percentSchema.default(0),
  /** For scripts. */
  loyalty: percentSchema.default(100),
  review: secondsSchema.min(1).default(10),
  /** The countdown to a new arrival's first review. */
  firstReview: secondsSchema.default(0),
  script: scriptSchema.optional(),
});

export type Tactics = z.output<typeof tacticsSchema>;
