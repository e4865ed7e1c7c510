import { Buffer } from "node:buffer";
import { z } from "zod";
import { faultsOf } from "../../engine/core/fields.js";
import { findByName } from "../../engine/core/names.js";
import type { Terrain } from "../../engine/map/entries.js";
import { LIMITS, type Point } from "../../engine/map/map.js";
import { paint } from "../../engine/map/painting/paint.js";
import { blankMap, sketchSchema } from "../../engine/map/painting/sketch.js";
import { WALL, wallThrough } from "../../engine/map/walls.js";
import { checkLimit } from "./limits.js";
import { type MapFile, refuseFaults } from "./map-file.js";

/** The ground's pixels to a square: a wall takes two, and a narrow door is still seen through. */
export const PIXELS_PER_SQUARE = 10;
const SQUARES_LIMIT = 400;
const CORNERS_LIMIT = 100_000;
/** The file does not say how large a square is, and nearly every table takes it for five feet. */
const SQUARE = 1.524;
const FLOOR = "Paving";

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
const squares = z.number().min(1).max(SQUARES_LIMIT, `a map has at most ${SQUARES_LIMIT} squares to a side`);
const outlines = z.array(z.array(point)).nullish();

/** Universal VTT, as Dungeondraft and its like export it. Lengths are squares. Its lights are left out. */
const vttSchema = z.object({
  resolution: z.object({
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: squares, y: squares }),
  }),
  line_of_sight: outlines,
  objects_line_of_sight: outlines,
  portals: z
    .array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) }))
    .max(LIMITS.doors)
    .nullish(),
  image: z.string().nullish(),
});

export function isVtt(json: object): boolean {
  return "resolution" in json && ["line_of_sight", "portals", "image"].some((key) => key in json);
}

/** A bare floor with the file's walls and doors on it, under its picture as art. */
export function readVttFile(json: object, terrains: readonly Terrain[]): MapFile {
  const { data, error } = vttSchema.safeParse(json);
  if (error) return refuseFaults("Universal VTT file", faultsOf(error));
  const { map_origin: origin, map_size: size } = data.resolution;
  const pixel = ({ x, y }: Point): Point => ({
    x: Math.round((x - origin.x) * PIXELS_PER_SQUARE * 100) / 100,
    y: Math.round((y - origin.y) * PIXELS_PER_SQUARE * 100) / 100,
  });
  const walls = [...(data.line_of_sight ?? []), ...(data.objects_line_of_sight ?? [])];
  checkLimit(walls.flat().length, CORNERS_LIMIT, "corners of walls");
  const sketch = sketchSchema.parse({
    name: "Map",
    width: Math.round(size.x * PIXELS_PER_SQUARE),
    height: Math.round(size.y * PIXELS_PER_SQUARE),
    scale: SQUARE / PIXELS_PER_SQUARE,
    defaultTerrain: FLOOR,
    measure: "foot",
    cell: SQUARE,
  });
  const map = blankMap("", sketch);
  const brush = [[findByName(WALL, terrains, "terrain")]];
  const { inks, pixels } = paint(
    { map, terrains: [findByName(FLOOR, terrains, "terrain")] },
    walls.map((wall) => ({ shape: wallThrough(wall.map(pixel), map), brush })),
  );
  const doors = (data.portals ?? []).map(({ bounds: [from, to], closed }) => ({
    from: pixel(from),
    to: pixel(to),
    open: !closed,
  }));
  return {
    map: { ...map, inks, doors: doors.length > 0 ? doors : undefined },
    markers: [],
    chains: [],
    items: [],
    entries: [],
    pixels,
    art: data.image ? Buffer.from(data.image.replace(/^data:[^,]*,/, ""), "base64") : undefined,
  };
}
