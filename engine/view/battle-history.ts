import type { Battle, BattleOutcome } from "../battle/battle.js";
import type { StrategyChoice } from "../battle/force.js";
import { membersOf } from "../battle/storage/history.js";
import type { Presence } from "../battle/unit.js";
import { knowsPlans, type Onlooker } from "./battle.js";

export interface Summary {
  seconds: number;
  over: boolean;
  outcome?: BattleOutcome;
  /** `number` counts reinforcements to come; `force` is the force's own number. */
  forces: {
    force: number;
    name: string;
    number: number;
    dead: number;
    fled: number;
    captured: number;
    manning: number;
    units: number;
    destroyed: number;
  }[];
}

/** Every force's figures for the GM, and for everybody once the battle is over; until then a seat gets its own. */
function opened(battle: Battle, onlooker: Onlooker): Battle["forces"] {
  return battle.forces.filter(
    ({ number }) => number > 0 && (battle.outcome || (onlooker.force ?? number) === number),
  );
}

export function summaryOf(battle: Battle, onlooker: Onlooker): Summary {
  const members = membersOf(battle);
  const forces = opened(battle, onlooker).map(({ number, plan, units }) => {
    const raised = units.filter(({ presence }) => presence !== "removed");
    const quit = (how: Presence): number =>
      raised.reduce((sum, unit) => sum + (unit.presence === how ? unit.quit : 0), 0);
    return {
      force: number,
      name: plan.name,
      number: members[number] ?? 0,
      dead: raised.reduce((sum, { dead }) => sum + dead, 0),
      fled: quit("fled"),
      captured: quit("captured"),
      manning: raised.reduce((sum, { manning }) => sum + manning, 0),
      units: raised.length,
      destroyed: raised.filter(({ presence }) => presence === "destroyed").length,
    };
  });
  return { seconds: battle.second, over: battle.outcome !== undefined, outcome: battle.outcome, forces };
}

/** Why the computer chose as it did at a force's last reviews, the newest last. It is for the GM and the force's own. */
export function reasonsOf(battle: Battle, force: number, onlooker: Onlooker): StrategyChoice[] {
  return (onlooker.force ?? force) === force && knowsPlans(battle, onlooker)
    ? (battle.forces[force]?.choices ?? [])
    : [];
}
