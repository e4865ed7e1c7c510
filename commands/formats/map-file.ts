import { Buffer } from "node:buffer";
import { z } from "zod";
import { scriptSchema } from "../../engine/battle/modules/fields.js";
import { faultsOf, textSchema } from "../../engine/core/fields.js";
import { fold, nameSchema } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import {
  ALTITUDE_LIMIT,
  colourSchema,
  iconSchema,
  measureSchema,
  terrainSchema,
} from "../../engine/map/entries.js";
import { terrainNames } from "../../engine/map/legend.js";
import { LIMITS, PIXEL_LIMIT, SIDE_LIMIT } from "../../engine/map/map.js";
import { TERRAIN_LIMIT } from "../../engine/map/painting/paint.js";
import { packHeights, packRaster } from "../../engine/map/raster.js";
import type { Survey } from "../../engine/map/survey.js";
import { heightsOf, inksOf } from "../../engine/map/survey.js";
import { headingOf } from "./ours.js";

const between = (low: number, high: number): z.ZodNumber => z.number().min(low).max(high);
const coordinate = between(-1e11, 1e11);
const point = z.strictObject({ x: coordinate, y: coordinate });
const size = z.strictObject({ x: between(1e-6, 1e10), y: between(1e-6, 1e10) });
const altitude = between(-100 * ALTITUDE_LIMIT, 100 * ALTITUDE_LIMIT);
const [latitude, longitude] = [between(-90, 90), between(-180, 180)];
const side = z.int().min(1).max(SIDE_LIMIT);
const note = textSchema.optional();
const lineColour = z.union([z.literal("inverted"), colourSchema]);
const seenBy = z.union([z.enum(["all", "gm"]), z.array(nameSchema).max(100)]);
const bytes = z.codec(z.base64(), z.custom<Uint8Array>(), {
  decode: (text) => new Uint8Array(Buffer.from(text, "base64")),
  encode: (data) => Buffer.from(data).toString("base64"),
});

const corner = z.strictObject({ x: z.number(), y: z.number() });
const box = z.strictObject({ from: corner, to: corner });
const mesh = box.extend({ longitudes: z.boolean(), forms: z.base64(), samples: z.base64() });

export const mapSchema = z.object({
  name: nameSchema,
  note,
  hidden: z.boolean().optional(),
  projection: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("tactical") }),
    z
      .strictObject({
        kind: z.literal("square"),
        west: longitude,
        east: longitude,
        south: latitude,
        north: latitude,
      })
      .refine(({ north, south }) => north > south, "north must be above south"),
    z.strictObject({ kind: z.literal("orange-peel"), sections: z.int().min(1).max(LIMITS.sections) }),
    z.strictObject({
      kind: z.literal("scripted"),
      script: nameSchema,
      args: scriptSchema.shape.args,
      round: z.boolean(),
      extent: box,
      places: mesh,
      pixels: mesh,
    }),
  ]),
  width: side,
  height: side,
  origin: point.extend({ z: altitude }),
  scale: size,
  anchor: z.strictObject({ latitude, longitude, altitude }),
  radius: between(1, 1e10),
  measure: nameSchema,
  defaultTerrain: nameSchema,
  plane: z.int(),
  interstice: z.int(),
  inks: z
    .array(
      z.strictObject({ rgb: colourSchema, terrain: nameSchema.optional(), painted: z.boolean().optional() }),
    )
    .max(1024),
  doors: z
    .array(z.strictObject({ from: point, to: point, open: z.boolean() }))
    .max(LIMITS.doors)
    .optional(),
  grids: z
    .array(
      z.strictObject({
        name: nameSchema,
        by: z.enum(["distance", "degrees"]),
        start: point,
        spacing: size,
        colour: lineColour,
        on: z.boolean(),
        grain: between(0.1, 90),
      }),
    )
    .max(LIMITS.grids),
});

export const placeSchema = point.extend({ altitude: coordinate, plane: z.int(), interstice: z.int() });

export const markerSchema = z.object({
  name: nameSchema,
  label: nameSchema.optional(),
  note,
  icon: nameSchema,
  colour: colourSchema,
  place: placeSchema,
  height: between(0, ALTITUDE_LIMIT).optional(),
  seenBy,
  carries: z.partialRecord(z.enum(["unit", "objective", "depot", "item"]), nameSchema.optional()),
});

export const chainSchema = z.object({
  name: nameSchema,
  note,
  places: z.array(point).min(2).max(LIMITS.links),
  closed: z.boolean(),
  colour: lineColour,
  seenBy,
});

const fileSchema = z.strictObject({
  format: z.string(),
  version: z.int(),
  map: mapSchema,
  markers: z.array(markerSchema).max(LIMITS.markers),
  chains: z.array(chainSchema).max(LIMITS.chains),
  items: z.array(z.object({ name: nameSchema, number: z.int().min(1), note })).max(LIMITS.items),
  /** The library's entries that the rest names. */
  entries: z.array(z.discriminatedUnion("kind", [terrainSchema, measureSchema, iconSchema])).max(1000),
  pixels: bytes.optional(),
  heights: z.strictObject({ bytes, low: altitude, high: altitude, added: z.boolean() }).optional(),
  art: bytes.optional(),
});

/** A map with all that is on it, and nothing that ties it to one campaign. */
export type MapFile = Omit<z.output<typeof fileSchema>, "format" | "version">;

/** A file holds each layer whole, with its patches laid in. */
function layersOf(survey: Survey): Pick<MapFile, "pixels" | "heights"> {
  const { map, pixels, heights, patches } = survey;
  const layers = { pixels: patches?.pixels ? packRaster(inksOf(survey)) : pixels };
  if (!map.heights || !heights) return layers;
  const { low, high, added } = map.heights;
  const whole = patches?.heights
    ? packHeights(heightsOf(survey) as Float32Array)
    : { bytes: heights, low, high };
  return { ...layers, heights: { ...whole, added } };
}

/** All of a map file but the map and its layers, which the survey has. */
export type MapExport = Omit<MapFile, "map" | "pixels" | "heights"> & { survey: Survey };

export function writeMapFile({ survey, ...rest }: MapExport): Uint8Array {
  const file = { ...rest, map: survey.map, ...layersOf(survey) };
  return Buffer.from(`${JSON.stringify(z.encode(fileSchema, { ...headingOf("map"), ...file }), null, 1)}\n`);
}

export function readMapFile(json: object): MapFile {
  const { data, error } = fileSchema.safeParse(json);
  const faults = error ? faultsOf(error) : mismatches(data);
  if (!data || faults.length > 0) return refuseFaults("map file", faults);
  return data;
}

export function refuseFaults(what: string, faults: readonly string[]): never {
  const more = faults.length > 8 ? `\n… and ${faults.length - 8} more.` : "";
  return refuse(`That ${what} cannot be used:\n${faults.slice(0, 8).join("\n")}${more}`);
}

function mismatches({ map, markers, chains, items }: MapFile): string[] {
  const twice = (what: string, things: readonly { name: string }[]): string[] => {
    const seen = new Set<string>();
    return things.flatMap(({ name }) =>
      seen.size === seen.add(fold(name)).size ? `two ${what} are called ${name}` : [],
    );
  };
  return [
    ...(map.width * map.height > PIXEL_LIMIT ? ["it has more pixels than 4096 × 4096"] : []),
    ...(terrainNames(map).length > TERRAIN_LIMIT ? [`it has more than ${TERRAIN_LIMIT} terrains`] : []),
    ...twice("markers", markers),
    ...twice("chains", chains),
    ...twice("grids", map.grids),
    ...twice("items", items),
  ];
}
