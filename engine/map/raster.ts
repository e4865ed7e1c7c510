import { constants, deflateSync, inflateSync } from "node:zlib";
import { refuse } from "../core/refusal.js";
import type { Heights } from "./map.js";

const TOP_LEVEL = 65_535;

/** A 16-bit number for each pixel, as a blob. The low bytes come before the high ones, which packs better. */
export function packRaster(raster: Uint16Array): Uint8Array {
  const count = raster.length;
  const bytes = new Uint8Array(count * 2);
  for (let at = 0; at < count; at++) {
    bytes[at] = raster[at] as number;
    bytes[count + at] = (raster[at] as number) >> 8;
  }
  return deflateSync(bytes, { level: constants.Z_BEST_SPEED });
}

export function unpackRaster(blob: Uint8Array, count: number): Uint16Array {
  const bytes = inflatedTo(blob, count * 2);
  const raster = new Uint16Array(count);
  for (let at = 0; at < count; at++)
    raster[at] = (bytes[at] as number) | ((bytes[count + at] as number) << 8);
  return raster;
}

/** A blob's bytes, of which there must be just so many. */
export function inflatedTo(blob: Uint8Array, length: number): Uint8Array {
  try {
    const bytes = inflateSync(blob, { maxOutputLength: length, chunkSize: Math.max(1024, length + 1) });
    if (bytes.length === length) return bytes;
  } catch {
    // Refused below, like one of the wrong length.
  }
  return refuse("The map's pixels are damaged, or do not fit its size.");
}

export function extremesOf(metres: Float32Array): { low: number; high: number } {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < metres.length; at++) {
    low = Math.min(low, metres[at] as number);
    high = Math.max(high, metres[at] as number);
  }
  return { low, high };
}

export function packHeights(metres: Float32Array): { bytes: Uint8Array; low: number; high: number } {
  const { low, high } = extremesOf(metres);
  const levels = new Uint16Array(metres.length);
  const step = (high - low) / TOP_LEVEL || 1;
  for (let at = 0; at < metres.length; at++) levels[at] = Math.round(((metres[at] as number) - low) / step);
  return { bytes: packRaster(levels), low, high };
}

export function unpackHeights(
  blob: Uint8Array,
  count: number,
  { low, high }: Pick<Heights, "low" | "high">,
): Float32Array {
  const levels = unpackRaster(blob, count);
  const metres = new Float32Array(count);
  const step = (high - low) / TOP_LEVEL;
  for (let at = 0; at < count; at++) metres[at] = low + (levels[at] as number) * step;
  return metres;
}
