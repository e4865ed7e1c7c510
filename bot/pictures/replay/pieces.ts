import type { Badge } from "../../../commands/map/scene.js";
import type { Film } from "../../../commands/war/battle/after/film.js";
import type { Point } from "../../../engine/map/map.js";
import { RADIANS } from "../../../engine/map/projection/chart.js";
import type { Piece } from "../../../engine/view/battle-replay.js";
import { DARK, line, type Pen, stroke } from "../canvas.js";
import { cornersOf, drawBlock } from "../map/blocks.js";
import { usualGap } from "../map/spread-tokens.js";
import { drawToken, type Icons } from "../map/tokens.js";
import type { Viewport } from "../map/viewport.js";

/** With more pieces than this, each is a plain dot. */
const CROWD = 160;
/** With no more than this, those in ranks are still drawn as their blocks. */
const HOST = 600;
/** The radius of the token that says what a block is. */
const TAG = 17;
export const CLASH = "#fff3b0";

interface Cut {
  /** Of a piece of `members`, in dots. */
  radius: number;
  members: number;
  crowded: boolean;
  blocks: boolean;
}

function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** One size for a whole replay, at which neighbours in the line just touch. */
export function cutOf(viewport: Viewport, pieces: readonly Piece[]): Cut {
  const crowded = pieces.length > CROWD;
  const [least, most] = crowded ? [pieces.length > 2000 ? 3 : 5, 9] : [20, 26];
  return {
    radius: Math.max(
      least,
      Math.min(most, 0.9 * usualGap(pieces.map((piece) => ({ dot: viewport.onScreen(piece) })))),
    ),
    members: Math.max(1, median(pieces.map(({ number }) => number)) ?? 1),
    crowded,
    blocks: pieces.length <= HOST,
  };
}

export function drawPieces(
  pen: Pen,
  viewport: Viewport,
  pieces: readonly Piece[],
  { sides, icons: named }: Film,
  cut: Cut,
  icons: Icons,
): void {
  if (cut.crowded) {
    const blocks = new Set(cut.blocks ? pieces.filter(({ block }) => block) : []);
    drawCrowd(
      pen,
      viewport,
      pieces.filter((piece) => !blocks.has(piece)),
      sides,
      cut.radius,
    );
    for (const piece of blocks) {
      const dot = viewport.onScreen(piece);
      if (viewport.shows(dot)) drawPieceBlock(pen, viewport, piece, dot, sides, false);
    }
    return;
  }
  const placed = pieces
    .map((piece) => ({
      piece,
      dot: viewport.onScreen(piece),
      radius: piece.block
        ? TAG
        : cut.radius * Math.max(0.7, Math.min(1.2, (piece.number / cut.members) ** 0.3)),
    }))
    .filter(({ dot }) => viewport.shows(dot));
  pen.fillStyle = CLASH;
  for (const { piece, dot, radius } of placed) if (piece.fighting) drawClash(pen, dot, radius);
  for (const { piece, dot, radius } of placed) {
    const faded = piece.stale || piece.retreating;
    const token = {
      ...(sides[piece.force] as Badge),
      at: piece,
      icon: named.get(piece.icon),
      // A contact has the number that reports and orders know it by.
      text: piece.id < 0 ? `${-piece.id}` : undefined,
      facing: faded ? undefined : piece.facing,
      faded,
      block: piece.block,
    };
    drawToken(pen, { token, dot: behind(viewport, piece, dot) }, radius, icons);
  }
  for (const { piece, dot } of placed)
    if (piece.block) drawPieceBlock(pen, viewport, piece, dot, sides, true);
}

/** A block's token keeps to its rear, clear of the fighting. */
function behind({ metresPerDot }: Viewport, { block, facing }: Piece, dot: Point): Point {
  const back = block ? block.depth / 2 / metresPerDot + TAG + 3 : 0;
  return { x: dot.x - back * Math.sin(facing * RADIANS), y: dot.y + back * Math.cos(facing * RADIANS) };
}

function drawPieceBlock(
  pen: Pen,
  { metresPerDot }: Viewport,
  piece: Piece,
  dot: Point,
  sides: readonly Badge[],
  edged: boolean,
): void {
  const { colour } = sides[piece.force] as Badge;
  drawBlock(pen, { colour, faded: piece.retreating }, cornersOf(piece, dot, metresPerDot), edged);
}

function drawClash(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  line(
    pen,
    Array.from({ length: 16 }, (_, at) => {
      const [angle, reach] = [(at * Math.PI) / 8, radius * (at % 2 ? 1.15 : 1.8)];
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    }),
  );
  pen.fill();
}

export function drawCross(pen: Pen, { x, y }: Point, reach: number, colour: string): void {
  pen.beginPath();
  for (const slant of [-reach, reach]) {
    pen.moveTo(x - reach, y - slant);
    pen.lineTo(x + reach, y + slant);
  }
  stroke(pen, DARK, reach * 0.9);
  stroke(pen, colour, reach * 0.45);
}

/** Those that would hide each other are drawn once, which bounds the work however great the armies are. */
function drawCrowd(
  pen: Pen,
  viewport: Viewport,
  pieces: readonly Piece[],
  sides: readonly Badge[],
  radius: number,
): void {
  const spots = new Map<number, { dot: Point; piece: Piece }>();
  for (const piece of pieces) {
    const dot = viewport.onScreen(piece);
    const spot = Math.round(dot.y / (1.5 * radius)) * 4096 + Math.round(dot.x / (1.5 * radius));
    if (!spots.has(spot) && viewport.shows(dot)) spots.set(spot, { dot, piece });
  }
  const paint = (reach: number, colourOf: (piece: Piece) => string | undefined): void => {
    let [last, pale] = ["", false];
    for (const { dot, piece } of spots.values()) {
      const [colour, faded] = [colourOf(piece), piece.stale || piece.retreating];
      if (!colour) continue;
      // Setting a style parses it, which costs more than the square does.
      if (colour !== last) pen.fillStyle = colour;
      if (faded !== pale) pen.globalAlpha = faded ? 0.45 : 1;
      [last, pale] = [colour, faded];
      pen.fillRect(dot.x - reach, dot.y - reach, 2 * reach, 2 * reach);
    }
    pen.globalAlpha = 1;
  };
  paint(radius + 1, ({ fighting, stale, retreating }) =>
    stale || retreating ? undefined : fighting ? CLASH : DARK,
  );
  paint(radius - 1, ({ force }) => sides[force]?.colour);
}
