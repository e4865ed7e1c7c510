import { chanceOf, marginOf, meanRounds, roundsWithin } from "../../../engine/encounter/forecast/figures.js";
import { ROUND_LIMIT, type Tally } from "../../../engine/encounter/forecast/forecast.js";
import { bold, bullet, heading, lines, small } from "../../frame/markup.js";
import { figure } from "../../wording/phrases.js";

export interface Outlook {
  title: string;
  tally: Tally;
  /** What becomes of a character at 0 hp in this campaign. */
  fate: "dies" | "goes down";
}

/** What never came up is not impossible, so neither end is stated as a certainty. */
export function percentWords(times: number, fights: number): string {
  const { share, low, high } = chanceOf(times, fights);
  const percent = (part: number): string =>
    `${(part * 100).toFixed(Math.min(part, 1 - part) < 0.095 ? 1 : 0)}%`;
  if (share < 0.0005) return `under ${percent(Math.ceil(high * 1000) / 1000)}`;
  return share > 0.9995 ? `over ${percent(Math.floor(low * 1000) / 1000)}` : percent(share);
}

const OUTCOMES = ["won", "lost", "fled", "undecided"] as const;

/** The ways that a fight can end, rounded together so that they add up to 100%. */
export function endingShares(tally: Tally): Record<(typeof OUTCOMES)[number], string> {
  const { fights } = tally;
  const fine = OUTCOMES.some((outcome) => tally[outcome] > 0 && tally[outcome] / fights < 0.095);
  const units = fine ? 1000 : 100;
  const shares = OUTCOMES.map((outcome) => {
    const exact = (tally[outcome] * units) / fights;
    return { outcome, exact, shown: Math.floor(exact) };
  });
  const short = units - shares.reduce((sum, { shown }) => sum + shown, 0);
  for (const share of shares.toSorted((a, b) => (b.exact % 1) - (a.exact % 1)).slice(0, short)) share.shown++;
  const words = shares.map(({ outcome, shown }) => [
    outcome,
    shown % units === 0
      ? percentWords(tally[outcome], fights)
      : `${((100 * shown) / units).toFixed(Number(fine))}%`,
  ]);
  return Object.fromEntries(words);
}

export function verdictOn({ fights, won, undecided, withFall }: Tally): string {
  if (undecided / fights > 0.5) return "A stalemate";
  if (won / fights < 0.25) return "Hopeless";
  if (won / fights < 0.8) return "Deadly";
  if (withFall / fights >= 0.25 || won / fights < 0.95) return "Hard";
  return withFall / fights >= 0.05 ? "A fair fight" : "Easy";
}

export function forecastWords({ title, tally, fate }: Outlook, notes: readonly string[]): string {
  const { fights, lost, fled, undecided, withFall, risks } = tally;
  const chance = (times: number): string => percentWords(times, fights);
  const ends = endingShares(tally);
  const others = [
    lost > 0 && `loses ${ends.lost}`,
    fled > 0 && `is put to flight in ${ends.fled}`,
    undecided > 0 && `is still fighting after ${ROUND_LIMIT} rounds in ${ends.undecided}`,
  ].filter(Boolean);
  const [few, many] = [roundsWithin(tally, 0.1), roundsWithin(tally, 0.9)];
  return lines(
    heading(`🔮 ${title}`),
    `${bold(`${verdictOn(tally)}.`)} The party wins ${bold(ends.won)} of the time${others.length > 0 ? `, and ${others.join(", and ")}` : ""}.`,
    `Expect ${bold(`${meanRounds(tally).toFixed(1)} rounds`)}${few < many ? `, mostly ${few} to ${many}` : ""}.`,
    risks.some(({ ally }) => !ally) &&
      `At least one character ${fate} in ${bold(chance(withFall))} of fights:`,
    risks.map(({ name, ally, fell }) => bullet(`${name}${ally ? " (ally)" : ""} ${bold(chance(fell))}`)),
    small(
      `From ${figure(fights)} fights; each chance is within ${(Math.ceil(marginOf(tally) * 1000) / 10).toFixed(1)} points, 19 times in 20.`,
    ),
    small(notes.join(" ")),
  );
}

/** For programs: chances run from 0 to 1. */
export function forecastData(tally: Tally): Record<string, unknown> {
  const { fights, won, lost, fled, undecided, withFall, risks } = tally;
  const chances = Object.entries({ won, lost, fled, undecided, withFall }).map(([name, times]) => [
    name,
    times / fights,
  ]);
  return {
    fights,
    ...Object.fromEntries(chances),
    rounds: meanRounds(tally),
    margin: marginOf(tally),
    risks: risks.map(({ name, fell }) => ({ name, risk: fell / fights })),
  };
}
