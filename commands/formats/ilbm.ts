import { Buffer } from "node:buffer";
import { refuse } from "../../engine/core/refusal.js";
import type { Picture } from "../../engine/map/painting/inks.js";
import { checkSize, cutShort, damaged } from "./picture-faults.js";

const HAM = 0x800;
const EXTRA_HALF_BRITE = 0x80;
const MASK_PLANE = 1;
const NAME = "IFF";

/** An IFF picture in either form: the Amiga's ILBM, in bit planes, or Deluxe Paint's PBM, a byte to a pixel. */
export function readIlbm(file: Uint8Array): Picture {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.length < 12) cutShort(NAME);
  const form = bytes.toString("latin1", 8, 12);
  if (form !== "ILBM" && form !== "PBM ") {
    refuse(
      `That IFF file holds ${form.replace(/[^\w]/g, "") || "something else"}, not an ILBM or PBM picture.`,
    );
  }
  const chunks = chunksOf(bytes);
  const header = chunks.get("BMHD");
  if (!header || header.length < 20) return damaged(NAME, "it has no BMHD header");
  const [width, height] = [header.readUInt16BE(0), header.readUInt16BE(2)];
  const [planes = 0, masking, compression = 0] = header.subarray(8, 11);
  checkSize(width, height);

  const [palette, camg] = [chunks.get("CMAP"), chunks.get("CAMG")];
  const mode = camg && camg.length >= 4 ? camg.readUInt32BE(0) : undefined;
  // The earliest HAM pictures have no CAMG: six planes and sixteen colours give them away.
  if (mode === undefined ? planes === 6 && palette?.length === 48 : mode & HAM && planes > 4 && planes <= 8) {
    refuse(
      "That is a HAM (hold-and-modify) picture, whose colours cannot stand for terrains. Save it with a plain palette, or as a PNG.",
    );
  }
  const chunky = form === "PBM ";
  const deep = !chunky && (planes === 24 || planes === 32);
  if (!deep && (planes < 1 || planes > 8))
    damaged(NAME, `it has ${planes} bit planes, where 1 to 8, 24 or 32 can be read`);
  if (compression > 1)
    refuse(`That IFF picture uses compression ${compression}. Save it with ByteRun1 or none, or as a PNG.`);

  const rowBytes = chunky ? width + (width & 1) : ((width + 15) >> 4) * 2;
  const stride = chunky ? rowBytes : rowBytes * (planes + Number(masking === MASK_PLANE));
  const packed = chunks.get("BODY") ?? damaged(NAME, "it has no BODY");
  const body = compression === 1 ? unpacked(packed, stride * height) : packed;
  if (body.length < stride * height) cutShort(NAME);

  const rgb = new Uint32Array(width * height);
  for (let row = 0; row < height; row++) {
    const line = rgb.subarray(row * width, (row + 1) * width);
    if (chunky) line.set(body.subarray(row * stride, row * stride + width));
    for (let plane = 0; !chunky && plane < Math.min(planes, 24); plane++) {
      // A deep picture has red's eight planes first, each colour's lowest bit leading.
      const shift = deep ? 16 - (plane & ~7) + (plane & 7) : plane;
      const start = row * stride + plane * rowBytes;
      for (let x = 0; x < width; x++) {
        line[x] =
          (line[x] as number) | ((((body[start + (x >> 3)] as number) >> (7 - (x & 7))) & 1) << shift);
      }
    }
  }
  if (deep) return { width, height, rgb };
  const halved =
    planes === 6 && (mode === undefined ? palette?.length === 96 : Boolean(mode & EXTRA_HALF_BRITE));
  const colours = coloursOf(palette, chunky ? 8 : planes, halved);
  for (let at = 0; at < rgb.length; at++) rgb[at] = colours[rgb[at] as number] ?? 0;
  return { width, height, rgb };
}

function chunksOf(bytes: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 12; !chunks.has("BODY") || at + 8 <= bytes.length; ) {
    if (at + 8 > bytes.length) return at < bytes.readUInt32BE(4) + 8 ? cutShort(NAME) : chunks;
    const [id, size] = [bytes.toString("latin1", at, at + 4), bytes.readUInt32BE(at + 4)];
    if (at + 8 + size > bytes.length) return chunks.has("BODY") ? chunks : cutShort(NAME);
    if (["BMHD", "CMAP", "CAMG", "BODY"].includes(id)) chunks.set(id, bytes.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size & 1);
  }
  return chunks;
}

/** ByteRun1. Some programs let a run cross from one row to the next, so the body is unpacked as a whole. */
function unpacked(packed: Buffer, size: number): Uint8Array {
  const body = new Uint8Array(size);
  let filled = 0;
  for (let at = 0; at < packed.length && filled < size; ) {
    const code = packed.readInt8(at++);
    if (code >= 0) {
      filled += packed.copy(body, filled, at, Math.min(packed.length, at + code + 1));
      at += code + 1;
    } else if (code !== -128 && at < packed.length) {
      body.fill(packed[at++] as number, filled, filled + 1 - code);
      filled += 1 - code;
    }
  }
  return body.subarray(0, filled);
}

function coloursOf(palette: Buffer | undefined, planes: number, halved: boolean): number[] {
  const count = 2 ** planes;
  if (!palette)
    return Array.from({ length: count }, (_, grey) => Math.round((grey * 255) / (count - 1)) * 0x010101);
  const used = palette.subarray(0, 3 * (halved ? 32 : count));
  // The first Amigas had four bits for each colour, which programs stored in the high half of the byte.
  const fourBit = used.every((level) => (level & 15) === 0);
  const colours = Array.from({ length: Math.floor(used.length / 3) }, (_, index) => {
    const colour = used.readUIntBE(index * 3, 3);
    return fourBit ? colour | (colour >> 4) : colour;
  });
  if (!halved) return colours;
  return Array.from({ length: 64 }, (_, index) =>
    index < 32 ? (colours[index] ?? 0) : ((colours[index - 32] ?? 0) >> 1) & 0x7f7f7f,
  );
}
