import { z } from "zod";
import { listOf } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { figureSchema, labelled, membersSchema, schoolSchema, scriptSchema } from "./fields.js";
import { handling } from "./weapon.js";

const rounds = z.int().min(0).max(1_000_000);

export const attackSchema = z
  .strictObject({
    kind: z.literal("attack"),
    ...labelled,
    mode: z.enum(["melee", "direct", "indirect", "magical"]),
    weapon: nameSchema.optional(),
    indirectWeapon: nameSchema.optional(),
    /** How many members use it. Unset, all of them. */
    users: membersSchema.optional(),
    /** A percentage of the weapon's damage. */
    effect: figureSchema.default(100),
    shots: z.int().min(1).max(100).default(1),
    /** For each member. Unset, it never runs out. */
    ammunition: rounds.optional(),
    magic: z
      .strictObject({
        ammunition: rounds,
        dice: z.int().min(1).max(100),
        sides: z.int().min(1).max(1000).default(10),
        school: schoolSchema.default(1),
      })
      .optional(),
    /** The terrains in which it works and, for scripts, those beneath which it does. Unset, all of them. */
    terrains: listOf(nameSchema).unwrap().optional(),
    beneath: listOf(nameSchema).unwrap().optional(),
    /** Attacks that are manned and released with this one. */
    linked: z.array(nameSchema).max(16).default([]),
    class: z.int().default(0),
    script: scriptSchema.optional(),
    ...handling,
  })
  .superRefine(({ mode, weapon, indirectWeapon }, context) => {
    const direct = mode === "melee" || mode === "direct";
    if (direct ? weapon : indirectWeapon) return;
    const needed = direct ? "weapon" : "indirectWeapon";
    context.addIssue({ code: "custom", path: [needed], message: `a ${mode} attack needs one` });
  });

export type AttackModule = z.output<typeof attackSchema>;
