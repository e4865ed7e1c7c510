import { deflateSync } from "node:zlib";
import type { GameMap } from "./map.js";
import { inflatedTo } from "./raster.js";

/**
 * A small edit stores only the tiles that it touches. A patch is a tile's differences from the whole picture under
 * it, so it is zero wherever nothing was painted, and packs to about the size of what was.
 */
const TILE = 128;
const AREA = TILE * TILE;

/** By the number of their tile, which counts row by row. */
export type Patches<Stored = Uint8Array> = Record<string, Stored>;

type Size = Pick<GameMap, "width" | "height">;
type Layer = Uint16Array | Float32Array;

export function tileAt({ width }: Size, column: number, row: number): number {
  return Math.floor(row / TILE) * Math.ceil(width / TILE) + Math.floor(column / TILE);
}

function eachPixel({ width, height }: Size, tile: number, visit: (at: number, within: number) => void): void {
  const across = Math.ceil(width / TILE);
  const [left, top] = [(tile % across) * TILE, Math.floor(tile / across) * TILE];
  for (let row = 0; row < Math.min(TILE, height - top); row++) {
    for (let column = 0; column < Math.min(TILE, width - left); column++)
      visit((top + row) * width + left + column, row * TILE + column);
  }
}

export function cutPatches(size: Size, tiles: Iterable<number>, under: Layer, painted: Layer): Patches {
  const patches: Patches = {};
  for (const tile of tiles) {
    const differences = new Float32Array(AREA);
    eachPixel(size, tile, (at, within) => {
      differences[within] = (painted[at] as number) - (under[at] as number);
    });
    patches[tile] = deflateSync(differences);
  }
  return patches;
}

/** Changes the layer in place, and returns it. */
export function applyPatches<Kind extends Layer>(size: Size, layer: Kind, patches: Patches = {}): Kind {
  for (const [tile, blob] of Object.entries(patches)) {
    const differences = new Float32Array(new Uint8Array(inflatedTo(blob, 4 * AREA)).buffer);
    eachPixel(size, Number(tile), (at, within) => {
      layer[at] = (layer[at] as number) + (differences[within] as number);
    });
  }
  return layer;
}

/** The same patches, turned from bytes to hashes or back. */
export function mapPatches<From, To>(
  patches: Patches<From> | undefined,
  turn: (patch: From) => To,
): Patches<To> | undefined {
  return patches && Object.fromEntries(Object.entries(patches).map(([tile, one]) => [tile, turn(one)]));
}
