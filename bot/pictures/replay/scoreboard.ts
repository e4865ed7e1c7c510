import type { Film, Still } from "../../../commands/war/battle/after/film.js";
import { clock } from "../../../commands/war/wording/things.js";
import { figure } from "../../../commands/wording/phrases.js";
import { FAINT, INK, type Pen, TRACK, WIDTH, write } from "../canvas.js";
import { EDGE } from "../map/margins.js";

const CLOCK = 84;
const ROW = 52;
const BARS = { left: 290, width: 720 };
/** The strongest forces have a bar each. The key names the rest. */
const MOST_BARS = 4;

function barred({ forces }: Film): Film["forces"] {
  const strongest = forces.toSorted((a, b) => b.most - a.most).slice(0, MOST_BARS);
  return forces.filter((force) => strongest.includes(force));
}

export function scoreboardHeight(film: Film): number {
  return CLOCK + ROW * barred(film).length + 16;
}

/** The part that is the same in every frame. */
export function drawScoreboardFrame(pen: Pen, top: number, film: Film): void {
  pen.fillStyle = TRACK;
  pen.fillRect(BARS.left, top + CLOCK / 2 - 5, BARS.width, 10);
  write(pen, clock(film.to), WIDTH - EDGE, top + CLOCK / 2, { size: 34, colour: FAINT, align: "right" });
  for (const [row, { name }] of barred(film).entries())
    write(pen, name, EDGE, top + CLOCK + ROW * (row + 0.5), { size: 34, room: BARS.left - 2 * EDGE });
}

/** The clock, and each force's members on one scale. */
export function drawScoreboard(pen: Pen, top: number, film: Film, { second, numbers }: Still): void {
  const done = (BARS.width * (second - film.from)) / (film.to - film.from);
  write(pen, clock(second), EDGE, top + CLOCK / 2, { size: 56, bold: true, room: BARS.left - EDGE - 12 });
  pen.fillStyle = INK;
  pen.fillRect(BARS.left, top + CLOCK / 2 - 5, done, 10);
  pen.fillRect(BARS.left + done - 4, top + CLOCK / 2 - 16, 8, 32);
  const shown = barred(film);
  const perMember = BARS.width / Math.max(1, ...shown.map(({ most }) => most));
  for (const [row, { force, most }] of shown.entries()) {
    const [y, number] = [top + CLOCK + ROW * (row + 0.5), numbers.get(force) ?? 0];
    pen.fillStyle = TRACK;
    pen.fillRect(BARS.left, y - 16, most * perMember, 32);
    pen.fillStyle = film.sides[force]?.colour ?? FAINT;
    pen.fillRect(BARS.left, y - 16, number * perMember, 32);
    write(pen, figure(number), WIDTH - EDGE, y, { size: 34, bold: true, align: "right" });
  }
}
