import { z } from "zod";
import { listOf, percentSchema, textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { colourSchema } from "../../map/entries.js";
import { sketchSchema } from "../../map/painting/sketch.js";
import { SIGHT_LIMIT } from "../../map/sight/sight.js";
import {
  bonusSchema,
  figureSchema,
  flagSchema,
  MEMBER_LIMIT,
  metresSchema,
  scriptSchema,
  secondsSchema,
} from "../modules/fields.js";
import { moduleSchema } from "../modules/module.js";
import { traitsSchema } from "../modules/template.js";

export const FORCE_LIMIT = 32;
export const UNIT_LIMIT = 50_000;

export const RELATIONS = ["friend", "neutral", "enemy", "fanatical"] as const;
export type Relation = (typeof RELATIONS)[number];
/** `free` admits every strategy. */
export const STANCES = ["free", "kill", "static", "offensive", "defensive", "berserk", "cautious"] as const;
export type Stance = (typeof STANCES)[number];
/** Row by row from the top left. */
export const SECTORS = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"] as const;
export const FORMATIONS = ["line", "column", "wedge", "square"] as const;
export type Formation = (typeof FORMATIONS)[number];

export const RULESETS = ["full", "energion"] as const;
export const WEATHERS = ["clear", "rain", "mist", "snow", "fog"] as const;

const hourSchema = z
  .string()
  .max(5)
  .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, "a time of day is written 05:30");

const coordinate = z.number().min(-1e9).max(1e9);
const point = z.tuple([coordinate, coordinate]);

/** Metres, as `[x, y]` or in full; or the name of a marker or of a cell. */
export const whereSchema = z.union([
  point,
  z.strictObject({
    x: coordinate,
    y: coordinate,
    altitude: metresSchema.optional(),
    plane: z.int().optional(),
    interstice: z.int().optional(),
  }),
  nameSchema,
]);
export type Where = z.output<typeof whereSchema>;

/** Degrees clockwise from north. */
export const facingSchema = z.number().min(-360).max(360);

/** `at` may also name a unit, or a marker that carries one: the objective then moves with it. */
export const objectiveSchema = z.discriminatedUnion("goal", [
  z.strictObject({ goal: z.literal("reach"), at: whereSchema, radius: metresSchema.default(50) }),
  z.strictObject({
    goal: z.enum(["occupy", "defend"]),
    at: whereSchema,
    radius: metresSchema.default(100),
    /** How long it must be occupied, or until when it must be defended. */
    seconds: secondsSchema.min(1),
  }),
  /** `at` names a unit, a depot, or a marker that carries one. */
  z.strictObject({ goal: z.literal("destroy"), at: nameSchema }),
]);

export const forceSchema = z.strictObject({
  name: nameSchema,
  /** What its commanders are told. */
  briefing: textSchema.optional(),
  colour: colourSchema.optional(),
  password: z.string().min(1).max(100).optional(),
  objective: objectiveSchema.optional(),
  /** By force. One that is not named is an enemy. */
  relations: z.record(nameSchema, z.enum(RELATIONS)).default({}),
  stance: z.enum(STANCES).default("free"),
  /** It holds until the first review. */
  strategy: nameSchema.optional(),
  review: secondsSchema.min(1).default(120),
  home: z.enum(SECTORS).optional(),
  /** The percentage of it that is lost or routed when it gives up. */
  breakPoint: z.int().min(1).max(100).optional(),
});

export const unitSchema = z.strictObject({
  name: nameSchema,
  force: nameSchema.optional(),
  template: nameSchema.optional(),
  ...traitsSchema.shape,
  /** Members now, if fewer than its manning. */
  number: z.int().min(0).max(MEMBER_LIMIT).optional(),
  at: whereSchema,
  facing: facingSchema.optional(),
  destinations: listOf(whereSchema),
  /** The second at which a reinforcement arrives. */
  arrives: secondsSchema.default(0),
  superior: nameSchema.optional(),
  /** Whom it fires for, or spots for. */
  supports: listOf(nameSchema),
  mountedOn: nameSchema.optional(),
  /** How its subordinates stand around it. */
  formation: z.enum(FORMATIONS).optional(),
  /** Characters who travel with it. */
  characters: listOf(nameSchema),
  note: textSchema.optional(),
  /** So many copies, numbered from 1, each one `step` from the last. */
  copies: z.int().min(1).max(UNIT_LIMIT).default(1),
  step: point.default([40, 0]),
});

export const DEPOT_CONDITIONS = ["in-control", "stopped", "sees", "at", "on-map"] as const;

export const depotSchema = z.strictObject({
  name: nameSchema,
  force: nameSchema,
  /** It may name a unit, or a marker that carries one: the depot then moves with it. */
  at: whereSchema,
  supplyType: z.int().min(0).max(1_000_000).default(0),
  seconds: secondsSchema.default(60),
  conditions: z.array(z.enum(DEPOT_CONDITIONS)).max(DEPOT_CONDITIONS.length).default(["stopped", "at"]),
  servesRetreating: flagSchema,
});

export const wallSchema = z.strictObject({
  name: nameSchema,
  through: z.array(point).min(2).max(200),
  /** The last place joins the first. */
  closed: flagSchema,
  plane: z.int().optional(),
  gate: flagSchema,
  open: flagSchema,
  owner: nameSchema.optional(),
  height: metresSchema.min(0.1).default(6),
  /** Of each section. */
  damagePoints: figureSchema.min(1).default(2000),
  /** As a unit's: it is taken from a direct hit's margin, unless the weapon's type is among `weakTo`. */
  armour: bonusSchema.default(80),
  weakTo: z.array(nameSchema).max(50).default(["boulder", "ram", "shell"]),
  cover: bonusSchema.default(30),
  meleeBonus: bonusSchema.default(20),
});

export const markerSchema = z.strictObject({
  name: nameSchema,
  at: whereSchema,
  label: nameSchema.optional(),
  note: textSchema.optional(),
  icon: nameSchema.optional(),
  colour: colourSchema.optional(),
  seenBy: z.union([z.enum(["all", "gm"]), z.array(nameSchema).max(FORCE_LIMIT)]).default("all"),
  /** A unit that it moves with. */
  unit: nameSchema.optional(),
  /** For scripts: an item of the campaign. */
  item: nameSchema.optional(),
  /** What it is worth at the end to the last force that had the ground within `radius` to itself. */
  points: z.int().min(0).max(1000).optional(),
  radius: metresSchema.optional(),
});

const couriersSchema = z.strictObject({
  carry: z.array(z.enum(["orders", "reports", "dispatches"])).default(["orders", "reports", "dispatches"]),
  speed: z.number().min(0.1).max(1000).default(6),
  /** Within this distance no courier is needed. */
  earshot: metresSchema.default(100),
  /** An enemy this near the courier has `risk` chances in 100 of taking it, each second. */
  danger: metresSchema.default(50),
  risk: percentSchema.default(10),
});

/** What a battle keeps of its scenario, besides the things that stand on the field. */
export const rulesSchema = z.strictObject({
  name: nameSchema,
  text: textSchema.optional(),
  mode: z.enum(["controlled", "experiment"]).default("controlled"),
  /** A battle takes `full` as it begins, unless it says otherwise. One that has none was begun by release 1.0.0. */
  ruleset: z.enum(RULESETS).optional(),
  turn: secondsSchema.min(1).max(3600).default(60),
  /** However urgent its news, a turn runs this long, or a melee would stop it every second. */
  shortestTurn: secondsSchema.min(1).max(3600).default(10),
  /** How long a turn may run on while orders are being carried out. */
  longestTurn: secondsSchema.min(1).max(3600).optional(),
  timeLimit: secondsSchema.min(1).default(21_600),
  sightLimit: metresSchema.default(SIGHT_LIMIT),
  /** The time of day at its first second. Without one, it is always light. */
  start: hourSchema.optional(),
  sunrise: hourSchema.optional(),
  sunset: hourSchema.optional(),
  weather: z.enum(WEATHERS).optional(),
  couriers: couriersSchema.optional(),
  /** Besides the standard twenty. */
  weaponTypes: listOf(nameSchema),
  /** It runs when a unit passes from one map to another. */
  mapScript: scriptSchema.optional(),
});

export const scenarioSchema = z.strictObject({
  ...rulesSchema.shape,
  /** Strokes, or the name of one of the campaign's tactical maps. */
  maps: z
    .array(z.union([sketchSchema, nameSchema]))
    .min(1)
    .max(16),
  /** Its own, which come before the library's. */
  modules: z.array(moduleSchema).max(2000).default([]),
  forces: z.array(forceSchema).max(FORCE_LIMIT).default([]),
  units: z.array(unitSchema).max(UNIT_LIMIT).default([]),
  markers: z.array(markerSchema).max(500).default([]),
  depots: z.array(depotSchema).max(200).default([]),
  walls: z.array(wallSchema).max(200).default([]),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type Rules = z.output<typeof rulesSchema>;
export type ForcePlan = z.output<typeof forceSchema>;
export type ObjectivePlan = z.output<typeof objectiveSchema>;
export type UnitPlan = z.output<typeof unitSchema>;
export type DepotPlan = z.output<typeof depotSchema>;
export type WallPlan = z.output<typeof wallSchema>;
export type MarkerPlan = z.output<typeof markerSchema>;
