import { z } from "zod";
import { textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";

export const FARTHEST = 3;

export const attackTypeSchema = z.strictObject({
  kind: z.literal("attack-type"),
  name: nameSchema,
  text: textSchema.optional(),
  /** Used in rotation, and followed by the defender's name: "slashes at". */
  verbs: z.array(nameSchema).length(3).default(["attacks", "strikes at", "goes for"]),
  parry: z.boolean().default(true),
  block: z.boolean().default(true),
  /** The greatest distance at which it works; 0 is melee. */
  reach: z.int().min(0).max(FARTHEST).default(0),
  magical: z.boolean().default(false),
});

export type AttackType = z.output<typeof attackTypeSchema>;
