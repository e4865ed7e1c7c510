import { withSandbox } from "./sandbox/jobs.js";

const seconds = 120;

export const AFTERMATH_JOBS = {
  "read-strengths": {
    seconds,
    load: async () => (await import("../../commands/war/battle/after/strengths.js")).readStrengths,
  },
  "draw-strengths": {
    seconds,
    load: async () => (await import("../pictures/charts/strengths.js")).drawStrengths,
  },
  "draw-replay": { seconds, load: async () => (await import("../pictures/replay/replay.js")).drawReplay },
  // A forecast gives up by itself well before this.
  "try-battles": {
    seconds: 600,
    load: async () => withSandbox((await import("../../commands/war/battle/after/trials.js")).tryBattles),
  },
  "draw-battle-forecast": {
    seconds,
    load: async () => (await import("../pictures/charts/battle-forecast.js")).drawBattleForecast,
  },
};
