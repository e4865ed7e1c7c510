/**
 * The marked pixels that lie in no wholly marked square of some side: 1 for those of lines and lettering, and 0 for
 * those of solid areas. `marked` has 1 for each ink that counts.
 */
export function thinPixels(raster: Uint16Array, width: number, marked: Uint8Array, side: number): Uint8Array {
  const height = raster.length / width;
  // First, each pixel at which such a square ends, going right and down.
  const thin = new Uint8Array(raster.length);
  const tall = new Int32Array(width);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, wide = 0; column < width; column++, at++) {
      wide = marked[raster[at] as number] ? wide + 1 : 0;
      tall[column] = wide >= side ? (tall[column] as number) + 1 : 0;
      thin[at] = Number((tall[column] as number) >= side);
    }
  }
  // Then each square is grown back from that corner.
  tall.fill(0);
  for (let row = height - 1, at = raster.length - 1; row >= 0; row--) {
    for (let column = width - 1, wide = 0; column >= 0; column--, at--) {
      wide = thin[at] ? side : wide - 1;
      tall[column] = wide > 0 ? side : (tall[column] as number) - 1;
      thin[at] = (tall[column] as number) > 0 ? 0 : (marked[raster[at] as number] as number);
    }
  }
  return thin;
}

/** Gives each thin pixel the last unmarked ink before it. A picture with none is left as it is. */
export function rubOut(raster: Uint16Array, marked: Uint8Array, thin: Uint8Array): void {
  let ground = raster.find((ink) => !marked[ink]);
  for (let at = 0; ground !== undefined && at < raster.length; at++) {
    if (thin[at]) raster[at] = ground;
    else if (!marked[raster[at] as number]) ground = raster[at] as number;
  }
}
