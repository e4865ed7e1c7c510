import type { BattleOutcome } from "../../../../engine/battle/battle.js";
import { listed } from "../../../../engine/core/names.js";
import { type Chance, chanceOf } from "../../../../engine/encounter/forecast/figures.js";
import { bold, bullet, heading, lines, small } from "../../../frame/markup.js";
import { counted, dotted, percent as percentTo } from "../../../wording/phrases.js";
import { clock } from "../../wording/things.js";
import type { ForecastBattles } from "./jobs.js";

const ENDINGS: Record<BattleOutcome["why"], string> = {
  objective: "an objective won",
  "no-enemies": "no enemy left",
  "time-limit": "time up",
  broken: "an army broken",
  withdrawn: "an army withdrawn",
};

interface Prospect extends Chance {
  name: string;
  colour: string;
  wins: number;
  /** The mean share of its members that fell. */
  losses: number;
}

/** A hundred battles tell nothing of tenths. */
export function percent(share: number): string {
  return percentTo(share, 0);
}

/** Allies win together, so the wins can add up to more than the battles. */
export function oddsOf({ forces, trials }: ForecastBattles): { prospects: Prospect[]; draws: number } {
  const prospects = forces.map(({ number, name, colour }) => {
    const wins = trials.filter(({ winners }) => winners.includes(number)).length;
    const losses = trials.reduce((sum, { lost }) => sum + (lost[number] ?? 0), 0) / trials.length;
    return { name, colour, wins, losses, ...chanceOf(wins, trials.length) };
  });
  return { prospects, draws: trials.filter(({ winners }) => winners.length === 0).length };
}

/** The time on the clock by which that share of the battles had ended. */
function endedBy({ trials }: ForecastBattles, share: number): number {
  return trials.map(({ second }) => second).sort((a, b) => a - b)[Math.ceil(share * trials.length) - 1] ?? 0;
}

function endingsOf({ trials }: ForecastBattles): [BattleOutcome["why"], number][] {
  const whys = Object.keys(ENDINGS) as BattleOutcome["why"][];
  return whys.map((why) => [why, trials.filter((trial) => trial.why === why).length]);
}

/** A force is called the favourite only when its lead is beyond the margins of error. */
function verdictOn(tried: ForecastBattles): string {
  const { prospects, draws } = oddsOf(tried);
  if (chanceOf(draws, tried.trials.length).low > 0.5) return "Mostly undecided";
  const most = Math.max(...prospects.map(({ wins }) => wins));
  const [ahead, behind] = [
    prospects.filter(({ wins }) => wins === most),
    prospects.filter(({ wins }) => wins < most),
  ];
  const clear = behind.length > 0 && behind.every(({ high }) => ahead.every(({ low }) => low > high));
  return clear ? `It favours ${listed(ahead.map(({ name }) => name))}` : "Too close to call";
}

export function oddsWords(title: string, tried: ForecastBattles, note?: string | false): string {
  const [{ prospects, draws }, runs] = [oddsOf(tried), tried.trials.length];
  const range = ({ low, high }: Chance): string =>
    `${Math.floor(low * 100 + 1e-9)} to ${Math.ceil(high * 100 - 1e-9)}%`;
  const [early, late] = [endedBy(tried, 0.1), endedBy(tried, 0.9)];
  const endings = endingsOf(tried).flatMap(([why, times]) =>
    times > 0 ? `${ENDINGS[why]} in ${percent(times / runs)}` : [],
  );
  return lines(
    heading(`🔮 ${title}`),
    bold(`${verdictOn(tried)}.`),
    prospects.map((one) =>
      bullet(
        dotted(
          `${bold(one.name)} wins ${bold(percent(one.share))} (${range(one)})`,
          `${percent(one.losses)} of its members fall`,
        ),
      ),
    ),
    draws > 0 && bullet(`Nobody wins ${bold(percent(draws / runs))} (${range(chanceOf(draws, runs))})`),
    `It ends at about ${bold(clock(endedBy(tried, 0.5)))}${early < late ? `, mostly ${clock(early)} to ${clock(late)}` : ""}, with ${listed(endings)}.`,
    tried.faults.map((fault) => `⚠️ ${fault}`),
    small(
      [
        `From ${counted(runs, "battle")} with the computer in command of all.`,
        note,
        "The true chance is within the brackets, 19 times in 20.",
      ]
        .filter(Boolean)
        .join(" "),
    ),
  );
}

/** For programs: chances and losses run from 0 to 1. */
export function oddsData(tried: ForecastBattles): Record<string, unknown> {
  const { prospects, draws } = oddsOf(tried);
  return {
    runs: tried.trials.length,
    forces: prospects.map(({ name, wins, share, low, high, losses }) => ({
      name,
      wins,
      chance: share,
      low,
      high,
      losses,
    })),
    draws,
    endings: Object.fromEntries(endingsOf(tried)),
    seconds: endedBy(tried, 0.5),
  };
}
