import { z } from "zod";
import { percentSchema } from "../../core/fields.js";
import { figureSchema, labelled, metresSchema, oneOrMore, scriptSchema, speedSchema } from "./fields.js";

const LABELS = ["kill", "offensive", "defensive", "berserk", "cautious"] as const;
const TRIGGERS = ["sighting", "fire", "combat", "distance"] as const;
export type StrategyTrigger = (typeof TRIGGERS)[number];
export const COLUMNS = 6;

/** What a force weighs when it chooses. Each is a figure from 0, or from −1, to 1. */
export const FACTORS = [
  "odds",
  "mobility",
  "missiles",
  "artillery",
  "cover",
  "height",
  "enemyRight",
  "enemyNarrow",
  "enemyAdvancing",
  "prey",
  "berserkness",
  "objective",
  "lull",
] as const;
export type Factor = (typeof FACTORS)[number];

const column = z.strictObject({
  speed: speedSchema.default(100),
  /** Degrees, positive to the right. */
  deviation: z.number().min(-80).max(80).default(0),
});

export const strategySchema = z.strictObject({
  kind: z.literal("strategy"),
  ...labelled,
  labels: z.array(z.enum(LABELS)).min(1).max(LABELS.length),
  /** Its merit is the base plus each factor times its weight. */
  merit: percentSchema.default(50),
  weights: z.partialRecord(z.enum(FACTORS), z.number().min(-200).max(200)).default({}),
  /** From left to right. */
  columns: z
    .array(column)
    .length(COLUMNS)
    .prefault(Array.from({ length: COLUMNS }, () => ({}))),
  /** Seconds of waiting for each of the force's artillery units. */
  delay: figureSchema.default(0),
  depotHunters: percentSchema.default(0),
  headquartersHunters: percentSchema.default(0),
  /** The least base speed of a hunter. */
  hunterSpeed: figureSchema.default(0),
  closeOnFriends: percentSchema.default(0),
  /** The farthest that a unit may stray for cover. */
  stray: metresSchema.default(50),
  /** For scripts: an offset behind the enemy. */
  behind: metresSchema.default(0),
  trigger: oneOrMore(TRIGGERS).default("fire"),
  triggerDistance: metresSchema.default(300),
  meritScript: scriptSchema.optional(),
  script: scriptSchema.optional(),
});

export type Strategy = z.output<typeof strategySchema>;
