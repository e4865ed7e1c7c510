import { createCanvas } from "@napi-rs/canvas";
import { PAPER } from "./canvas.js";
import { decodeCanvas } from "./decode.js";

const SIDE = 192;

/** A tall picture is cut nearer its top, where the face usually is. */
export async function readPortrait(bytes: Uint8Array): Promise<Uint8Array> {
  const art = await decodeCanvas(bytes);
  const side = Math.min(art.width, art.height);
  const portrait = createCanvas(SIDE, SIDE);
  const pen = portrait.getContext("2d");
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(art, (art.width - side) / 2, (art.height - side) / 4, side, side, 0, 0, SIDE, SIDE);
  return portrait.encode("jpeg", 85);
}
