import {
  endingShares,
  type Outlook,
  percentWords,
  verdictOn,
} from "../../../commands/skirmish/forecast/wording.js";
import { chanceOf, roundsWithin } from "../../../engine/encounter/forecast/figures.js";
import type { Tally } from "../../../engine/encounter/forecast/forecast.js";
import { FAINT, type Pen, sheet, TRACK, WIDTH, write } from "../canvas.js";
import { drawTitle, EDGE, HEAD } from "../map/margins.js";
import { BAR_ROW, type Bar, BarSheet, PLAIN } from "./bars.js";

const [GOOD, BAD] = ["#56b4e9", "#e8743b"];
const COLUMNS_HEIGHT = 150;
const RISKS_SHOWN = 8;

export function drawForecast({ title, tally, fate }: Outlook): Promise<Uint8Array> {
  const bar = (
    label: string,
    times: number,
    colour: string,
    words = percentWords(times, tally.fights),
  ): Bar => {
    const { share, low, high } = chanceOf(times, tally.fights);
    return { label, colour, share, margin: [low, high], words };
  };
  const ends = endingShares(tally);
  const outcomes = [
    bar("Won", tally.won, GOOD, ends.won),
    bar("Lost", tally.lost, BAD, ends.lost),
    bar("Fled", tally.fled, PLAIN, ends.fled),
    bar("Undecided", tally.undecided, PLAIN, ends.undecided),
  ].filter(({ share }, at) => share > 0 || at < 2);
  const worst = tally.risks.toSorted((a, b) => b.fell - a.fell).slice(0, RISKS_SHOWN);
  const risks = tally.risks
    .filter((risk) => worst.includes(risk))
    .map(({ name, fell }) => bar(name, fell, BAD));

  const { canvas, pen } = sheet(
    WIDTH,
    HEAD + BAR_ROW * (outcomes.length + risks.length + 4) + COLUMNS_HEIGHT,
  );
  drawTitle(pen, title, verdictOn(tally));
  const { y } = new BarSheet(pen)
    .bars(outcomes)
    .caption(`Who ${fate}${tally.risks.length > RISKS_SHOWN ? `: the ${RISKS_SHOWN} most at risk` : ""}`)
    .bars(risks)
    .caption("Rounds to the end");
  drawLengths(pen, tally, y + COLUMNS_HEIGHT);
  return canvas.encode("png");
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
