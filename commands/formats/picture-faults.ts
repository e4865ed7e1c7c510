import { refuse } from "../../engine/core/refusal.js";
import { PIXEL_LIMIT, SIDE_LIMIT } from "../../engine/map/map.js";

export function cutShort(format: string): never {
  return refuse(
    `That ${format} picture is cut short: the file ends before its pixels do. Save or upload it again.`,
  );
}

export function damaged(format: string, how: string): never {
  return refuse(`That ${format} picture is damaged: ${how}.`);
}

/** The largest file that is decoded. One that is larger than a map can be is then scaled down. */
const FILE_SIDE_LIMIT = 16_384;
const FILE_PIXEL_LIMIT = 8192 * 8192;

function checkWithin(width: number, height: number, side: number, pixels: number): void {
  if (width < 1 || height < 1) refuse(`A picture of ${width} × ${height} pixels has nothing in it.`);
  if (width > side || height > side || width * height > pixels) {
    const square = Math.sqrt(pixels);
    refuse(
      `${width} × ${height} pixels is too large. The limit is ${square} × ${square}, or as many pixels with no side over ${side}. Scale it down.`,
    );
  }
}

/** Refuses a size that no map can have. */
export function checkSize(width: number, height: number): void {
  checkWithin(width, height, SIDE_LIMIT, PIXEL_LIMIT);
}

export function checkFileSize(width: number, height: number): void {
  checkWithin(width, height, FILE_SIDE_LIMIT, FILE_PIXEL_LIMIT);
}

/** The least whole number by which a picture's sides must be divided to fit a map. */
export function shrinkageOf(width: number, height: number): number {
  return Math.ceil(
    Math.max(width / SIDE_LIMIT, height / SIDE_LIMIT, Math.sqrt((width * height) / PIXEL_LIMIT)),
  );
}
