import type { Token } from "../../../commands/map/scene.js";
import type { Point } from "../../../engine/map/map.js";
import { RADIANS } from "../../../engine/map/projection/chart.js";
import { DARK, line, type Pen, stroke } from "../canvas.js";

/** Dots: however small the scale, a unit's true place can be seen. */
const LEAST = 5;

/** The ground that a token's unit covers, on the screen: its front corners first. */
export function cornersOf(
  { block, facing = 0 }: Pick<Token, "block" | "facing">,
  home: Point,
  metresPerDot: number,
): Point[] {
  const half = (metres = 0): number => Math.max(LEAST, metres / metresPerDot) / 2;
  const [across, along] = [half(block?.front), half(block?.depth)];
  const [sin, cos] = [Math.sin(facing * RADIANS), Math.cos(facing * RADIANS)];
  const corner = (right: number, ahead: number): Point => ({
    x: home.x + right * cos + ahead * sin,
    y: home.y + right * sin - ahead * cos,
  });
  return [corner(-across, along), corner(across, along), corner(across, -along), corner(-across, -along)];
}

/** A white edge is its front. */
export function drawBlock(
  pen: Pen,
  { colour, faded }: Pick<Token, "colour" | "faded">,
  corners: readonly Point[],
  edged: boolean,
): void {
  pen.globalAlpha = faded ? 0.55 : 1;
  pen.beginPath();
  line(pen, corners);
  pen.closePath();
  if (edged) stroke(pen, DARK, 3);
  pen.fillStyle = colour;
  pen.fill();
  if (edged) {
    pen.beginPath();
    line(pen, corners.slice(0, 2));
    stroke(pen, "#ffffff", 2);
  }
  pen.globalAlpha = 1;
}
