import type { Terrain } from "../../engine/map/entries.js";
import type { GameMap, Ink, Point } from "../../engine/map/map.js";
import type { Measures } from "../../engine/map/measures.js";
import type { ColourCount } from "../../engine/map/painting/inks.js";
import type { Daub, Painting } from "../../engine/map/painting/paint.js";
import type { GroundPoint, SightEnd, SightLine } from "../../engine/map/sight/profile.js";
import type { Lookout } from "../../engine/map/sight/viewshed.js";
import type { Survey } from "../../engine/map/survey.js";
import type { MapExport, MapFile } from "../formats/map-file.js";
import type { Paintable } from "../formats/sketch-file.js";
import type { Scene } from "./scene.js";

type Size = Pick<GameMap, "width" | "height">;

export interface ReadPicture extends Size {
  colours: ColourCount[];
  distinct: number;
  /** How many of the file's pixels, across and down, went to make one. */
  shrunk: number;
  /** Most of its walls are thin lines, which may be a printed grid. */
  lined: boolean;
  inks: Ink[];
  pixels: Uint8Array;
}

/** A tied colour, with the share of the map that it and the colours which fall to it cover. */
export interface LegendRow {
  /** The ink's, from 1. */
  number: number;
  rgb: string;
  terrain: string;
  share: number;
  painted: boolean;
}

export interface SideView {
  survey: Survey;
  measures: Measures;
  title: string;
  ends: [SightEnd & { name: string }, SightEnd & { name: string }];
  /** Draws the line of sight, within this limit. */
  limit?: number;
  /** Altitude is drawn as the map's y is, and not stretched to fill the picture. */
  trueScale?: boolean;
}

/** A map's blobs, before they are stored. */
export interface Layers extends Omit<Painting, "touched"> {
  art?: Uint8Array;
}

declare module "../frame/jobs.js" {
  interface Jobs {
    /** A JPEG. */
    "draw-map": { input: Scene; output: Uint8Array };
    "draw-profile": { input: SideView; output: Uint8Array };
    "draw-terrains": { input: { terrains: Terrain[]; measures: Measures }; output: Uint8Array };
    "draw-legend": { input: Survey; output: Uint8Array };
    /** A PNG with each pixel in its terrain's colour. */
    "draw-colours": { input: Survey; output: Uint8Array };
    "read-picture": {
      input: {
        bytes: Uint8Array;
        terrains: Terrain[];
        /** The map's default terrain. */
        ground: Terrain;
        /** Set if the picture was made to be looked at. `squares` is how many it has across, if that is known. */
        art?: { battleMap: boolean; squares?: number };
      };
      output: ReadPicture;
    };
    "read-heights": {
      input: Size & { bytes: Uint8Array; low: number; high: number };
      output: NonNullable<Painting["heights"]>;
    };
    "read-art": { input: Uint8Array; output: Uint8Array };
    /** A small PNG, in base 64. */
    "read-icon": { input: Uint8Array; output: string };
    "read-map-file": {
      input: { bytes: Uint8Array; box: Paintable };
      output: MapFile & { colours: ColourCount[]; vtt: boolean };
    };
    "write-map-file": { input: MapExport; output: Uint8Array };
    "count-legend": { input: Survey; output: LegendRow[] };
    "paint-map": { input: { survey: Survey; daubs: Daub[] }; output: Painting };
    "reproject-map": { input: { survey: Survey; art?: Uint8Array; onto: GameMap }; output: Layers };
    "probe-map": { input: { survey: Survey; points: Point[] }; output: GroundPoint[] };
    "check-sight": {
      input: { survey: Survey; from: SightEnd; to: SightEnd[]; limit: number };
      output: SightLine[];
    };
    /** The share of the map's pixels with any chance of being seen. */
    "look-around": { input: { survey: Survey; lookout: Lookout }; output: number };
  }
}
