import { createRequire } from "node:module";
import { type Canvas, createCanvas, GlobalFonts, ImageData, type SKRSContext2D } from "@napi-rs/canvas";
import { labOf, rgbOf } from "../../engine/map/painting/colour.js";

export type Pen = SKRSContext2D;

/** A phone shows this at about a third of its size, so no text is smaller than `SMALL`. */
export const WIDTH = 1200;
export const SMALL = 26;

export const PAPER = "#1d2025";
export const INK = "#f2f3f5";
export const FAINT = "#aeb4bd";
export const TRACK = "#2e333b";
export const DARK = "#16181c";

const REGULAR = "DejaVuSansCondensed";
const BOLD = "DejaVuSansCondensed-Bold";

// The fonts come with the program, so that pictures look the same on a machine that has none.
for (const face of [REGULAR, BOLD]) {
  GlobalFonts.registerFromPath(
    createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${face}.ttf`),
    face,
  );
}

export function sheet(width: number, height: number, background = PAPER): { canvas: Canvas; pen: Pen } {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.fillStyle = background;
  pen.fillRect(0, 0, width, height);
  pen.lineJoin = "round";
  pen.textBaseline = "middle";
  return { canvas, pen };
}

export interface Lettering {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: "left" | "center" | "right";
  /** Longer text is cut, with an ellipsis. */
  room?: number;
  /** The colour of an outline that sets it off from any ground. */
  halo?: string;
}

const fonts = new WeakMap<Pen, string>();

/** Setting a font parses it, which costs more than drawing a word. So text is never written between save and restore. */
function setFont(pen: Pen, { size = SMALL, bold }: Lettering): void {
  const font = `${size}px ${bold ? BOLD : REGULAR}`;
  if (fonts.get(pen) === font) return;
  fonts.set(pen, font);
  pen.font = font;
}

export function widthOf(pen: Pen, text: string, lettering: Lettering = {}): number {
  setFont(pen, lettering);
  return Math.min(pen.measureText(text).width, lettering.room ?? Number.POSITIVE_INFINITY);
}

/** `y` is the middle of the line. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering = {}): void {
  const { colour = INK, align = "left", room, halo } = lettering;
  setFont(pen, lettering);
  let shown = text;
  const letters = [...text];
  while (room !== undefined && letters.length > 1 && pen.measureText(shown).width > room) {
    letters.pop();
    shown = `${letters.join("").trimEnd()}…`;
  }
  pen.textAlign = align;
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 6;
    pen.strokeText(shown, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(shown, x, y);
}

/** Black or white, whichever shows on a colour. */
export function inkOn(colour: string): string {
  return labOf(rgbOf(colour))[0] > 0.68 ? DARK : "#ffffff";
}

export function line(pen: Pen, points: readonly { x: number; y: number }[]): void {
  for (const [index, { x, y }] of points.entries()) {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dashes.length > 0) pen.setLineDash(dashes);
  pen.stroke();
  if (dashes.length > 0) pen.setLineDash([]);
}

/** Pixels as a canvas has them in memory, from 0xrrggbb. */
export function opaque(rgb: number): number {
  return 0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

export function canvasOf(pixels: Uint32Array, width: number, height: number): Canvas {
  const canvas = createCanvas(width, height);
  put(canvas.getContext("2d"), pixels, 0, 0, width);
  return canvas;
}

export function put(pen: Pen, pixels: Uint32Array, left: number, top: number, width: number): void {
  const data = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  pen.putImageData(new ImageData(data, width, pixels.length / width), left, top);
}
