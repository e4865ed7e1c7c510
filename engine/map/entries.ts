import { z } from "zod";
import { textSchema } from "../core/fields.js";
import { nameSchema } from "../core/names.js";

export const AVERAGES = ["move", "sight", "altitude", "cover"] as const;
export type Average = (typeof AVERAGES)[number];

/** What is drawn over a terrain's colour, so that colour is never the only way to tell it. */
export const TEXTURES = [
  "plain",
  "tufts",
  "trees",
  "peaks",
  "waves",
  "dashes",
  "dots",
  "stripes",
  "rows",
  "bricks",
  "mesh",
] as const;
export type Texture = (typeof TEXTURES)[number];

export const ALTITUDE_LIMIT = 100_000;
export const PATTERN_LIMIT = 16;

export const colourSchema = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, "a colour is written #rrggbb")
  .toLowerCase();

/** What a colour of a map means. Lengths are metres. */
export const terrainSchema = z.strictObject({
  kind: z.literal("terrain"),
  name: nameSchema,
  text: textSchema.optional(),
  colour: colourSchema,
  texture: z.enum(TEXTURES).default("plain"),
  altitude: z.number().min(-ALTITUDE_LIMIT).max(ALTITUDE_LIMIT).default(0),
  /** The height of what stands on it. */
  margin: z.number().min(0).max(ALTITUDE_LIMIT).default(0),
  cover: z.number().min(0).max(1000).default(0),
  /** How many times harder than clear air it is to see through. */
  density: z.number().min(1).max(1_000_000).default(1),
  /** The averages in which its pixels take part. */
  countsFor: z.array(z.enum(AVERAGES)).default([...AVERAGES]),
});

/** A tile of terrains, repeated from the map's corner. */
export const patternSchema = z.strictObject({
  kind: z.literal("pattern"),
  name: nameSchema,
  text: textSchema.optional(),
  rows: z.array(z.array(nameSchema).min(1).max(PATTERN_LIMIT)).min(1).max(PATTERN_LIMIT),
});

export const measureSchema = z.strictObject({
  kind: z.literal("measure"),
  name: nameSchema,
  text: textSchema.optional(),
  metres: z.number().min(1e-6).max(1e9),
  /** What follows a number: `ft`. Without one, the name or the plural does. */
  symbol: nameSchema.optional(),
  plural: nameSchema.optional(),
  /** Other spellings. */
  also: z.array(nameSchema).max(10).default([]),
  /** The measure in which long lengths are shown. */
  larger: nameSchema.optional(),
});

/** What a marker shows: an SVG path in a square from 0 to 24, or a small PNG in base 64. */
export const iconSchema = z
  .strictObject({
    kind: z.literal("icon"),
    name: nameSchema,
    text: textSchema.optional(),
    path: z
      .string()
      .max(4000)
      .regex(
        /^\s*m[mlhvcsqtaz\de.,+\s-]+$/i,
        "a path is the d attribute of an SVG path, such as M12 2L22 22H2Z",
      )
      .optional(),
    picture: z.base64().max(60_000).optional(),
  })
  .refine(
    ({ path, picture }) => (path === undefined) !== (picture === undefined),
    "an icon has either a path or a picture",
  );

export type Terrain = z.output<typeof terrainSchema>;
export type Pattern = z.output<typeof patternSchema>;
export type Measure = z.output<typeof measureSchema>;
export type Icon = z.output<typeof iconSchema>;
