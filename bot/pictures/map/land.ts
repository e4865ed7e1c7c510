import { terrainSchema } from "../../../engine/map/entries.js";
import type { Ground } from "../../../engine/map/ground.js";
import { rgbOf } from "../../../engine/map/painting/colour.js";
import { CERTAIN } from "../../../engine/map/sight/viewshed.js";
import { opaque } from "../canvas.js";
import { TILE, tilesOf } from "./textures.js";
import type { Viewport } from "./viewport.js";

/** For each dot along one side of the frame, the two pixels whose centres it lies between, and how far on it is. */
export interface Axis {
  before: Int32Array;
  after: Int32Array;
  share: Float32Array;
  nearest: Int32Array;
}

export function axisOf(start: number, span: number, dots: number, pixels: number): Axis {
  const exact = Float64Array.from({ length: dots }, (_, dot) =>
    Math.max(0, Math.min(pixels - 1, start + ((dot + 0.5) / dots) * span - 0.5)),
  );
  return {
    before: Int32Array.from(exact, Math.floor),
    after: Int32Array.from(exact, Math.ceil),
    share: Float32Array.from(exact, (at) => at % 1),
    nearest: Int32Array.from(exact, Math.round),
  };
}

export function axesOf({ window, frame, map }: Viewport): [Axis, Axis] {
  return [
    axisOf(window.left, window.width, frame.width, map.width),
    axisOf(window.top, window.height, frame.height, map.height),
  ];
}

/** Where a pixel is larger than this many dots, it is a square of a floor plan, and keeps its corners. */
const SQUARE_FROM = 14;

/** The terrain at each dot of the frame. */
function terrainDots(viewport: Viewport, { terrain, width }: Ground): Uint8Array {
  const { frame, window } = viewport;
  const [across, down] = axesOf(viewport);
  const dots = new Uint8Array(frame.width * frame.height);
  const size = frame.width / window.width;
  const rounded = size > 1.5 && size < SQUARE_FROM;
  for (let y = 0, dot = 0; y < frame.height; y++) {
    const row = (down.nearest[y] as number) * width;
    const otherRow = ((down.before[y] as number) + (down.after[y] as number)) * width - row;
    const offY = Math.min(down.share[y] as number, 1 - (down.share[y] as number));
    for (let x = 0; x < frame.width; x++, dot++) {
      const column = across.nearest[x] as number;
      const own = terrain[row + column] as number;
      dots[dot] = own;
      const rival = terrain[otherRow + column] as number;
      if (!rounded || rival === own) continue;
      // A corner that another terrain surrounds is cut off, which turns staircases into slopes.
      const otherColumn = (across.before[x] as number) + (across.after[x] as number) - column;
      if (terrain[row + otherColumn] !== rival || terrain[otherRow + otherColumn] === own) continue;
      if (offY + Math.min(across.share[x] as number, 1 - (across.share[x] as number)) > 0.5)
        dots[dot] = rival;
    }
  }
  return dots;
}

/** The terrains' colours and textures, and how many dots each has. */
export function landPixels(viewport: Viewport, ground: Ground): { pixels: Uint32Array; counts: Uint32Array } {
  const { width, height } = viewport.frame;
  const [dots, tiles] = [terrainDots(viewport, ground), tilesOf(ground.terrains)];
  const [pixels, counts] = [new Uint32Array(dots.length), new Uint32Array(ground.terrains.length)];
  for (let y = 0, dot = 0; y < height; y++) {
    const tileRow = (y % TILE) * TILE;
    for (let x = 0; x < width; x++, dot++) {
      const terrain = dots[dot] as number;
      pixels[dot] = tiles[terrain * TILE * TILE + tileRow + (x % TILE)] as number;
      (counts[terrain] as number)++;
    }
  }
  return { pixels, counts };
}

/** What is out of sight, for the key. Fog has a hue of its own, so that it is not taken for a dark forest. */
export const FOG = terrainSchema.parse({
  kind: "terrain",
  name: "Out of sight",
  colour: "#30344a",
  texture: "stripes",
});

/** Fogs each dot by its chance of going unseen. What has no chance at all is hatched as well. */
export function veil(pixels: Uint32Array, viewport: Viewport, chances: Uint8Array): void {
  const { width, height } = viewport.frame;
  const [across, down] = axesOf(viewport);
  const [fog, tile] = [opaque(rgbOf(FOG.colour)), tilesOf([FOG])];
  for (let y = 0, dot = 0; y < height; y++) {
    const row = (down.nearest[y] as number) * viewport.map.width;
    for (let x = 0; x < width; x++, dot++) {
      const chance = chances[row + (across.nearest[x] as number)] as number;
      if (chance === CERTAIN) continue;
      const keep = chance > 0 ? 115 + (chance >> 1) : 66;
      const over = chance > 0 ? fog : (tile[(y % TILE) * TILE + (x % TILE)] as number);
      pixels[dot] = fogged(pixels[dot] as number, over, keep);
    }
  }
}

/** A dot under fog, of which it keeps so much of 256. */
export function fogged(pixel: number, fog: number, keep: number): number {
  return lit(pixel, keep) + (lit(fog, 256 - keep) & 0xffffff);
}

/** `light` runs from 0, black, through 256, unchanged, to 512, white. */
export function lit(pixel: number, light: number): number {
  const keep = light <= 256 ? light : 512 - light;
  const from = light <= 256 ? pixel : ~pixel;
  const scaled =
    ((Math.imul(from & 0xff00ff, keep) >>> 8) & 0xff00ff) | ((((from & 0xff00) * keep) >>> 8) & 0xff00);
  return (light <= 256 ? scaled : ~scaled) | 0xff000000;
}
