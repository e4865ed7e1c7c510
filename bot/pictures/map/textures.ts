import { Path2D } from "@napi-rs/canvas";
import type { Terrain, Texture } from "../../../engine/map/entries.js";
import { labOf, rgbOf } from "../../../engine/map/painting/colour.js";
import { canvasOf, opaque, type Pen, sheet } from "../canvas.js";

/** The side of a texture's tile, in pixels of the finished picture. */
export const TILE = 32;

const STROKES: Record<Texture, string> = {
  plain: "",
  tufts: "M8 12V5M6 12 3 7M10 12l3-5M24 28v-7M22 28l-3-5M26 28l3-5",
  trees: "M3 8a5 5 0 1 0 10 0a5 5 0 1 0-10 0M19 24a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  peaks: "M2 13 8 3l6 10M18 29l6-10 6 10",
  waves: "M1 8q3.5-5 7 0t7 0M17 24q3.5-5 7 0t7 0",
  dashes: "M2 9h12M8 9V4M18 25h12M24 25v-5",
  dots: "M4 4h.5M20 7h.5M11 14h.5M27 18h.5M5 24h.5M18 27h.5",
  stripes: "M-2 18 18-2M-2 34 34-2M14 34 34 14M-2 2 2-2M30 34l4-4",
  rows: "M4 0v32M12 0v32M20 0v32M28 0v32",
  bricks: "M0 4h32M0 20h32M8 4v16M24 20v12M24 0v4",
  mesh: "M-2-2 34 34M34-2-2 34",
};

const masks = new Map<Texture, Uint8ClampedArray>();

function maskOf(texture: Texture): Uint8ClampedArray {
  const known = masks.get(texture);
  if (known) return known;
  const { pen } = sheet(TILE, TILE, "#000000");
  Object.assign(pen, { strokeStyle: "#ffffff", lineCap: "round", lineWidth: texture === "dots" ? 3.5 : 2 });
  pen.stroke(new Path2D(STROKES[texture]));
  const { data } = pen.getImageData(0, 0, TILE, TILE);
  masks.set(texture, data);
  return data;
}

/** A tile for each terrain, one after another, as a canvas has pixels. */
export function tilesOf(terrains: readonly Terrain[]): Uint32Array {
  const tiles = new Uint32Array(terrains.length * TILE * TILE);
  for (const [index, { colour, texture }] of terrains.entries()) {
    const [rgb, mask] = [rgbOf(colour), maskOf(texture)];
    const toward = labOf(rgb)[0] > 0.55 ? 0 : 255;
    for (let at = 0; at < TILE * TILE; at++) {
      const share = ((mask[at * 4] as number) / 255) * 0.2;
      const level = (shift: number): number =>
        Math.round(((rgb >> shift) & 255) * (1 - share) + toward * share) << shift;
      tiles[index * TILE * TILE + at] = opaque(level(16) | level(8) | level(0));
    }
  }
  return tiles;
}

/** `y` is its middle. */
export function swatch(pen: Pen, terrain: Terrain, x: number, y: number, width: number, height = TILE): void {
  pen.beginPath();
  pen.roundRect(x, y - height / 2, width, height, 5);
  pen.save();
  pen.clip();
  const tile = canvasOf(tilesOf([terrain]), TILE, TILE);
  for (let down = 0; down < height; down += TILE) {
    for (let across = 0; across < width; across += TILE)
      pen.drawImage(tile, Math.round(x) + across, Math.round(y - height / 2) + down);
  }
  pen.restore();
  Object.assign(pen, { strokeStyle: "#ffffff50", lineWidth: 1.5 });
  pen.stroke();
}
