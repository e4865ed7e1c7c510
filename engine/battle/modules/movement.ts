import { z } from "zod";
import { listOf } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import {
  figureSchema,
  flagSchema,
  labelled,
  metresSchema,
  oneOrMore,
  scriptSchema,
  secondsSchema,
} from "./fields.js";

const multiplier = z.number().min(0).max(100);
const uses = z.int().min(0).max(1_000_000).default(1);
const rate = z.number().min(0.01).max(1_000_000);

export const movementSchema = z.strictObject({
  kind: z.literal("movement"),
  ...labelled,
  /** At 100%, and the top speed in the air. */
  speed: figureSchema,
  /** By terrain; 0 cannot be crossed. `elsewhere` serves for the terrains that are not named. */
  terrains: z.record(nameSchema, multiplier).default({}),
  elsewhere: multiplier.default(1),
  air: z
    .strictObject({
      takeOff: secondsSchema.default(0),
      climb: figureSchema.default(0),
      descent: figureSchema.default(0),
      acceleration: figureSchema.default(0),
      ceiling: metresSchema.default(0),
      /** The height that it keeps unless it is told another. */
      cruise: metresSchema.default(60),
      hover: flagSchema,
    })
    .optional(),
  teleport: z.strictObject({ time: secondsSchema, uses }).optional(),
  interstice: z.strictObject({ transfer: secondsSchema, acceleration: rate, speed: rate, uses }).optional(),
  planes: z.strictObject({ points: z.int().min(1).max(1_000_000), time: secondsSchema, uses }).optional(),
  /** For scripts: the terrains that it may pass under. Unset, all of them. */
  underground: listOf(nameSchema).unwrap().optional(),
  /** Seconds to each metre of a wall; 0 if it cannot climb. */
  climbing: secondsSchema.default(0),
  /** How many passengers each member carries. */
  capacity: figureSchema.default(0),
  ground: oneOrMore(["seek-cover", "go-fast"]).optional(),
  leeway: z.literal([45, 90, 135]).default(45),
  enterAttack: flagSchema,
  randomSearch: flagSchema,
  exactFormation: flagSchema,
  script: scriptSchema.optional(),
});

export type Movement = z.output<typeof movementSchema>;
