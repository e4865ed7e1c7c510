/** The last, short ones take off the seams that the long ones leave. */
const REACHES = [2, 4, 8, 3, 1];

/**
 * Smooths the steps that 256 greys cut into a gentle slope, which shading would show as ripples. A pixel takes the
 * mean of the stretch around it only if that is within one grey of its own, so cliffs and peaks stay as they are.
 */
export function smoothTerraces(greys: Float32Array, width: number): Float32Array {
  const [smooth, height] = [greys.slice(), greys.length / width];
  const sums = new Float64Array(Math.max(width, height) + 1);
  const along = (first: number, step: number, count: number, most: number): void => {
    for (let n = 0; n < count; n++) sums[n + 1] = (sums[n] as number) + (smooth[first + n * step] as number);
    for (let n = 0, at = first; n < count; n++, at += step) {
      const reach = Math.min(most, n, count - 1 - n);
      const mean = ((sums[n + reach + 1] as number) - (sums[n - reach] as number)) / (2 * reach + 1);
      if (Math.abs(mean - (greys[at] as number)) <= 1 / 255) smooth[at] = mean;
    }
  };
  for (const reach of REACHES) {
    for (let row = 0; row < height; row++) along(row * width, 1, width, reach);
    for (let column = 0; column < width; column++) along(column, width, height, reach);
  }
  return smooth;
}
