import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { readIlbm } from "../../commands/formats/ilbm.js";
import { type CheckedPicture, checkPicture } from "../../commands/formats/picture.js";
import { damaged } from "../../commands/formats/picture-faults.js";
import type { Picture } from "../../engine/map/painting/inks.js";
import { canvasOf, opaque } from "./canvas.js";

/** A picture's own colours. One with 16 bits to a channel also has its greys at full depth, from 0 to 1. */
export async function decodePicture(file: Uint8Array): Promise<Picture & { greys?: Float32Array }> {
  const checked = checkPicture(file);
  const { format, bytes } = checked;
  if (format === "IFF") return readIlbm(bytes);
  // A canvas would round 16 bits to 8, and lose the colours of transparent pixels.
  if (format === "PNG" && (bytes[24] === 16 || (bytes[25] as number) >= 4)) return decodeDeepPng(bytes);
  const canvas = await drawn(checked);
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const rgb = new Uint32Array(data.buffer, data.byteOffset, width * height);
  for (let at = 0; at < rgb.length; at++) rgb[at] = opaque((rgb[at] as number) & 0xffffff) & 0xffffff;
  return { width, height, rgb };
}

/** A picture as it is meant to look, transparency and all. */
export async function decodeCanvas(file: Uint8Array): Promise<Canvas> {
  const { format, bytes } = checkPicture(file);
  if (format !== "IFF") return drawn({ format, bytes: Buffer.from(file) });
  const { width, height, rgb } = readIlbm(bytes);
  return canvasOf(rgb.map(opaque), width, height);
}

async function drawn({ format, bytes }: CheckedPicture): Promise<Canvas> {
  const image = await loadImage(bytes).catch(() => damaged(format, "its pixels cannot be decoded"));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas;
}

async function decodeDeepPng(bytes: Uint8Array): Promise<Picture & { greys?: Float32Array }> {
  const { decode } = await import("fast-png");
  const { width, height, data, depth, channels } = await Promise.resolve()
    .then(() => decode(bytes, { checkCrc: true }))
    .catch(() => damaged("PNG", "its pixels cannot be decoded"));
  const rgb = new Uint32Array(width * height);
  const greys = depth === 16 ? new Float32Array(rgb.length) : undefined;
  const [shift, next] = [depth - 8, channels >= 3 ? 1 : 0];
  for (let at = 0, from = 0; at < rgb.length; at++, from += channels) {
    const red = data[from] as number;
    const green = data[from + next] as number;
    const blue = data[from + 2 * next] as number;
    rgb[at] = ((red >> shift) << 16) | ((green >> shift) << 8) | (blue >> shift);
    if (greys) greys[at] = (red + green + blue) / (3 * 65_535);
  }
  return { width, height, rgb, greys };
}
