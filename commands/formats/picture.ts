import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { refuse } from "../../engine/core/refusal.js";
import { refuseForeign } from "./foreign.js";
import { checkFileSize, cutShort, damaged } from "./picture-faults.js";

export type PictureFormat = "IFF" | "PNG" | "GIF" | "BMP" | "JPEG" | "WebP";

/** A file that is whole and of a bearable size, and so fit to be decoded. */
export interface CheckedPicture {
  format: PictureFormat;
  /** Without the colour profiles and transparency by which a decoder would change the file's own colours. */
  bytes: Buffer;
}

const FORMATS: { format: PictureFormat; starts: RegExp; check(bytes: Buffer): Buffer }[] = [
  { format: "IFF", starts: /^FORM/, check: (bytes) => bytes },
  { format: "PNG", starts: /^\x89PNG/, check: checkPng },
  { format: "GIF", starts: /^GIF8[79]a/, check: checkGif },
  { format: "BMP", starts: /^BM.{12}[\f(48@l|]\0\0\0/s, check: checkBmp },
  { format: "JPEG", starts: /^\xff\xd8\xff/, check: checkJpeg },
  { format: "WebP", starts: /^RIFF.{4}WEBP/s, check: checkWebp },
];

/** Judges by the headers, before any pixel is decoded. Decoders would fill in what a short file lacks, and say nothing. */
export function checkPicture(file: Uint8Array): CheckedPicture {
  const bytes = Buffer.from(file);
  const head = bytes.toString("latin1", 0, 20);
  const known = FORMATS.find(({ starts }) => starts.test(head));
  if (!known) refuseForeign(bytes);
  const { format, check } =
    known ??
    refuse(
      `That file is ${bytes.length === 0 ? "empty" : "no picture that can be read"}. Send a PNG, JPEG, GIF, BMP, WebP or IFF.`,
    );
  try {
    return { format, bytes: check(bytes) };
  } catch (error) {
    if (error instanceof RangeError) cutShort(format);
    throw error;
  }
}

function checkPng(bytes: Buffer): Buffer {
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  checkFileSize(width, height);
  const [kept, pixels]: [Buffer[], Buffer[]] = [[bytes.subarray(0, 8)], []];
  for (let [at, type] = [8, ""]; type !== "IEND"; ) {
    const end = at + 12 + bytes.readUInt32BE(at);
    if (end > bytes.length) cutShort("PNG");
    type = bytes.toString("latin1", at + 4, at + 8);
    if ((at === 8) !== (type === "IHDR")) damaged("PNG", "its header is out of place");
    if (["IHDR", "PLTE", "IDAT", "IEND"].includes(type)) kept.push(bytes.subarray(at, end));
    if (type === "IDAT") pixels.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  const bits = bytes.readUInt8(24) * ([1, 0, 3, 1, 2, 0, 4][bytes.readUInt8(25)] ?? 0);
  const size = (Math.ceil((width * bits) / 8) + 1) * height;
  let found = 0;
  try {
    // Interlacing adds a little to each row. The limit stops a small file from swelling without end.
    found = inflateSync(Buffer.concat(pixels), {
      maxOutputLength: size + 4 * height + 64,
      chunkSize: 1 << 20,
    }).length;
  } catch {
    damaged("PNG", "its pixels do not unpack");
  }
  return found < size ? cutShort("PNG") : Buffer.concat(kept);
}

/** Only the first frame is read. */
function checkGif(bytes: Buffer): Buffer {
  checkFileSize(bytes.readUInt16LE(6), bytes.readUInt16LE(8));
  const palette = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + palette(bytes.readUInt8(10)); ; at++) {
    const block = bytes.readUInt8(at);
    if (block === 0x2c) {
      checkFileSize(
        bytes.readUInt16LE(at + 1) + bytes.readUInt16LE(at + 5),
        bytes.readUInt16LE(at + 3) + bytes.readUInt16LE(at + 7),
      );
      at += 11 + palette(bytes.readUInt8(at + 9));
    } else if (block === 0x21) {
      if (bytes[at + 1] === 0xf9) bytes.writeUInt8(bytes.readUInt8(at + 3) & ~1, at + 3);
      at += 2;
    } else damaged("GIF", "it holds no frame");
    while (bytes.readUInt8(at) !== 0) at += bytes.readUInt8(at) + 1;
    if (block === 0x2c) return Buffer.concat([bytes.subarray(0, at + 1), Buffer.from(";")]);
  }
}

function checkBmp(bytes: Buffer): Buffer {
  const header = bytes.readUInt32LE(14);
  const old = header === 12;
  const width = old ? bytes.readUInt16LE(18) : bytes.readInt32LE(18);
  const height = old ? bytes.readUInt16LE(20) : Math.abs(bytes.readInt32LE(22));
  checkFileSize(width, height);
  const runLength = !old && [1, 2].includes(bytes.readUInt32LE(30));
  const size = runLength
    ? bytes.readUInt32LE(34)
    : Math.ceil((width * bytes.readUInt16LE(old ? 24 : 28)) / 32) * 4 * height;
  if (bytes.readUInt32LE(10) + size > bytes.length) cutShort("BMP");
  // The newer headers have a mask for transparency.
  if (header >= 56) bytes.writeUInt32LE(0, 66);
  return bytes;
}

function checkJpeg(bytes: Buffer): Buffer {
  for (let at = 2; ; ) {
    while (bytes.readUInt8(at) !== 0xff || bytes.readUInt8(at + 1) === 0xff) at++;
    const marker = bytes.readUInt8(at + 1);
    const frame = marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (frame) checkFileSize(bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
    if (marker === 0xda) return bytes.includes(Buffer.of(0xff, 0xd9), at) ? bytes : cutShort("JPEG");
    at += 2 + bytes.readUInt16BE(at + 2);
  }
}

function checkWebp(bytes: Buffer): Buffer {
  const kind = bytes.toString("latin1", 12, 16);
  if (kind === "VP8X") checkFileSize(bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1);
  else if (kind === "VP8L")
    checkFileSize((bytes.readUInt32LE(21) & 0x3fff) + 1, ((bytes.readUInt32LE(21) >> 14) & 0x3fff) + 1);
  else checkFileSize(bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff);
  return bytes.readUInt32LE(4) + 8 > bytes.length ? cutShort("WebP") : bytes;
}
