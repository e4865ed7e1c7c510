import { FAINT, INK, line, type Pen, stroke, TRACK, WIDTH, write } from "../canvas.js";
import { EDGE, HEAD } from "../map/margins.js";

export const BAR_ROW = 54;
export const PLAIN = "#8f98a3";
const BARS = { left: 360, width: 620 };

export interface Bar {
  label: string;
  colour: string;
  /** From 0 to 1. */
  share: number;
  /** A whisker spans it. */
  margin?: [low: number, high: number];
  words: string;
}

/** Captions and rows of bars, down a picture from under its title. */
export class BarSheet {
  /** Where the next goes. */
  y = HEAD + BAR_ROW * 0.2;
  readonly #pen: Pen;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  caption(text: string): this {
    this.y += BAR_ROW * 1.3;
    write(this.#pen, text, EDGE, this.y - BAR_ROW * 0.4, { size: 28, colour: FAINT, bold: true });
    return this;
  }

  bars(bars: readonly Bar[]): this {
    for (const [at, bar] of bars.entries()) drawBar(this.#pen, bar, this.y + BAR_ROW * (at + 0.5));
    this.y += BAR_ROW * bars.length;
    return this;
  }
}

function drawBar(pen: Pen, { label, colour, share, margin, words }: Bar, y: number): void {
  write(pen, label, EDGE, y, { size: 32, room: BARS.left - 2 * EDGE });
  pen.fillStyle = TRACK;
  pen.fillRect(BARS.left, y - 18, BARS.width, 36);
  pen.fillStyle = colour;
  pen.fillRect(BARS.left, y - 18, BARS.width * share, 36);
  pen.beginPath();
  line(
    pen,
    (margin ?? []).map((end) => ({ x: BARS.left + BARS.width * end, y })),
  );
  stroke(pen, INK, 5);
  write(pen, words, WIDTH - EDGE, y, { size: 32, bold: true, align: "right" });
}
