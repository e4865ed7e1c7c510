import type { Terrain } from "../entries.js";
import type { Ink } from "../map.js";
import { colourGap, colourOf, type Lab, labOf, nearestOf, rgbOf, tintOf } from "./colour.js";
import { INK_LIMIT, pixelsByInk, type Separation } from "./inks.js";

/** A picture of no more colours than this means every one of them. */
const FEW = 32;
/** Colours nearer than this are noise on one colour. */
const NOISE = 0.06;
const LEAST_SHARE = 0.0005;

/**
 * Ties the colours that a picture means to the nearest terrains. Its soft edges and noise are left to fall to
 * those. The raster is renumbered with the tied inks first, so that the legend counts from 1 without a gap.
 */
export function proposeTies(separation: Separation, width: number, terrains: readonly Terrain[]): Ink[] {
  const { inks, distinct, raster } = separation;
  const colours = terrains.map(({ colour }) => rgbOf(colour));
  const exact = distinct <= INK_LIMIT ? inks.filter((rgb) => colours.includes(rgb)) : [];
  const meant = new Set(distinct <= FEW ? inks : [...meantColours(separation, width), ...exact]);
  const ordered = [...new Set([...meant, ...inks])];
  const numbers = Uint16Array.from(inks, (rgb) => ordered.indexOf(rgb));
  for (let at = 0; distinct > FEW && at < raster.length; at++)
    raster[at] = numbers[raster[at] as number] as number;
  const nearest = nearestOf(colours, tintOf);
  return ordered.map((rgb) => ({
    rgb: colourOf(rgb),
    terrain: meant.has(rgb) ? terrains[nearest(rgb)]?.name : undefined,
  }));
}

function meantColours({ inks, raster }: Separation, width: number): number[] {
  const labs = inks.map(labOf);
  const alike = labs.map((a) => Uint8Array.from(labs, (b) => Number(colourGap(a, b) < NOISE)));
  const counts = pixelsByInk(raster, inks.length);
  const inland = inlandPixels(raster, width, alike);
  const commonest = [...inks.keys()].sort((a, b) => (counts[b] as number) - (counts[a] as number));
  const meant = commonest.slice(0, 1);
  const gather = (deserves: (ink: number, pixels: number, inland: number) => boolean): void => {
    for (const ink of commonest) {
      if (meant.length === FEW || meant.some((other) => alike[ink]?.[other])) continue;
      // What it would gather: itself, and the colours like it that no earlier one has.
      const kin = commonest.filter((one) => alike[ink]?.[one] && !meant.some((other) => alike[other]?.[one]));
      const total = (of: ArrayLike<number>): number => kin.reduce((sum, one) => sum + (of[one] as number), 0);
      if (total(counts) >= raster.length * LEAST_SHARE && deserves(ink, total(counts), total(inland)))
        meant.push(ink);
    }
  };
  // Areas first; then roads and streams, which are all edge, if the areas' colours do not explain them.
  gather((_, pixels, inland) => inland >= pixels / 4);
  gather((ink) => {
    const [own, others] = [labs[ink] as Lab, meant.map((one) => labs[one] as Lab)];
    return others.every((other) => colourGap(own, other) > 2 * NOISE) && !isBlend(own, others);
  });
  return commonest.filter((ink) => meant.includes(ink)).map((ink) => inks[ink] as number);
}

/** By ink, its pixels that have a like colour two pixels off on all four sides. A soft edge has next to none. */
function inlandPixels(raster: Uint16Array, width: number, alike: readonly Uint8Array[]): Uint32Array {
  const inland = new Uint32Array(alike.length);
  for (let at = 2 * width; at < raster.length - 2 * width; at++) {
    const ink = raster[at] as number;
    const like = alike[ink] as Uint8Array;
    const across = like[raster[at - 2] as number] && like[raster[at + 2] as number];
    if (across && like[raster[at - 2 * width] as number] && like[raster[at + 2 * width] as number])
      (inland[ink] as number)++;
  }
  return inland;
}

/** Whether a colour is a mix of two others. JPEG blurs hue more than lightness, so each may be mixed in its own share. */
function isBlend([lightness, a, b]: Lab, others: readonly Lab[]): boolean {
  const between = (p: Lab, q: Lab): boolean => {
    const [runA, runB] = [q[1] - p[1], q[2] - p[2]];
    const share = Math.max(
      0,
      Math.min(1, ((a - p[1]) * runA + (b - p[2]) * runB) / (runA ** 2 + runB ** 2 || 1)),
    );
    const level = Math.max(Math.min(p[0], q[0]), Math.min(Math.max(p[0], q[0]), lightness));
    return colourGap([lightness, a, b], [level, p[1] + share * runA, p[2] + share * runB]) < NOISE;
  };
  return others.some((p) => others.some((q) => between(p, q)));
}
