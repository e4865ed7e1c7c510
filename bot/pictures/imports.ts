import { createCanvas } from "@napi-rs/canvas";
import { readData } from "../../commands/formats/data.js";
import { refuseForeign } from "../../commands/formats/foreign.js";
import { readMapFile } from "../../commands/formats/map-file.js";
import { isOurs } from "../../commands/formats/ours.js";
import { readSketchFile } from "../../commands/formats/sketch-file.js";
import { decode } from "../../commands/formats/text.js";
import { isVtt, PIXELS_PER_SQUARE, readVttFile } from "../../commands/formats/vtt-file.js";
import type { JobName, Jobs } from "../../commands/frame/jobs.js";
import { isObject } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import { pixelsByInk } from "../../engine/map/painting/inks.js";
import { smoothTerraces } from "../../engine/map/painting/terraces.js";
import { packHeights, unpackRaster } from "../../engine/map/raster.js";
import { decodeCanvas, decodePicture, pixelsOf } from "./decode.js";
import { axisOf } from "./map/land.js";

type Input<Name extends JobName> = Jobs[Name]["input"];
type Output<Name extends JobName> = Promise<Jobs[Name]["output"]>;

/** Art of no more bytes than this is kept as it came. Every view hands it to a worker, so larger art is packed anew. */
const ART_BYTES = 1_500_000;
/** What transparent art is laid on. Dark ink would be lost on the dark page. */
const PARCHMENT = "#ece6d6";
/** The pixels of art that a square of a Universal VTT map keeps: as many as a close view shows. */
const ART_PER_SQUARE = 140;
const ICON_SIDE = 96;

/** Black is `low` and white is `high`. A picture of another size is stretched over the map. */
export async function readHeights({
  bytes,
  width,
  height,
  low,
  high,
}: Input<"read-heights">): Output<"read-heights"> {
  const picture = await decodePicture(bytes);
  const greys =
    picture.greys ??
    smoothTerraces(
      Float32Array.from(picture.rgb, (rgb) => ((rgb >> 16) + ((rgb >> 8) & 255) + (rgb & 255)) / 765),
      picture.width,
    );
  const across = axisOf(0, picture.width, width, picture.width);
  const down = axisOf(0, picture.height, height, picture.height);
  const along = (row: number, x: number): number => {
    const before = greys[row * picture.width + (across.before[x] as number)] as number;
    const after = greys[row * picture.width + (across.after[x] as number)] as number;
    return before + (after - before) * (across.share[x] as number);
  };
  const metres = new Float32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const upper = along(down.before[y] as number, x);
      const grey = upper + (along(down.after[y] as number, x) - upper) * (down.share[y] as number);
      metres[at] = low + (high - low) * grey;
    }
  }
  return packHeights(metres);
}

export function readArt(bytes: Uint8Array): Promise<Uint8Array> {
  return artWithin(bytes);
}

async function artWithin(bytes: Uint8Array, widest?: number): Promise<Uint8Array> {
  const canvas = await decodeCanvas(bytes, widest);
  const clear = pixelsOf(canvas).some((pixel) => pixel >>> 24 < 255);
  if (bytes.length <= ART_BYTES && !clear) return bytes;
  const pen = canvas.getContext("2d");
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = PARCHMENT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const packed = await canvas.encode("jpeg", 85);
  return clear || packed.length < bytes.length ? packed : bytes;
}

/** The middle square of a picture. */
export async function readIcon(bytes: Uint8Array): Promise<string> {
  const art = await decodeCanvas(bytes);
  const side = Math.min(art.width, art.height);
  const icon = createCanvas(ICON_SIDE, ICON_SIDE);
  const pen = icon.getContext("2d");
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(art, (art.width - side) / 2, (art.height - side) / 2, side, side, 0, 0, ICON_SIDE, ICON_SIDE);
  return (await icon.encode("png")).toString("base64");
}

/** An exported map, a sketch or a Universal VTT map. Its pictures are decoded here once, so that none fails later, when it is shown. */
export async function readMapJson({ bytes, box }: Input<"read-map-file">): Output<"read-map-file"> {
  const json = await readData(decode(bytes));
  if (!isObject(json) || !(isOurs(json, "map") || "strokes" in json || isVtt(json))) {
    refuseForeign(bytes);
    refuse(
      "That JSON is neither a map from /map export, a Universal VTT map nor a sketch with a list of strokes.",
    );
  }
  const vtt = isVtt(json);
  const file = vtt
    ? readVttFile(json, box.terrains)
    : isOurs(json, "map")
      ? readMapFile(json)
      : readSketchFile(json, box);
  const { width, height, inks } = file.map;
  const counts = file.pixels ? pixelsByInk(unpackRaster(file.pixels, width * height), inks.length) : [];
  if (file.pixels && counts.reduce((sum, count) => sum + count, 0) !== width * height) {
    refuse("The map's pixels use colours that its legend does not have.");
  }
  if (file.heights) unpackRaster(file.heights.bytes, width * height);
  const widest = vtt ? (width / PIXELS_PER_SQUARE) * ART_PER_SQUARE : undefined;
  if (file.art) file.art = await artWithin(file.art, widest);
  for (const entry of file.entries) {
    if (entry.kind === "icon" && entry.picture) await decodeCanvas(Buffer.from(entry.picture, "base64"));
  }
  const pixels = new Map<string, number>();
  for (const [ink, { rgb }] of inks.entries())
    if (counts[ink]) pixels.set(rgb, (pixels.get(rgb) ?? 0) + counts[ink]);
  const colours = [...pixels]
    .map(([rgb, count]) => ({ rgb, pixels: count }))
    .sort((a, b) => b.pixels - a.pixels);
  return { ...file, vtt, colours: colours.slice(0, 256) };
}
