import { z } from "zod";
import { faultsOf, HP_LIMIT } from "../../../engine/core/fields.js";
import { same } from "../../../engine/core/json.js";
import { effectSchema, SKILLS } from "../../../engine/effects/effect.js";
import { abilitySchema } from "../../../engine/encounter/entries/ability.js";
import { gearSchema } from "../../../engine/encounter/entries/gear.js";
import { PLACES } from "../../../engine/encounter/entries/kit.js";
import { monsterSchema } from "../../../engine/encounter/entries/monster.js";
import { rechargeSchema } from "../../../engine/encounter/entries/recharge.js";
import { triggersSchema } from "../../../engine/encounter/entries/trigger.js";
import { TACKS } from "../../../engine/encounter/map/binding.js";

export const words = z.string().max(2000);
export const flag = z.boolean().optional();
export const figure = z.int();
export const tally = z.int().min(0);
/** Rules loop over members. */
const members = tally.max(HP_LIMIT);

/** An entry as the engine keeps it: valid, and with nothing left to a default. */
export function complete(schema: z.ZodType): z.ZodType {
  return z.unknown().superRefine((given, context) => {
    const { data, error } = schema.safeParse(given);
    if (!same(data, given) || error)
      context.addIssue({ code: "custom", message: error ? faultsOf(error)[0] : "fields are missing" });
  });
}

const USUAL = monsterSchema.parse({ kind: "monster", name: "Any", hp: 1 });
const FIGURES = Object.entries(USUAL).filter(([, value]) => typeof value === "number");

/** A ruling can set a monster's figures past the library's bounds. */
const ruledMonster = z
  .looseObject(Object.fromEntries(FIGURES.map(([key]) => [key, figure])))
  .transform((monster): unknown => ({ ...monster, ...Object.fromEntries(FIGURES) }))
  .pipe(complete(monsterSchema));

export const itemSchema = z.looseObject({
  gear: complete(gearSchema),
  count: tally,
  place: z.enum(PLACES),
  battered: tally.optional(),
  spent: tally.optional(),
  relic: z.looseObject({ owner: words, place: z.enum(PLACES) }).optional(),
  nature: complete(gearSchema).optional(),
});

const sourceSchema = z.union([
  z.looseObject({ kind: z.enum(["own", "nature", "area"]) }),
  z.looseObject({ kind: z.enum(["item", "effect"]), name: words }),
  z.looseObject({ kind: z.literal("caster"), id: words }),
]);

const partSchema = z.looseObject({
  count: members,
  hp: figure,
  mp: figure,
  temporaryHp: figure,
  inactive: tally,
  scars: tally.optional(),
  effects: z.array(
    z.looseObject({
      effect: complete(effectSchema),
      sources: z.array(sourceSchema),
      left: figure.optional(),
      age: tally,
    }),
  ),
});

const fired = z.record(words, tally).optional();

const fighter = z.looseObject({
  id: words,
  seat: words,
  name: words.min(1),
  alias: words.optional(),
  parts: z.array(partSchema).min(1),
  started: members,
  status: z.enum(["standing", "downed", "dead", "fled"]),
  abilities: z.array(z.looseObject({ ability: complete(abilitySchema), used: tally })),
  recharging: z.array(z.looseObject({ name: words, rounds: figure.optional(), chance: figure.optional() })),
  verbs: tally,
  encounter: words.optional(),
  windUp: z
    .looseObject({
      name: words,
      power: z.looseObject({ target: words.optional() }).optional(),
      recharge: rechargeSchema.optional(),
      hp: figure,
      count: members,
    })
    .optional(),
  fired,
  struckBy: words.optional(),
});

export const characterSchema = fighter.extend({
  side: z.literal("character"),
  owner: words,
  sheet: z.looseObject({
    hardiness: figure,
    agility: figure,
    charisma: figure,
    skills: z.record(z.enum(SKILLS), figure),
    items: z.array(itemSchema),
    gold: z.number(),
    practised: z.array(z.enum(SKILLS)),
    adjustments: z.record(words, figure),
    expertise: tally.optional(),
    deeds: tally.optional(),
    rank: tally.optional(),
  }),
});

export const combatantSchema = z.discriminatedUnion("side", [
  characterSchema,
  fighter.extend({
    side: z.enum(["ally", "foe", "neutral"]),
    monster: ruledMonster,
    lostBefore: tally.optional(),
    stripped: tally.optional(),
  }),
]);

const target = words.optional();

const actionSchema = z.discriminatedUnion("kind", [
  z.looseObject({
    kind: z.literal("attack"),
    target,
    weapon: words.optional(),
    roll: figure.optional(),
    die: figure.optional(),
  }),
  z.looseObject({ kind: z.literal("ability"), name: words, target }),
  z.looseObject({ kind: z.enum(["defend", "flee", "pass"]) }),
  z.looseObject({ kind: z.literal("slap"), target }),
  z.looseObject({ kind: z.enum(["guard", "swap"]), target: words }),
  z.looseObject({ kind: z.literal("gear"), item: words, to: z.enum([...PLACES, "pile"]) }),
  z.looseObject({ kind: z.literal("deed"), text: words }),
]);

export const orderSchema = z.looseObject({ action: actionSchema, say: words.optional() });

const intentSchema = z.looseObject({
  ability: words.optional(),
  marks: z.array(z.looseObject({ defender: words, blows: tally })),
  windsUp: words.optional(),
  ifCharged: z.boolean().optional(),
});

export const encounterSchema = z.looseObject({
  key: words,
  parent: words.optional(),
  draft: words.optional(),
  number: tally,
  round: tally,
  party: z.array(words),
  foes: z.array(words),
  distance: tally,
  binding: z
    .looseObject({
      map: words,
      moves: z.record(words, z.union([tally, z.enum(TACKS)])),
      trails: z.array(z.looseObject({ party: z.boolean(), squares: z.array(tally) })),
      apart: tally.optional(),
    })
    .optional(),
  events: z.array(
    z.looseObject({
      name: words,
      place: figure,
      text: words.optional(),
      triggers: complete(triggersSchema).optional(),
    }),
  ),
  last: z.record(words, actionSchema),
  spent: z.array(z.looseObject({ owner: words, item: itemSchema })),
  score: z.record(words, z.looseObject({ dealt: z.number(), kills: z.number() })),
  intents: z.record(words, z.array(intentSchema)).optional(),
  faced: z.array(words).optional(),
  fired,
  summoned: tally.optional(),
  outcome: z.enum(["won", "lost", "fled", "ended"]).optional(),
});
