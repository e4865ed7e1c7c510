import type { Tally } from "./forecast.js";

/** 95% of a normal distribution lies within this many deviations of its mean. */
const Z = 1.96;

/** A share from 0 to 1, and where the truth lies 19 times in 20. */
export interface Chance {
  share: number;
  low: number;
  high: number;
}

/** Wilson's interval, which stays honest about what never or always happened. */
export function chanceOf(times: number, fights: number): Chance {
  const share = times / fights;
  const widened = fights + Z * Z;
  const middle = (times + (Z * Z) / 2) / widened;
  const reach = (Z * Math.sqrt(times * (1 - share) + (Z * Z) / 4)) / widened;
  return { share, low: Math.max(middle - reach, 0), high: Math.min(middle + reach, 1) };
}

/** The widest margin of error among a tally's chances. */
export function marginOf({ fights, won, lost, withFall, risks }: Tally): number {
  const chances = [won, lost, withFall, ...risks.map(({ fell }) => fell)].map((times) =>
    chanceOf(times, fights),
  );
  return Math.max(...chances.flatMap(({ share, low, high }) => [share - low, high - share]));
}

export function meanRounds({ lengths, fights }: Tally): number {
  return lengths.reduce((sum, count, rounds) => sum + count * rounds, 0) / fights;
}

/** The fewest rounds within which that share of the fights ended. */
export function roundsWithin({ lengths, fights }: Tally, share: number): number {
  let ended = 0;
  return lengths.findIndex((count) => {
    ended += count;
    return ended >= share * fights;
  });
}
