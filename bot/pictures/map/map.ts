import type { Canvas } from "@napi-rs/canvas";
import type { Scene } from "../../../commands/map/scene.js";
import { cellsOf } from "../../../engine/map/cells.js";
import type { Terrain } from "../../../engine/map/entries.js";
import { heightMeasure, heightWords, lengthWords } from "../../../engine/map/measures.js";
import { viewshed } from "../../../engine/map/sight/viewshed.js";
import { line, PAPER, type Pen, put, sheet, WIDTH } from "../canvas.js";
import { arrange, drawFigures } from "./figures.js";
import { shroud } from "./fog.js";
import { drawGrid, drawRulers } from "./grids.js";
import { artOf, groundOf } from "./grounds.js";
import { FOG, landPixels, veil } from "./land.js";
import type { KeyEntry } from "./margins.js";
import { drawKey, drawScale, drawTitle, EDGE, HEAD, layKey, ROW } from "./margins.js";
import { shade } from "./relief.js";
import { iconsOf } from "./tokens.js";
import { drawArea, drawTrail } from "./trails.js";
import { Viewport } from "./viewport.js";

const RULER = 40;
/** Of the names that found no room on the map. */
const ROLL_ROWS = 16;
const TALLEST = 1100;
/** Over shaded ground a PNG is several times as large, and takes ten times as long. */
const JPEG_QUALITY = 90;

export async function drawMap(scene: Scene): Promise<Uint8Array> {
  return (await mapCanvas(scene)).encode("jpeg", JPEG_QUALITY);
}

export function viewportOf({ survey: { map }, window }: Scene): Viewport {
  const left = map.projection.kind === "tactical" ? 60 : 80;
  return new Viewport(map, window, { left, top: HEAD + RULER, width: WIDTH - left - EDGE, height: TALLEST });
}

/** The picture before it is encoded, for whoever makes frames of it. */
export async function mapCanvas(scene: Scene): Promise<Canvas> {
  const [{ map }, viewport] = [scene.survey, viewportOf(scene)];
  const { frame } = viewport;
  const { pixels, terrains, contours } = await groundLayer(scene, viewport);
  const icons = await iconsOf([...scene.tokens, ...(scene.key ?? [])]);
  const key = layKey([...(scene.lookouts || scene.explored ? [FOG] : []), ...(scene.key ?? []), ...terrains]);
  const figures = arrange(viewport, scene);
  const roll = layKey(figures.roll, ROLL_ROWS);
  const rows = (entries: KeyEntry[]): number => 1 + (entries.at(-1)?.row ?? -1);
  const foot = frame.top + frame.height + 12;
  const { canvas, pen } = sheet(WIDTH, foot + ROW * (1 + rows(roll) + rows(key)) + 12);

  put(pen, pixels, frame.left, frame.top, frame.width);
  pen.save();
  pen.beginPath();
  pen.rect(frame.left, frame.top, frame.width, frame.height);
  pen.clip();
  for (const grid of map.grids) if (scene.grids ?? grid.on) drawGrid(pen, viewport, grid);
  coverGaps(pen, viewport);
  const named = [
    ...(scene.areas ?? []).map((area) => ({ label: area.label, dots: drawArea(pen, viewport, area) })),
    ...scene.trails.map((trail) => ({ label: trail.label, dots: drawTrail(pen, viewport, trail) })),
  ];
  pen.restore();
  drawRulers(pen, viewport);
  drawFigures(pen, figures, icons, named);
  const unnamed = figures.unnamed - roll.filter(({ thing }) => thing).length;

  const words = (metres: number): string => lengthWords(metres, scene.measures);
  const { size } = cellsOf(map);
  const remarks = [
    unnamed > 0 && `${unnamed} unlabelled: zoom in`,
    viewport.chart.round && "scale north to south",
    !viewport.chart.round && `cells ${words(size.x)}${size.x === size.y ? "" : ` × ${words(size.y)}`}`,
    contours && !scene.explored && `contours ${heightWords(contours, scene.measures)}`,
  ];
  drawTitle(pen, scene.title, scene.caption);
  drawScale(pen, foot + ROW / 2, viewport.metresPerDot, scene.measures, remarks.filter(Boolean).join(" · "));
  drawKey(pen, foot + ROW, roll, icons);
  drawKey(pen, foot + ROW * (1 + rows(roll)), key, icons);
  return canvas;
}

interface GroundLayer {
  pixels: Uint32Array;
  /** Those in view, the commonest first; none under art. */
  terrains: Terrain[];
  contours?: number;
}

async function groundLayer(
  { survey, art, flat, lookouts, explored, measures }: Scene,
  viewport: Viewport,
): Promise<GroundLayer> {
  const layer = art ? await artLayer(art, viewport) : terrainLayer(survey, viewport);
  // Art has its own light and shade.
  if (!art && !flat)
    layer.contours = shade(layer.pixels, viewport, groundOf(survey), heightMeasure(measures).metres);
  if (lookouts) {
    const ground = groundOf(survey);
    const chances = new Uint8Array(ground.terrain.length);
    for (const lookout of lookouts) viewshed(ground, lookout, chances);
    veil(layer.pixels, viewport, chances);
  }
  if (explored) {
    const known = shroud(layer.pixels, viewport, groundOf(survey), explored);
    layer.terrains = survey.terrains.filter((_, index) => !art && known[index]);
  }
  return layer;
}

function terrainLayer(survey: Scene["survey"], viewport: Viewport): GroundLayer {
  const { pixels, counts } = landPixels(viewport, groundOf(survey));
  const shown = survey.terrains.map((terrain, index) => ({ terrain, count: counts[index] ?? 0 }));
  const terrains = shown.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  return { pixels, terrains: terrains.map(({ terrain }) => terrain) };
}

async function artLayer(bytes: Uint8Array, { map, window, frame }: Viewport): Promise<GroundLayer> {
  const art = await artOf(map.art ?? "", bytes);
  const { pen } = sheet(frame.width, frame.height);
  const [x, y] = [art.width / map.width, art.height / map.height];
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(
    art,
    window.left * x,
    window.top * y,
    window.width * x,
    window.height * y,
    0,
    0,
    frame.width,
    frame.height,
  );
  const { data } = pen.getImageData(0, 0, frame.width, frame.height);
  return { pixels: new Uint32Array(data.buffer, data.byteOffset, data.length / 4), terrains: [] };
}

/** A script's gaps have no outline, so they are found dot by dot. */
function coverScriptedGaps(pen: Pen, viewport: Viewport): void {
  const { left, top, width, height } = viewport.frame;
  const step = 2;
  pen.fillStyle = PAPER;
  for (let y = 0; y < height; y += step) {
    for (let x = 0, gap = 0; x < width + step; x += step) {
      if (x < width && !viewport.placeAt(x / width, y / height)) continue;
      if (x > gap) pen.fillRect(left + gap, top + y, x - gap, step);
      gap = x + step;
    }
  }
}

function coverGaps(pen: Pen, viewport: Viewport): void {
  if (viewport.map.projection.kind === "scripted") coverScriptedGaps(pen, viewport);
  const outlines = viewport.chart.outlines?.();
  if (!outlines) return;
  const { left, top, width, height } = viewport.frame;
  pen.beginPath();
  pen.rect(left, top, width, height);
  for (const outline of outlines)
    line(
      pen,
      outline.map((pixel) => viewport.pixelOnScreen(pixel)),
    );
  pen.fillStyle = PAPER;
  pen.fill("evenodd");
}
