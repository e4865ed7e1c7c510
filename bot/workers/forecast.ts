import { Forecast, type Prospect, type Tally } from "../../engine/encounter/forecast/forecast.js";

/** A great fight is played fewer times, with a wider margin, rather than refused. */
const PATIENCE_MS = 15_000;

export function playOut(
  { prospect, fights }: { prospect: Prospect; fights: number },
  progress: (share: number) => void,
): Tally {
  // Words that have crossed threads are compared letter by letter. JSON interns them, which saves a seventh of the time.
  const forecast = new Forecast(JSON.parse(JSON.stringify(prospect)));
  const began = performance.now();
  for (let share = 0; share < 1; progress(Math.min(share, 1))) {
    forecast.playOnce();
    share = Math.max(forecast.tally.fights / fights, (performance.now() - began) / PATIENCE_MS);
  }
  return forecast.tally;
}
