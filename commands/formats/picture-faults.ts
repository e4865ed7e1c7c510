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

export function checkSize(width: number, height: number): void {
  if (width < 1 || height < 1) refuse(`A picture of ${width} × ${height} pixels has nothing in it.`);
  if (width > SIDE_LIMIT || height > SIDE_LIMIT || width * height > PIXEL_LIMIT) {
    refuse(
      `${width} × ${height} pixels is too large. The limit is 4096 × 4096, or as many pixels with no side over ${SIDE_LIMIT}. Scale it down.`,
    );
  }
}
