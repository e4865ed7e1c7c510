import type { ForecastBattles } from "../../../commands/war/battle/after/jobs.js";
import { oddsOf, percent } from "../../../commands/war/battle/after/odds.js";
import { counted } from "../../../commands/wording/phrases.js";
import { chanceOf } from "../../../engine/encounter/forecast/figures.js";
import { sheet, WIDTH } from "../canvas.js";
import { drawTitle, HEAD } from "../map/margins.js";
import { BAR_ROW, type Bar, BarSheet, PLAIN } from "./bars.js";

export function drawBattleForecast({
  title,
  ...tried
}: ForecastBattles & { title: string }): Promise<Uint8Array> {
  const [{ prospects, draws }, runs] = [oddsOf(tried), tried.trials.length];
  const undecided = draws > 0 ? [{ name: "Nobody", colour: PLAIN, ...chanceOf(draws, runs) }] : [];
  const wins = [...prospects, ...undecided].map(
    ({ name, colour, share, low, high }): Bar => ({
      label: name,
      colour,
      share,
      margin: [low, high],
      words: percent(share),
    }),
  );
  const losses = prospects.map(
    ({ name, colour, losses }): Bar => ({ label: name, colour, share: losses, words: percent(losses) }),
  );
  const { canvas, pen } = sheet(WIDTH, Math.ceil(HEAD + BAR_ROW * (wins.length + losses.length + 3.2)));
  drawTitle(pen, title, counted(runs, "battle"));
  new BarSheet(pen).caption("Who wins").bars(wins).caption("Members lost, on average").bars(losses);
  return canvas.encode("png");
}
