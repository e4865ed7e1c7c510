import type { Jobs } from "../../commands/frame/jobs.js";
import type { ReadPicture } from "../../commands/map/jobs.js";
import type { Terrain } from "../../engine/map/entries.js";
import { leadInks } from "../../engine/map/legend.js";
import type { Ink } from "../../engine/map/map.js";
import { labOf, rgbOf } from "../../engine/map/painting/colour.js";
import { proposeTies } from "../../engine/map/painting/colour-to-terrain.js";
import type { Picture } from "../../engine/map/painting/inks.js";
import { separate } from "../../engine/map/painting/inks.js";
import { rubOut, thinPixels } from "../../engine/map/painting/thin-marks.js";
import { packRaster } from "../../engine/map/raster.js";
import { WALL } from "../../engine/map/walls.js";
import { decodePicture } from "./decode.js";

type Asked = Jobs["read-picture"]["input"];

/** A picture of more colours than this is a painting, and not a plan in flat colours. */
const PAINTED = 32;

/** A picture's colours, tied to terrains. What is transparent is the default terrain. */
export async function readPicture(asked: Asked): Promise<ReadPicture> {
  const { bytes, terrains, ground, art } = asked;
  const picture = await decodePicture(bytes, rgbOf(ground.colour));
  const { width, height, shrunk } = picture;
  const separation = separate(picture);
  const { colours, distinct, raster } = separation;
  const floored = art?.battleMap === true && distinct > PAINTED;
  const inks = proposeTies(separation, width, terrains).map((ink) =>
    floored && ink.terrain && !isSolidBlack(ink) ? { ...ink, terrain: ground.name } : ink,
  );
  const hinders = ({ name, density, altitude }: Terrain): boolean =>
    name !== ground.name && (name === WALL || (art?.battleMap === true && (density > 1 || altitude !== 0)));
  const hindering = new Set(terrains.filter(hinders).map(({ name }) => name));
  const marked = Uint8Array.from(leadInks({ inks }), (lead) =>
    Number(hindering.has(inks[lead]?.terrain ?? "")),
  );
  const thin = marked.includes(1) ? thinPixels(raster, width, marked, thickest(picture, asked)) : undefined;
  const lined = thin !== undefined && !art && isMostlyThin(raster, marked, thin);
  if (thin && art) rubOut(raster, marked, thin);
  return { width, height, shrunk, colours, distinct, inks, lined, pixels: packRaster(raster) };
}

/** Mappers fill living rock with black. A dark floor is lighter than that. */
function isSolidBlack({ rgb, terrain }: Ink): boolean {
  return terrain === WALL && labOf(rgbOf(rgb))[0] < 0.25;
}

/** The pixels from which a mark is more than a grid line or a letter's stroke: a quarter of a square. */
function thickest({ width, height }: Picture, { art }: Asked): number {
  return Math.max(4, Math.round(art?.squares ? width / art.squares / 4 : Math.max(width, height) / 80));
}

function isMostlyThin(raster: Uint16Array, marked: Uint8Array, thin: Uint8Array): boolean {
  let balance = 0;
  for (let at = 0; at < raster.length; at++) if (marked[raster[at] as number]) balance += thin[at] ? 1 : -1;
  return balance > 0;
}
