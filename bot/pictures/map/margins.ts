import type { Badge } from "../../../commands/map/scene.js";
import { roundUp } from "../../../engine/map/cells.js";
import type { Terrain } from "../../../engine/map/entries.js";
import { lengthWords, type Measures, measureFor } from "../../../engine/map/measures.js";
import { FAINT, INK, line, type Pen, sheet, stroke, WIDTH, widthOf, write } from "../canvas.js";
import { swatch, TILE } from "./textures.js";
import { drawBadge, type Icons } from "./tokens.js";

export const EDGE = 24;
export const HEAD = 66;
export const ROW = 44;
const KEY_ROWS = 3;

export function drawTitle(pen: Pen, title: string, caption = ""): void {
  const aside = { size: 28, colour: FAINT, align: "right", room: 620 } as const;
  const room = WIDTH - 3 * EDGE - widthOf(pen, caption, aside);
  write(pen, caption, WIDTH - EDGE, HEAD / 2 + 6, aside);
  write(pen, title, EDGE, HEAD / 2 + 4, { size: 38, bold: true, room });
}

/** A bar of a round length, and remarks at the other end of its row. */
export function drawScale(
  pen: Pen,
  y: number,
  metresPerDot: number,
  measures: Measures,
  remarks: string,
): void {
  const unit = measureFor(metresPerDot * 280, measures).metres;
  const metres = roundUp((metresPerDot * 110) / unit) * unit;
  const end = EDGE + metres / metresPerDot;
  pen.beginPath();
  line(pen, [
    { x: EDGE, y: y - 9 },
    { x: EDGE, y: y + 7 },
    { x: end, y: y + 7 },
    { x: end, y: y - 9 },
  ]);
  stroke(pen, INK, 4);
  const length = lengthWords(metres, { all: [], own: measureFor(metresPerDot * 280, measures) });
  write(pen, length, end + 12, y, { bold: true });
  const room = WIDTH - 2 * EDGE - end - 12 - widthOf(pen, length, { bold: true });
  write(pen, remarks, WIDTH - EDGE, y, { colour: FAINT, align: "right", room });
}

export interface KeyEntry {
  thing?: Terrain | Badge;
  text: string;
  x: number;
  row: number;
}

export const ruler = sheet(1, 1).pen;
const NAME = { room: 300 };

/** Flows the key into rows. What does not fit is counted at the end. */
export function layKey(things: readonly (Terrain | Badge)[], rows = KEY_ROWS): KeyEntry[] {
  const entries: KeyEntry[] = [];
  let [x, row] = [EDGE, 0];
  for (const [index, thing] of things.entries()) {
    const text = "kind" in thing ? thing.name : (thing.label ?? "");
    const width = TILE + 10 + widthOf(ruler, text, NAME);
    const reserve = row === rows - 1 && index < things.length - 1 ? 150 : 0;
    if (x + width > WIDTH - EDGE - reserve) {
      if (row === rows - 1) return [...entries, { text: `+ ${things.length - index} more`, x, row }];
      [x, row] = [EDGE, row + 1];
    }
    entries.push({ thing, text, x, row });
    x += width + 26;
  }
  return entries;
}

export function drawKey(pen: Pen, top: number, entries: readonly KeyEntry[], icons: Icons): void {
  for (const { thing, text, x, row } of entries) {
    const y = top + (row + 0.5) * ROW;
    if (thing && "kind" in thing) swatch(pen, thing, x, y, TILE);
    else if (thing) drawBadge(pen, thing, { x: x + TILE / 2, y }, thing.text ? 17 : 14, icons);
    write(pen, text, thing ? x + TILE + 10 : x, y, { ...NAME, colour: thing ? INK : FAINT });
  }
}
