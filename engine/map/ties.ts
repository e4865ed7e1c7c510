import { colourGap, colourOf, labOf, nearestOf, rgbOf, tintOf } from "./colour.js";
import type { Terrain } from "./entries.js";
import { INK_LIMIT, pixelsByInk, type Separation } from "./inks.js";
import type { Ink } from "./map.js";

/** A picture of no more colours than this means every one of them. */
const FEW = 32;
/** Colours nearer than this are noise on one colour. */
const NOISE = 0.06;

/** Ties the colours that a picture means to the nearest terrains. Its soft edges and noise are left to fall to those. */
export function proposeTies(separation: Separation, width: number, terrains: readonly Terrain[]): Ink[] {
  const { inks, distinct } = separation;
  const colours = terrains.map(({ colour }) => rgbOf(colour));
  const meant = new Set(distinct <= FEW ? inks : meantColours(separation, width));
  const nearest = nearestOf(colours, tintOf);
  return inks.map((rgb) => {
    const tied = meant.has(rgb) || (distinct <= INK_LIMIT && colours.includes(rgb));
    return { rgb: colourOf(rgb), terrain: tied ? terrains[nearest(rgb)]?.name : undefined };
  });
}

function meantColours({ inks, raster }: Separation, width: number): number[] {
  const labs = inks.map(labOf);
  const alike = labs.map((a) => Uint8Array.from(labs, (b) => Number(colourGap(a, b) < NOISE)));
  const counts = pixelsByInk(raster, inks.length);
  const inland = inlandPixels(raster, width, alike);
  const meant: number[] = [];
  for (const ink of [...inks.keys()].sort((a, b) => (counts[b] as number) - (counts[a] as number))) {
    if (meant.length === FEW || meant.some((other) => alike[ink]?.[other])) continue;
    // What it would gather: itself, and the colours like it that no earlier one has.
    const kin = [...inks.keys()].filter(
      (one) => alike[ink]?.[one] && !meant.some((other) => alike[other]?.[one]),
    );
    const total = (of: ArrayLike<number>): number => kin.reduce((sum, one) => sum + (of[one] as number), 0);
    const share = total(counts) / raster.length;
    const area = total(inland) >= total(counts) / 3 && share >= 0.0005;
    const line =
      share >= 0.005 &&
      !isBlend(
        inks[ink] as number,
        meant.map((one) => inks[one] as number),
      );
    if (area || line || meant.length === 0) meant.push(ink);
  }
  return meant.map((ink) => inks[ink] as number);
}

/** By ink, its pixels that have a like colour on all four sides. A soft edge has next to none. */
function inlandPixels(raster: Uint16Array, width: number, alike: readonly Uint8Array[]): Uint32Array {
  const inland = new Uint32Array(alike.length);
  for (let at = width; at < raster.length - width; at++) {
    const ink = raster[at] as number;
    const like = alike[ink] as Uint8Array;
    const across = like[raster[at - 1] as number] && like[raster[at + 1] as number];
    if (across && like[raster[at - width] as number] && like[raster[at + width] as number])
      (inland[ink] as number)++;
  }
  return inland;
}

/** Whether a colour is a mix of two others. */
function isBlend(rgb: number, others: readonly number[]): boolean {
  const lab = labOf(rgb);
  const mix = (a: number, b: number, share: number): number =>
    [16, 8, 0].reduce(
      (sum, shift) => sum | ((((a >> shift) & 255) * share + ((b >> shift) & 255) * (1 - share)) << shift),
      0,
    );
  const shares = [0.1, 0.2, 0.3, 0.4, 0.5];
  return others.some((a) =>
    others.some((b) => shares.some((share) => colourGap(lab, labOf(mix(a, b, share))) < NOISE)),
  );
}
