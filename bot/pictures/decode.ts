import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { readIlbm } from "../../commands/formats/ilbm.js";
import { type CheckedPicture, checkPicture } from "../../commands/formats/picture.js";
import { damaged, shrinkageOf } from "../../commands/formats/picture-faults.js";
import type { Picture } from "../../engine/map/painting/inks.js";
import { canvasOf, opaque } from "./canvas.js";

export interface DecodedPicture extends Picture {
  /** Of a picture with 16 bits to a channel: its greys at full depth, from 0 to 1. */
  greys?: Float32Array;
  /** How many of the file's pixels, across and down, went to make one. */
  shrunk: number;
}

/**
 * A picture's own colours; or, with `clear`, that colour wherever it is transparent. One too large for a map keeps
 * every second or third pixel, so that no colours blend.
 */
export async function decodePicture(file: Uint8Array, clear?: number): Promise<DecodedPicture> {
  const checked = checkPicture(file);
  const { format, bytes } = checked;
  if (format === "IFF") return { ...readIlbm(bytes), shrunk: 1 };
  // A canvas would round 16 bits to 8, and lose the colours of transparent pixels.
  const deep = format === "PNG" && (bytes[24] === 16 || (bytes[25] as number) >= 4);
  const picture = deep ? await decodeDeepPng(bytes) : await decodePlain(checked);
  if (clear === undefined || format === "JPEG" || format === "BMP") return picture;
  const seen = pixelsOf((await drawn({ format, bytes: Buffer.from(file) }, { blend: false })).canvas);
  for (let at = 0; at < seen.length; at++) if ((seen[at] as number) >>> 24 < 128) picture.rgb[at] = clear;
  return picture;
}

async function decodePlain(checked: CheckedPicture): Promise<DecodedPicture> {
  const { canvas, shrunk } = await drawn(checked, { blend: false });
  const rgb = pixelsOf(canvas);
  for (let at = 0; at < rgb.length; at++) rgb[at] = opaque((rgb[at] as number) & 0xffffff) & 0xffffff;
  return { width: canvas.width, height: canvas.height, rgb, shrunk };
}

/** A picture as it is meant to look, transparency and all. It is scaled down to fit a map, and to `widest`. */
export async function decodeCanvas(file: Uint8Array, widest?: number): Promise<Canvas> {
  const { format, bytes } = checkPicture(file);
  if (format !== "IFF")
    return (await drawn({ format, bytes: Buffer.from(file) }, { blend: true, widest })).canvas;
  const { width, height, rgb } = readIlbm(bytes);
  return canvasOf(rgb.map(opaque), width, height);
}

/** As a canvas has them in memory: 0xaabbggrr. */
export function pixelsOf(canvas: Canvas): Uint32Array {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

function shrunkSide(side: number, shrunk: number): number {
  return Math.max(1, Math.floor(side / shrunk));
}

async function drawn(
  { format, bytes }: CheckedPicture,
  { blend, widest = Number.POSITIVE_INFINITY }: { blend: boolean; widest?: number },
): Promise<{ canvas: Canvas; shrunk: number }> {
  const image = await loadImage(bytes).catch(() => damaged(format, "its pixels cannot be decoded"));
  const shrunk = Math.max(shrinkageOf(image.width, image.height), image.width / widest);
  const canvas = createCanvas(shrunkSide(image.width, shrunk), shrunkSide(image.height, shrunk));
  const pen = canvas.getContext("2d");
  pen.imageSmoothingEnabled = blend;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { canvas, shrunk };
}

async function decodeDeepPng(bytes: Uint8Array): Promise<DecodedPicture> {
  const { decode } = await import("fast-png");
  const { data, depth, channels, ...whole } = await Promise.resolve()
    .then(() => decode(bytes, { checkCrc: true }))
    .catch(() => damaged("PNG", "its pixels cannot be decoded"));
  const shrunk = shrinkageOf(whole.width, whole.height);
  const [width, height] = [shrunkSide(whole.width, shrunk), shrunkSide(whole.height, shrunk)];
  const rgb = new Uint32Array(width * height);
  const greys = depth === 16 ? new Float32Array(rgb.length) : undefined;
  const [shift, next] = [depth - 8, channels >= 3 ? 1 : 0];
  for (let at = 0; at < rgb.length; at++) {
    const from = (Math.floor(at / width) * whole.width + (at % width)) * shrunk * channels;
    const red = data[from] as number;
    const green = data[from + next] as number;
    const blue = data[from + 2 * next] as number;
    rgb[at] = ((red >> shift) << 16) | ((green >> shift) << 8) | (blue >> shift);
    if (greys) greys[at] = (red + green + blue) / (3 * 65_535);
  }
  return { width, height, rgb, greys, shrunk };
}
