import type { Jobs } from "../../commands/frame/jobs.js";
import type { Layers } from "../../commands/map/jobs.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Terrain } from "../../engine/map/entries.js";
import type { GameMap } from "../../engine/map/map.js";
import { chartOf } from "../../engine/map/projection/globe.js";
import { resampled, sourcePixels } from "../../engine/map/projection/reproject.js";
import { packHeights, packRaster } from "../../engine/map/raster.js";
import { heightsOf, inksOf } from "../../engine/map/survey.js";

export async function reprojectMap(
  { survey, art, onto }: Jobs["reproject-map"]["input"],
  progress: (share: number) => void,
): Promise<Layers> {
  const { map } = survey;
  const sources = sourcePixels({ map, chart: chartOf(map) }, { map: onto, chart: chartOf(onto) }, progress);
  if (!sources.some((source) => source >= 0)) {
    refuse(`No pixel of the new map falls on ${map.name}. Check where it lies, or give it more pixels.`);
  }
  const layers: Layers = { inks: [...map.inks] };
  if (survey.pixels) {
    // What the old map does not reach is its default terrain.
    const { name, colour } = survey.terrains[0] as Terrain;
    const known = map.inks.findIndex(({ terrain, painted }) => painted && terrain === name);
    const blank =
      known >= 0 || sources.every((source) => source >= 0)
        ? known
        : layers.inks.push({ rgb: colour, terrain: name, painted: true }) - 1;
    layers.pixels = packRaster(resampled(inksOf(survey), sources, new Uint16Array(sources.length), blank));
  }
  const metres = heightsOf(survey);
  if (metres) {
    const level = map.heights?.added ? 0 : (survey.terrains[0] as Terrain).altitude;
    layers.heights = packHeights(resampled(metres, sources, new Float32Array(sources.length), level));
  }
  if (art) layers.art = await reprojectArt(art, map, onto);
  return layers;
}

/** Art that is finer than its map stays finer, up to twice. */
async function reprojectArt(bytes: Uint8Array, map: GameMap, onto: GameMap): Promise<Uint8Array> {
  const [{ decodePicture }, { canvasOf, opaque }] = await Promise.all([
    import("./decode.js"),
    import("./canvas.js"),
  ]);
  const art = await decodePicture(bytes);
  const finer =
    art.width >= 2 * map.width &&
    onto.width * onto.height <= 2 ** 20 &&
    onto.width <= 4096 &&
    onto.height <= 4096
      ? 2
      : 1;
  const resized = (sheet: GameMap, width: number, height: number): Parameters<typeof sourcePixels>[0] => {
    const scale = { x: (sheet.scale.x * sheet.width) / width, y: (sheet.scale.y * sheet.height) / height };
    const map = { ...sheet, width, height, scale };
    return { map, chart: chartOf(map) };
  };
  const [width, height] = [onto.width * finer, onto.height * finer];
  const sources = sourcePixels(resized(map, art.width, art.height), resized(onto, width, height));
  const pixels = resampled(art.rgb, sources, new Uint32Array(sources.length), 0x1d2025).map(opaque);
  return canvasOf(pixels, width, height).encode("jpeg", 90);
}
