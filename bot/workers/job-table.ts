import { deserialize } from "node:v8";
import type { Ask, JobCall, JobName, Jobs } from "../../commands/frame/jobs.js";
import { withSandbox } from "./sandbox/lend.js";
import { runnerOf } from "./task.js";

/** Does a job. It may refuse, and may tell `progress` the share done as often as it likes. */
export type Work<Input, Output> = (
  input: Input,
  progress: (share: number) => void,
  ask: Ask,
) => Output | Promise<Output>;

export interface Job<Input = never, Output = unknown> {
  /** How long it may run before its worker is stopped. */
  seconds: number;
  /** Imports its module, so that a worker loads only what it is asked for. */
  load(): Promise<Work<Input, Output>>;
}

function job<Input, Output>(seconds: number, load: Job<Input, Output>["load"]): Job<Input, Output> {
  return { seconds, load };
}

export const JOBS: { [Name in JobName]: Job<Jobs[Name]["input"], Jobs[Name]["output"]> } = {
  // As long as the longest job that a command may run there.
  "moved-command": job(840, async () => {
    const { runMoved } = await import("./moved-command.js");
    return (request, _, ask) => runMoved(request, runnerOf(JOBS), ask);
  }),
  "moved-suggestion": job(30, async () => {
    const { suggestMoved } = await import("./moved-command.js");
    return (request, _, ask) => suggestMoved(request, runnerOf(JOBS), ask);
  }),
  sealed: job(120, async () => (bytes) => {
    const { name, input }: JobCall = deserialize(bytes);
    return runnerOf(JOBS).run(name, input);
  }),

  forecast: job(60, async () => (await import("./forecast.js")).playOut),
  "read-portrait": job(30, async () => (await import("../pictures/portrait.js")).readPortrait),
  "try-foes": job(60, async () => (await import("../../engine/encounter/forecast/match.js")).tryFoes),
  "match-foes": job(60, async () => (await import("../../engine/encounter/forecast/match.js")).matchFoes),
  "read-adventure": {
    seconds: 120,
    load: async () => (await import("../../commands/formats/adventure/read.js")).readAdventureFile,
  },
  "write-adventure": {
    seconds: 60,
    load: async () => (await import("../../commands/formats/adventure/ours.js")).writeAdventure,
  },
  "make-dungeon": {
    seconds: 120,
    load: async () => (await import("../../commands/formats/adventure/themes.js")).makeDungeon,
  },
  "match-adventure": job(
    120,
    async () => (await import("../../engine/adventure/generate/opposition.js")).matchAdventure,
  ),
  "draw-dungeon": job(30, async () => (await import("../pictures/dungeon/dungeon.js")).drawDungeon),
  "draw-forecast": job(30, async () => (await import("../pictures/charts/forecast.js")).drawForecast),

  "draw-map": job(60, async () => (await import("../pictures/map/map.js")).drawMap),
  "draw-profile": job(60, async () => (await import("../pictures/map/profile.js")).drawProfile),
  "draw-terrains": job(60, async () => (await import("../pictures/map/legend.js")).drawTerrains),
  "draw-legend": job(60, async () => (await import("../pictures/map/legend.js")).drawLegend),
  "draw-colours": job(60, async () => (await import("../pictures/map/legend.js")).drawColours),
  "count-legend": job(60, async () => (await import("../pictures/map/legend.js")).countLegend),
  "read-picture": job(60, async () => (await import("../pictures/read-picture.js")).readPicture),
  "read-heights": job(60, async () => (await import("../pictures/imports.js")).readHeights),
  "read-art": job(60, async () => (await import("../pictures/imports.js")).readArt),
  "read-icon": job(60, async () => (await import("../pictures/imports.js")).readIcon),
  "read-map-file": job(60, async () => (await import("../pictures/imports.js")).readMapJson),
  "write-map-file": job(60, async () => (await import("../../commands/formats/map-file.js")).writeMapFile),
  "reproject-map": job(180, async () => (await import("../pictures/reproject.js")).reprojectMap),
  "probe-map": job(60, async () => (await import("../pictures/probes.js")).probeMap),
  "check-sight": job(60, async () => (await import("../pictures/probes.js")).checkSight),
  "look-around": job(60, async () => (await import("../pictures/probes.js")).lookAround),
  "paint-map": job(60, async () => {
    const { paint } = await import("../../engine/map/painting/paint.js");
    return ({ survey, daubs }) => paint(survey, daubs);
  }),

  "muster-battle": job(120, async () => (await import("../../commands/war/jobs/muster.js")).muster),
  // Within the fifteen minutes for which Discord lets a command be answered.
  "play-turn": job(840, async () =>
    withSandbox((await import("../../commands/war/jobs/fight.js")).fightTurn),
  ),
  "edit-battle": job(120, async () => (await import("../../commands/war/jobs/edit-battle.js")).editBattle),
  "write-history": job(120, async () => (await import("../../commands/war/jobs/chronicle.js")).writeHistory),
  "read-scenario": job(
    120,
    async () => (await import("../../commands/formats/battle/scenario-file.js")).readScenarioFile,
  ),
  "write-scenario": job(
    120,
    async () => (await import("../../commands/formats/battle/scenario-file.js")).writeScenarioFile,
  ),
  "read-units": job(
    120,
    async () => (await import("../../commands/formats/battle/order-of-battle.js")).readOrderOfBattle,
  ),
  "write-units": job(
    120,
    async () => (await import("../../commands/formats/battle/order-of-battle.js")).writeOrderOfBattle,
  ),

  "read-strengths": job(
    120,
    async () => (await import("../../commands/war/battle/after/strengths.js")).readStrengths,
  ),
  "draw-strengths": job(120, async () => (await import("../pictures/charts/strengths.js")).drawStrengths),
  "draw-replay": job(120, async () => (await import("../pictures/replay/replay.js")).drawReplay),
  // A forecast gives up by itself well before this.
  "try-battles": job(600, async () =>
    withSandbox((await import("../../commands/war/battle/after/trials.js")).tryBattles),
  ),
  "draw-battle-forecast": job(
    120,
    async () => (await import("../pictures/charts/battle-forecast.js")).drawBattleForecast,
  ),

  "read-library": job(60, async () => (await import("../../commands/formats/library/read.js")).readLibrary),
  "write-library": job(
    60,
    async () => (await import("../../commands/formats/library/write.js")).writeLibrary,
  ),
  "read-characters": job(
    20,
    async () => (await import("../../commands/formats/character/read.js")).readCharacters,
  ),
  "write-campaign": job(
    120,
    async () => (await import("../../commands/formats/campaign/archive.js")).writeArchive,
  ),
  "read-campaign": job(120, async () => (await import("./read-campaign.js")).readCampaignFile),

  "try-script": job(60, async () => withSandbox((await import("../../commands/war/script/work.js")).tryOut)),
  "check-script": job(30, async () => (await import("./sandbox/checks.js")).checkScript),
  "project-map": job(60, async () => (await import("./sandbox/checks.js")).projectMap),
};
