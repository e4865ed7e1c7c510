import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { readShipped } from "../../bot/bundle.js";
import { type Terrain, terrainSchema } from "../../engine/map/entries.js";
import { loadGround } from "../../engine/map/ground.js";
import { blankMap, sketchSchema } from "../../engine/map/painting/sketch.js";
import { packHeights, packRaster } from "../../engine/map/raster.js";
import { type Survey, surveyOf } from "../../engine/map/survey.js";

const { entries } = readShipped();

export const shipped = <Kind extends "terrain" | "measure" | "icon">(kind: Kind) =>
  Object.values(entries).filter((entry) => entry.kind === kind);

export const terrain = (name: string, figures = {}): Terrain =>
  terrainSchema.parse({
    kind: "terrain",
    colour: "#000000",
    ...entries[`terrain:${name.toLowerCase()}`],
    name,
    ...figures,
  });

/** A map from each pixel's index into some terrains, of which the first is the default. */
export function surveyFrom(
  width: number,
  scale: number,
  terrains: Terrain[],
  inks: Uint16Array,
  metres?: Float32Array,
): Survey {
  const sketch = {
    name: "Test",
    width,
    height: inks.length / width,
    scale,
    defaultTerrain: terrains[0].name,
  };
  const heights = metres && packHeights(metres);
  const map = {
    ...blankMap("m1", sketchSchema.parse(sketch)),
    inks: terrains.map(({ name, colour }) => ({ rgb: colour, terrain: name })),
    pixels: "pixels",
    heights: heights && { blob: "heights", low: heights.low, high: heights.high, added: false },
  };
  const blobs = { pixels: packRaster(inks), heights: heights?.bytes };
  return surveyOf(
    map,
    (name) => terrains.find((one) => one.name === name),
    (hash) => blobs[hash],
  );
}

/** A map drawn as text, a character to a pixel. Any character that the key lacks is its first terrain, and marks a place. */
export function drawn(text: string, key: Record<string, Terrain>, scale = 10) {
  const rows = text.trim().split(/\s*\n\s*/);
  const [width, marks] = [rows[0].length, rows.join("")];
  const inks = Uint16Array.from(marks, (mark) => Math.max(0, Object.keys(key).indexOf(mark)));
  const survey = surveyFrom(width, scale, Object.values(key), inks);
  const at = (mark: string) => ({
    x: ((marks.indexOf(mark) % width) + 0.5) * scale,
    y: (Math.floor(marks.indexOf(mark) / width) + 0.5) * scale,
  });
  const redrawn = (markOf: (pixel: number) => string) =>
    rows.map((row, y) => [...row].map((_, x) => markOf(y * width + x)).join("")).join("\n");
  return { survey, ground: loadGround(survey), at, redrawn };
}

export const tidied = (text: string) => text.trim().replace(/\n\s+/g, "\n");

/** Rolling ground from 0 to about `relief` metres: five octaves of smoothed noise. */
export function hills(width: number, height: number, seed: string, relief = 120): Float32Array {
  const random = seedrandom.alea(seed);
  const metres = new Float32Array(width * height);
  const eased = (share: number) => share * share * (3 - 2 * share);
  for (let octave = 1; octave <= 5; octave++) {
    const cells = 2 ** (octave + 1);
    const lattice = Array.from({ length: (cells + 1) ** 2 }, () => (random() * relief) / 2 ** octave);
    for (let at = 0; at < metres.length; at++) {
      const [x, y] = [((at % width) / width) * cells, (Math.floor(at / width) / height) * cells];
      const corner = Math.floor(y) * (cells + 1) + Math.floor(x);
      const along = (from: number) => lattice[from] + (lattice[from + 1] - lattice[from]) * eased(x % 1);
      metres[at] += along(corner) + (along(corner + cells + 1) - along(corner)) * eased(y % 1);
    }
  }
  return metres;
}

export function bareHills(side: number, seed: string, scale = 10): Survey {
  return surveyFrom(side, scale, [terrain("Earth")], new Uint16Array(side * side), hills(side, side, seed));
}

export const hasGdal = () => spawnSync("gdal_viewshed", ["--version"]).error === undefined;

/** What `gdal_viewshed` sees of a ground on a flat earth, 1 or 0 for each pixel, and how long it ran. */
export function gdalViewshed({ width, height, scaleX, altitude }, { x, y, eye, target }) {
  const folder = mkdtempSync(join(tmpdir(), "referee-gdal-"));
  try {
    writeFileSync(join(folder, "ground.bil"), altitude);
    const header = {
      NROWS: height,
      NCOLS: width,
      NBITS: 32,
      PIXELTYPE: "FLOAT",
      BYTEORDER: "I",
      XDIM: scaleX,
      YDIM: scaleX,
    };
    const corner = { ULXMAP: scaleX / 2, ULYMAP: -scaleX / 2 };
    writeFileSync(
      join(folder, "ground.hdr"),
      Object.entries({ ...header, ...corner })
        .map((pair) => `${pair.join(" ")}\n`)
        .join(""),
    );
    const options = `-q -f ENVI -cc 0 -vv 1 -ox ${x} -oy ${-y} -oz ${eye} -tz ${target} ground.bil seen.raw`;
    const began = performance.now();
    const { status, stderr } = spawnSync("gdal_viewshed", options.split(" "), { cwd: folder });
    const milliseconds = performance.now() - began;
    if (status !== 0) throw new Error(`gdal_viewshed: ${stderr}`);
    return { seen: readFileSync(join(folder, "seen.raw")), milliseconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The pixels that both see, as a share of those that either does. */
export function overlap(ours: ArrayLike<number>, theirs: ArrayLike<number>): number {
  let [both, either] = [0, 0];
  for (let at = 0; at < ours.length; at++) {
    both += Number(ours[at] > 0 && theirs[at] > 0);
    either += Number(ours[at] > 0 || theirs[at] > 0);
  }
  return both / either;
}
