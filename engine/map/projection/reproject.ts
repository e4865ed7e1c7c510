import type { GameMap } from "../map.js";
import { isOnPicture, pixelIndex } from "./chart.js";
import type { GlobeChart } from "./globe.js";

const GAP = -2;

interface Charted {
  map: Pick<GameMap, "width" | "height">;
  chart: GlobeChart;
}

/** For each pixel of the new map, the index of the old map's pixel that lies at the same place; negative where none does. */
export function sourcePixels(old: Charted, next: Charted, progress?: (share: number) => void): Int32Array {
  const { width, height } = next.map;
  const sources = new Int32Array(width * height).fill(-1);
  for (let row = 0; row < height; row++) {
    if (row % 128 === 127) progress?.(row / height);
    for (let column = 0; column < width; column++) {
      const point = next.chart.fromPixel({ x: column + 0.5, y: row + 0.5 });
      if (!point) {
        sources[row * width + column] = GAP;
        continue;
      }
      const pixel = old.chart.toPixel(old.chart.globe.from(next.chart.globe.to(point)));
      if (isOnPicture(old.map, pixel)) sources[row * width + column] = pixelIndex(old.map, pixel);
    }
  }
  return next.chart.outlines ? bled(bled(sources, width), width) : sources;
}

/** A section's edge runs through pixels whose middles are in the gap. They take after a neighbour, or a seam would show. */
function bled(sources: Int32Array, width: number): Int32Array {
  const wider = sources.slice();
  for (let at = 0; at < sources.length; at++) {
    if (sources[at] !== GAP) continue;
    const beside = Math.max(
      at % width > 0 ? (sources[at - 1] as number) : GAP,
      (at + 1) % width > 0 ? (sources[at + 1] as number) : GAP,
    );
    wider[at] = beside >= 0 ? beside : Math.max(sources[at - width] ?? GAP, sources[at + width] ?? GAP);
  }
  return wider;
}

/** The nearest pixel and no blend, so that no new colour appears. */
export function resampled<Raster extends Uint16Array | Uint32Array | Float32Array>(
  old: Raster,
  sources: Int32Array,
  into: Raster,
  elsewhere: number,
): Raster {
  for (let at = 0; at < sources.length; at++) {
    const source = sources[at] as number;
    into[at] = source < 0 ? elsewhere : (old[source] as number);
  }
  return into;
}
