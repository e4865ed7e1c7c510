import { setImmediate as breathe } from "node:timers/promises";
import type { Canvas } from "@napi-rs/canvas";
import { type Film, filmOf, type Still } from "../../../commands/war/battle/after/film.js";
import type { Screening } from "../../../commands/war/battle/after/jobs.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Point } from "../../../engine/map/map.js";
import { rgbOf } from "../../../engine/map/painting/colour.js";
import { DARK, FAINT, INK, line, opaque, type Pen, sheet, stroke, WIDTH } from "../canvas.js";
import { mapCanvas, viewportOf } from "../map/map.js";
import { iconsOf } from "../map/tokens.js";
import { drawArea, drawTrail } from "../map/trails.js";
import type { Viewport } from "../map/viewport.js";
import { Gif } from "./gif.js";
import { CLASH, cutOf, drawCross, drawPieces } from "./pieces.js";
import { drawScoreboard, drawScoreboardFrame, scoreboardHeight } from "./scoreboard.js";

/** Each is tried in turn until one fits the file limit. */
const PRINTS = [
  { width: 800, frames: 120 },
  { width: 640, frames: 60 },
  { width: 480, frames: 30 },
  { width: 360, frames: 12 },
];
const MILLISECONDS = { whole: 15_000, frame: 150, first: 1000, last: 3000 };
/** So many pieces at most leave a track. */
const TRACKS = 80;

export async function drawReplay(
  screening: Screening,
  progress: (share: number) => void,
): Promise<Uint8Array> {
  const film = filmOf(screening);
  const stage = await mapCanvas(film.stage);
  for (const { width, frames } of PRINTS) {
    const bytes = await print(film, stage, width, film.seconds(frames), progress);
    if (bytes.length <= screening.limit) return bytes;
  }
  return refuse(
    "Even at its smallest, the replay is larger than a file may be here. /battle summary has the chart.",
  );
}

async function print(
  film: Film,
  stage: Canvas,
  width: number,
  seconds: readonly number[],
  progress: (share: number) => void,
): Promise<Uint8Array> {
  const [scale, viewport, top] = [width / WIDTH, viewportOf(film.stage), stage.height - 8];
  const height = Math.ceil((top + scoreboardHeight(film)) * scale);
  // The ground keeps the tracks and the crosses. The screen starts afresh from it for each frame.
  const [ground, screen] = [sheet(width, height).pen, sheet(width, height).pen];
  const pixelsOf = (pen: Pen): Uint32Array => {
    const { data } = pen.getImageData(0, 0, width, height);
    return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  };
  for (const pen of [ground, screen]) pen.scale(scale, scale);
  ground.imageSmoothingQuality = "high";
  ground.drawImage(stage, 0, 0);
  drawScoreboardFrame(ground, top, film);

  const inks = [DARK, INK, FAINT, CLASH, ...film.inks].map((ink) => opaque(rgbOf(ink)));
  const gif = new Gif(pixelsOf(ground), width, inks);
  const [cut, icons] = [
    cutOf(viewport, film.fullest),
    await iconsOf([...film.icons.values()].map((icon) => ({ icon, colour: INK }))),
  ];
  const traces = new Traces(film, viewport, cut.radius);
  const delay = Math.min(MILLISECONDS.frame, MILLISECONDS.whole / seconds.length);
  let done = 0;
  for (const still of film.stills(seconds)) {
    inFrame(ground, viewport, () => traces.leave(ground, still));
    screen.putImageData(ground.getImageData(0, 0, width, height), 0, 0);
    inFrame(screen, viewport, () => {
      for (const gap of still.gaps) drawTrail(screen, viewport, gap);
      for (const area of still.areas) drawArea(screen, viewport, area);
    });
    drawPieces(screen, viewport, still.pieces, film, cut, icons);
    drawScoreboard(screen, top, film, still);
    gif.add(
      pixelsOf(screen),
      ++done === 1 ? MILLISECONDS.first : done === seconds.length ? MILLISECONDS.last : delay,
    );
    progress(done / seconds.length);
    // A canvas's pixels are freed only between turns of the event loop.
    await breathe();
  }
  return gif.finish();
}

function inFrame(pen: Pen, { frame }: Viewport, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(frame.left, frame.top, frame.width, frame.height);
  pen.clip();
  draw();
  pen.restore();
}

/** What stays on the ground: the way that each piece came, and a cross where one was destroyed. */
class Traces {
  readonly #film: Film;
  readonly #viewport: Viewport;
  readonly #radius: number;
  readonly #every: number;
  #before = new Map<number, Point>();
  #crossed = new Set<string>();

  constructor(film: Film, viewport: Viewport, radius: number) {
    this.#film = film;
    this.#viewport = viewport;
    this.#radius = radius;
    this.#every = Math.max(1, Math.ceil(film.fullest.length / TRACKS));
  }

  leave(pen: Pen, { second, pieces, fallen }: Still): void {
    const colourOf = (force: number): string => this.#film.sides[force]?.colour ?? FAINT;
    const now = new Map<number, Point>();
    pen.globalAlpha = 0.6;
    for (const piece of second <= this.#film.decided ? pieces : []) {
      // A rout would scribble over the manoeuvre, and a contact that is found again did not come by a known way.
      if (piece.id % this.#every !== 0 || piece.stale || piece.retreating) continue;
      const [from, to] = [this.#before.get(piece.id), this.#viewport.onScreen(piece)];
      now.set(piece.id, to);
      if (!from || (from.x === to.x && from.y === to.y)) continue;
      pen.beginPath();
      line(pen, [from, to]);
      stroke(pen, colourOf(piece.force), 4.5);
    }
    pen.globalAlpha = 1;
    this.#before = now;
    for (const piece of fallen) {
      const dot = this.#viewport.onScreen(piece);
      const spot = `${Math.round(dot.x / 8)} ${Math.round(dot.y / 8)}`;
      if (!this.#crossed.has(spot))
        drawCross(pen, dot, Math.max(3, this.#radius * 0.55), colourOf(piece.force));
      this.#crossed.add(spot);
    }
  }
}
