import { colourGap, colourOf, labOf, nearestOf } from "./colour.js";

export const INK_LIMIT = 256;

/** A picture as 0xrrggbb for each pixel. */
export interface Picture {
  width: number;
  height: number;
  rgb: Uint32Array;
}

export interface ColourCount {
  rgb: string;
  pixels: number;
}

/** A picture sorted into at most 256 inks. */
export interface Separation {
  /** The picture's own commonest colours, and how many it has in all. */
  colours: ColourCount[];
  distinct: number;
  inks: number[];
  raster: Uint16Array;
}

export function separate({ rgb }: Picture): Separation {
  // Only the pages of this table that are written to take up memory.
  const table = new Uint32Array(1 << 24);
  const seen = new Uint32Array(Math.min(rgb.length, table.length));
  let distinct = 0;
  for (let at = 0; at < rgb.length; at++) {
    const colour = rgb[at] as number;
    if ((table[colour] as number)++ === 0) seen[distinct++] = colour;
  }
  const own = seen.subarray(0, distinct);
  const commonest = ranked(own, (colour) => table[colour] as number, INK_LIMIT);
  const colours = commonest.map((colour) => ({ rgb: colourOf(colour), pixels: table[colour] as number }));
  const { inks, inkOf } =
    distinct <= INK_LIMIT
      ? { inks: commonest, inkOf: (colour: number) => commonest.indexOf(colour) }
      : clustered(own, table);
  for (const colour of own) table[colour] = inkOf(colour);
  const raster = new Uint16Array(rgb.length);
  for (let at = 0; at < rgb.length; at++) raster[at] = table[rgb[at] as number] as number;
  return { colours, distinct, inks, raster };
}

/** Commonest first, and the darker of two that tie. A count and a colour fit one double, so it is a plain sort. */
function ranked(colours: Uint32Array, countOf: (colour: number) => number, most: number): number[] {
  const keys = new Float64Array(colours.length);
  for (let at = 0; at < keys.length; at++) {
    keys[at] = (2 ** 25 - countOf(colours[at] as number)) * 2 ** 24 + (colours[at] as number);
  }
  return Array.from(keys.sort().subarray(0, most), (key) => key % 2 ** 24);
}

/** Six bits of each of red, green and blue. */
function binOf(colour: number): number {
  return ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
}

/** Inks are real colours of the picture, the commonest first, as close together as their number allows. */
function clustered(
  colours: Uint32Array,
  counts: Uint32Array,
): { inks: number[]; inkOf(colour: number): number } {
  const [totals, leaders] = [new Uint32Array(1 << 18), new Uint32Array(1 << 18)];
  for (const colour of colours) {
    const [bin, count] = [binOf(colour), counts[colour] as number];
    if (totals[bin] === 0 || count > (counts[leaders[bin] as number] as number)) leaders[bin] = colour;
    totals[bin] = (totals[bin] as number) + count;
  }
  const used = leaders.filter((_, bin) => totals[bin] !== 0);
  const candidates = ranked(used, (colour) => totals[binOf(colour)] as number, used.length);
  const labs = candidates.map(labOf);
  let chosen: number[] = [];
  for (let apart = 0.015; chosen.length === 0 || chosen.length > INK_LIMIT; apart *= 1.3) {
    const kept: typeof labs = [];
    chosen = [];
    for (const [index, lab] of labs.entries()) {
      if (kept.some((other) => colourGap(lab, other) < apart)) continue;
      kept.push(lab);
      if (chosen.push(candidates[index] as number) > INK_LIMIT) break;
    }
  }
  const nearest = nearestOf(chosen);
  for (const colour of candidates) totals[binOf(colour)] = nearest(colour);
  return { inks: chosen, inkOf: (colour) => totals[binOf(colour)] as number };
}

export function pixelsByInk(raster: Uint16Array, inks: number): number[] {
  const counts = new Uint32Array(inks);
  for (let at = 0; at < raster.length; at++) (counts[raster[at] as number] as number)++;
  return [...counts];
}
