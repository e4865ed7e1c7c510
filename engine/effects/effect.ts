import { z } from "zod";
import { amountSchema } from "../core/amount.js";
import { listOf, namesSchema, statSchema, textSchema } from "../core/fields.js";
import { nameSchema } from "../core/names.js";
import { conditionSchema } from "./conditions.js";

/** Levels 1 to 5. */
export const EXPIRIES = ["round", "disturbed", "combat", "rest", "permanent"] as const;
export type Expiry = (typeof EXPIRIES)[number];

/** Groups 1 to 6. */
export const CURE_GROUPS = ["body", "blood", "soul", "neural", "psychic", "skin"] as const;
export type CureGroup = (typeof CURE_GROUPS)[number];

export const SAVES = ["physical", "mental"] as const;
export type Save = (typeof SAVES)[number];

export const ATTRIBUTES = ["hardiness", "agility", "charisma"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SKILLS = ["edged", "blunt", "thrust", "thrown", "projected", "shield"] as const;
export type Skill = (typeof SKILLS)[number];

/** What an effect can change. `defence` is whichever of parry and block the bearer has. */
export const STATS = [
  "maxHp",
  "maxMp",
  "armour",
  "size",
  "natural",
  "parry",
  "block",
  "defence",
  "offence",
  "damage",
  "courage",
  "friendliness",
  "capacity",
  ...SAVES,
  ...ATTRIBUTES,
  ...SKILLS,
] as const;
export type Stat = (typeof STATS)[number];

/** The original numbers its levels and groups, so data may too. */
function nameOrNumber<Name extends string>(
  names: readonly [Name, ...Name[]],
): z.ZodType<Name, Name | number> {
  return z
    .union([z.enum(names), z.int().min(1).max(names.length)], `expected one of ${names.join(", ")}`)
    .transform((given) => (typeof given === "number" ? (names[given - 1] ?? names[0]) : given));
}

export const cureGroupSchema = nameOrNumber(CURE_GROUPS);

export const effectSchema = z.strictObject({
  kind: z.literal("effect"),
  name: nameSchema,
  text: textSchema.optional(),
  expiry: nameOrNumber(EXPIRIES).default("combat"),
  /** In rounds and steps. */
  duration: amountSchema.optional(),
  conditions: listOf(conditionSchema),
  stats: z.partialRecord(z.enum(STATS), statSchema).default({}),
  /** Added every round and step, or every `modulo`th; negative takes away. */
  hp: amountSchema.optional(),
  mp: amountSchema.optional(),
  modulo: z.int().min(1).max(10_000).optional(),
  /** Granted when the effect lands. */
  temporaryHp: amountSchema.optional(),
  cure: cureGroupSchema.optional(),
  save: z.enum(SAVES).optional(),
  potency: statSchema.optional(),
  /** It ends when whoever laid it on falls or leaves. */
  hangsOnCaster: z.boolean().optional(),
  /** Effects that come with this one, and hang on it. */
  brings: listOf(nameSchema),
  outlastsDeath: z.boolean().optional(),
  /** Attack types whose wounds are halved, and doubled. */
  resists: namesSchema,
  weak: namesSchema,
});

export type Effect = z.output<typeof effectSchema>;
