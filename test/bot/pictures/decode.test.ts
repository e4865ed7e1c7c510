import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../../bot/pictures/decode.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { damagedCopies } from "../../support/damage.js";
import { iff, pictureFile, png } from "../../support/pictures.js";

const SAMPLES = "../shared/samples/pictures";
const colours = async (file: Uint8Array) => [...(await decodePicture(file)).rgb];
const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const CMAP = [0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255];
const hex = (text: string) => Buffer.from(text.replace(/\s/g, ""), "hex");

/** Two pixels each, red and green. The GIF's green is transparent. */
const GIF = hex(
  "474946383961 0200 0100 80 00 00 ff0000 00ff00 21f904 01 0000 01 00 2c 0000 0000 0200 0100 00 02 02 440a 00 3b",
);
const BMP = hex(
  `424d 3e000000 00000000 36000000 28000000 02000000 01000000 0100 1800 ${"00".repeat(24)} 0000ff 00ff00 0000`,
);

describe("IFF", () => {
  test("bit planes make indexes, with rows padded to 16 bits and a mask plane passed over", async () => {
    const BODY = [0b0101_0000, 0, 0b0011_0000, 0, 0xff, 0xff, 0b1000_0000, 0, 0b1000_0000, 0, 0, 0];
    expect(
      await colours(iff({ width: 4, height: 2, planes: 2, masking: 1 }, { CMAP, ANNO: [65], BODY })),
    ).toEqual([0, RED, GREEN, BLUE, BLUE, 0, 0, 0]);
  });

  test("ByteRun1 has runs, literals and a code that does nothing; PBM rows are padded to even", async () => {
    const file = iff(
      { form: "PBM ", width: 3, height: 2, planes: 8, compression: 1 },
      { CMAP, BODY: [0xfd, 1, 0x80, 3, 2, 3, 0, 0] },
    );
    expect(await colours(file)).toEqual([RED, RED, RED, GREEN, BLUE, 0]);
  });

  test("a palette of four bits in the high halves is scaled up, and one of eight is left alone", async () => {
    const dot = (palette: number[]) =>
      colours(iff({ width: 1, height: 1, planes: 1 }, { CMAP: palette, BODY: [0x80, 0] }));
    expect(await dot([0, 0, 0, 0xf0, 0x80, 0x10])).toEqual([0xff8811]);
    expect(await dot([0, 0, 1, 0xf0, 0x80, 0x10])).toEqual([0xf08010]);
  });

  test("extra half-brite halves the first 32 colours, and 24 planes are colours themselves", async () => {
    const planes = (count: number, ...set: number[]) =>
      Array.from({ length: count }, (_, plane) => [set.includes(plane) ? 0x80 : 0, 0]).flat();
    expect(
      await colours(
        iff({ width: 1, height: 1, planes: 6 }, { CMAP, CAMG: [0, 0, 0, 0x80], BODY: planes(6, 0, 5) }),
      ),
    ).toEqual([0x7f0000]);
    expect(await colours(iff({ width: 1, height: 1, planes: 24 }, { BODY: planes(24, 7, 8, 17) }))).toEqual([
      0x800102,
    ]);
  });

  test("HAM is refused by name, with or without its CAMG", async () => {
    const [size, BODY] = [{ width: 1, height: 1, planes: 6 }, Array(12).fill(0)];
    await expect(colours(iff(size, { CMAP, CAMG: [0, 0, 8, 0], BODY }))).rejects.toThrow("HAM");
    await expect(colours(iff(size, { CMAP: Array(48).fill(0), BODY }))).rejects.toThrow("HAM");
  });

  describe.skipIf(!existsSync(SAMPLES))("files from elsewhere", () => {
    test.each([
      ["gradient.iff", 320, "391a9b8c761be68ba0752ef48ad978b0c8886833e414da5eb7f58255c6c8a7de"],
      ["gradient-uncompressed.iff", 320, "391a9b8c761be68ba0752ef48ad978b0c8886833e414da5eb7f58255c6c8a7de"],
      ["VALID.LBM", 640, "43cc680bacd91348a31db756a0a199e5ffbf46d545b346d679ec507656227557"],
    ])("%s has the pixels that netpbm finds", async (name, wide, hash) => {
      const { width, rgb } = await decodePicture(readFileSync(`${SAMPLES}/${name}`));
      const bytes = Buffer.alloc(rgb.length * 3);
      for (const [at, colour] of rgb.entries()) bytes.writeUIntBE(colour, at * 3, 3);
      expect([width, createHash("sha256").update(bytes).digest("hex")]).toEqual([wide, hash]);
    });

    test("ham6.iff is refused", () =>
      expect(colours(readFileSync(`${SAMPLES}/ham6.iff`))).rejects.toThrow("HAM"));
  });
});

test.each([
  ["a GIF with a transparent colour", GIF],
  ["a BMP", BMP],
  ["a PNG with alpha", png(2, 1, 8, 6, [[255, 0, 0, 0, 0, 255, 0, 7]])],
  ["a PNG of 16 bits", png(2, 1, 16, 2, [[255, 9, 0, 9, 0, 9, 0, 9, 255, 9, 0, 9]])],
  [
    "a PNG of two bits with a transparent colour",
    png(2, 1, 2, 3, [[0b0110_0000]], { PLTE: CMAP, tRNS: [255, 0, 128] }),
  ],
])("%s keeps its own colours", async (_, file) => expect(await colours(file)).toEqual([RED, GREEN]));

test("a PNG's gamma changes no colour", async () => {
  expect(await colours(png(1, 1, 8, 0, [[0x40]], { gAMA: [0, 1, 0x86, 0xa0] }))).toEqual([0x404040]);
});

const stripes = (format: string) => pictureFile(48, 32, (x, y) => ((x * y) % 7) * 0x241a10, format);
const WHOLE = {
  IFF: iff({ width: 16, height: 8, planes: 2 }, { CMAP, BODY: Array(32).fill(0x5a) }),
  GIF,
  BMP,
  PNG: await stripes("png"),
  "palette PNG": png(2, 1, 2, 3, [[0b0110_0000]], { PLTE: CMAP }),
  JPEG: await stripes("jpeg"),
  WebP: await stripes("webp"),
};

describe.each(Object.entries(WHOLE))("a %s file", (_, file) => {
  test("is read whole, and refused when it is cut anywhere", async () => {
    expect((await colours(file)).length).toBeGreaterThan(1);
    for (let length = 20; length < file.length - 1; length += Math.ceil(file.length / 60)) {
      await expect(colours(file.subarray(0, length)), `${length} bytes`).rejects.toThrow("cut short");
    }
  });

  test("is read or refused, however it is damaged", async () => {
    const property = fc.asyncProperty(damagedCopies(file), (copy) =>
      decodePicture(copy).then(
        ({ width, height, rgb }) => rgb.length === width * height,
        (error) => error instanceof Refusal,
      ),
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test("a picture past the limit is refused from its header alone", async () => {
  const patched = (file: Buffer, at: number, bytes: string) =>
    Buffer.concat([file.subarray(0, at), hex(bytes), file.subarray(at + bytes.length / 2)]);
  const frame = WHOLE.JPEG.indexOf(hex("ffc0"));
  for (const file of [
    png(8193, 8192, 8, 0, []),
    png(16_385, 1, 8, 0, []),
    iff({ width: 30_000, height: 30_000, planes: 8 }, { BODY: [] }),
    patched(GIF, 6, "ffffffff"),
    patched(BMP, 18, "0000010000000100"),
    patched(WHOLE.JPEG, frame + 5, "f000f000"),
    Buffer.concat([Buffer.from("RIFF\0\0\0\0WEBPVP8X"), hex("0a000000 00000000 ff3f00 ff3f00")]),
  ]) {
    await expect(colours(file)).rejects.toThrow(/too large. The limit is (8192 × 8192|4096 × 4096)/);
  }
});

test("a PNG whose pixels swell past its size is refused", async () => {
  await expect(colours(png(1, 1, 8, 6, [Array(100_000).fill(0)]))).rejects.toThrow("do not unpack");
});

test.each([
  ["", "empty"],
  ["BMW owners' club, minutes of the meeting", "no picture"],
  ["FORM\0\0\0\x048SVX", "holds 8SVX"],
])("%j is no picture", (text, why) => expect(colours(Buffer.from(text))).rejects.toThrow(why));
