import type { StrengthChart } from "../../../commands/war/battle/after/jobs.js";
import { clock } from "../../../commands/war/wording/things.js";
import { figure } from "../../../commands/wording/phrases.js";
import { roundUp } from "../../../engine/map/cells.js";
import type { Point } from "../../../engine/map/map.js";
import { FAINT, INK, line, sheet, stroke, TRACK, WIDTH, widthOf, write } from "../canvas.js";
import { drawKey, drawTitle, EDGE, HEAD, layKey, ROW } from "../map/margins.js";
import { drawBadge } from "../map/tokens.js";

const [TOP, FLOOR] = [HEAD + 44, HEAD + 564];
const TICKS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200];
const AXIS = { size: 28, colour: FAINT };
const END = { size: 32, bold: true };

/** A line for each force, from no members up, with what is left at its end. */
export function drawStrengths({ title, caption, seconds, lines }: StrengthChart): Promise<Uint8Array> {
  const key = layKey(lines.map(({ badge }) => badge));
  const { canvas, pen } = sheet(WIDTH, FLOOR + 70 + ROW * (1 + (key.at(-1)?.row ?? 0)));
  const most = Math.max(1, ...lines.map(({ members }) => Math.max(...members)));
  const step = Math.max(1, roundUp(most / 6));
  const [ceiling, last] = [Math.ceil(most / step) * step, Math.max(1, seconds.at(-1) ?? 1)];
  const left = EDGE + 14 + widthOf(pen, figure(ceiling), AXIS);
  const right = WIDTH - EDGE - 26 - widthOf(pen, figure(most), END);
  const dotAt = (second: number, members: number): Point => ({
    x: left + ((right - left) * second) / last,
    y: FLOOR - ((FLOOR - TOP) * members) / ceiling,
  });

  drawTitle(pen, title, caption);
  for (let members = 0; members <= ceiling; members += step) {
    pen.beginPath();
    line(pen, [dotAt(0, members), dotAt(last, members)]);
    stroke(pen, members === 0 ? FAINT : TRACK, 2);
    write(pen, figure(members), left - 14, dotAt(0, members).y, { ...AXIS, align: "right" });
  }
  const tick = TICKS.find((one) => last / one <= 6) ?? 86_400 * Math.ceil(last / 86_400 / 5);
  for (let second = 0; second <= last; second += tick)
    write(pen, clock(second), dotAt(second, 0).x, FLOOR + 36, { ...AXIS, align: "center" });

  for (const { badge, members } of lines) {
    pen.beginPath();
    line(
      pen,
      members.map((number, at) => dotAt(seconds[at] ?? 0, number)),
    );
    // A force may be black, and so is the paper.
    stroke(pen, `${INK}60`, 9);
    stroke(pen, badge.colour, 6);
  }
  const ends = lines.map(({ badge, members }) => ({ badge, number: members.at(-1) ?? 0 }));
  let above = FLOOR + 34;
  for (const { badge, number } of ends.toSorted((a, b) => a.number - b.number)) {
    const dot = dotAt(last, number);
    drawBadge(pen, badge, dot, 11, new Map());
    const y = Math.min(dot.y, above - 34);
    if (dot.y - y > 40) continue;
    write(pen, figure(number), right + 24, y, END);
    above = y;
  }
  drawKey(pen, FLOOR + 60, key, new Map());
  return canvas.encode("png");
}
