import { shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { cellGrid, degreeGrid, roundUp } from "../../engine/map/cells.js";
import {
  type GameMap,
  type Grid,
  isRound,
  LIMITS,
  type Point,
  type Projection,
} from "../../engine/map/map.js";
import type { Measures } from "../../engine/map/measures.js";
import { RADIANS } from "../../engine/map/projection/chart.js";
import { angleIn, figuresOfPlace, letteredIn, onGlobe } from "../../engine/map/projection/degrees.js";
import { checkSize } from "../formats/picture-faults.js";
import { type OptionKind, optional, type ValuesOf } from "../frame/option.js";
import { choice, integer } from "../options/basic.js";
import { length, lengthsOf, sidesIn } from "./options.js";

type Square = Extract<Projection, { kind: "square" }>;
type Size = Pick<GameMap, "width" | "height">;

export const kind = choice(["tactical", "square", "orange-peel"]);

export function degreesIn(given: string): Point | undefined {
  const [latitude = "", longitude = "", more] = figuresOfPlace(given);
  return (
    letteredIn(given) ?? (more === undefined ? onGlobe(angleIn(latitude), angleIn(longitude)) : undefined)
  );
}

const bounds: OptionKind<Square> = {
  type: "text",
  max: 100,
  read(given) {
    const [first, second, third] = given.split(/ ?; ?| to /i).map(degreesIn);
    if (!first || !second || third || first.y === second.y || first.x === second.x) {
      return refuse("must be a western corner and the opposite eastern one, such as 60N 10W; 35N 30E");
    }
    return {
      kind: "square",
      west: first.x,
      east: second.x,
      south: Math.min(first.y, second.y),
      north: Math.max(first.y, second.y),
    };
  },
};

export const pixelSize: OptionKind<Size> = {
  type: "text",
  max: 20,
  read(given) {
    const [width = 0, height = 0] = sidesIn(given).map(Number);
    if (!Number.isInteger(width) || !Number.isInteger(height))
      refuse("must be a width and a height, such as 640 x 400");
    checkSize(width, height);
    return { width, height };
  },
};

/** What says which kind of map it is. */
export const KIND_OPTIONS = {
  kind: optional(kind, "The kind of map"),
  bounds: optional(bounds, "A square map's corners: 60N 10W; 35N 30E"),
  sections: optional(integer(1, LIMITS.sections), "An orange peel's"),
};

/** What says how large a tactical map's picture is on the ground. */
export const SCALE_OPTIONS = {
  scale: optional(length, "The size of a pixel: 2m"),
  across: optional(length, "Or the whole map's width: 300ft"),
};

export const WHOLE_GLOBE: Square = { kind: "square", west: -180, east: 180, south: -90, north: 90 };

/** Bounds or sections are enough to say the kind. */
export function projectionAsked(
  { bounds, sections, kind: asked }: ValuesOf<typeof KIND_OPTIONS>,
  old: Projection,
  square = WHOLE_GLOBE,
): Projection {
  const kind = asked ?? (bounds ? "square" : sections ? "orange-peel" : old.kind);
  if (bounds && kind !== "square") refuse("Only a square map has bounds.");
  if (sections && kind !== "orange-peel") refuse("Only an orange peel has sections.");
  if (kind === "scripted") return old;
  if (kind === "tactical") return { kind };
  if (kind === "square") return bounds ?? (old.kind === kind ? old : square);
  return { kind, sections: sections ?? (old.kind === kind ? old.sections : 6) };
}

export function onlyTactical(
  { projection }: Pick<GameMap, "projection">,
  given: Record<string, unknown>,
): void {
  const [option] = Object.entries(given).find(([, value]) => value !== undefined) ?? [];
  if (option && projection.kind !== "tactical")
    refuse(
      `Only a tactical map takes ${option}. This one is ${isRound(projection) ? "measured in degrees" : "scripted"}.`,
    );
}

export function scaleAsked(
  { scale, across }: ValuesOf<typeof SCALE_OPTIONS>,
  map: GameMap,
  measures: Measures,
): Point {
  onlyTactical(map, { scale, across });
  if (scale && across) refuse("Give scale or across, not both: each follows from the other.");
  if (scale) return lengthsOf(scale, measures, "scale");
  if (!across) return map.scale;
  const whole = lengthsOf(across, measures, "across");
  const x = whole.x / map.width;
  const [wide, tall] = sidesIn(across);
  const y = across === wide && wide === tall ? (x * map.scale.y) / map.scale.x : whole.y / map.height;
  return Math.min(x, y) >= 1e-6
    ? { x, y }
    : refuse(`“${shorten(across, 40)}” is too small for so many pixels.`);
}

/** Pixels along the longer side of a map that is given none. */
const USUAL_SIDE = 640;

/** The pixels for a tactical map of some size: each is a round length. */
export function pixelsOver(size: Point, unit: number): Size {
  const side = roundUp(Math.max(size.x, size.y) / unit / USUAL_SIDE / 1.3) * unit;
  return { width: Math.max(1, Math.round(size.x / side)), height: Math.max(1, Math.round(size.y / side)) };
}

/** The pixels for a map of the globe, so that shapes are true at its middle latitude. */
export function pixelsOf(projection: Projection): Size {
  const { west, east, south, north } = projection.kind === "square" ? projection : WHOLE_GLOBE;
  const aspect =
    (((east - west + 360) % 360 || 360) * Math.cos(((north + south) / 2) * RADIANS)) / (north - south);
  const side = (share: number): number => Math.max(1, Math.round(1024 * Math.min(1, share)));
  return { width: side(aspect), height: side(1 / aspect) };
}

/** The grid that suits a map. */
export function usualGrid(map: GameMap, measures: Measures, cell?: string): Grid {
  onlyTactical(map, { cell });
  if (!isRound(map.projection)) {
    const grid = cellGrid(map, measures.own.metres);
    return cell ? { ...grid, spacing: lengthsOf(cell, measures, "cell") } : grid;
  }
  if (map.projection.kind === "scripted")
    return degreeGrid(map.projection.extent.to.y - map.projection.extent.from.y);
  const { south, north } = map.projection.kind === "square" ? map.projection : WHOLE_GLOBE;
  return degreeGrid(north - south);
}
