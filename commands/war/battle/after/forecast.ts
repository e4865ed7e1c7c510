import { refuse } from "../../../../engine/core/refusal.js";
import type { Look } from "../../../frame/call.js";
import { command } from "../../../frame/command.js";
import { optional } from "../../../frame/option.js";
import { integer } from "../../../options/basic.js";
import { durationWords } from "../../../options/duration.js";
import { figure } from "../../../wording/phrases.js";
import { battleNear } from "../../access/find-battle.js";
import { loadBattle, type Packed, packedOf } from "../../access/load-battle.js";
import { anyScenario, type Listed, packedOfMuster, tryMuster } from "../../access/scenarios.js";
import { propsOf } from "../../script/props.js";
import { clock } from "../../wording/things.js";
import type { ForecastBattles, ForecastShare } from "./jobs.js";
import { oddsData, oddsWords } from "./odds.js";

const [USUAL_RUNS, MOST_RUNS] = [100, 1000];
/** Real seconds, the waits for a worker included. */
const PATIENCE = 300;
const MOST_FAULTS = 3;
const STINT_MILLISECONDS = 2000;

let lastStint: Promise<unknown> = Promise.resolve();

/** All forecasts take turns at one worker, so that however many are asked for, turns and pictures have the rest. */
function inTurn<Result>(stint: () => Promise<Result>): Promise<Result> {
  const result = lastStint.then(stint);
  lastStint = result.catch(() => {});
  return result;
}

async function tryOut(look: Look, packed: Packed, runs: number): Promise<ForecastBattles> {
  const { host, request } = look;
  const [due, props] = [host.now() + PATIENCE * 1000, propsOf(look)];
  const all: ForecastBattles = { forces: [], trials: [], faults: [] };
  while (all.trials.length < runs) {
    request.progress?.(`Fighting battle ${figure(all.trials.length + 1)} of ${figure(runs)}…`);
    const tried = await inTurn(async () => {
      const share: ForecastShare["runs"] = [all.trials.length, runs];
      const input = { ...packed, props, runs: share, stint: STINT_MILLISECONDS, patience: due - host.now() };
      return input.patience > 0 ? host.jobs.run("try-battles", input) : undefined;
    });
    if (!tried?.trials.length) break;
    all.forces = tried.forces;
    all.trials.push(...tried.trials);
    all.faults = [...new Set([...all.faults, ...tried.faults])].slice(0, MOST_FAULTS);
  }
  return all;
}

async function subjectOf(look: Look, scenario?: Listed): Promise<{ title: string; packed: Packed }> {
  if (scenario) {
    const plan = scenario.read();
    if (plan.units.length === 0)
      refuse(`${plan.name} has no units yet. Add some with /unit add scenario:${plan.name}.`);
    return { title: `Forecast for ${plan.name}`, packed: packedOfMuster(look, await tryMuster(look, plan)) };
  }
  const record = battleNear(look);
  if (!record || record.over) refuse("No battle is being fought here. Name a scenario to forecast.");
  const { second } = loadBattle(look, record).battle;
  return { title: `Forecast for ${record.name}, from ${clock(second)}`, packed: packedOf(look, record) };
}

export const forecast = command({
  name: "battle forecast",
  summary: "Have the computer fight a scenario many times in secret, to see how often each force wins",
  who: "gm",
  options: {
    scenario: optional(anyScenario, "Which; the battle here, from where it stands, unless stated"),
    runs: optional(integer(1, MOST_RUNS), "How many times to fight it; 100 unless you say"),
  },
  examples: ["/battle forecast scenario:river-crossing runs:2"],
  async prepare(look, { scenario, runs = USUAL_RUNS }) {
    const { title, packed } = await subjectOf(look, scenario);
    const tried = await tryOut(look, packed, runs);
    if (tried.trials.length === 0)
      refuse(
        `Not one battle was finished in ${durationWords(PATIENCE)}. Try fewer units, a shorter time limit, or a quieter hour.`,
      );
    return { title, ...tried };
  },
  run(_call, { runs = USUAL_RUNS }, odds) {
    const cut =
      odds.trials.length < runs && `Only these of ${figure(runs)} fitted into ${durationWords(PATIENCE)}.`;
    const alt = `${odds.title}: bars for how often each force wins and for its losses.`;
    return {
      private: {
        text: oddsWords(odds.title, odds, cut),
        files: [{ name: "forecast.png", alt, job: { name: "draw-battle-forecast", input: odds } }],
      },
      data: oddsData(odds),
    };
  },
});
