import type { Area, Trail } from "../../../commands/map/scene.js";
import type { Point } from "../../../engine/map/map.js";
import { inkOn, line, type Pen, stroke } from "../canvas.js";
import type { Viewport } from "./viewport.js";

/** Returns the dots along it at which its label could stand, the best first. */
export function drawTrail(pen: Pen, viewport: Viewport, trail: Trail): Point[] {
  const { points, colour, closed, dashed, arrow, width = 5 } = trail;
  const pieces = viewport.route(closed ? [...points, ...points.slice(0, 1)] : points);
  const trace = (lines: readonly Point[][], dashes: number[]): void => {
    pen.beginPath();
    for (const piece of lines) line(pen, piece);
    if (colour === "inverted") pen.globalCompositeOperation = "difference";
    else stroke(pen, `${inkOn(colour)}b0`, width + 3, dashes);
    stroke(pen, colour === "inverted" ? "#ffffff" : colour, width, dashes);
    pen.globalCompositeOperation = "source-over";
  };
  pen.lineCap = "round";
  trace(pieces, dashed ? [2.5 * width, 2.5 * width] : []);
  const [tail, tip] = pieces.at(-1)?.slice(-2) ?? [];
  if (arrow && tail && tip) {
    const heading = Math.atan2(tip.y - tail.y, tip.x - tail.x);
    const barb = (turn: number): Point => ({
      x: tip.x - 4 * width * Math.cos(heading + turn),
      y: tip.y - 4 * width * Math.sin(heading + turn),
    });
    trace([[barb(0.5), tip, barb(-0.5)]], []);
  }
  pen.lineCap = "butt";
  return trail.label ? fromTheMiddle(pieces.flatMap(dotsAlong).filter((dot) => viewport.shows(dot))) : [];
}

function dotsAlong(piece: readonly Point[]): Point[] {
  return piece.slice(1).flatMap((to, index) => {
    const from = piece[index] as Point;
    return [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  });
}

function fromTheMiddle(dots: readonly Point[]): Point[] {
  return [0.5, 0.35, 0.65, 0.2, 0.8].flatMap((share) => dots[Math.floor(dots.length * share)] ?? []);
}

export function drawArea(pen: Pen, viewport: Viewport, { at, radius, colour, opacity }: Area): Point[] {
  const rim = Array.from({ length: 73 }, (_, step) => viewport.chart.travel(at, step * 5, radius));
  pen.beginPath();
  for (const piece of viewport.pieces(rim)) line(pen, piece);
  pen.globalAlpha = opacity;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
  stroke(pen, colour, 3);
  return [at, ...rim.filter((_, step) => step % 18 === 0)]
    .map((point) => viewport.onScreen(point))
    .filter((dot) => viewport.shows(dot));
}
