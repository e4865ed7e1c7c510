import { withSandbox } from "./sandbox/jobs.js";

const seconds = 120;

export const BATTLE_JOBS = {
  "muster-battle": {
    seconds,
    load: async () => (await import("../../commands/war/jobs/muster.js")).muster,
  },
  // Within the fifteen minutes for which Discord lets a command be answered.
  "play-turn": {
    seconds: 840,
    load: async () => withSandbox((await import("../../commands/war/jobs/fight.js")).fightTurn),
  },
  "edit-battle": {
    seconds,
    load: async () => (await import("../../commands/war/jobs/edit-battle.js")).editBattle,
  },
  "write-history": {
    seconds,
    load: async () => (await import("../../commands/war/jobs/chronicle.js")).writeHistory,
  },
  "read-scenario": {
    seconds,
    load: async () => (await import("../../commands/formats/battle/scenario-file.js")).readScenarioFile,
  },
  "write-scenario": {
    seconds,
    load: async () => (await import("../../commands/formats/battle/scenario-file.js")).writeScenarioFile,
  },
  "read-units": {
    seconds,
    load: async () => (await import("../../commands/formats/battle/order-of-battle.js")).readOrderOfBattle,
  },
  "write-units": {
    seconds,
    load: async () => (await import("../../commands/formats/battle/order-of-battle.js")).writeOrderOfBattle,
  },
};
