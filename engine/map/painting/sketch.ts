import { z } from "zod";
import { textSchema } from "../../core/fields.js";
import { nameSchema } from "../../core/names.js";
import { cellGrid } from "../cells.js";
import { ALTITUDE_LIMIT, type Pattern, type Terrain } from "../entries.js";
import { EARTH_RADIUS, type GameMap, PIXEL_LIMIT, type Point, SIDE_LIMIT } from "../map.js";
import { type Brush, type Daub, hang, paint } from "./paint.js";
import { cornersAround, roughen } from "./roughen.js";
import { rectangle } from "./shapes.js";

const metres = z.number().min(-1e9).max(1e9);
const length = z.number().min(0.001).max(1e9);
const point = z.tuple([metres, metres]);
const side = z.int().min(1).max(SIDE_LIMIT);
/** `paint` names a terrain or a pattern; `rise` makes a round hill, a ridge or, of the other shapes, a plateau. */
const effect = {
  paint: nameSchema.optional(),
  rise: z.number().min(-ALTITUDE_LIMIT).max(ALTITUDE_LIMIT).optional(),
  /** Its outline is frayed by up to so many metres. A round hill stays round. */
  rough: length.optional(),
};

const strokeSchema = z.discriminatedUnion("shape", [
  z.strictObject({ shape: z.literal("rectangle"), from: point, to: point, ...effect }),
  z.strictObject({ shape: z.literal("circle"), at: point, radius: length, ...effect }),
  z.strictObject({
    shape: z.literal("line"),
    through: z.array(point).min(2).max(200),
    width: length,
    ...effect,
  }),
  z.strictObject({ shape: z.literal("polygon"), through: z.array(point).min(3).max(200), ...effect }),
  z.strictObject({ shape: z.literal("fill"), at: point, paint: nameSchema }),
]);

/** A tactical map written as strokes. `width` and `height` are pixels, `scale` is a pixel's side; all else is metres. */
export const sketchSchema = z
  .strictObject({
    name: nameSchema,
    note: textSchema.optional(),
    width: side,
    height: side,
    scale: length,
    origin: z.tuple([metres, metres, metres]).default([0, 0, 0]),
    defaultTerrain: nameSchema.default("Grass"),
    measure: nameSchema.default("metre"),
    cell: length.optional(),
    plane: z.int().default(0),
    interstice: z.int().default(0),
    strokes: z.array(strokeSchema).max(1000).default([]),
  })
  .refine(({ width, height }) => width * height <= PIXEL_LIMIT, `a map has at most ${PIXEL_LIMIT} pixels`);

export type Sketch = z.output<typeof sketchSchema>;
type Stroke = Sketch["strokes"][number];

/** Where terrains and patterns are found by name. `terrain` refuses one that it does not have. */
export interface Paintbox {
  terrain(name: string): Terrain;
  pattern(name: string): Pattern | undefined;
}

function brushOf(name: string, box: Paintbox): Brush {
  return (box.pattern(name)?.rows ?? [[name]]).map((row) => row.map((one) => box.terrain(one)));
}

/** A plain backdrop of the sketch's size, without its strokes. */
export function blankMap(id: string, sketch: Omit<Sketch, "strokes">): GameMap {
  const { name, note, width, height, defaultTerrain, measure, plane, interstice } = sketch;
  const [x, y, z] = sketch.origin;
  const sheet = { width, height, origin: { x, y, z }, scale: { x: sketch.scale, y: sketch.scale } };
  return {
    id,
    name,
    note,
    projection: { kind: "tactical" },
    ...sheet,
    reference: id,
    anchor: { latitude: 0, longitude: 0, altitude: 0 },
    radius: EARTH_RADIUS,
    measure,
    defaultTerrain,
    plane,
    interstice,
    inks: [],
    grids: [cellGrid(sheet, 1, sketch.cell)],
  };
}

export function sketchedMap(
  id: string,
  sketch: Sketch,
  box: Paintbox,
  stash: (bytes: Uint8Array) => string,
): GameMap {
  const map = blankMap(id, sketch);
  const daubs = sketch.strokes.map((stroke) => daubOf(stroke, map, box));
  const terrains = [box.terrain(map.defaultTerrain)];
  if (daubs.length > 0) hang(map, paint({ map, terrains }, daubs), stash);
  return map;
}

function daubOf(stroke: Stroke, { origin, scale }: GameMap, box: Paintbox): Daub {
  const pixel = ([x, y]: [number, number]): Point => ({
    x: (x - origin.x) / scale.x,
    y: (y - origin.y) / scale.y,
  });
  const reach = (radius: number): Point => ({ x: radius / scale.x, y: radius / scale.y });
  if (stroke.shape === "fill") return { fill: pixel(stroke.at), brush: brushOf(stroke.paint, box) };
  const does = {
    brush: stroke.paint === undefined ? undefined : brushOf(stroke.paint, box),
    rise: stroke.rise,
  };
  const { rough } = stroke;
  const frayed = (points: Point[], closed: boolean): Point[] =>
    rough ? roughen(points, rough / scale.x, closed) : points;
  const patch = (points: Point[]): Daub => ({
    shape: { kind: "polygon", points: frayed(points, true) },
    ...does,
  });
  switch (stroke.shape) {
    case "rectangle":
      return patch(rectangle(pixel(stroke.from), pixel(stroke.to)).points);
    case "circle":
      if (rough && !stroke.rise) return patch(cornersAround(pixel(stroke.at), stroke.radius / scale.x));
      return { shape: { kind: "line", points: [pixel(stroke.at)], reach: reach(stroke.radius) }, ...does };
    case "line":
      return {
        shape: {
          kind: "line",
          points: frayed(stroke.through.map(pixel), false),
          reach: reach(stroke.width / 2),
        },
        ...does,
      };
    case "polygon":
      return patch(stroke.through.map(pixel));
  }
}
