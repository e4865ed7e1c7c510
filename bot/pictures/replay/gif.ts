import { createRequire } from "node:module";

type Palette = number[][];

/** The package has no types of its own, and Node cannot find its names from an import. */
interface Gifenc {
  quantize(rgba: Uint8Array, most: number): Palette;
  nearestColorIndex(palette: Palette, rgb: number[]): number;
  GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

const { GIFEncoder, nearestColorIndex, quantize }: Gifenc = createRequire(import.meta.url)("gifenc");

const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
const BACKDROP_COLOURS = 165;
const OPACITIES = [0.35, 0.6, 0.8];

function channels(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** A few dots of ink would lose every vote against the backdrop, so inks have a share of the palette to themselves. */
function paletteOf(backdrop: Uint32Array, inks: readonly number[]): Palette {
  const some = backdrop.filter((_, at) => at % 3 === 0);
  const own = quantize(new Uint8Array(some.buffer), BACKDROP_COLOURS);
  const pure = [...new Set(inks)].slice(0, UNCHANGED - BACKDROP_COLOURS - 16).map(channels);
  const grounds = Array.from({ length: 23 }, (_, at) =>
    channels(some[Math.floor((at / 23) * some.length)] ?? 0),
  );
  const washes = pure.flatMap((ink) =>
    grounds.flatMap((ground) =>
      OPACITIES.flatMap((share) => [
        ...ink.map((part, at) => part * share + (ground[at] ?? 0) * (1 - share)),
        255,
      ]),
    ),
  );
  return [...pure, ...own, ...quantize(Uint8Array.from(washes), UNCHANGED - own.length - pure.length)];
}

/**
 * An animated GIF of things that move over a backdrop. All frames share one palette, so that nothing flickers, and
 * each holds only what changed. Pixels are as a canvas has them in memory.
 */
export class Gif {
  readonly #encoder = GIFEncoder();
  readonly #width: number;
  readonly #palette: Palette;
  /** By colour, at six bits to a channel. */
  readonly #nearest = new Int16Array(1 << 18).fill(-1);
  readonly #indexes: Uint8Array;
  #last?: Uint32Array;

  constructor(backdrop: Uint32Array, width: number, inks: readonly number[]) {
    this.#width = width;
    this.#palette = paletteOf(backdrop, inks);
    this.#indexes = new Uint8Array(backdrop.length);
  }

  add(pixels: Uint32Array, milliseconds: number): void {
    const [last, indexes] = [this.#last, this.#indexes.fill(UNCHANGED)];
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      if (!last || pixel !== last[at]) indexes[at] = this.#indexOf(pixel);
    }
    this.#encoder.writeFrame(indexes, this.#width, pixels.length / this.#width, {
      palette: last ? undefined : this.#palette,
      delay: milliseconds,
      transparent: last !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    this.#last = pixels;
  }

  finish(): Uint8Array {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #indexOf(pixel: number): number {
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (this.#nearest[key] === -1) this.#nearest[key] = nearestColorIndex(this.#palette, channels(pixel));
    return this.#nearest[key] as number;
  }
}
