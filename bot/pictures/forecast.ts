import { type Outlook, percentWords, verdictOn } from "../../commands/forecast/wording.js";
import { chanceOf, roundsWithin } from "../../engine/encounter/forecast/figures.js";
import type { Tally } from "../../engine/encounter/forecast/forecast.js";
import { FAINT, INK, line, type Pen, sheet, stroke, WIDTH, write } from "./canvas.js";
import { drawTitle, EDGE, HEAD } from "./margins.js";

const [GOOD, BAD, PLAIN, TRACK] = ["#56b4e9", "#e8743b", "#8f98a3", "#2e333b"];
const ROW = 54;
const BARS = { left: 360, width: 620 };
const COLUMNS_HEIGHT = 150;
const RISKS_SHOWN = 8;

interface Bar {
  label: string;
  times: number;
  colour: string;
}

export function drawForecast({ title, tally, fate }: Outlook): Promise<Uint8Array> {
  const outcomes = [
    { label: "Won", times: tally.won, colour: GOOD },
    { label: "Lost", times: tally.lost, colour: BAD },
    { label: "Fled", times: tally.fled, colour: PLAIN },
    { label: "Undecided", times: tally.undecided, colour: PLAIN },
  ].filter(({ times }, at) => times > 0 || at < 2);
  const worst = tally.risks.toSorted((a, b) => b.fell - a.fell).slice(0, RISKS_SHOWN);
  const risks = tally.risks
    .filter((risk) => worst.includes(risk))
    .map(({ name, fell }) => ({ label: name, times: fell, colour: BAD }));

  const { canvas, pen } = sheet(WIDTH, HEAD + ROW * (outcomes.length + risks.length + 4) + COLUMNS_HEIGHT);
  drawTitle(pen, title, verdictOn(tally));
  let y = HEAD + ROW * 0.2;
  const caption = (text: string): void => {
    y += ROW * 1.3;
    write(pen, text, EDGE, y - ROW * 0.4, { size: 28, colour: FAINT, bold: true });
  };
  const bars = (rows: Bar[]): void => {
    for (const [at, bar] of rows.entries()) drawBar(pen, bar, tally.fights, y + ROW * (at + 0.5));
    y += ROW * rows.length;
  };
  bars(outcomes);
  caption(`Who ${fate}${tally.risks.length > RISKS_SHOWN ? `: the ${RISKS_SHOWN} most at risk` : ""}`);
  bars(risks);
  caption("Rounds to the end");
  drawLengths(pen, tally, y + COLUMNS_HEIGHT);
  return canvas.encode("png");
}

/** The whisker spans the margin of error. */
function drawBar(pen: Pen, { label, times, colour }: Bar, fights: number, y: number): void {
  const { share, low, high } = chanceOf(times, fights);
  write(pen, label, EDGE, y, { size: 32, room: BARS.left - 2 * EDGE });
  pen.fillStyle = TRACK;
  pen.fillRect(BARS.left, y - 18, BARS.width, 36);
  pen.fillStyle = colour;
  pen.fillRect(BARS.left, y - 18, BARS.width * share, 36);
  pen.beginPath();
  line(
    pen,
    [low, high].map((end) => ({ x: BARS.left + BARS.width * end, y })),
  );
  stroke(pen, INK, 5);
  write(pen, percentWords(times, fights), WIDTH - EDGE, y, { size: 32, bold: true, align: "right" });
}

function drawLengths(pen: Pen, tally: Tally, floor: number): void {
  const counts = tally.lengths.slice(1, Math.max(roundsWithin(tally, 0.995), 8) + 1);
  const [step, tallest] = [(WIDTH - 2 * EDGE) / counts.length, Math.max(...counts, 1)];
  const labelEvery = counts.length > 50 ? 10 : counts.length > 22 ? 5 : 1;
  for (const [at, count] of counts.entries()) {
    const height = Math.max((count / tallest) * (COLUMNS_HEIGHT - 8), 2);
    pen.fillStyle = count > 0 ? PLAIN : TRACK;
    pen.fillRect(EDGE + step * (at + 0.08), floor - height, step * 0.84, height);
    if ((at + 1) % labelEvery === 0)
      write(pen, `${at + 1}`, EDGE + step * (at + 0.5), floor + 26, { colour: FAINT, align: "center" });
  }
}
