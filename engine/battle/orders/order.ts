import { z } from "zod";
import { textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { metresSchema, speedSchema } from "../modules/fields.js";
import { RANKS } from "../modules/template.js";
import { FORMATIONS, facingSchema, RELATIONS, STANCES, UNIT_LIMIT, whereSchema } from "../setup/scenario.js";

export const WAYS = ["ground", "air", "teleport", "interstice", "climb"] as const;
export type Way = (typeof WAYS)[number];

const id = z.int().min(1);

/** Units by id, alone or with all their subordinates; or all that the commander has. */
const units = z.union([
  z.literal("all"),
  z.strictObject({ ids: z.array(id).min(1).max(UNIT_LIMIT), subordinates: z.boolean().optional() }),
]);

/** A contact is given by its number in the force's own picture. */
const place = z.union([whereSchema, z.strictObject({ contact: id })]);

export const orderSchema = z.discriminatedUnion("do", [
  z.strictObject({
    do: z.literal("move"),
    units,
    /** Places to pass through, the last being where to stop. */
    to: z.array(place).min(1).max(20),
    /** After the places that it already has. */
    append: z.boolean().optional(),
    speed: speedSchema.min(1).optional(),
    by: z.enum(WAYS).optional(),
    /** It stops to fight what it meets on the way. */
    engage: z.boolean().optional(),
    formation: z.enum(FORMATIONS).optional(),
    facing: facingSchema.optional(),
  }),
  z.strictObject({
    do: z.literal("attack"),
    units,
    contact: id,
    second: id.optional(),
    with: nameSchema.optional(),
    charge: z.boolean().optional(),
  }),
  z.strictObject({
    do: z.literal("bombard"),
    units,
    at: place,
    with: nameSchema.optional(),
    /** Unset, until another order or the last round. */
    volleys: z.int().min(1).max(1000).optional(),
  }),
  /** At the section nearest `at`, or else nearest the unit. */
  z.strictObject({ do: z.literal("breach"), units, wall: nameSchema, at: place.optional() }),
  z.strictObject({ do: z.literal("hold"), units, facing: facingSchema.optional() }),
  z.strictObject({ do: z.literal("mount"), units, transport: id }),
  z.strictObject({ do: z.literal("resupply"), units, depot: nameSchema.optional() }),
  /** `cancel` leaves a unit to its tactics; `delegate` lets the computer move it by the force's strategy. */
  z.strictObject({ do: z.enum(["dismount", "land", "cancel", "delegate"]), units }),
  z.strictObject({ do: z.literal("support"), units, supported: z.array(id).max(50) }),
  /** Standing instructions, which leave the unit's task alone. `auto` gives a choice back to the unit. */
  z.strictObject({
    do: z.literal("set"),
    units,
    speed: speedSchema.optional(),
    shields: z.enum(["up", "down", "auto"]).optional(),
    with: nameSchema.optional(),
    ranks: z.enum(RANKS).optional(),
    holdFire: z.boolean().optional(),
    charge: z.boolean().optional(),
    meetCharge: z.boolean().optional(),
    approach: z.union([metresSchema, z.literal("auto")]).optional(),
  }),
  // The rest are for the whole force, and only its commander gives them.
  z.strictObject({ do: z.literal("gate"), gate: nameSchema, open: z.boolean() }),
  z.strictObject({
    do: z.literal("strategy"),
    strategy: nameSchema.optional(),
    stance: z.enum(STANCES).optional(),
  }),
  z.strictObject({ do: z.literal("relation"), force: nameSchema, relation: z.enum(RELATIONS) }),
  /** To another commander, by seat. */
  z.strictObject({ do: z.literal("dispatch"), to: z.string(), text: textSchema.min(1) }),
]);

export type Order = z.output<typeof orderSchema>;
export type OrderOf<Do extends Order["do"]> = Order & { do: Do };
export type UnitOrder = Extract<Order, { units: unknown }>;
export type OrderPlace = z.output<typeof place>;

/** A commander's place in a battle: a whole force, or one unit with those of its subordinates that have no other. */
export interface Seat {
  id: string;
  force: number;
  unit?: number;
  /** The GM's orders reach any unit of the force, and need no courier. */
  gm?: boolean;
}

/** An order that waits for the next turn. It is small, plain JSON. */
export interface Given {
  seat: Seat;
  order: Order;
}
