import { z } from "zod";
import { foeSchema, roomSchema } from "../../../engine/adventure/adventure.js";
import { orderSchema as battleOrderSchema } from "../../../engine/battle/orders/order.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import { entrySchema } from "../../../engine/campaign/entries.js";
import { CHOICES } from "../../../engine/campaign/settings.js";
import { nameSchema } from "../../../engine/core/names.js";
import { EDITABLE } from "../../../engine/encounter/combatant.js";
import { terrainSchema } from "../../../engine/map/entries.js";
import { PIXEL_LIMIT } from "../../../engine/map/map.js";
import { HOOKS, SCRIPT_LIMITS } from "../../../engine/script/script.js";
import { chainSchema, mapSchema, markerSchema, placeSchema } from "../map-file.js";
import {
  characterSchema,
  combatantSchema,
  complete,
  encounterSchema,
  figure,
  flag,
  itemSchema,
  orderSchema,
  tally,
  words,
} from "./fighters.js";

/** The schemas of some of a table's records by key, or one for all of them. */
export type TableSchema = z.ZodType | Record<string, z.ZodType>;

const choices = Object.fromEntries(Object.entries(CHOICES).map(([name, options]) => [name, z.enum(options)]));
const onMap = { id: words, map: words };

const seatSchema = z.looseObject({ id: words, force: tally, unit: tally.optional() });

const ids = z.array(words);
const adventureRecordSchema = z.looseObject({ name: words, blob: words });
const dwellerSchema = z.looseObject({
  foe: foeSchema,
  carries: ids,
  count: tally.optional(),
  hp: tally.optional(),
});

const deploymentSchema = z.looseObject({
  name: words,
  blob: words,
  maps: z.array(mapSchema).min(1),
  needs: z.array(z.looseObject({ kind: words, name: words })),
});

/**
 * What a campaign from outside must hold. A table that is not listed here is judged by the dry run alone.
 * The bounds are wider than any command's, since rulings add up.
 */
export const TABLES: { [Name in keyof Campaign]?: TableSchema } = {
  about: { name: z.string().min(1).max(100) },
  gms: { users: z.array(words), role: words.optional() },
  channels: tally,
  settings: { ...choices, "group-attacks": z.int().min(1).max(20), deadline: tally },
  paces: z
    .object({ resolve: z.enum(CHOICES.resolve), deadline: tally, absent: z.enum(CHOICES.absent) })
    .partial(),
  players: z.looseObject({ character: words.optional() }),
  party: {
    order: z.array(words),
    pile: z.array(itemSchema),
    gold: z.number(),
    area: z.array(z.looseObject({ effect: words, secret: flag })),
  },
  combatants: combatantSchema,
  encounters: encounterSchema,
  declarations: orderSchema,
  proposals: z.intersection(
    z.looseObject({ name: words, what: z.string() }),
    z.union([
      z.looseObject({ character: characterSchema, needs: z.array(complete(entrySchema)).optional() }),
      z.looseObject({
        edits: z.looseObject(Object.fromEntries(EDITABLE.map((stat) => [stat, figure.optional()]))),
      }),
    ]),
  ),
  maps: mapSchema
    .extend({ id: words, reference: words })
    .refine(({ width, height }) => width * height <= PIXEL_LIMIT, "too many pixels"),
  atlas: tally,
  displays: words,
  boards: z.looseObject({
    key: words,
    map: mapSchema.extend({ id: words, reference: words }),
    terrains: z.array(terrainSchema),
    footing: z.array(z.number().min(0).max(1)),
    blobs: z.record(words, z.base64()),
    seen: z.base64(),
  }),
  positions: z.looseObject({ map: words, place: placeSchema }),
  markers: markerSchema.extend(onMap),
  chains: chainSchema.extend(onMap),
  items: z.looseObject({ name: words, number: z.number() }),
  library: z.looseObject({ entry: complete(entrySchema), shipped: flag }),
  battles: deploymentSchema.extend({
    id: tally,
    channel: words,
    turn: tally,
    turns: z.record(words, words),
    commanders: z.record(words, seatSchema.extend({ users: z.array(words) })),
    sworn: z.array(z.looseObject({ user: words, force: tally })),
    deadline: tally,
    melee: z.looseObject({ channel: words, units: z.tuple([tally, tally]) }).optional(),
  }),
  orders: z.looseObject({
    number: tally,
    battle: tally,
    turn: tally,
    words: z.string(),
    seat: seatSchema,
    order: battleOrderSchema,
  }),
  readiness: words,
  scenarios: deploymentSchema.extend({ plan: words }),
  scripts: z.strictObject({
    name: nameSchema,
    source: z.string().max(SCRIPT_LIMITS.characters),
    hooks: z.array(z.enum(HOOKS)),
  }),
  adventures: adventureRecordSchema,
  expedition: {
    current: adventureRecordSchema
      .extend({
        ...{ number: tally, moves: tally, steps: tally, room: words, restful: z.boolean() },
        ...{ trail: ids, flags: ids, words: ids, carried: ids, companions: ids, area: ids },
        fight: z.looseObject({ number: tally, foes: z.record(words, dwellerSchema) }).optional(),
        tally: z.looseObject({ rooms: tally, fights: tally, secrets: tally, gold: tally }),
      })
      .optional(),
  },
  rooms: z.looseObject({ things: ids, dwellers: z.array(dwellerSchema), edited: roomSchema.optional() }),
  things: z.looseObject({ holds: ids.optional() }),
  stock: z.union([tally, z.literal(false)]),
  met: z.literal(true),
  portraits: words,
  counters: tally,
  clocks: z.looseObject({
    channel: words,
    rings: words,
    stamp: words,
    due: z.number(),
    remindAt: z.number().optional(),
  }),
};
