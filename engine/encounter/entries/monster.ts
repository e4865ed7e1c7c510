import { z } from "zod";
import { amountSchema } from "../../core/amount.js";
import {
  COUNT_LIMIT,
  HP_LIMIT,
  listOf,
  namesSchema,
  percentSchema,
  statSchema,
  tallySchema,
  textSchema,
} from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { rechargeSchema } from "./recharge.js";
import { triggersSchema } from "./trigger.js";

export const attackSchema = z.strictObject({
  /** An attack type of the library. */
  type: nameSchema,
  name: nameSchema.optional(),
  /** Both are added to the monster's own. */
  offence: statSchema.default(0),
  damage: statSchema.default(0),
  effects: listOf(nameSchema),
  /** Its effects need a wound, or only a blow that lands. */
  on: z.enum(["wound", "touch"]).default("wound"),
  /** How many different defenders it strikes at. */
  targets: z.int().min(1).max(20).default(1),
  /** The attacker heals by the wound. */
  drain: z.boolean().optional(),
  recharge: rechargeSchema.optional(),
  /** When it can be made, it takes the place of the monster's other attacks. */
  alone: z.boolean().optional(),
  /** It takes a turn to prepare, in view, and is then made alone. */
  windUp: z.boolean().optional(),
});

export type Attack = z.output<typeof attackSchema>;

export const monsterSchema = z
  .strictObject({
    kind: z.literal("monster"),
    name: nameSchema,
    text: textSchema.optional(),
    hp: z.int().min(1).max(HP_LIMIT),
    mp: tallySchema.default(0),
    armour: tallySchema.default(0),
    size: z.int().min(-10).max(10).default(0),
    natural: statSchema.default(0),
    /** One or the other. As in old data, a negative parry is a block. */
    parry: statSchema.default(0),
    block: tallySchema.default(0),
    offence: statSchema.default(0),
    damage: statSchema.default(0),
    /** It makes each of them in its turn. */
    attacks: z
      .array(attackSchema)
      .min(1)
      .max(10)
      .prefault([{ type: "edged" }]),
    /** How many come when the GM does not say. */
    count: z.int().min(1).max(COUNT_LIMIT).default(1),
    side: z.enum(["foe", "ally", "neutral"]).default("foe"),
    courage: percentSchema.default(100),
    friendliness: percentSchema.default(0),
    physical: statSchema.default(30),
    mental: statSchema.default(30),
    /** It never fights by itself. */
    peaceful: z.boolean().optional(),
    /** On a binding map: the feet that it covers in a round, if not 30, and whether only walls and doors hinder it. */
    pace: z.int().min(5).max(120).optional(),
    flies: z.boolean().optional(),
    abilities: listOf(nameSchema),
    /** Effects that are part of its nature, such as a troll's healing. */
    effects: listOf(nameSchema),
    /** Cure groups and effects, by name. */
    immune: listOf(nameSchema),
    /** What each member carries. */
    gold: amountSchema.optional(),
    loot: listOf(nameSchema),
    /** Attack types whose wounds are halved, and doubled. */
    resists: namesSchema,
    weak: namesSchema,
    triggers: triggersSchema.optional(),
  })
  .refine(({ parry, block }) => parry === 0 || block === 0, "a monster parries or blocks, not both")
  .refine(({ triggers }) => !triggers?.some(({ when }) => when === "equipped"), "only gear is equipped")
  .overwrite((monster) => (monster.parry < 0 ? { ...monster, parry: 0, block: -monster.parry } : monster));

export type Monster = z.output<typeof monsterSchema>;
