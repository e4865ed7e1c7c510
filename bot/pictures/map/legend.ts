import type { Jobs } from "../../../commands/frame/jobs.js";
import type { LegendRow } from "../../../commands/map/jobs.js";
import { fold } from "../../../engine/core/names.js";
import type { Terrain } from "../../../engine/map/entries.js";
import { ownTerrains } from "../../../engine/map/ground.js";
import { leadInks, terrainIndexes } from "../../../engine/map/legend.js";
import { countWords, heightWords, shareWords } from "../../../engine/map/measures.js";
import { rgbOf } from "../../../engine/map/painting/colour.js";
import { pixelsByInk } from "../../../engine/map/painting/inks.js";
import type { Survey } from "../../../engine/map/survey.js";
import { inksOf } from "../../../engine/map/survey.js";
import { canvasOf, FAINT, inkOn, opaque, put, sheet, WIDTH, write } from "../canvas.js";
import { axesOf } from "./land.js";
import { drawTitle, EDGE, HEAD } from "./margins.js";
import { swatch } from "./textures.js";
import { Viewport } from "./viewport.js";

const LINE = 56;
const HALF = (WIDTH - 3 * EDGE) / 2;
const SHOWN = 48;

/** The largest share first. */
export function countLegend(survey: Survey): LegendRow[] {
  return rowsOf(survey, inksOf(survey));
}

function rowsOf({ map }: Survey, raster: Uint16Array): LegendRow[] {
  const [counts, leads] = [pixelsByInk(raster, map.inks.length), leadInks(map)];
  const gathered = map.inks.map(() => 0);
  for (const [ink, count] of counts.entries())
    (gathered[(leads[ink] ?? -1) < 0 ? ink : (leads[ink] as number)] as number) += count;
  return map.inks
    .map(({ rgb, terrain = map.defaultTerrain, painted = false }, ink) => ({
      number: ink + 1,
      rgb,
      terrain,
      share: (gathered[ink] as number) / raster.length,
      painted,
    }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}

/** The picture beside what the referee makes of it, over the ties. */
export async function drawLegend(survey: Survey): Promise<Uint8Array> {
  const { map, terrains } = survey;
  const raster = inksOf(survey);
  const rows = rowsOf(survey, raster).slice(0, SHOWN);
  const viewports = [EDGE, 2 * EDGE + HALF].map(
    (left) => new Viewport(map, undefined, { left, top: HEAD + 44, width: HALF, height: HALF }),
  );
  const top = HEAD + 44 + (viewports[0]?.frame.height ?? 0) + 20;
  const lines = Math.ceil(rows.length / 2);
  const { canvas, pen } = sheet(WIDTH, top + lines * LINE + 16);
  drawTitle(pen, map.name, `${map.width} × ${map.height} pixels`);
  const meanings = [...terrainIndexes(map)].map((index) => (terrains[index] as Terrain).colour);
  for (const [side, viewport] of viewports.entries()) {
    const colours = (side ? meanings : map.inks.map(({ rgb }) => rgb)).map((colour) => opaque(rgbOf(colour)));
    const [{ left, top, width, height }, [across, down]] = [viewport.frame, axesOf(viewport)];
    const pixels = new Uint32Array(width * height).map((_, dot) => {
      const at =
        (down.nearest[Math.floor(dot / width)] as number) * map.width +
        (across.nearest[dot % width] as number);
      return colours[raster[at] as number] ?? 0;
    });
    put(pen, pixels, left, top, width);
    write(pen, side ? "As terrain" : "The picture", left, top - 22, { colour: FAINT });
  }
  for (const [index, { number, rgb, terrain, share }] of rows.entries()) {
    const [x, y] = [index < lines ? EDGE : 2 * EDGE + HALF, top + ((index % lines) + 0.5) * LINE];
    const meaning = terrains.find(({ name }) => fold(name) === fold(terrain)) as Terrain;
    swatch(pen, { ...meaning, colour: rgb, texture: "plain" }, x, y, 76, 44);
    write(pen, `${number}`, x + 38, y + 1, { size: 30, bold: true, align: "center", colour: inkOn(rgb) });
    write(pen, "→", x + 98, y, { size: 30, colour: FAINT, align: "center" });
    swatch(pen, meaning, x + 120, y, 64, 44);
    write(pen, meaning.name, x + 198, y, { size: 30, room: HALF - 320 });
    write(pen, shareWords(share), x + HALF - 8, y, { size: 30, colour: FAINT, align: "right" });
  }
  return canvas.encode("png");
}

export async function drawTerrains({
  terrains,
  measures,
}: Jobs["draw-terrains"]["input"]): Promise<Uint8Array> {
  const line = 48;
  const { canvas, pen } = sheet(WIDTH, HEAD + (terrains.length + 1) * line + 16);
  drawTitle(pen, "Terrains");
  const figures = (y: number, cells: string[], colour?: string): void => {
    for (const [column, text] of cells.entries())
      write(pen, text, 660 + column * 170, y, { size: 30, align: "right", colour, room: 165 });
  };
  figures(HEAD + line / 2, ["altitude", "margin", "cover", "density"], FAINT);
  for (const [index, terrain] of terrains.entries()) {
    const y = HEAD + (index + 1.5) * line;
    pen.fillStyle = "#ffffff0c";
    if (index % 2 === 0) pen.fillRect(0, y - line / 2, WIDTH, line);
    swatch(pen, terrain, EDGE, y, 96, 38);
    write(pen, terrain.name, EDGE + 114, y, { size: 30, room: 360 });
    const { altitude, margin, cover, density } = terrain;
    const heights = [altitude, margin].map((metres) => (metres ? heightWords(metres, measures) : "–"));
    figures(y, [...heights, cover ? countWords(cover) : "–", density > 1 ? countWords(density) : "–"]);
  }
  return canvas.encode("png");
}

export function drawColours(survey: Survey): Promise<Uint8Array> {
  const colours = survey.terrains.map(({ colour }) => opaque(rgbOf(colour)));
  const pixels = Uint32Array.from(ownTerrains(survey), (terrain) => colours[terrain] as number);
  return canvasOf(pixels, survey.map.width, survey.map.height).encode("png");
}
