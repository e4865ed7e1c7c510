import { z } from "zod";
import { nameSchema } from "../../core/names.js";
import { bonusSchema, labelled, scriptSchema } from "./fields.js";

/** A scenario can add others. */
export const WEAPON_TYPES = [
  "edged",
  "blunt",
  "thrust",
  "lance",
  "claw",
  "bite",
  "thrown",
  "sling",
  "arrow",
  "bolt",
  "boulder",
  "ram",
  "fire",
  "frost",
  "lightning",
  "acid",
  "bullet",
  "heavy-bullet",
  "shell",
  "armour-piercing",
] as const;

const bonus = bonusSchema.default(0);
const percentOff = z.number().min(-1000).max(100);

export const defenceSchema = z.strictObject({
  kind: z.literal("defence"),
  ...labelled,
  /** Against every weapon type that `against` does not name. */
  armour: bonus,
  against: z.record(nameSchema, bonusSchema).default({}),
  indirect: percentOff.default(0),
  /** Against each of the five schools. */
  magic: z.array(percentOff).length(5).default([0, 0, 0, 0, 0]),
  shield: bonus,
  awareness: bonus,
  front: bonus,
  right: bonus,
  rear: bonus,
  left: bonus,
  script: scriptSchema.optional(),
});

export type Defence = z.output<typeof defenceSchema>;
