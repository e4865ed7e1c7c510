import { crc32, deflateSync } from "node:zlib";
import { canvasOf, opaque } from "../../bot/pictures/canvas.js";
import type { Message } from "../../commands/frame/message.js";
import { inThread } from "./in-thread.js";

/** A picture file from each pixel's 0xrrggbb. */
export function pictureFile(
  width: number,
  height: number,
  rgbAt: (x: number, y: number) => number,
  format = "png",
  quality = 80,
) {
  const pixels = new Uint32Array(width * height).map((_, at) =>
    opaque(rgbAt(at % width, Math.floor(at / width))),
  );
  return canvasOf(pixels, width, height).encode(format as "jpeg", quality);
}

/** The bytes of a message's first file, drawn if need be. */
export async function fileOf(message: Message | undefined): Promise<Buffer> {
  const [file] = message.files;
  return Buffer.from(
    "bytes" in file ? file.bytes : ((await inThread.run(file.job.name, file.job.input)) as Uint8Array),
  );
}

const word = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");

/** A PNG from its rows' bytes, without their filters. */
export function png(
  width: number,
  height: number,
  depth: number,
  type: number,
  rows: number[][],
  more: Record<string, number[]> = {},
) {
  const chunk = ([name, data]) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const chunks = {
    IHDR: [...word(width), ...word(height), depth, type, 0, 0, 0],
    ...more,
    IDAT: deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row]))),
    IEND: [],
  };
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...Object.entries(chunks).map(chunk)]);
}

export function iff(
  { form = "ILBM", width, height, planes, masking = 0, compression = 0 },
  chunks: Record<string, number[]>,
) {
  const BMHD = [
    width >> 8,
    width & 255,
    height >> 8,
    height & 255,
    0,
    0,
    0,
    0,
    planes,
    masking,
    compression,
    ...Array(9).fill(0),
  ];
  const body = Object.entries({ BMHD, ...chunks }).flatMap(([name, data]) => [
    Buffer.from(name),
    word(data.length),
    Buffer.from(data.length % 2 ? [...data, 0] : data),
  ]);
  return Buffer.concat([
    Buffer.from("FORM"),
    word(4 + Buffer.concat(body).length),
    Buffer.from(form),
    ...body,
  ]);
}
