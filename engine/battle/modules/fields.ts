import { z } from "zod";
import { TEXT_LIMIT, textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";

export const SPEED_LIMIT = 65_535;
export const MEMBER_LIMIT = 100_000;
const WEEK = 604_800;

/** Lengths are metres, times are seconds, and speeds are metres a second unless they are percentages. */
export const metresSchema = z.number().min(0).max(1_000_000);
export const secondsSchema = z.int().min(0).max(WEEK);
export const figureSchema = z.number().min(0).max(1_000_000);
export const bonusSchema = z.number().min(-1000).max(1000);
export const speedSchema = z.int().min(0).max(SPEED_LIMIT);
export const membersSchema = z.int().min(1).max(MEMBER_LIMIT);
export const schoolSchema = z.int().min(1).max(5);
export const flagSchema = z.boolean().default(false);

/** A script that takes the place of a built-in rule, and what it is handed. */
export const scriptSchema = z.strictObject({
  name: nameSchema,
  args: z
    .record(z.string().max(60), z.union([z.number(), z.boolean(), z.string().max(TEXT_LIMIT)]))
    .default({}),
});
export type ScriptCall = z.output<typeof scriptSchema>;

export const labelled = { name: nameSchema, text: textSchema.optional() };

/** One choice or several, as Energion's flags are. */
export function oneOrMore<const Word extends string>(
  words: readonly [Word, ...Word[]],
): z.ZodType<Word | Word[], Word | Word[]> {
  return z.union([z.literal(words), z.array(z.enum(words)).min(1).max(words.length)]);
}

export function allOf<Word extends string>(chosen: Word | readonly Word[] | undefined): readonly Word[] {
  return typeof chosen === "string" ? [chosen] : (chosen ?? []);
}
