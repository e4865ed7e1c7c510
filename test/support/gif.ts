import { GifReader } from "omggif";

/** A GIF as a viewer shows it, by a decoder other than our encoder's. */
export function watch(bytes: Uint8Array) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const screen = new Uint8ClampedArray(width * height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, at) => {
    reader.decodeAndBlitFrameRGBA(at, screen);
    return { pixels: screen.slice(), milliseconds: reader.frameInfo(at).delay * 10 };
  });
  return { width, height, frames, loops: reader.loopCount() };
}
