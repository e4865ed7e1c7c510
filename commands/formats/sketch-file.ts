import { faultsOf } from "../../engine/core/fields.js";
import { findByName, fold } from "../../engine/core/names.js";
import type { Pattern, Terrain } from "../../engine/map/entries.js";
import { type Paintbox, sketchedMap, sketchSchema } from "../../engine/map/painting/sketch.js";
import { loosened } from "./fields/loosen.js";
import { type MapFile, refuseFaults } from "./map-file.js";

/** All that a campaign can paint with. */
export interface Paintable {
  terrains: Terrain[];
  patterns: Pattern[];
}

/** A map written as strokes, painted. */
export function readSketchFile(json: object, { terrains, patterns }: Paintable): MapFile {
  const { data, error } = sketchSchema.safeParse({
    name: "Sketch",
    ...(loosened(sketchSchema, json) as object),
  });
  if (error) return refuseFaults("sketch", faultsOf(error));
  const box: Paintbox = {
    terrain: (name) => findByName(name, terrains, "terrain"),
    pattern: (name) => patterns.find((pattern) => fold(pattern.name) === fold(name)),
  };
  const blobs: Uint8Array[] = [];
  const sketch = { ...data, defaultTerrain: box.terrain(data.defaultTerrain).name };
  const { pixels, heights, ...map } = sketchedMap("", sketch, box, (bytes) => `${blobs.push(bytes) - 1}`);
  return {
    map,
    markers: [],
    chains: [],
    items: [],
    entries: [],
    pixels: blobs[Number(pixels)],
    heights: heights && {
      bytes: blobs[Number(heights.blob)] as Uint8Array,
      low: heights.low,
      high: heights.high,
      added: true,
    },
  };
}
