import type { Icon } from "../../engine/map/entries.js";
import type { GameMap, Point } from "../../engine/map/map.js";
import type { Measures } from "../../engine/map/measures.js";
import type { Lookout } from "../../engine/map/sight/viewshed.js";
import type { Survey } from "../../engine/map/survey.js";

/**
 * All that a picture of a map shows. The painter draws whatever it is given, so a scene is built only from
 * what its audience may know. Points are in the map's coordinates, and colours are `#rrggbb`.
 */
export interface Scene {
  survey: Survey;
  /** Shown in place of the terrains' colours and their key. */
  art?: Uint8Array;
  measures: Measures;
  title: string;
  /** Beside the title: "GM's view". */
  caption?: string;
  /** The whole map, if unset. */
  window?: Window;
  /** No shading and no contours. */
  flat?: boolean;
  /** Whether grids are drawn; each one's own setting, if unset. */
  grids?: boolean;
  /** Those that come first get the best places for their labels, and lie on top. */
  tokens: Token[];
  /** Tokens that would hide each other step aside, each tied by a line to its true place. */
  spread?: boolean;
  trails: Trail[];
  areas?: Area[];
  /** Whatever none of them can see is darkened. */
  lookouts?: Lookout[];
  /** On a binding map. Tokens are then no larger than a square. */
  explored?: Explored;
  /** What the tokens' colours mean. */
  key?: Badge[];
}

/** What a party knows of a map's squares, which run row by row from `corner`. */
export interface Explored {
  corner: Point;
  size: Point;
  columns: number;
  /** 1 for each that it has seen. */
  seen: Uint8Array;
  /** Where it looks from now. */
  eyes: Point[];
}

export interface Badge {
  label?: string;
  colour: string;
  /** Round, if unset. Sides that differ in shape can be told apart without colour. */
  shape?: "round" | "square" | "diamond";
  icon?: Pick<Icon, "path" | "picture">;
  /** A letter or a number, in place of an icon. */
  text?: string;
  /** Pale: fallen, or only remembered. */
  faded?: boolean;
  /** Ringed with dashes: not known to everybody. */
  secret?: boolean;
}

export interface Token extends Badge {
  at: Point;
  /** Degrees clockwise from north. */
  facing?: number;
  /** A bar beneath it, from 0 to 1. */
  health?: number;
  /** The ground that it covers, in metres across its facing and along it. It is drawn to scale, with the token beside it. */
  block?: { front: number; depth: number };
  /** A landmark among the figures: it is drawn smaller. */
  small?: boolean;
}

export interface Trail {
  points: Point[];
  /** Or `inverted`. */
  colour: string;
  label?: string;
  closed?: boolean;
  dashed?: boolean;
  arrow?: boolean;
  /** In pixels of the finished picture; 5 if unset. */
  width?: number;
}

/** A tinted disc, such as smoke or a range. */
export interface Area {
  at: Point;
  /** Metres. */
  radius: number;
  colour: string;
  /** From 0, a bare ring, to 1. */
  opacity: number;
  label?: string;
}

/** A part of a map's picture, in its pixels. */
export interface Window {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const ZOOM_LIMIT = 64;

/** How much wider than tall a pixel is on the ground, or in degrees. */
export function pixelAspect({ projection, scale }: GameMap): number {
  return projection.kind === "tactical" ? scale.x / scale.y : 1;
}

/** The part that is seen around a pixel. It slides to stay on the map. */
export function windowAround(map: GameMap, centre: Point, zoom: number): Window {
  const aspect = pixelAspect(map);
  const side = Math.max(map.width * aspect, map.height) / zoom;
  const [width, height] = [Math.min(map.width, side / aspect), Math.min(map.height, side)];
  return {
    left: Math.max(0, Math.min(map.width - width, centre.x - width / 2)),
    top: Math.max(0, Math.min(map.height - height, centre.y - height / 2)),
    width,
    height,
  };
}

/** The closest view that has room around all of some pixels. */
export function framing(map: GameMap, pixels: readonly Point[]): { centre: Point; zoom: number } {
  const bounds = (axis: "x" | "y"): [number, number] => {
    const low = pixels.reduce((least, pixel) => Math.min(least, pixel[axis]), Number.POSITIVE_INFINITY);
    const high = pixels.reduce((most, pixel) => Math.max(most, pixel[axis]), low);
    return [(low + high) / 2, high - low];
  };
  const [[x, width], [y, height], aspect] = [bounds("x"), bounds("y"), pixelAspect(map)];
  const zoom = Math.max(map.width * aspect, map.height) / (1.3 * Math.max(width * aspect, height, 24));
  return { centre: { x, y }, zoom: Math.max(1, Math.min(ZOOM_LIMIT, zoom)) };
}
